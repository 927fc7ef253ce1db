package workspace

import (
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/code"
)

// Code takes source text to My code.
type Code struct{ w *Workspace }

func (c Code) view() *code.View { return c.w.views[link.Code].(*code.View) }

// Offered reports whether My code is on screen, or may be opened.
func (c Code) Offered() bool { return c.w.View() == c.view() || c.w.CanSwitch() && !c.w.Options.NoCode }

// ShowsOwn reports whether the editor has the learner's own code.
func (c Code) ShowsOwn() bool { return c.view().Origin() == code.Own }

// LeftOut reports whether the editor is on screen with code that is too long for a link.
func (c Code) LeftOut() bool { return c.w.key == link.Code && !c.view().Text().FitsLink() }

// AddStarter gives a link to the code exercise its starter code: what is in the editor, or else the empty signature.
func (c Code) AddStarter(s link.State, inEditor bool) link.State {
	if s.View == link.Code {
		s.Language, s.Starter = c.view().Starter(inEditor)
	}
	return s
}

// Edit opens a listing in the editor.
func (c Code) Edit(language, source string) {
	if c.Offered() {
		c.w.SetView(link.Code)
		c.view().OpenListing(language, source)
	}
}
