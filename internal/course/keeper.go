package course

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"dungeongame/internal/course/homework"
)

// A keeper holds one student's work on one assignment, and decides which of the
// browser's copies belong to it. Nothing else stores anything of an exercise.
//
// A course's record is the truth. The browser's copy is there for what the course
// has not yet given back, and it counts only when it has the record's ID.
type keeper struct {
	claims
	key   string
	begin func() *homework.Work // makes the work as it is before the student does anything
	named bool                  // the key holds the student's name
	sure  bool                  // a course or a link gave that name, so it is no one else's

	work    *homework.Work
	record  *homework.Work // as the course has it; nil until the course has answered
	awaited bool           // a course may be about to answer
	offers  []Copy         // the copies that the student is being asked about

	copy     Copy   // of the work, as last stored or read
	stored   string // all the copies, as last stored or read
	replaced []int  // the IDs of copies that the work has taken in
	acted    bool   // the student has changed the work or vouched for it on this page
	resumed  bool   // some of the work is from an earlier visit
	reported string // the progress that the course has, or does not need
}

// restart forgets all that was taken from the browser.
func (k *keeper) restart() {
	k.work, k.copy, k.replaced, k.resumed = k.begin(), Copy{}, nil, false
	k.work.SetID(newID())
	k.skipUsedRooms()
}

// A decision is what happens to a stored copy.
type decision int

const (
	leave decision = iota // it is kept for someone else, or until the course answers
	take
	drop
	offer // only the student can say whether it counts
)

// decide is the rule of whose a copy is.
func (k *keeper) decide(c Copy) decision {
	own, claim := k.work.Record().ID, k.get(k.key)
	switch {
	case c.id == own:
		return take
	case slices.Contains(c.notFor, strconv.Itoa(own)):
		return leave
	case k.record != nil && (c.standing == confirmed || !k.record.Lacks(c.progress)):
		// The course had it and now has not, so it was deleted or is another student's. Or it adds nothing.
		if k.sure {
			return drop
		}
		return leave
	case k.record != nil:
		return offer // a lost save looks the same as a deleted attempt or another student
	case c.standing != local && k.awaited:
		return leave
	case c.standing != local:
		return offer
	case k.named, claim == strconv.Itoa(c.id):
		return take
	case claim != "":
		return leave
	}
	return offer
}

// settle decides on every stored copy.
func (k *keeper) settle() {
	k.offers, k.stored = nil, k.stores.Lasting.Get(k.key)
	for _, c := range readCopies(k.stored) {
		switch k.decide(c) {
		case take:
			k.take(c)
		case drop:
			k.replaced = append(k.replaced, c.id)
		case offer:
			k.offers = append(k.offers, c)
		}
	}
	if !k.acted && k.record == nil {
		k.reported = k.work.Save() // a course that gives no record is not told of loading, which could lower its score
	}
	k.store()
}

// take merges a copy into the work. A damaged one is left as it is.
func (k *keeper) take(c Copy) {
	own := k.work.Record().ID
	if k.work.Restore(c.progress) != nil {
		return
	}
	if k.record != nil && k.record.Begun() {
		k.work.SetID(own)
	}
	if k.work.Drafts() == k.copy.drafts {
		k.work.SetDrafts(cmp.Or(c.drafts, k.copy.drafts))
	}
	c.standing = max(c.standing, k.copy.standing)
	k.copy, k.replaced, k.resumed = c, append(k.replaced, own, c.id), true
}

// hear takes the course's record, which is "" if it has none. On an error nothing changes.
func (k *keeper) hear(progress string) error {
	record := k.begin()
	if err := record.Restore(cmp.Or(progress, record.Save())); err != nil {
		return err
	}
	if !k.acted {
		k.restart()
	}
	k.record, k.awaited, k.copy.standing = record, false, sent
	if progress != "" {
		k.replaced, k.copy.standing = append(k.replaced, k.work.Record().ID), confirmed
		_ = k.work.Restore(progress) // it has just been read
	}
	k.settle()
	k.reported = ""
	if !k.acted && !record.Lacks(k.work.Whole()) {
		k.reported = k.work.Save()
	}
	return nil
}

// accept continues the offered copy that the student says is theirs.
func (k *keeper) accept(chosen int) {
	k.take(k.offers[chosen])
	k.offers, k.acted, k.reported = nil, true, ""
	k.store()
}

// decline goes on without the offered copies. They stay for their owners, unless they are this student's.
func (k *keeper) decline() {
	copies := k.read()
	for i, c := range copies {
		switch {
		case !slices.ContainsFunc(k.offers, func(offered Copy) bool { return offered.id == c.id }):
		case k.sure:
			k.replaced = append(k.replaced, c.id)
		case k.record != nil:
			copies[i].notFor = append(c.notFor, strconv.Itoa(k.work.Record().ID))
		}
	}
	k.write(copies)
	k.offers = nil
	k.set(k.key, strconv.Itoa(k.work.Record().ID))
	k.store()
}

// load takes in what other tabs have done, so that a second tab cannot answer what
// the first was shown. It reports whether that replaced the exercise.
func (k *keeper) load() bool {
	before, stored := k.work.Exercise(), k.stores.Lasting.Get(k.key)
	if stored != k.stored {
		known := readCopies(k.stored)
		for _, c := range readCopies(stored) {
			justBegun := k.named && !k.work.Begun() && !slices.ContainsFunc(known, func(old Copy) bool { return old.id == c.id })
			if justBegun || c.id == k.work.Record().ID && c.progress != k.copy.progress {
				k.take(c)
			}
		}
		k.stored = stored
	}
	k.skipUsedRooms()
	return k.work.Exercise() != before
}

// update records and stores what the student has just done.
func (k *keeper) update() {
	k.work.Update()
	if k.work.Begun() && (k.work.Whole() != k.copy.progress || k.work.Drafts() != k.copy.drafts) {
		k.acted = true
		k.load()
		k.store()
	}
}

// store writes the work in place of its earlier copies. Of work that the course has, it keeps nothing.
func (k *keeper) store() {
	r := k.work.Record()
	if k.work.Whole() != k.copy.progress {
		k.copy.Saved = time.Now()
	}
	k.copy.id, k.copy.progress, k.copy.drafts = r.ID, k.work.Whole(), k.work.Drafts()
	copies := slices.DeleteFunc(k.read(), func(c Copy) bool { return c.id == r.ID || slices.Contains(k.replaced, c.id) })
	if k.work.Begun() {
		k.set(k.key, strconv.Itoa(r.ID))
		k.markUsedRooms()
		if k.acted || k.record == nil || k.copy.drafts != "" || k.record.Lacks(k.copy.progress) {
			copies = slices.Insert(copies, 0, k.copy)
		}
	}
	k.stored, k.replaced = writeCopies(copies), nil
	k.stores.Lasting.Set(k.key, k.stored)
}
