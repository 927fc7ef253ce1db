package workspace

import (
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
)

// Code takes source text to the view that edits it.
type Code struct{ w *Workspace }

// editor is the view that takes source code, if it is on screen or may be opened.
func (c Code) editor() (link.View, view.CodeEditor) {
	for key, v := range c.w.views {
		if editor, ok := v.(view.CodeEditor); ok && (key == c.w.key || c.w.CanSwitch() && !c.w.Options.NoCode) {
			return key, editor
		}
	}
	return "", nil
}

// Offered reports whether source code can be opened here.
func (c Code) Offered() bool {
	_, editor := c.editor()
	return editor != nil
}

// AddStarter gives a link to the code exercise its starter code: what is in the editor, or else the empty signature.
func (c Code) AddStarter(s link.State, inEditor bool) link.State {
	if editor, ok := c.w.views[s.View].(view.CodeEditor); ok {
		s.Language, s.Starter = editor.Starter(inEditor)
	}
	return s
}

// Edit opens a listing in the editor.
func (c Code) Edit(language, source string) {
	if key, editor := c.editor(); editor != nil {
		c.w.SetView(key)
		editor.OpenListing(language, source)
	}
}

// Paste gives the editor a solution, or while it is on screen LeetCode's
// result panel. It reports false for any other text. The file's name may be "".
func (c Code) Paste(name string, data []byte) bool {
	const longest = 1 << 20 // more can only be a dungeon
	key, editor := c.editor()
	if editor == nil || len(data) > longest {
		return false
	}
	text, err := grid.Decode(data)
	switch {
	case err != nil:
		return false
	case editor.IsSolution(name, text):
		c.w.SetView(key)
		editor.OpenSolution(name, text)
		return true
	}
	return key == c.w.key && editor.PasteResult(text)
}
