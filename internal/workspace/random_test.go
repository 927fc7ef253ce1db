package workspace_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/workspace/workspacetest"
	"dungeongame/solver"
)

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

var randomActions = map[string]func(*rapid.T, *workspacetest.Page){
	"key": func(t *rapid.T, m *workspacetest.Page) {
		m.Keys(pick(t, "-", "3", "70", "x", "Enter", "Escape", "Delete", " ", "End", "PageDown", "ArrowDown", "ArrowRight",
			"ArrowLeft", "Alt+ArrowUp", "Shift+ArrowRight", "Shift+ArrowUp", "Tab", "Backspace"))
	},
	"type": func(t *rapid.T, m *workspacetest.Page) { m.Keys("-", pick(t, "1", "8", "999999", "1000001"), "Enter") },
	"paste": func(t *rapid.T, m *workspacetest.Page) {
		m.Paste([]byte(pick(t, grid.Formats()...).Write("dungeon", dungeontest.Any(22, 9).Draw(t, "pasted").Grid())))
	},
	"bad paste": func(_ *rapid.T, m *workspacetest.Page) { m.Paste([]byte("[[1,2],[3]]")) },
	"resize": func(t *rapid.T, m *workspacetest.Page) {
		resize := func() { m.Editor.Resize(pick(t, "0", "1", "3", "30"), pick(t, "1", "4", "25", "x")) }
		if e := m.Editor; e.Editable {
			m.Do(pick(t, resize, resize, e.InsertRow, e.InsertCol, e.DeleteRow, e.DeleteCol))
		}
	},
	"button": func(t *rapid.T, m *workspacetest.Page) {
		pick(t, m.History.Undo, m.History.Redo, m.Timeline.TogglePlay, m.Pointer.DoubleClick, m.Editor.FlipEntry, m.Editor.Focus, m.Editor.Blur, m.Pointer.Release, m.Pointer.Cancel)()
	},
	"tick": func(_ *rapid.T, m *workspacetest.Page) { m.Timeline.Tick(time.Second) },
	"seek": func(t *rapid.T, m *workspacetest.Page) {
		m.Timeline.Seek(rapid.IntRange(-1, m.Player.Steps()+1).Draw(t, "step"))
	},
	"solution": func(t *rapid.T, m *workspacetest.Page) {
		m.Explore.SetKind(pick(t, append(algorithm.Kinds(), algorithm.OneColumn)...))
	},
	"view": func(t *rapid.T, m *workspacetest.Page) {
		m.SetView(pick(t, link.Explore, link.Explore, link.Learn, link.Why, link.Practice, link.Puzzle))
	},
	"brush": func(t *rapid.T, m *workspacetest.Page) {
		m.Editor.SetBrush(pick(t, edit.NoBrush, edit.Monsters, edit.Potions, edit.Empty))
	},
	"pointer": func(t *rapid.T, m *workspacetest.Page) {
		point := board.Point{X: rapid.Float64Range(0, 780).Draw(t, "x"), Y: rapid.Float64Range(0, 480).Draw(t, "y")}
		pick(t, func() { m.Pointer.Press(m.Pointer.Aim(point), false) }, func() { m.Pointer.Press(m.Pointer.Aim(point), true); m.Pointer.Release() }, func() { m.Pointer.Move(point) }, func() { m.Window.Zoom(1.3, point) })()
	},
	"link": func(t *rapid.T, m *workspacetest.Page) {
		m.Open(link.Encode(link.State{
			Dungeon: dungeontest.Any(5, 9).Draw(t, "linked"), View: pick(t, link.Explore, link.Learn, link.Why, link.Practice),
			Task: pick(t, link.Table, link.Recurrence), Step: pick(t, 0, 2, 99, link.End), Page: pick(t, 0, 4, 7, 99), Title: pick(t, "", "A & B"),
		}))
	},
	"lesson": func(t *rapid.T, m *workspacetest.Page) {
		switch m.Key() {
		case link.Learn:
			m.Learn.TurnTo(rapid.IntRange(0, 11).Draw(t, "page"))
		case link.Why:
			pick(t, m.Why.ShowOwn, m.Why.Break, func() { m.Why.FixStart(3) }, func() { m.Why.SetMethod(pick(t, wrong.Methods()...)) })()
		case link.Practice:
			m.Practice.SetTask(pick(t, link.Table, link.Recurrence))
			if m.Practice.Recurrence() == nil {
				return
			}
			for field, text := range []string{"inf", "1", "min(down, right) - room", "start"} {
				m.Practice.Write(quiz.Fields[field], text)
			}
			m.Practice.Check()
		}
	},
	"exercise": func(t *rapid.T, m *workspacetest.Page) {
		m.Reply(pick(t, "1", "7", "0", "x"))
		if m.Work != nil && !m.Frame.Game {
			a := map[link.View]*view.Answering{link.Practice: &m.Practice.Answering, link.Puzzle: &m.Puzzle.Answering}[m.Key()]
			pick(t, a.Hint, a.ShowMe, a.StartAgain)()
		}
	},
}

func TestRandomActions(t *testing.T) {
	names := slices.Sorted(maps.Keys(randomActions))
	rapid.Check(t, func(t *rapid.T) {
		m := open("")
		for range 80 {
			sheet, before := m.Editor.Sheet, m.Dungeon()
			name := pick(t, names...)
			drafting := m.Editor.Entry().Open || m.Pointer.Down()
			randomActions[name](t, m)
			m.Refresh()
			checkShown(t, m)
			checkLink(t, m)
			if edited := name != "button" && !drafting && m.Editor.Sheet == sheet && !m.Dungeon().Equal(before); edited && m.CanLoad() && !m.Editor.Entry().Open && !m.Pointer.Down() {
				after := m.Dungeon()
				m.History.Undo()
				if !m.Dungeon().Equal(before) {
					t.Fatalf("undo of %s gave %v, want %v", name, m.Dungeon().Grid(), before.Grid())
				}
				m.History.Redo()
				if m.Editor.Sheet == sheet && !m.Dungeon().Equal(after) {
					t.Fatalf("redo of %s gave %v, want %v", name, m.Dungeon().Grid(), after.Grid())
				}
			}
		}
	})
}

// checkShown compares what the page would draw with a fresh solution.
func checkShown(t *rapid.T, m *workspacetest.Page) {
	scene := m.Frame.Scene
	l, table := m.Window.Layout(), solver.Solve(m.Dungeon())
	if health, known := m.Frame.Answer(); known && health != solver.Rolling(m.Dungeon()) || known && m.Frame.Secret {
		t.Fatalf("the answer shown is %d", health)
	}
	if step := m.Frame.Step; step < 0 || step > m.Player.Steps() || !scene.Dungeon.Contains(m.Editor.Selected()) {
		t.Fatalf("step %d of %d, cursor %v", step, m.Player.Steps(), m.Editor.Selected())
	}
	run, tracing := m.Frame.Run, m.Frame.Tracing
	for row := l.Rows.First; row < min(l.Rows.End, scene.Dungeon.Rows()); row++ {
		for col := l.Cols.First; col < min(l.Cols.End, scene.Dungeon.Cols()); col++ {
			got, want := scene.Mark(at(row, col)).Badge, "?"
			if tracing && run.Filled(at(row, col), m.Frame.Step) {
				want = prose.Number(table.Need(at(row, col)))
			}
			if tracing && got != want {
				t.Fatalf("room (%d, %d) shows %s, want %s", row, col, got, want)
			}
		}
	}
	if tracing && run.Memory != trace.FullTable && len(scene.Route) > 0 {
		t.Fatalf("one line of memory shows a route")
	}
}

// checkLink reloads the page from its address.
func checkLink(t *rapid.T, m *workspacetest.Page) {
	again := open(link.Encode(m.Link()))
	if again.Messages.Alert != "" || again.Key() != m.Key() || again.Own.Title() != m.Own.Title() || !again.Own.Dungeon().Equal(m.Own.Dungeon()) {
		t.Fatalf("%s reopened as %s: %s", link.Encode(m.Link()), link.Encode(again.Link()), again.Messages.Alert)
	}
	// A lesson's copy of a large dungeon is left out of the link, and neither an exercise's steps nor the answer to a question are in it.
	if m.Key().Scored() || m.Frame.RoomsAreAnswer || m.Learn.Ask.Result() != nil || m.Editor.Sheet != m.Own && m.Frame.Run.Fills() > link.MaxLesson {
		return
	}
	if !again.Dungeon().Equal(m.Dungeon()) || again.Frame.Step != m.Frame.Step || again.Frame.Show.Note(m.Frame.Step).Heading != m.Frame.Show.Note(m.Frame.Step).Heading && !m.Frame.Steered || again.Player.Steps() != m.Player.Steps() {
		t.Fatalf("%s reopened at step %d of %v", link.Encode(m.Link()), again.Frame.Step, again.Dungeon().Grid())
	}
}
