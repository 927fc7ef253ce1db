package course

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
)

// migrate moves bare progress on fixed rooms to the keeper's key. It may be in the tab's
// list of exercises, or under a key with no title if a gradebook had not taken it.
func (v *Visit) migrate(k *keeper) {
	move := func(from Store, key string) (id int) {
		list, _, _ := strings.Cut(from.Get(key), "\n")
		for progress := range strings.FieldsSeq(list) {
			if k.begin().Lacks(progress) {
				id = newID()
				k.write(append(k.read(), Copy{id: id, progress: progress}))
				from.Set(key, strings.Replace(from.Get(key), progress, "", 1))
			}
		}
		return id
	}
	if id := move(v.stores.Tab, v.tabKey()); id != 0 && !v.stores.Arrived {
		v.set(k.key, strconv.Itoa(id))
	}
	r := k.work.Record()
	if untitled := "work-" + homework.Digest(r.Kind.Key, r.RoomsID(), deal.Identity(r.Student)); untitled != k.key {
		move(v.stores.Lasting, untitled)
	}
	if r.Kind.View == link.Code && !v.Practice() {
		v.migrateCode(k)
	}
}

// migrateCode moves a student's code from a key of its own, where it outlasted their progress, to their drafts.
func (v *Visit) migrateCode(k *keeper) {
	key := fmt.Sprintf("code exercise 1 %08x", crc32.ChecksumIEEE(fmt.Appendln(nil, v.link.Starter, v.link.Title, v.link.Deal.Seed, v.student)))
	draft, copies := v.stores.Lasting.Get(key), k.read()
	if draft == "" {
		return
	}
	if len(copies) == 0 {
		head, source, _ := strings.Cut(draft, "\n")
		language, _, _ := strings.Cut(head, " ")
		work := k.begin()
		work.Exercise().(*quiz.Code).Write(lang.Language(language), source)
		work.Update()
		copies = []Copy{{id: newID(), progress: work.Whole()}}
	}
	copies[0].drafts += draft
	k.write(copies)
	v.stores.Lasting.Set(key, "")
}

// tabKey is where in the tab's store the recurrence's draft is, after a line of bare
// progress. The embeds of one course page share that store.
func (v *Visit) tabKey() string {
	if v.link.Embed {
		return "progress " + link.Encode(link.State{View: v.link.View, Task: v.link.Task}) + " " + link.Check(v.link.Dungeon)
	}
	return "progress"
}

// Draft is the texts of the recurrence that the learner last wrote in this tab, on any dungeon.
func (v *Visit) Draft() string {
	_, draft, _ := strings.Cut(v.stores.Tab.Get(v.tabKey()), "\n")
	return draft
}

// SetDraft replaces them.
func (v *Visit) SetDraft(draft string) {
	list, _, _ := strings.Cut(v.stores.Tab.Get(v.tabKey()), "\n")
	v.stores.Tab.Set(v.tabKey(), list+"\n"+draft)
}
