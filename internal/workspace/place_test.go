package workspace_test

import (
	"testing"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
	"dungeongame/internal/workspace/workspacetest"
	"dungeongame/solver"
)

func TestOnlyKeepReplacesTheLearnersDungeon(t *testing.T) {
	for _, fragment := range []string{"view=why", "view=learn&page=2&question=0", "view=learn&page=7&question=0"} {
		m := open(fragment)
		if m.CanKeep() {
			t.Errorf("%s: the unchanged example is offered", fragment)
		}
		m.Keys("9", "Enter")
		typed, view := m.Dungeon(), m.Key()
		m.SetView(link.Explore)
		if !m.Dungeon().Equal(dungeontest.Classic()) {
			t.Errorf("%s: Explore shows %v", fragment, m.Dungeon().Grid())
		}
		m.SetView(view)
		m.Keep()
		m.SetView(link.Explore)
		if !m.Dungeon().Equal(typed) {
			t.Errorf("%s: Keep gave %v", fragment, m.Dungeon().Grid())
		}
	}
}

func TestAnEditedDungeonIsNeverLost(t *testing.T) {
	type page = *workspacetest.Page
	for name, c := range map[string]struct {
		fragment string
		leave    func(page) page
		onBoard  bool
	}{
		"Use my dungeon":     {"view=why", func(m page) page { m.Why.ShowOwn(); return m }, false},
		"that, and a reload": {"view=why", func(m page) page { m.Why.ShowOwn(); return m.Reload() }, false},
		"the example":        {"view=why", func(m page) page { m.Why.ShowExample(); return m.Reload() }, false},
		"a reload":           {"view=why", page.Reload, true},
		"a reload elsewhere": {"view=why", func(m page) page { m.SetView(link.Explore); return m.Reload() }, true},
		"an edit elsewhere":  {"view=why", func(m page) page { m.SetView(link.Explore); m.Keys("4", "Enter"); return m }, false},
		"a copy, and that":   {"view=learn&page=7&question=0", func(m page) page { m.SetView(link.Explore); m.Keys("4", "Enter"); return m }, false},
		"a page's own rooms": {"view=learn&page=3&question=0", func(m page) page { m.SetView(link.Explore); m.Keys("4", "Enter"); return m }, true},
		"another page":       {"view=learn&page=3&question=0", func(m page) page { m.Learn.TurnTo(0); return m.Reload() }, true},
	} {
		m := open(c.fragment)
		m.Keys("7", "7", "Enter")
		typed, left := m.Dungeon(), m.Link()
		m = c.leave(m)
		m.Revisit(left)
		if offered := m.Frame.Place.OffersEdited(); offered == c.onBoard {
			t.Errorf("%s: offered is %v", name, offered)
		} else if offered {
			m.Do(m.Frame.Place.ShowEdited)
		}
		if !m.Dungeon().Equal(typed) {
			t.Errorf("%s: the board has %v", name, m.Dungeon().Grid())
		}
	}
}

func TestUndoAndRedoFollowEditsAndChangesOfDungeon(t *testing.T) {
	m := open("view=why&grid=4,4,4,4;4,4,4,4")
	state := func() [2]solver.Dungeon { return [2]solver.Dungeon{m.Dungeon(), m.Own.Dungeon()} }
	edit := func() { m.Keys("Alt+ArrowUp") }
	states := [][2]solver.Dungeon{state()}
	for _, act := range []func(){edit, m.BreakIt, edit, m.Keep, edit, m.Why.ShowExample, edit, m.Why.ShowOwn} {
		act()
		states = append(states, state())
	}
	check := func(i int) {
		t.Helper()
		if got := state(); !got[0].Equal(states[i][0]) || !got[1].Equal(states[i][1]) {
			t.Fatalf("state %d: the board has %v, and the learner %v", i, got[0].Grid(), got[1].Grid())
		}
		if m.History.CanUndo() != (i > 0) || m.History.CanRedo() != (i < len(states)-1) {
			t.Fatalf("state %d: CanUndo is %v, and CanRedo %v", i, m.History.CanUndo(), m.History.CanRedo())
		}
	}
	for i := len(states) - 2; i >= 0; i-- {
		m.History.Undo()
		check(i)
	}
	for i := 1; i < len(states); i++ {
		m.History.Redo()
		check(i)
	}
	m.History.Undo()
	edit()
	if m.History.CanRedo() {
		t.Error("an edit left something to redo")
	}
}
