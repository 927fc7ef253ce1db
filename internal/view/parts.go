package view

import (
	"fmt"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// PartView is the view of the open part of dealt work. Without such work it is the view given.
func (c *Context) PartView(otherwise link.View) link.View {
	if work := c.Visit.Assigned(); work != nil && c.Visit.Dealt() {
		_, part := work.Part()
		return part.View
	}
	return otherwise
}

// Set is the homework of several parts that is on screen, or nil.
func (c *Context) Set() *quiz.Set {
	if c.Work == nil {
		return nil
	}
	set, _ := c.Work.Exercise().(*quiz.Set)
	return set
}

// PartNames names the parts of that homework, each with its result so far.
func (c *Context) PartNames() (names []string) {
	kinds := c.Work.Record().Kind.Parts
	for i, part := range c.Set().Parts() {
		name := fmt.Sprintf("%d of %d: %s", i+1, len(kinds), kinds[i].Name)
		switch {
		case !part.Done():
		case kinds[i].PerRoom:
			name += fmt.Sprintf(" (%d%%)", quiz.Percent(part.Score()))
		case part.Score() == 1:
			name += " (correct)"
		default:
			name += " (not correct)"
		}
		names = append(names, name)
	}
	return names
}

// OpenPart puts another of those parts on screen.
func (c *Context) OpenPart(i int) {
	c.Do(func() {
		c.Set().Open(i)
		c.Messages.Dismiss()
		c.Editor.Cursor.Room = solver.Pos{}
		c.Start(0)
	})
}

// HasNext reports whether another part of the homework is still to be done.
func (a *Answering) HasNext() bool { return a.c.Set() != nil && a.c.Set().Next() >= 0 }

// Next opens it.
func (a *Answering) Next() { a.c.OpenPart(a.c.Set().Next()) }

// Finished reports whether this is a homework of parts, and all are done.
func (a *Answering) Finished() bool { return a.c.Set() != nil && a.c.Set().Done() }
