package course

import (
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"time"

	"dungeongame/internal/course/homework"
)

// A Store keeps texts by key, for as long as the browser allows. It never fails:
// what the browser refuses is kept until the page closes. "" is no text.
type Store interface {
	Get(key string) string
	Set(key, text string)
}

// Stores are the two places where the page keeps the learner's work, and how far they can be trusted.
type Stores struct {
	Tab     Store // survives a reload of this tab
	Lasting Store // also survives closing the tab, and is shared by all tabs

	Arrived bool        // the page was opened afresh, not reloaded, so the tab may have been someone else's
	Framed  bool        // the page is inside another, which may keep the student's record
	Refuses func() bool // reports whether the browser refuses lasting storage; nil if it never does
}

// claims are what the person at this page has said is theirs. They outlast a reload, and nothing else.
type claims struct {
	stores Stores
	made   map[string]bool // the keys that were set on this page
}

func (c claims) get(key string) string {
	if !c.made[key] && c.stores.Arrived {
		c.set(key, "")
	}
	return c.stores.Tab.Get("claim " + key)
}

func (c claims) set(key, text string) {
	c.made[key] = true
	c.stores.Tab.Set("claim "+key, text)
}

// A standing is how far a piece of work is known to have reached a course.
type standing int

const (
	local     standing = iota // no course has answered while it was open
	sent                      // it was sent to a course, which may have lost it
	confirmed                 // a course has given it back at a later launch, perhaps without the latest answers
)

// A Copy is a piece of work as this browser stored it. docs/formats.md has its form.
type Copy struct {
	Saved time.Time

	id       int
	standing standing
	progress string
	drafts   string
	handedIn int      // how many replies the last hand-in code had
	notFor   []string // the IDs of work whose students said that this is not theirs
}

// Record is the work, or nothing if it is damaged.
func (c Copy) Record() homework.Record {
	r, _ := homework.ReadProgress(c.progress)
	return r
}

func newID() int { return 1 + rand.IntN(homework.MaxID) }

// readCopies reads what writeCopies wrote. A line may also be bare progress, which has no ID yet.
func readCopies(stored string) (copies []Copy) {
	for line := range strings.FieldsSeq(stored) {
		fields, _ := url.ParseQuery(line) // what cannot be read is left out
		number := func(key string) int {
			n, _ := strconv.Atoi(fields.Get(key))
			return n
		}
		c := Copy{id: number("id"), standing: standing(number("standing")), progress: fields.Get("progress"),
			drafts: fields.Get("drafts"), handedIn: number("handed"), notFor: fields["not"]}
		c.Saved, _ = time.Parse(time.RFC3339, fields.Get("saved"))
		if c.progress == "" {
			c.id, c.progress = -1-len(copies), line
		}
		copies = append(copies, c)
	}
	return copies
}

func writeCopies(copies []Copy) string {
	var lines []string
	for _, c := range copies {
		lines = append(lines, url.Values{
			"id": {strconv.Itoa(c.id)}, "standing": {strconv.Itoa(int(c.standing))}, "saved": {c.Saved.Format(time.RFC3339)},
			"progress": {c.progress}, "drafts": {c.drafts}, "handed": {strconv.Itoa(c.handedIn)}, "not": c.notFor,
		}.Encode())
	}
	return strings.Join(lines, "\n")
}

// read is the copies that the browser has of the keeper's work, whoever they belong to.
func (k *keeper) read() []Copy { return readCopies(k.stores.Lasting.Get(k.key)) }

func (k *keeper) write(copies []Copy) { k.stores.Lasting.Set(k.key, writeCopies(copies)) }
