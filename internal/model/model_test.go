package model

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/dungeontest"
	"dungeongame/internal/link"
	"dungeongame/internal/mistake"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

func open(fragment string) *Model {
	m := New(fragment)
	m.Measure(780, 480)
	return m
}

func at(row, col int) solver.Pos { return solver.Pos{Row: row, Col: col} }

// middle is the point in the middle of a room.
func middle(m *Model, p solver.Pos) Point {
	l := m.Layout()
	return Point{l.Cols.Start + l.Cols.Offset(p.Col) + l.Cols.Pitch/2, l.Rows.Start + l.Rows.Offset(p.Row) + l.Rows.Pitch/2}
}

// keys presses keys on the board as the page would. "Alt+" and "Shift+" may lead a name.
func keys(m *Model, names ...string) {
	for _, name := range names {
		var k Key
		name, k.Alt = strings.CutPrefix(name, "Alt+")
		k.Name, k.Shift = strings.CutPrefix(name, "Shift+")
		if !m.Entry().Open {
			m.BoardKey(k)
		} else if !m.EntryKey(k) {
			m.TypeEntry(m.Entry().Text + k.Name)
		}
	}
}

func reply(m *Model, text string) {
	m.Type(text)
	m.Reply()
}

func wantRooms(t *testing.T, m *Model, rows ...[]int) {
	t.Helper()
	if !m.Dungeon().Equal(dungeontest.Of(rows...)) {
		t.Fatalf("rooms %v, want %v", m.Dungeon().Grid(), rows)
	}
}

func wantAnswer(t *testing.T, m *Model, want int) {
	t.Helper()
	if got, _ := m.Answer(); got != want {
		t.Fatalf("answer %d, want %d (0 is unknown)", got, want)
	}
}

func TestTheAnswerFollowsEachKeystroke(t *testing.T) {
	m := open("grid=-2,0&step=end")
	for _, c := range []struct {
		key    string
		answer int
	}{{"-", 3}, {"4", 5}, {"0", 41}, {"Escape", 3}, {"9", 1}, {"x", 3}} {
		keys(m, c.key)
		wantAnswer(t, m, c.answer)
	}
	if keys(m, "Enter"); !strings.Contains(m.Alert(), "Room (0, 0) keeps its −2") || m.CanUndo() {
		t.Errorf("alert %q, undo %v", m.Alert(), m.CanUndo())
	}
	if keys(m, "7", "Enter"); m.Alert() != "" {
		t.Errorf("the alert outlived a good entry: %q", m.Alert())
	}
	wantRooms(t, m, []int{7, 0})
}

func TestSpreadsheetKeys(t *testing.T) {
	m := open("grid=1,1;1,1")
	keys(m, "5", "Tab", "-", "6", "Tab", "7", "ArrowRight", "Delete", "Alt+ArrowDown", "ArrowUp", "Alt+ArrowUp")
	wantRooms(t, m, []int{5, -5}, []int{7, -1})
	if m.BoardKey(Key{Name: "Tab"}) {
		t.Error("Tab was kept from leaving the board")
	}
	for range 6 {
		m.Undo()
	}
	wantRooms(t, m, []int{1, 1}, []int{1, 1})
}

func TestAFingerCanEnterAMinus(t *testing.T) {
	m := open("grid=0,3")
	for _, p := range []solver.Pos{at(0, 0), at(0, 1)} {
		m.Press(middle(m, p), true)
		m.Release()
		if m.FlipEntry(); p.Col == 0 {
			m.TypeEntry(m.Entry().Text + "8")
		}
	}
	m.KeepEntry()
	wantRooms(t, m, []int{-8, -3})
}

func TestInALessonTheFirstTapOnlyPoints(t *testing.T) {
	m := open("view=learn&page=5")
	for _, opens := range []bool{false, true} {
		m.Press(middle(m, at(0, 0)), true)
		if m.Release(); m.Entry().Open != opens {
			t.Fatalf("entry open: %v", !opens)
		}
	}
}

func TestAStrokeIsOneUndoAndSkipsNoRoom(t *testing.T) {
	m := open("grid=0,0,0,0;0,0,0,0")
	m.SetBrush(Monsters)
	m.SetStrength("9")
	m.Press(middle(m, at(0, 0)), false)
	m.Move(middle(m, at(0, 3)))
	m.Move(middle(m, at(1, 3)))
	m.Release()
	wantRooms(t, m, []int{-9, -9, -9, -9}, []int{0, 0, 0, -9})
	m.Undo()
	wantRooms(t, m, []int{0, 0, 0, 0}, []int{0, 0, 0, 0})
}

func TestEditsStopPlaybackAndKeepTheStep(t *testing.T) {
	for name, edit := range map[string]func(*Model){
		"type":   func(m *Model) { keys(m, "1") },
		"nudge":  func(m *Model) { keys(m, "Alt+ArrowUp") },
		"resize": func(m *Model) { m.Resize("4", "4") },
		"undo":   (*Model).Undo,
		"paint":  func(m *Model) { m.SetBrush(Empty); m.Press(middle(m, at(0, 0)), false) },
	} {
		m := open("step=2")
		m.TogglePlay()
		edit(m)
		for range 10 {
			m.Tick(time.Second)
		}
		if m.Step() != 3 || m.Busy() {
			t.Errorf("%s: step %d, busy %v", name, m.Step(), m.Busy())
		}
	}
}

func TestTheEndStaysTheEnd(t *testing.T) {
	m := open("step=14")
	m.Resize("5", "4")
	if m.SetMemory(trace.OneRow); m.Step() != 20 {
		t.Errorf("one row: step %d", m.Step())
	}
	if m.SetMemory(trace.FullTable); m.Step() != 28 {
		t.Errorf("full table: step %d", m.Step())
	}
}

func TestALargeDungeonPlaysInSecondsAndIsFollowed(t *testing.T) {
	m := open(link.Encode(link.State{Dungeon: dungeontest.Uniform(200, 200, -1000)}))
	frames := 0
	for m.TogglePlay(); m.Busy(); frames++ {
		m.Tick(time.Second / 60)
		m.Layout()
	}
	if wantAnswer(t, m, 399001); frames < 2*60 || frames > 10*60 || !m.Layout().Shows(at(199, 199)) {
		t.Errorf("%d frames, ending on %+v", frames, m.Layout())
	}
}

func TestTheWindowKeepsUpAtAnyPaceThatCanBeWatched(t *testing.T) {
	for speed := 0; Speeds[speed].PerSecond <= rush; speed++ {
		m := open(link.Encode(link.State{Dungeon: dungeontest.Random(20, 20, 9)}))
		m.SetSpeed(speed)
		for m.TogglePlay(); m.Busy(); {
			m.Tick(50 * time.Millisecond)
			if scene := m.Run().Scene(m.Step()); !m.Layout().Shows(scene.Focus) {
				t.Fatalf("at %s, step %d is out of sight", Speeds[speed].Label, m.Step())
			}
		}
	}
}

func TestPointingExplainsOnlyFilledRooms(t *testing.T) {
	m := open("step=5")
	for p, want := range map[solver.Pos]string{at(2, 1): "Room (2, 1)", at(0, 0): "Room (1, 1)"} {
		m.Move(middle(m, p))
		explained, _ := m.Run().Filling(m.Explained())
		if _, note := m.Frame(); note.Heading != want || "Room "+explained.String() != want {
			t.Errorf("over %v: %q", p, note.Heading)
		}
	}
}

func TestBadInputLosesNothing(t *testing.T) {
	m := open("grid=1,2")
	for says, bad := range map[string]func(){
		"row 2":     func() { m.Paste([]byte("[[1,2],[3]]")) },
		"1 to 1000": func() { m.Resize("0", "2") },
		"Columns":   func() { m.Resize("1", "x") },
		"link":      func() { m.Open("grid=1,x") },
	} {
		if bad(); !strings.Contains(m.Alert(), says) {
			t.Errorf("alert %q lacks %q", m.Alert(), says)
		}
		wantRooms(t, m, []int{1, 2})
	}
	if m.Paste([]byte("3 4 5")); m.Alert() != "" {
		t.Errorf("alert %q", m.Alert())
	}
	wantRooms(t, m, []int{3, 4, 5})
	wantAnswer(t, m, 1)
}

func TestALockedPageCannotBeChanged(t *testing.T) {
	m := open("grid=1,2&lock=1")
	keys(m, "5", "Enter", "Delete", "Alt+ArrowUp")
	m.Paste([]byte("9"))
	m.InsertRow()
	wantRooms(t, m, []int{1, 2})
}

func TestLessonsLeaveTheOwnDungeonAlone(t *testing.T) {
	m := open("grid=4,4,4;4,4,4&step=3")
	m.SetView(link.Learn)
	m.TurnTo(6)
	keys(m, "-", "9", "Enter")
	m.SetView(link.Why)
	if m.Break(); m.Trial().Right() {
		t.Error("Break it left the method right")
	}
	m = open(link.Encode(m.Link()))
	if m.Trial().Right() {
		t.Error("a reload lost the counterexample")
	}
	m.SetView(link.Explore)
	wantRooms(t, m, []int{4, 4, 4}, []int{4, 4, 4})
}

func TestWhyOpensOnItsExampleUnlessThereIsADungeon(t *testing.T) {
	m := open("view=why")
	if wantAnswer(t, m, 2); m.Trial().Answer != 3 {
		t.Errorf("lowest need says %d", m.Trial().Answer)
	}
	if m.ShowPair(true); m.Trial().Answer != 2 || m.Trial().Method.Key != mistake.Richest().Key {
		t.Errorf("%s says %d", m.Trial().Method.Name, m.Trial().Answer)
	}
	wantAnswer(t, m, 1)
	wantAnswer(t, open("view=why&grid=-2,-3,3;-5,-10,1;10,30,-5"), 7)
}

func TestExercisesKeepTheirAnswerUntilItIsEarned(t *testing.T) {
	m := open("view=puzzle&step=end")
	reply(m, "8")
	keys(m, "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown")
	if wantAnswer(t, m, 0); !m.Secret() || m.Steps() != 0 {
		t.Error("the puzzle is open to view")
	}
	reply(m, "7")
	keys(m, "ArrowRight", "ArrowDown", "Backspace", "ArrowRight", "ArrowDown", "ArrowDown")
	wantAnswer(t, m, 7)

	m = open("view=practice&grid=-1,-1&step=end")
	reply(m, "2")
	wantAnswer(t, m, 0)
	m.SetView(link.Learn)
	m.SetView(link.Practice)
	reply(m, "3")
	if wantAnswer(t, m, 3); m.Assigned().Score() != 1 {
		t.Errorf("score %v", m.Assigned().Score())
	}
	if m.Paste([]byte("0")); m.Assigned() != nil {
		t.Error("an easier dungeon counts as the one that was set")
	}
}

func TestProgressOutlastsAnotherDungeonAndAReload(t *testing.T) {
	m := open("view=practice&grid=-1,-1")
	reply(m, "2")
	m.Paste([]byte("12"))
	if m.Table().Score() != 0 {
		t.Error("the progress moved to another dungeon")
	}
	m.Undo()
	m.Frame()
	m.SetView(link.Learn)
	again := open(link.Encode(m.Link()))
	again.Resume(m.Progress())
	if again.SetView(link.Practice); again.Table().Score() != 0.5 {
		t.Errorf("score %v", again.Table().Score())
	}
}

func TestUndoingBreakItReturnsTheOwnDungeonNotACopy(t *testing.T) {
	m := open("view=why&grid=4,4,4,4;4,4,4,4")
	m.Break()
	m.Undo()
	m.MoveCursor(at(0, 0))
	keys(m, "Delete")
	m.SetView(link.Explore)
	wantRooms(t, m, []int{0, 4, 4, 4}, []int{4, 4, 4, 4})
}

func TestABadEntrysAlertOutlastsTheClickThatEndedIt(t *testing.T) {
	m := open("")
	keys(m, "x")
	m.LeaveBoard()
	if m.StepBy(1); m.Alert() == "" {
		t.Error("the alert is gone")
	}
	if m.StepBy(1); m.Alert() != "" {
		t.Error("the alert stays for ever")
	}
}

func TestShiftReadsTheRoomsAheadOfTheKnight(t *testing.T) {
	m := open("view=puzzle")
	reply(m, "7")
	if keys(m, "Shift+ArrowDown"); m.Cursor() != at(1, 0) || m.Walker().CanBack() {
		t.Errorf("cursor %v, knight %v", m.Cursor(), m.Walker().Scene().Knight)
	}
}

func TestALinkCutBeforeItsRoomsSetsNoExercise(t *testing.T) {
	if m := open("check=4a2e68b6&view=puzzle&embed=1&gr"); m.Assigned() != nil || m.CanSwitch() {
		t.Error("the stand-in dungeon would be scored")
	}
}

func TestShowMePlaysTheAnimation(t *testing.T) {
	m := open("view=puzzle")
	for m.Do(quiz.Exercise.ShowMe); m.Busy(); {
		m.Tick(time.Second)
	}
	if wantAnswer(t, m, 7); m.Step() != 14 || m.Exercise().Score() != 0 {
		t.Errorf("step %d, score %v", m.Step(), m.Exercise().Score())
	}
}

// BenchmarkEdit is the model's share of changing one room: the draft, the
// history and solving again.
func BenchmarkEdit(b *testing.B) {
	for _, side := range []int{20, 200, 1000} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			m := open("step=end")
			m.Load(dungeontest.Random(side, side, 1000))
			for i := 0; b.Loop(); i++ {
				keys(m, strconv.Itoa(i%10))
				m.Frame()
				keys(m, "Enter")
			}
		})
	}
}
