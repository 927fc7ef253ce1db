package course

import (
	"slices"
	"strings"
	"time"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/text/link"
)

// setKey is the name in lasting storage of the homework that a teacher has set, the
// newest first. Each line is a date, a space and a link's fragment.
const setKey = "homework set 1"

// A SetHomework is a homework that was handed out from this browser.
type SetHomework struct {
	Link link.State
	Date string
}

// String tells it from the others.
func (h SetHomework) String() string {
	kind, _ := homework.KindOf(h.Link)
	return h.Date + ": " + strings.TrimPrefix(h.Link.Title+". ", ". ") + homework.Assign(kind, h.Link).String()
}

// HomeworkSet is all the homework that was remembered.
func HomeworkSet(store Store) (all []SetHomework) {
	for line := range strings.Lines(store.Get(setKey)) {
		date, fragment, _ := strings.Cut(strings.TrimSpace(line), " ")
		if s, err := link.Decode(fragment); err == nil && s.Deal.Dealt() {
			all = append(all, SetHomework{s, date})
		}
	}
	return all
}

// RememberHomework keeps a homework, so that its link or its key can be made again.
func RememberHomework(store Store, s link.State, now time.Time) {
	stored, fragment := store.Get(setKey), link.Encode(s)
	if !slices.Contains(strings.Fields(stored), fragment) {
		store.Set(setKey, now.Format(time.DateOnly)+" "+fragment+"\n"+stored)
	}
}
