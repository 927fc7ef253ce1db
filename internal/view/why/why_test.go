package why_test

import (
	"strings"
	"testing"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/workspace/workspacetest"
)

func TestAHiddenVerdictStaysHiddenUntilItIsAskedFor(t *testing.T) {
	m := workspacetest.Open("view=why&verdict=0&step=end&health=2")
	hidden := func() bool {
		_, known := m.Frame.Answer()
		return !known && m.Frame.Landmark == 0 && strings.HasPrefix(m.Frame.Note.Heading, "Room")
	}
	m = m.Reload()
	if !hidden() {
		t.Fatalf("the note is %q", m.Frame.Note)
	}
	m.Why.Reveal()
	if hidden() || m.Frame.Step != 9 {
		t.Fatalf("after Reveal step %d says %q", m.Frame.Step, m.Frame.Note)
	}
	m.Why.SetMethod(wrong.Total())
	m.Keys("Shift+End")
	if !hidden() {
		t.Errorf("the next method's note is %q", m.Frame.Note)
	}
}

func TestLinksToTheVerdictStillShowIt(t *testing.T) {
	for _, step := range []string{"9", "end"} {
		if note := workspacetest.Open("view=why&step=" + step).Frame.Note; note.Heading != "Wrong: it says 3, the answer is 2" {
			t.Errorf("step %s says %q", step, note)
		}
	}
}
