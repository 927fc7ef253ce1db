package workspace_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/workspace"
	"dungeongame/internal/workspace/workspacetest"
	"dungeongame/solver"
)

var open, at = workspacetest.Open, workspacetest.At

func wantRooms(t *testing.T, m *workspacetest.Page, rows ...[]int) {
	t.Helper()
	if !m.Dungeon().Equal(dungeontest.Of(rows...)) {
		t.Fatalf("rooms %v, want %v", m.Dungeon().Grid(), rows)
	}
}

func wantAnswer(t *testing.T, m *workspacetest.Page, want int) {
	t.Helper()
	if got, _ := m.Frame.Answer(); got != want {
		t.Fatalf("answer %d, want %d (0 is unknown)", got, want)
	}
}

func TestTheAnswerFollowsEachKeystroke(t *testing.T) {
	m := open("grid=-2,0&step=end")
	for _, c := range []struct {
		key    string
		answer int
	}{{"-", 3}, {"4", 5}, {"0", 41}, {"Escape", 3}, {"9", 1}, {"x", 3}} {
		m.Keys(c.key)
		wantAnswer(t, m, c.answer)
	}
	m.Keys("Enter")
	if !strings.Contains(m.Messages.Alert, "Room (0, 0) keeps its −2") || m.History.CanUndo() {
		t.Errorf("alert %q, undo %v", m.Messages.Alert, m.History.CanUndo())
	}
	m.Keys("7", "Enter")
	if m.Messages.Alert != "" {
		t.Errorf("the alert outlived a good entry: %q", m.Messages.Alert)
	}
	wantRooms(t, m, []int{7, 0})
}

func TestSpreadsheetKeys(t *testing.T) {
	m := open("grid=1,1;1,1")
	m.Keys("5", "Tab", "-", "6", "Tab", "7", "ArrowRight", "Delete", "Alt+ArrowDown", "ArrowUp", "Alt+ArrowUp")
	wantRooms(t, m, []int{5, -5}, []int{7, -1})
	if (workspace.Keyboard{Workspace: m.Workspace}).BoardKey(view.Key{Name: "Tab"}) {
		t.Error("Tab was kept from leaving the board")
	}
	for range 6 {
		m.History.Undo()
	}
	wantRooms(t, m, []int{1, 1}, []int{1, 1})
}

func TestAFingerCanEnterAMinus(t *testing.T) {
	m := open("grid=0,3")
	for _, p := range []solver.Pos{at(0, 0), at(0, 1)} {
		m.Pointer.Press(m.Pointer.Aim(m.Middle(p.Row, p.Col)), true)
		m.Pointer.Release()
		m.Editor.FlipEntry()
		if p.Col == 0 {
			m.Editor.TypeEntry(m.Editor.Entry().Text + "8")
		}
	}
	m.Editor.KeepEntry()
	wantRooms(t, m, []int{-8, -3})
}

func TestAStrokeIsOneUndoAndSkipsNoRoom(t *testing.T) {
	m := open("grid=0,0,0,0;0,0,0,0")
	m.Editor.SetBrush(edit.Monsters)
	m.Editor.SetStrength("9")
	m.Pointer.Press(m.Pointer.Aim(m.Middle(0, 0)), false)
	m.Pointer.Move(m.Middle(0, 3))
	m.Pointer.Move(m.Middle(1, 3))
	m.Pointer.Release()
	wantRooms(t, m, []int{-9, -9, -9, -9}, []int{0, 0, 0, -9})
	m.History.Undo()
	wantRooms(t, m, []int{0, 0, 0, 0}, []int{0, 0, 0, 0})
}

func TestEditsStopPlaybackAndKeepTheStep(t *testing.T) {
	for name, edit := range map[string]func(*workspacetest.Page){
		"type":   func(m *workspacetest.Page) { m.Keys("1") },
		"nudge":  func(m *workspacetest.Page) { m.Keys("Alt+ArrowUp") },
		"resize": func(m *workspacetest.Page) { m.Do(func() { m.Editor.Resize("4", "4") }) },
		"undo":   func(m *workspacetest.Page) { m.History.Undo() },
		"paint": func(m *workspacetest.Page) {
			m.Editor.SetBrush(edit.Empty)
			m.Pointer.Press(m.Pointer.Aim(m.Middle(0, 0)), false)
		},
	} {
		m := open("step=2")
		m.Timeline.TogglePlay()
		edit(m)
		for range 10 {
			m.Timeline.Tick(time.Second)
		}
		if m.Frame.Step != 3 || m.Timeline.Busy() {
			t.Errorf("%s: step %d, busy %v", name, m.Frame.Step, m.Timeline.Busy())
		}
	}
}

func TestTheEndStaysTheEnd(t *testing.T) {
	m := open("step=14")
	m.Do(func() { m.Editor.Resize("5", "4") })
	m.Explore.SetKind(algorithm.OneRow)
	if m.Frame.Step != 20 {
		t.Errorf("one row: step %d", m.Frame.Step)
	}
	m.Explore.SetKind(algorithm.Table)
	if m.Frame.Step != 28 {
		t.Errorf("full table: step %d", m.Frame.Step)
	}
}

func TestALargeDungeonPlaysInSecondsAndIsFollowed(t *testing.T) {
	m := open(link.Encode(link.State{Dungeon: dungeontest.Uniform(200, 200, -1000)}))
	frames := 0
	for m.Timeline.TogglePlay(); m.Timeline.Busy(); frames++ {
		m.Timeline.Tick(time.Second / 60)
		m.Refresh()
	}
	wantAnswer(t, m, 399001)
	if frames < 2*60 || frames > 10*60 || !m.Window.Layout().Shows(at(199, 199)) {
		t.Errorf("%d frames, ending on %+v", frames, m.Window.Layout())
	}
}

func TestTheWindowKeepsUpAtAnyPaceThatCanBeWatched(t *testing.T) {
	fragment := link.Encode(link.State{Dungeon: dungeontest.Random(20, 20, 9)})
	for speed := range open(fragment).Player.Speeds() {
		m := open(fragment)
		m.Player.SetSpeed(speed)
		for m.Timeline.TogglePlay(); m.Timeline.Busy(); {
			m.Timeline.Tick(50 * time.Millisecond)
			m.Refresh()
			if !m.Window.Layout().Shows(m.Frame.Scene.Focus) {
				t.Fatalf("at %s, step %d is out of sight", m.Player.Speeds()[speed].Label, m.Frame.Step)
			}
		}
	}
}

func TestPointingExplainsOnlyFilledRooms(t *testing.T) {
	m := open("step=5")
	for p, want := range map[solver.Pos]string{at(2, 1): "Room (2, 1)", at(0, 0): "Room (1, 1)"} {
		m.Pointer.Move(m.Middle(p.Row, p.Col))
		m.Refresh()
		explained, _ := m.Frame.Run.Filling(m.Frame.Explained)
		if note := m.Frame.Note; note.Heading != want || "Room "+explained.String() != want {
			t.Errorf("over %v: %q", p, note.Heading)
		}
	}
}

func TestBadInputLosesNothing(t *testing.T) {
	m := open("grid=1,2")
	for says, bad := range map[string]func(){
		"row 2":             func() { m.Paste([]byte("[[1,2],[3]]")) },
		"1 to 1,000":        func() { m.Do(func() { m.Editor.Resize("0", "2") }) },
		"number of columns": func() { m.Do(func() { m.Editor.Resize("1", "x") }) },
		"link":              func() { m.Open("grid=1,x") },
	} {
		bad()
		if !strings.Contains(m.Messages.Alert, says) {
			t.Errorf("alert %q lacks %q", m.Messages.Alert, says)
		}
		wantRooms(t, m, []int{1, 2})
	}
	m.Paste([]byte("3 4 5"))
	if m.Messages.Alert != "" {
		t.Errorf("alert %q", m.Messages.Alert)
	}
	wantRooms(t, m, []int{3, 4, 5})
	wantAnswer(t, m, 1)
}

func TestALockedPageCannotBeChanged(t *testing.T) {
	m := open("grid=1,2&lock=1")
	m.Keys("5", "Enter", "Delete", "Alt+ArrowUp")
	m.Paste([]byte("9"))
	wantRooms(t, m, []int{1, 2})
	if m.Editor.Editable {
		t.Error("the size tools are offered")
	}
}

func TestLessonsLeaveTheOwnDungeonAlone(t *testing.T) {
	m := open("grid=4,4,4;4,4,4&step=3")
	m.SetView(link.Learn)
	m.Learn.TurnTo(6)
	m.Keys("-", "9", "Enter")
	m.SetView(link.Why)
	m.BreakIt()
	if m.Why.Trial().FaultStep() == 0 {
		t.Error("Break it left the method right")
	}
	m = open(link.Encode(m.Link()))
	if m.Why.Trial().FaultStep() == 0 {
		t.Error("a reload lost the counterexample")
	}
	m.SetView(link.Explore)
	wantRooms(t, m, []int{4, 4, 4}, []int{4, 4, 4})
}

func TestWhyOpensOnItsExampleUnlessThereIsADungeon(t *testing.T) {
	m := open("view=why")
	wantAnswer(t, m, 2)
	if m.Why.Trial().Answer() != 3 {
		t.Errorf("lowest need says %d", m.Why.Trial().Answer())
	}
	m.Why.SetMethod(wrong.Richest())
	m.Load(wrong.Twin(), view.Load{})
	if m.Why.Trial().Answer() != 2 || m.Why.Method().Key != wrong.Richest().Key {
		t.Errorf("%s says %d", m.Why.Method().Name, m.Why.Trial().Answer())
	}
	wantAnswer(t, m, 1)
	wantAnswer(t, open("view=why&grid=-2,-3,3;-5,-10,1;10,30,-5"), 7)
}

func TestExercisesKeepTheirAnswerUntilItIsEarned(t *testing.T) {
	m := open("view=puzzle&credit=0&step=end")
	m.Reply("8")
	m.Keys("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown")
	wantAnswer(t, m, 0)
	if !m.Frame.Secret || m.Player.Steps() != 0 {
		t.Error("the puzzle is open to view")
	}
	m.Reply("7")
	m.Keys("ArrowRight", "ArrowDown", "Backspace", "ArrowRight", "ArrowDown", "ArrowDown")
	wantAnswer(t, m, 7)

	m = open("view=practice&grid=-1,-1&step=end")
	m.Reply("2")
	wantAnswer(t, m, 0)
	m.SetView(link.Learn)
	m.SetView(link.Practice)
	m.Reply("3")
	wantAnswer(t, m, 3)
	if m.Assigned().Exercise().Score() != 1 {
		t.Errorf("score %v", m.Assigned().Exercise().Score())
	}
	m.Paste([]byte("[[0]]"))
	if m.Assigned() != nil {
		t.Error("an easier dungeon counts as the one that was set")
	}
}

func TestProgressOutlastsAnotherDungeonAndAReload(t *testing.T) {
	m := open("view=practice&grid=-1,-1")
	m.Reply("2")
	m.Paste([]byte("[[12]]"))
	if m.Practice.Table().Score() != 0 {
		t.Error("the progress moved to another dungeon")
	}
	m.History.Undo()
	m.SetView(link.Learn)
	again := m.Reload()
	again.SetView(link.Practice)
	if again.Practice.Table().Score() != 0.5 {
		t.Errorf("score %v", again.Practice.Table().Score())
	}
}

func TestUndoingBreakItReturnsTheOwnDungeonNotACopy(t *testing.T) {
	m := open("view=why&grid=4,4,4,4;4,4,4,4")
	m.BreakIt()
	m.History.Undo()
	m.Editor.Select(at(0, 0))
	m.Keys("Delete")
	m.SetView(link.Explore)
	wantRooms(t, m, []int{0, 4, 4, 4}, []int{4, 4, 4, 4})
}

func TestShiftReadsTheRoomsAheadOfTheKnight(t *testing.T) {
	m := open("view=puzzle&credit=0")
	m.Reply("7")
	m.Keys("Shift+ArrowDown")
	if m.Editor.Selected() != at(1, 0) || m.Puzzle.Knight.CanBack() {
		t.Errorf("cursor %v, knight %v", m.Editor.Selected(), m.Puzzle.Knight.Scene().Knight)
	}
}

func TestALinkCutBeforeItsRoomsSetsNoExercise(t *testing.T) {
	if m := open("check=4a2e68b6&view=puzzle&embed=1&gr"); m.Assigned() != nil || m.CanSwitch() {
		t.Error("the default dungeon would be scored")
	}
}

func TestShowMePlaysTheAnimation(t *testing.T) {
	m := open("view=puzzle&credit=0")
	for m.Puzzle.ShowMe(); m.Timeline.Busy(); {
		m.Timeline.Tick(time.Second)
	}
	m.Refresh()
	wantAnswer(t, m, 7)
	if m.Frame.Step != 14 || m.Puzzle.Knight.Score() != 0 {
		t.Errorf("step %d, score %v", m.Frame.Step, m.Puzzle.Knight.Score())
	}
}

// BenchmarkEdit is the workspace's share of changing one room: the draft, the
// history and solving again.
func BenchmarkEdit(b *testing.B) {
	for _, side := range []int{20, 200, 1000} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			m := open("step=end")
			m.Load(dungeontest.Random(side, side, 1000), view.Load{})
			for i := 0; b.Loop(); i++ {
				m.Keys(strconv.Itoa(i % 10))
				m.Keys("Enter")
			}
		})
	}
}
