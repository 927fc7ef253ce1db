package workspace

import (
	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// A Frame is the board and its explanation at one moment.
type Frame struct {
	view.Content
	Step      int
	Scene     board.Scene
	Note      prose.Note  // about the room pointed at, or else about the step
	Pointed   *solver.Pos // the room that Note is about in place of the step, or nil
	Explained int         // the step that Note and the code are about
	Speakable bool        // a screen reader has time to read Note aloud
	Secret    bool        // the table and the route must stay out of the page
}

// Answer is the least starting health, once the view may show it.
func (f *Frame) Answer() (health int, known bool) {
	if f.Step < f.AnswerStep {
		return 0, false
	}
	return f.Run.Table.Health(), true
}

// Moment is the step that the rolling array shows: that of the room pointed at,
// as in the code, or else the step on the board.
func (f *Frame) Moment() int {
	if f.Pointed != nil && f.Run.Memory != trace.FullTable {
		return f.Explained
	}
	return f.Step
}

func (f *Frame) explain(w *Workspace, scene board.Scene) {
	cursor := w.Editor.Cursor
	f.Step, f.Explained, f.Secret = w.Player.Step(), w.Player.NarratedStep(), w.key.Scored() && f.AnswerStep == view.Never
	f.Speakable = !cursor.Hovering && w.Timeline.working() == nil && w.Player.Speakable()
	if w.Editor.Painting() {
		f.Hint = "Click or drag to paint."
	} else if !w.Editor.Editable {
		f.Hint = ""
	}

	f.Pointed = nil
	at, pointing := cursor.Hover, cursor.Hovering
	if !pointing {
		at, pointing = w.Editor.Selected(), cursor.Pinned
	}
	if guide, ok := f.Show.(board.Guide); ok && pointing && !w.Player.Playing() && w.Dungeon().Contains(at) {
		f.Scene, f.Note, ok = guide.Point(f.Step, at)
		if ok {
			f.Pointed = &at
			if f.Tracing {
				f.Explained = f.Run.StepOf(at)
			}
			return
		}
	}
	f.Scene, f.Note = scene, f.Show.Note(f.Explained)
}

func shapeOf(content view.Content, scene board.Scene) board.Shape {
	s := board.Shape{
		Rows: scene.Dungeon.Rows(), Cols: scene.Dungeon.Cols(), Border: scene.Border, BorderBefore: scene.BorderBefore, Badges: scene.Badges,
		Digits: max(2, scene.Digits, content.Run.RoomDigits), Aside: algorithm.Aside(content.Solution),
	}
	if scene.Beside != nil {
		s.Aside = board.TableShare
	}
	if content.Tracing && content.Run.Memory == trace.OneRow {
		s.Array = board.Below
	} else if content.Tracing && content.Run.Memory == trace.OneColumn {
		s.Array = board.Beside
	}
	return s
}
