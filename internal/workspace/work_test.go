package workspace_test

import (
	"strconv"
	"testing"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/workspace/workspacetest"
)

// These tests are about one rule: the learner's work is never lost.

func TestToolsAndUndoActOnTheDungeonOnTheBoard(t *testing.T) {
	fragments := []string{"view=why&lesson=1,2&grid=4,4", "view=why", "grid=4,4"}
	for page := range lesson.Pages() {
		fragments = append(fragments, "grid=4,4&view=learn&page="+strconv.Itoa(page+1))
	}
	for _, fragment := range fragments {
		m := open(fragment)
		shown, own := m.Dungeon(), m.Own.Dungeon()
		m.Paste([]byte("[[7,8,9]]"))
		wantRooms(t, m, []int{7, 8, 9})
		if m.Editor.Sheet != m.Own && (!m.Own.Dungeon().Equal(own) || !m.CanKeep()) {
			t.Errorf("%s: a dungeon out of sight was replaced, or the new one cannot be kept", fragment)
		}
		m.History.Undo()
		if !m.Dungeon().Equal(shown) {
			t.Errorf("%s: Undo gave %v", fragment, m.Dungeon().Grid())
		}
	}
}

func TestDraftsProgressAndTheLanguageSurviveAReload(t *testing.T) {
	m := open("view=practice&task=recurrence&grid=1,2")
	m.Practice.Write(quiz.Formula, "down - room")
	m.SetView(link.Explore)
	m.SetLanguage("java")
	m.Keys("5", "Enter")
	m = m.Reload()
	m.SetView(link.Practice)
	m.Practice.SetTask(link.Recurrence)
	if m.Practice.Recurrence().Text(quiz.Formula) != "down - room" {
		t.Errorf("the formula is %q", m.Practice.Recurrence().Text(quiz.Formula))
	}
	if later := workspacetest.OpenWith(view.Stores{Tab: view.Memory{}, Lasting: m.Lasting}, ""); later.Language != "java" {
		t.Errorf("the next visit's language is %q", later.Language)
	}

	// Two embeds of one course page share the tab's store.
	first := open("view=practice&embed=1&grid=-1,-1")
	second := workspacetest.OpenWith(first.Stores, "view=practice&embed=1&grid=-2,-2")
	first.Reply("2")
	second.Reply("3")
	if a, b := first.Reload().Assigned().Exercise().Score(), second.Reload().Assigned().Exercise().Score(); a != 0.5 || b != 0.5 {
		t.Errorf("the scores are %v and %v", a, b)
	}
}

func TestUndoInAnExerciseLeavesItsDungeon(t *testing.T) {
	m := open("view=puzzle&credit=0")
	m.Load(dungeontest.Uniform(2, 2, 0), view.Load{})
	m.Reply("1")
	m.Keys("ArrowRight", "Ctrl+z", "Ctrl+z")
	wantRooms(t, m, []int{0, 0}, []int{0, 0})
	if m.Puzzle.Knight.CanBack() || m.Puzzle.Knight.StartingHealth() != 1 {
		t.Error("Undo did not take back just the move")
	}
	m.Keys("ArrowDown")
	m.Puzzle.StartAgain()
	m.History.Undo()
	if m.Puzzle.Knight.Scene().Knight != at(1, 0) {
		t.Error("Undo did not take back Start again")
	}

	m.SetView(link.Practice)
	m.Reply("1")
	m.Practice.StartAgain()
	m.Keys("Ctrl+z", "Ctrl+z")
	wantRooms(t, m, []int{0, 0}, []int{0, 0})
	if m.Practice.Table().Score() != 0.25 {
		t.Errorf("after Undo the table scores %v", m.Practice.Table().Score())
	}
}

func TestHintNeverCostsMarks(t *testing.T) {
	m := open("view=practice&grid=-1")
	for range quiz.HintCount + 2 {
		m.Practice.Hint()
	}
	m.Reply("2")
	if m.Practice.Table().Score() != 1 {
		t.Errorf("score %v", m.Practice.Table().Score())
	}
}

func TestResizingBringsBackTheRoomsItCut(t *testing.T) {
	m := open("grid=1,2;3,4;5,6")
	for _, size := range [][2]string{{"2", "2"}, {"1", "1"}, {"3", "3"}} {
		m.Do(func() { m.Editor.Resize(size[0], size[1]) })
	}
	wantRooms(t, m, []int{1, 2, 0}, []int{3, 4, 0}, []int{5, 6, 0})
	m.Paste([]byte("[[9]]"))
	m.Do(func() { m.Editor.Resize("1", "2") })
	wantRooms(t, m, []int{9, 0})
}

func TestBackChangesTheViewAndKeepsTheDungeon(t *testing.T) {
	m := open("grid=1,2")
	before := m.Link()
	m.SetView(link.Why)
	m.Keys("7", "Enter")
	m.Revisit(before)
	if m.Key() != link.Explore {
		t.Errorf("Back went to %q", m.Key())
	}
	wantRooms(t, m, []int{7, 2})
}
