package quiz

import (
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
)

func TestSavedCodeStillOpens(t *testing.T) {
	const frozen = "code1.1.2.1.3.python.eJyrULBVMOQCAAU2ATE.e1d57260"
	var c Code
	err := c.Restore(frozen)
	if language, source := c.Source(); err != nil || language != lang.Python || source != "x = 1\n" || len(c.Hints()) != 2 || c.Score() != 1 || c.Save() != frozen {
		t.Errorf("it opens as %+v: %v", c, err)
	}
	for end := range len(frozen) {
		if new(Code).Restore(frozen[:end]) == nil {
			t.Errorf("%q was accepted", frozen[:end])
		}
	}
}

func TestHandedInCodeIsJudgedAgain(t *testing.T) {
	run := trace.New(dungeontest.Classic())
	for text, want := range map[string]string{"python\ndef f(grid):\n return grid[0][0] // 0": "error", "python\n(": "unreadable", "go\nfunc f() {}": Unjudged} {
		mark := job.New(func(m *job.Meter) Mark { return CodeKind().Mark(run, Reply{Text: text}, m) }).Finish()
		if mark.Diagnosis != want || (mark.Board.View == link.Code) != (want != "unreadable") {
			t.Errorf("%q is marked %+v", text, mark)
		}
	}
}
