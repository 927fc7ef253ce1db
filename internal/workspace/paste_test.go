package workspace_test

import (
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/text/paste"
	"dungeongame/internal/workspace"
)

func TestAPastedNumberSetsOneRoom(t *testing.T) {
	m := open("grid=1,2")
	m.Editor.Select(at(0, 1))
	m.Paste([]byte("−7\r\n"))
	wantRooms(t, m, []int{1, -7})
	m.PasteText(paste.ReadFile("dungeon.csv", []byte("-7\n")))
	wantRooms(t, m, []int{-7})
}

func TestOnlyCodeEntersTheEditor(t *testing.T) {
	long := "[" + strings.Repeat("["+strings.Repeat("-100,", 199)+"1],", 199) + "[" + strings.Repeat("1,", 199) + "1]]"
	for _, c := range []struct {
		text, alert string
		taken       bool
		rows        int
	}{
		{"# Input is never empty\ndp = [0] * n", "", false, 3},
		{"[[1, 2]]", "", false, 3},
		{"5", "", false, 3},
		{"Last executed input:\n[[1,2]]", "", true, 1},
		{"Input\ndungeon =\n" + long, "", true, 200},
		{"grid = " + long + "\nprint(Solution().calculateMinimumHP(grid))", "", false, 3},
		{strings.Repeat(strings.Repeat("-1000 ", 500)+"\n", 400), "", true, 400},
		{"Input\ndungeon =\n[[1,2],[3,...", "cut short", true, 3},
		{strings.Repeat("x = y\n", lang.MaxText/5), "limit", true, 3},
	} {
		m := open("view=code")
		taken, _ := m.PasteInEditor(paste.Read([]byte(c.text)), len(c.text))
		if alert := m.Messages.Alert; taken != c.taken || m.Dungeon().Rows() != c.rows || !strings.Contains(alert, c.alert) || c.alert == "" && alert != "" {
			t.Errorf("%.40q: taken %v, %d rows, alert %q", c.text, taken, m.Dungeon().Rows(), alert)
		}
	}
}

func TestAPasteThatWorksEndsTheAlertAboutTheOneBefore(t *testing.T) {
	for _, text := range []string{"Input\n[[1,2]]", "def calculateMinimumHP(d):\n  return 1"} {
		m := open("view=code")
		m.Paste([]byte("Input\n[[1,2],[3,..."))
		m.Paste([]byte(text))
		if m.Messages.Alert != "" {
			t.Errorf("after %q the alert is %q", text, m.Messages.Alert)
		}
	}
}

func TestCodeThatALinkLeavesOutIsKnownToBe(t *testing.T) {
	for lines, leftOut := range map[int]bool{1: false, link.MaxSource / 4: true} {
		m := open("view=code")
		m.Code.Type(strings.Repeat("# 12\n", lines))
		if shared := m.Share(workspace.FromStart, ""); m.Workspace.Code.LeftOut() != leftOut || (shared.Source == "") != leftOut {
			t.Errorf("of %d lines the link has %d bytes, and LeftOut is %v", lines, len(shared.Source), !leftOut)
		}
	}
}

func TestAPasteThatCannotBeUsedSaysSo(t *testing.T) {
	m := open("lock=1")
	m.Paste([]byte("[[1,2]]"))
	if m.Dungeon().Rows() != 3 || m.Key() != link.Explore || !strings.Contains(m.Messages.Alert, "cannot be changed") {
		t.Errorf("%d rows, alert %q", m.Dungeon().Rows(), m.Messages.Alert)
	}
}
