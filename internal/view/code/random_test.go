package code_test

import (
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code"
	"dungeongame/internal/workspace/workspacetest"
)

// Whatever is done in the middle of whatever else, a wrong answer that the page
// states is the one that the code on screen gives on the dungeon on screen.
func TestTheVerdictIsAboutWhatIsOnScreen(t *testing.T) {
	sources := []string{noClamp, "", "def f(", "def f(d):\n    return d[1][0]", "def f(d):\n    return d[0][0]\ndef g(d):\n    return 2", "fn main() {}"}
	rapid.Check(t, func(t *rapid.T) {
		p := workspacetest.Open(rapid.SampledFrom([]string{"view=code", "view=code&lock=1", "view=code&student=a"}).Draw(t, "link"))
		actions := []func(){
			func() { p.Code.Type(rapid.SampledFrom(sources).Draw(t, "source")) },
			func() { p.Code.Type(p.Code.Text().Source + "\n") },
			func() { p.Load(dungeontest.Any(3, 9).Draw(t, "dungeon"), view.Load{}) },
			func() { p.Code.SetByLine(rapid.Bool().Draw(t, "by line")) },
			func() { p.Code.SetLanguage(lang.Java) },
			func() { p.Code.OpenDraft(0) },
			func() { p.Paste([]byte("Input [[1,-2]] Output 3")) },
			func() { p.SetView(link.Learn); p.SetView(link.Code) },
			func() { p = p.Reload() },
			func() { p.Timeline.Seek(rapid.IntRange(0, 20).Draw(t, "step")) },
			func() { p.History.Undo() },
			func() { p.Code.Run() },
			func() { settle(run(p, noClamp)) },
			func() { p.Code.Stop() },
			func() { p.Code.TryOwn() },
			func() { p.Code.Shrink() },
			func() { p.Code.ShowFailing() },
			func() { p.Code.ShowFault() },
			func() { p.Code.NextHint() },
			func() { p.Code.UndoTyping() },
			func() { p.Code.DeleteDraft() },
			func() { p.Timeline.Tick(0) },
		}
		for range 8 {
			actions[rapid.IntRange(0, len(actions)-1).Draw(t, "action")]()
			p.Refresh()
			p.Code.Verdict()
			p.Code.Hints()
		}
		v, text := settle(p).Code.Verdict(), p.Code.Text()
		if v.State == code.Running {
			t.Fatal("the run never ends")
		}
		if v.State != judge.Wrong {
			return
		}
		want := judge.NewCode(text.Language, text.Source, "").Run(p.Dungeon()).Finish().Sentence()
		if v.Sentence[:min(len(want), len(v.Sentence))] != want {
			t.Fatalf("the page says %q, want %q", v.Sentence, want)
		}
	})
}
