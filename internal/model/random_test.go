package model

import (
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/dungeontest"
	"dungeongame/internal/gridtext"
	"dungeongame/internal/link"
	"dungeongame/internal/mistake"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

var randomActions = map[string]func(*rapid.T, *Model){
	"key": func(t *rapid.T, m *Model) {
		keys(m, pick(t, "-", "3", "70", "x", "Enter", "Escape", "Delete", " ", "End", "PageDown", "ArrowDown", "ArrowRight",
			"ArrowLeft", "Alt+ArrowUp", "Shift+ArrowRight", "Shift+ArrowUp", "Tab", "Backspace"))
	},
	"type": func(t *rapid.T, m *Model) { keys(m, "-", pick(t, "1", "8", "999999", "1000001"), "Enter") },
	"paste": func(t *rapid.T, m *Model) {
		m.Paste([]byte(pick(t, gridtext.Formats()...).Write("dungeon", dungeontest.Any(22, 9).Draw(t, "pasted").Grid())))
	},
	"bad paste": func(_ *rapid.T, m *Model) { m.Paste([]byte("[[1,2],[3]]")) },
	"resize":    func(t *rapid.T, m *Model) { m.Resize(pick(t, "0", "1", "3", "30"), pick(t, "1", "4", "25", "x")) },
	"button": func(t *rapid.T, m *Model) {
		pick(t, m.Undo, m.Redo, m.InsertRow, m.InsertCol, m.DeleteRow, m.DeleteCol, m.TogglePlay, m.Check,
			m.Amend, m.FlipEntry, m.FocusBoard, m.LeaveBoard, m.Release, m.Cancel, m.WalkBack)()
	},
	"tick":   func(_ *rapid.T, m *Model) { m.Tick(time.Second) },
	"seek":   func(t *rapid.T, m *Model) { m.Seek(rapid.IntRange(-1, m.Steps()+1).Draw(t, "step")) },
	"memory": func(t *rapid.T, m *Model) { m.SetMemory(pick(t, m.Memories()...)) },
	"view": func(t *rapid.T, m *Model) {
		m.SetView(pick(t, link.Explore, link.Explore, link.Learn, link.Why, link.Practice, link.Puzzle))
	},
	"brush": func(t *rapid.T, m *Model) { m.SetBrush(pick(t, NoBrush, Monsters, Potions, Empty)) },
	"pointer": func(t *rapid.T, m *Model) {
		point := Point{rapid.Float64Range(0, 780).Draw(t, "x"), rapid.Float64Range(0, 480).Draw(t, "y")}
		pick(t, func() { m.Press(point, false) }, func() { m.Press(point, true); m.Release() }, func() { m.Move(point) }, func() { m.Zoom(1.3, point) })()
	},
	"link": func(t *rapid.T, m *Model) {
		m.Open(link.Encode(link.State{
			Dungeon: dungeontest.Any(5, 9).Draw(t, "linked"), View: pick(t, link.Explore, link.Learn, link.Why, link.Practice),
			Task: pick(t, link.Table, link.Recurrence), Step: pick(t, 0, 2, 99, link.End), Page: pick(t, 0, 4, 7, 99), Title: pick(t, "", "A & B"),
		}))
	},
	"lesson": func(t *rapid.T, m *Model) {
		switch m.View() {
		case link.Learn:
			m.TurnTo(rapid.IntRange(0, 7).Draw(t, "page"))
		case link.Why:
			pick(t, m.ShowOwn, m.Break, func() { m.FixStart(3) }, func() { m.SetMethod(pick(t, mistake.Methods()...)) })()
		case link.Practice:
			m.SetTask(pick(t, link.Table, link.Recurrence))
			for field, text := range []string{"inf", "1", "min(down, right) - room", "start"} {
				m.Write(quiz.Fields[field], text)
			}
		}
	},
	"exercise": func(t *rapid.T, m *Model) {
		reply(m, pick(t, "1", "7", "0", "x"))
		m.Do(pick(t, quiz.Exercise.Hint, quiz.Exercise.ShowMe, quiz.Exercise.Restart))
	},
}

func TestRandomActions(t *testing.T) {
	names := slices.Sorted(maps.Keys(randomActions))
	rapid.Check(t, func(t *rapid.T) {
		m := open("")
		for range 80 {
			sheet, before := m.sheet(), m.Dungeon()
			name := pick(t, names...)
			drafting := m.Entry().Open || m.Pressed()
			randomActions[name](t, m)
			checkShown(t, m)
			checkLink(t, m)
			if edited := name != "button" && !drafting && m.sheet() == sheet && !m.Dungeon().Equal(before); edited && m.CanLoad() && !m.Entry().Open && !m.Pressed() {
				after := m.Dungeon()
				if m.Undo(); !m.Dungeon().Equal(before) {
					t.Fatalf("undo of %s gave %v, want %v", name, m.Dungeon().Grid(), before.Grid())
				}
				if m.Redo(); m.sheet() == sheet && !m.Dungeon().Equal(after) {
					t.Fatalf("redo of %s gave %v, want %v", name, m.Dungeon().Grid(), after.Grid())
				}
			}
		}
	})
}

// checkShown holds what the page would draw against a fresh solution.
func checkShown(t *rapid.T, m *Model) {
	scene, _ := m.Frame()
	l, table := m.Layout(), solver.Solve(m.Dungeon())
	if health, known := m.Answer(); known && health != solver.Rolling(m.Dungeon()) || known && m.Secret() {
		t.Fatalf("the answer shown is %d", health)
	}
	if step := m.Step(); step < 0 || step > m.Steps() || !scene.Dungeon.Contains(m.Cursor()) {
		t.Fatalf("step %d of %d, cursor %v", step, m.Steps(), m.Cursor())
	}
	run, tracing := m.Tracing()
	for row := l.Rows.First; row < min(l.Rows.End, scene.Dungeon.Rows()); row++ {
		for col := l.Cols.First; col < min(l.Cols.End, scene.Dungeon.Cols()); col++ {
			got, want := scene.Mark(at(row, col)).Badge, "?"
			if tracing && run.Filled(at(row, col), m.Step()) {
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
func checkLink(t *rapid.T, m *Model) {
	again := open(link.Encode(m.Link()))
	if again.Alert() != "" || again.View() != m.View() || again.Title() != m.Title() || !again.own.Dungeon().Equal(m.own.Dungeon()) {
		t.Fatalf("%s reopened as %s: %s", link.Encode(m.Link()), link.Encode(again.Link()), again.Alert())
	}
	// A lesson's copy of a large dungeon is left out of the link, and an exercise's steps are not in it.
	if m.inExercise() || m.Borrowed() && m.Run().Fills() > link.MaxLesson {
		return
	}
	if !again.Dungeon().Equal(m.Dungeon()) || again.Step() != m.Step() || again.show().Note(m.Step()).Heading != m.show().Note(m.Step()).Heading && m.Walker() == nil || again.Steps() != m.Steps() {
		t.Fatalf("%s reopened at step %d of %v", link.Encode(m.Link()), again.Step(), again.Dungeon().Grid())
	}
}
