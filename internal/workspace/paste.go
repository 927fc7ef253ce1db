package workspace

import (
	"errors"
	"fmt"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/text/paste"
	"dungeongame/internal/view"
)

// PasteText acts on a text that was pasted outside any field. When it has several dungeons, can be
// read two ways or leaves a doubt, it changes nothing and reports that the learner must choose.
func (w *Workspace) PasteText(text *paste.Text) (mustChoose bool) {
	switch {
	case text.Kind == paste.Number:
		w.pasteRoom(text.Value)
	case w.OpensAsCode(text), text.Certain():
		w.Use(text)
	case text.Err != nil:
		w.Messages.Report(fmt.Errorf("the dungeon is unchanged: %w", text.Err))
	default:
		return w.canUse(text)
	}
	return false
}

// PasteInEditor is PasteText in the code editor, where a text is code unless it is a test's
// result, or a dungeon that is too long to be code. It reports whether the text stays out.
func (w *Workspace) PasteInEditor(text *paste.Text, length int) (taken, mustChoose bool) {
	if text.Kind == paste.Result || length > lang.MaxText && text.Kind == paste.Rooms && text.Certain() {
		return true, w.PasteText(text)
	}
	return !w.Code.view().Takes(length), false
}

// OpensAsCode reports whether Use takes a text to My code.
func (w *Workspace) OpensAsCode(text *paste.Text) bool {
	return text.Kind == paste.Solution && w.Code.Offered()
}

// canUse reports whether a text's dungeon may go on the board. My code runs on that of a result even in an exercise.
func (w *Workspace) canUse(text *paste.Text) bool {
	return w.CanLoad() || text.Kind == paste.Result && w.key == link.Code
}

// Use opens a solution, or else the dungeon that was chosen in a text.
func (w *Workspace) Use(text *paste.Text) {
	switch d, _ := text.Chosen(); {
	case w.OpensAsCode(text):
		w.SetView(link.Code)
		w.Code.view().OpenSolution(text.File, text.Source)
	case !w.canUse(text):
		w.Messages.Report(errors.New("the dungeon cannot be changed here, so nothing was pasted"))
	case text.Kind == paste.Result && w.key == link.Code:
		w.Code.view().OpenResult(d, text.Output)
	default:
		w.Load(d, view.Load{Pasted: true})
	}
}

func (w *Workspace) pasteRoom(value int) {
	if !w.Editor.Editable {
		w.Messages.Report(errors.New("the rooms cannot be changed here, so the number was not pasted"))
		return
	}
	w.Do(func() {
		w.Editor.SetRoom(value)
		w.Messages.Notice = fmt.Sprintf("Room %v is now %s.", w.Editor.Selected(), prose.Signed(value))
	})
}
