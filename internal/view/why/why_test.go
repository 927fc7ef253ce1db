package why_test

import (
	"strings"
	"testing"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/view/why"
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

func TestBreakItShowsProgressAndCanBeStopped(t *testing.T) {
	for name, stop := range map[string]func(*workspacetest.Page){
		"Stop":           func(m *workspacetest.Page) { m.Why.StopBreaking() },
		"another method": func(m *workspacetest.Page) { m.Why.SetMethod(wrong.Greedy()) },
		"an edit":        func(m *workspacetest.Page) { m.Keys("Delete") },
	} {
		m := workspacetest.Open("view=why&grid=900,900,900;900,900,900;900,900,900")
		m.Why.Break()
		m.Timeline.Tick(0)
		if !m.Why.Busy() || m.Why.BreakShare() <= 0 || m.Why.BreakShare() > 0.5 {
			t.Fatal("the search did not pause after a slice")
		}
		stop(m)
		if m.Timeline.Busy() || !m.Frame.Place.OnOwn() {
			t.Errorf("the search goes on after %s", name)
		}
	}
}

func TestTheMenuHasThreeMethodsAndTheChosenOne(t *testing.T) {
	first, linked := workspacetest.Open("view=why").Why.Menu(), workspacetest.Open("view=why&method=carry").Why.Menu()
	if len(first) != 3 || len(linked) != 4 || linked[3].Key != "carry" || len(first)+len(why.More()) != len(wrong.Methods()) {
		t.Errorf("the menus have %d and %d methods", len(first), len(linked))
	}
}
