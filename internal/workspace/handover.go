package workspace

import (
	"dungeongame/internal/board/edit"
	"dungeongame/internal/gridtext"
	"dungeongame/internal/link"
	"dungeongame/internal/view"
)

// ShowPage goes to another view with the settings of a link. The learner's
// dungeon and the other views stay as they are.
func (w *Workspace) ShowPage(s link.State) {
	w.SetView(s.View)
	w.Do(func() {
		w.View().Open(s)
		if w.Start(w.View().Enter(s)); s.Step != 0 {
			w.Player.Position = s.Step
		}
		w.Editor.ShowTools(edit.NoTools)
	})
}

// codeEditor is the view that takes source code, if it is on screen or may be opened.
func (w *Workspace) codeEditor() (link.View, view.CodeEditor) {
	for key, v := range w.views {
		if editor, ok := v.(view.CodeEditor); ok && (key == w.key || w.CanSwitch() && !w.Options.NoCode) {
			return key, editor
		}
	}
	return "", nil
}

// TakesCode reports whether source code can be opened here.
func (w *Workspace) TakesCode() bool {
	_, editor := w.codeEditor()
	return editor != nil
}

// AddStarter gives a link to the code exercise its starter code: what is in the editor, or else the empty signature.
func (w *Workspace) AddStarter(s link.State, inEditor bool) link.State {
	if editor, ok := w.views[s.View].(view.CodeEditor); ok {
		s.Language, s.Starter = editor.Starter(inEditor)
	}
	return s
}

// EditCode opens a listing in the editor.
func (w *Workspace) EditCode(language, source string) {
	if key, editor := w.codeEditor(); editor != nil {
		w.SetView(key)
		editor.OpenListing(language, source)
	}
}

// PasteCode gives the editor a solution, or while it is on screen LeetCode's
// result panel. It reports false for any other text. The file's name may be "".
func (w *Workspace) PasteCode(name string, data []byte) bool {
	const longest = 1 << 20 // more can only be a dungeon
	key, editor := w.codeEditor()
	if editor == nil || len(data) > longest {
		return false
	}
	text, err := gridtext.Decode(data)
	switch {
	case err != nil:
		return false
	case editor.IsSolution(name, text):
		w.SetView(key)
		editor.OpenSolution(name, text)
		return true
	}
	return key == w.key && editor.PasteResult(text)
}
