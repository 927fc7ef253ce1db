package workspace_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"dungeongame/internal/board"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/workspace/workspacetest"
)

// These tests are about one rule: an edit does what was meant.

func tap(m *workspacetest.Page, row, col int) {
	m.Pointer.Press(m.Pointer.Aim(m.Middle(row, col)), true)
	m.Pointer.Release()
}

func large() *workspacetest.Page {
	return open(link.Encode(link.State{Dungeon: dungeontest.Random(60, 60, 9)}))
}

func TestTheSignButtonThenDigitsGivesANegativeNumber(t *testing.T) {
	for _, c := range []struct {
		room, presses int
		typed         string // replaces the selected text
		want          int
	}{{-2, 1, "5", -5}, {3, 1, "5", -5}, {-2, 0, "5", 5}, {-2, 2, "5", 5}, {-2, 1, "", 2}, {3, 1, "", -3}, {0, 1, "", 0}, {0, 1, "5", -5}} {
		m := open("grid=" + strconv.Itoa(c.room))
		tap(m, 0, 0)
		for range c.presses {
			m.Editor.FlipEntry()
		}
		if c.typed != "" {
			m.Editor.TypeEntry(c.typed)
		}
		m.Editor.KeepEntry()
		if m.Dungeon().Room(at(0, 0)) != c.want || m.Messages.Alert != "" {
			t.Errorf("%+v gave %d", c, m.Dungeon().Room(at(0, 0)))
		}
	}
}

func TestTheSignOfATypedZeroIsNoError(t *testing.T) {
	m := open("grid=7")
	tap(m, 0, 0)
	m.Editor.TypeEntry("0")
	m.Editor.FlipEntry()
	m.Keys("Enter")
	wantRooms(t, m, []int{0})
	if m.Messages.Alert != "" {
		t.Error(m.Messages.Alert)
	}
}

func TestPointingAtARoomLeavesTheLineUnderTheAnswer(t *testing.T) {
	m := open("step=end")
	m.Keys("ArrowDown")
	if got := m.Frame.Solution.Summary(m.Frame.Moment()).String(); m.Frame.Pointed == nil || !strings.HasPrefix(got, "A best route") {
		t.Errorf("beside the answer stands %q", got)
	}
}

func TestOneTapEditsOnEveryPage(t *testing.T) {
	for page := range lesson.Pages() {
		m := open("view=learn&page=" + strconv.Itoa(page+1))
		tap(m, 0, 0)
		if m.Editor.Entry().Open != m.Editor.Editable {
			t.Errorf("page %d: a tap opens no entry", page+1)
		}
	}
}

func TestAClickSelectsTheRoomThatWasUnderIt(t *testing.T) {
	m := open("grid=0,0,0;0,0,0;0,0,0")
	target := m.Pointer.Aim(m.Middle(2, 2))
	m.Do(func() { m.Editor.Resize("8", "3") })
	m.Pointer.Press(target, false)
	m.Pointer.Release()
	if m.Editor.Selected() != at(2, 2) {
		t.Errorf("selected %v", m.Editor.Selected())
	}
}

func TestTheSizeToolsActOnARoomInSight(t *testing.T) {
	m := large()
	m.Editor.ShowTools(edit.SizeTools)
	for _, pan := range []float64{0, 900} {
		m.Pointer.Pan(pan, pan)
		m.Refresh()
		if !m.Window.Layout().Shows(m.Editor.Selected()) {
			t.Errorf("Delete row would act at %v", m.Editor.Selected())
		}
	}
}

func TestAStrokeThatLeavesTheBoardPaintsNothingBetween(t *testing.T) {
	m := open("grid=0,0,0,0")
	m.Editor.ShowTools(edit.PaintTools)
	m.Editor.SetStrength("0")
	if !strings.Contains(m.Messages.Alert, "keeps its strength of 5") {
		t.Errorf("strength 0: %q", m.Messages.Alert)
	}
	m.Pointer.Press(m.Pointer.Aim(m.Middle(0, 0)), false)
	m.Pointer.Move(board.Point{X: -50, Y: -50})
	m.Pointer.Move(m.Middle(0, 3))
	m.Pointer.Release()
	wantRooms(t, m, []int{-5, 0, 0, -5})
}

func TestPauseLeavesTheWindowWhereTheUserPutIt(t *testing.T) {
	m := large()
	m.Timeline.TogglePlay()
	m.Pointer.Pan(900, 900)
	panned := m.Window.Layout().Middle()
	m.Timeline.TogglePlay()
	if m.Window.Layout().Middle() != panned {
		t.Errorf("the window went from %v to %v", panned, m.Window.Layout().Middle())
	}
}

func TestARefusalStaysUntilItCanHaveBeenRead(t *testing.T) {
	m := open("")
	m.Keys("x", "Tab", "5", "Enter", "PageDown")
	if !strings.Contains(m.Messages.Alert, "Room (0, 0) keeps") {
		t.Fatalf("the next keys left the alert %q", m.Messages.Alert)
	}
	m.Messages.Expire(time.Now().Add(time.Minute))
	if m.Messages.Alert != "" {
		t.Error("the alert stays for ever")
	}
}
