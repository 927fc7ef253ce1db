package explore_test

import (
	"strings"
	"testing"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/workspace/workspacetest"
)

func TestLinksOpenEachSolution(t *testing.T) {
	for fragment, want := range map[string]string{
		"table=recursion&step=11": "Return: room (2, 1), solved twice",
		"table=memo&step=9":       "Hit: room (2, 1)",
		"table=search&step=3":     "Guess 1: check forward",
		"table=column&step=2":     "Room (1, 2)",
		"table=row&step=2":        "Room (2, 1)",
	} {
		m := workspacetest.Open(fragment)
		if again := workspacetest.Open(link.Encode(m.Link())); m.Frame.Note.Heading != want || again.Frame.Note.Heading != want {
			t.Errorf("%s shows %q, and %q after a reload; want %q", fragment, m.Frame.Note.Heading, again.Frame.Note.Heading, want)
		}
		m.Timeline.Seek(m.Player.Steps() - 1)
		_, early := m.Frame.Answer()
		m.Timeline.StepBy(1)
		if health, _ := m.Frame.Answer(); health != 7 || early {
			t.Errorf("%s ends with %d; known a step before: %t", fragment, health, early)
		}
	}
}

func TestSwitchingKeepsTheMoment(t *testing.T) {
	m := workspacetest.Open("table=recursion&step=11")
	switchTo := func(kind algorithm.Kind, want int) {
		t.Helper()
		m.Explore.SetKind(kind)
		if m.Frame.Step != want {
			t.Fatalf("%v is at step %d, want %d", kind, m.Frame.Step, want)
		}
	}
	switchTo(algorithm.Table, 3)
	switchTo(algorithm.Search, 0)
	switchTo(algorithm.Recursion, 11)
	m.Timeline.Seek(15)
	switchTo(algorithm.Table, 5)
	m.Timeline.Seek(14)
	switchTo(algorithm.Memo, 21)
}

func TestAnEditIsSolvedAgainByEveryKind(t *testing.T) {
	for _, kind := range algorithm.Kinds() {
		m := workspacetest.Open("step=end")
		m.Explore.SetKind(kind)
		m.Keys("-", "9", "Enter")
		if health, known := m.Frame.Solution.Answer(m.Frame.Step); health != 14 || !known {
			t.Errorf("%v gives %d, known: %t", kind, health, known)
		}
	}
}

func TestPlainRecursionOnALargeDungeonNeverShowsTheAnswer(t *testing.T) {
	m := workspacetest.Open("table=recursion")
	m.Load(dungeontest.Uniform(200, 200, -1), view.Load{Pasted: true})
	if note := m.Frame.Note.String(); !strings.Contains(note, "about 1.0 × 10¹¹⁹ calls for 40,000 rooms") {
		t.Errorf("it opens with %q", note)
	}
	m.Timeline.Seek(m.Player.Steps())
	if _, known := m.Frame.Answer(); known {
		t.Error("the answer is shown")
	}
}

func TestPointingMovesTheCodeOnlyInTheTables(t *testing.T) {
	for fragment, want := range map[string]int{"table=row&step=8": 2, "table=memo&step=8": 8, "table=search&step=3": 3} {
		m := workspacetest.Open(fragment)
		m.Pointer.Move(m.Middle(2, 1))
		m.Refresh()
		if m.Frame.Explained != want || !strings.HasPrefix(m.Frame.Note.Heading, "Room (2, 1)") {
			t.Errorf("%s: the code is at step %d beside %q", fragment, m.Frame.Explained, m.Frame.Note.Heading)
		}
	}
}

func TestTheChartFollowsTheDungeonAndTheScale(t *testing.T) {
	m := workspacetest.Open("")
	if _, shown := m.Explore.Chart(); shown {
		t.Error("the first screen has the chart")
	}
	m.Explore.ToggleChart()
	m.Explore.SetScale(1)
	m.Load(dungeontest.Uniform(2, 5, -1), view.Load{})
	if chart, shown := m.Explore.Chart(); !shown || chart.Size != "4 × 10" {
		t.Errorf("shown: %t, for %s", shown, chart.Size)
	}
}
