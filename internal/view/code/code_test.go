package code_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code"
	"dungeongame/internal/workspace"
	"dungeongame/internal/workspace/workspacetest"
	"dungeongame/solver"
)

type page = workspacetest.Page

func example(name string) code.Example {
	for _, e := range code.Examples {
		if strings.Contains(e.Name, name) {
			return e
		}
	}
	panic("no example is named " + name)
}

var (
	noClamp = example("without max").Text(lang.Python).Source
	right   = example("One row").Text(lang.CPP).Source
)

// settle waits for the verdict and the recording.
func settle(p *page) *page {
	for p.Refresh(); p.Code.Busy() && p.Code.Show() == nil || p.Code.Verdict().State == code.Running; p.Refresh() {
		p.Timeline.Tick(0)
	}
	return p
}

// advise waits for the search for a fix too.
func advise(p *page) *page {
	for p.Code.Busy() {
		p.Timeline.Tick(0)
	}
	return settle(p)
}

func run(p *page, source string) *page {
	p.Code.Type(source)
	p.Code.Run()
	return settle(p)
}

func TestEveryExampleIsWhatItsNameSays(t *testing.T) {
	for _, e := range code.Examples {
		for _, language := range lang.Languages {
			c := judge.NewCode(language, e.Text(language).Source, "")
			// A whole search takes long to pass code, or to call it slow.
			if strings.HasPrefix(e.Name, "Right") || strings.Contains(e.Name, "no memo") {
				if r := c.Run(dungeontest.Random(6, 7, 50)).Finish(); r.Verdict != judge.Right {
					t.Errorf("%s in %s: %s", e.Name, language, r.Message)
				}
			} else if r := c.Check().Finish(); r.Verdict != judge.Error && r.Mistake == nil {
				t.Errorf("%s in %s: %s", e.Name, language, r.Message)
			}
		}
	}
}

func TestAWrongSolutionIsShownOnItsDungeon(t *testing.T) {
	p := workspacetest.Open("view=code")
	p.Code.OpenExample(code.Examples[0])
	v := advise(p).Code.Verdict()
	if v.State != judge.Wrong || v.Sentence != "On this 2 × 4 dungeon your code returns 9. The answer is 5." || p.Frame.Step != p.Code.Show().End() {
		t.Fatalf("at step %d the verdict is %+v", p.Frame.Step, v)
	}
	failing := p.Dungeon()
	p.ShowPage(v.Explained.State)
	if !p.Dungeon().Equal(failing) || p.Why.Trial().Answer() != 9 || p.HasOwn() {
		t.Errorf("the link opens %v, where the method says %d", p.Dungeon().Grid(), p.Why.Trial().Answer())
	}

	p.SetView(link.Code)
	p.Code.TryOwn()
	if v := settle(p).Code.Verdict(); v.State != judge.Wrong || !strings.HasSuffix(v.Sentence, "which is the answer. But it fails on a 2 × 4 dungeon.") || v.Failing != "2 × 4" {
		t.Errorf("on a dungeon that it gets right, the verdict is %+v", v)
	}
	p.Code.ShowFailing()
	if !settle(p).Dungeon().Equal(failing) {
		t.Errorf("the board has %v", p.Dungeon().Grid())
	}
}

func TestTheFaultOfAKeptMemoIsItsOldValue(t *testing.T) {
	p := run(workspacetest.Open("view=code"), example("outlives").Text(lang.Java).Source)
	p.Code.ShowFault()
	if !strings.Contains(settle(p).Frame.Note.String(), "value in memo was there before this run began") {
		t.Errorf("the fault is %q", p.Frame.Note)
	}
}

func TestAnEditMakesTheVerdictOld(t *testing.T) {
	p := run(workspacetest.Open("view=code"), noClamp)
	p.Code.Type(noClamp + "#")
	if p.Code.Verdict().State != code.Edited {
		t.Errorf("after an edit the verdict is %q", p.Code.Verdict().State)
	}
	p.Code.Type(noClamp)
	if p.Code.Verdict().State != judge.Wrong {
		t.Errorf("after undoing it the verdict is %q", p.Code.Verdict().State)
	}
}

func TestALargeCaseShrinks(t *testing.T) {
	p := run(workspacetest.Open("view=code"), noClamp)
	large, _ := dungeontest.Random(200, 200, 1000).With(map[solver.Pos]int{{}: -1000})
	p.Load(large, view.Load{})
	if v := settle(p).Code.Verdict(); !v.CanShrink || !strings.HasPrefix(v.Sentence, "On this 200 × 200") {
		t.Fatalf("the verdict is %+v", v)
	}
	p.Code.Shrink()
	if d := settle(p).Dungeon(); d.Rows()*d.Cols() > 4 || p.Code.Verdict().State != judge.Wrong || !p.Own.Dungeon().Equal(large) {
		t.Errorf("it shrank to %d × %d: %s", d.Rows(), d.Cols(), p.Code.Verdict().Sentence)
	}
}

func TestTheCodeIsNeverLost(t *testing.T) {
	back := func(p *page) *page { p.Code.OpenDraft(0); return p }
	for name, do := range map[string]func(*page) *page{
		"a reload":                 (*page).Reload,
		"a reload in another view": func(p *page) *page { p.SetView(link.Learn); return p.Reload() },
		"a closed tab": func(p *page) *page {
			return workspacetest.OpenWith(view.Stores{Tab: view.Memory{}, Lasting: p.Lasting}, "view=code")
		},
		"another language": func(p *page) *page { p.Code.SetLanguage(lang.Java); p.Code.SetLanguage(lang.Python); return p },
		"an example":       func(p *page) *page { p.Code.OpenExample(code.Examples[1]); return back(p.Reload()) },
		"a paste over it":  func(p *page) *page { p.Code.Type(right); return back(p) },
		"deleting it all":  func(p *page) *page { p.Code.Type(""); return back(p.Reload()) },
		"a link that is then edited": func(p *page) *page {
			p.Open(link.Encode(link.State{View: link.Code, Source: "x = 1"}))
			p.Code.Type("x = 12")
			return back(p)
		},
		"an edit in another tab": func(p *page) *page {
			other := workspacetest.OpenWith(view.Stores{Tab: view.Memory{}, Lasting: p.Lasting}, "view=code")
			p.Code.Type(noClamp + "#")
			p.Code.Type(noClamp)
			other.Code.Type(noClamp + "# other")
			return p.Reload()
		},
	} {
		p := workspacetest.Open("view=code")
		p.Code.Type(noClamp)
		if got := do(p).Code.Text(); got != (code.Text{Language: lang.Python, Source: noClamp}) {
			t.Errorf("after %s the editor has %+v", name, got)
		}
	}
}

func TestStoredDraftsStillOpen(t *testing.T) {
	lasting := view.Memory{"code drafts 1": "java 9\n// é\nint" + "python 5\nx = 1" + "cpp 99\ncut short"}
	p := workspacetest.OpenWith(view.Stores{Tab: view.Memory{}, Lasting: lasting}, "view=code")
	if got, drafts := p.Code.Text(), p.Code.Drafts(); got != (code.Text{Language: lang.Java, Source: "// é\nint"}) || len(drafts) != 1 {
		t.Errorf("the editor has %+v, and the drafts are %q", got, drafts)
	}
}

func TestALinkCarriesTheCodeTheDungeonAndTheStep(t *testing.T) {
	p := run(workspacetest.Open("view=code"), noClamp)
	p.Code.SetByLine(true)
	settle(p).Timeline.Seek(4)
	for name, again := range map[string]*page{"a link": workspacetest.Open(link.Encode(p.Share(workspace.AtThisStep, ""))), "a reload": p.Reload()} {
		settle(again)
		if again.Code.Text() != p.Code.Text() || !again.Dungeon().Equal(p.Dungeon()) || again.Frame.Note.String() != p.Frame.Note.String() {
			t.Errorf("%s opens %v at %q", name, again.Dungeon().Grid(), again.Frame.Note)
		}
	}
}

func TestPastedTextGoesWhereItBelongs(t *testing.T) {
	for text, language := range map[string]lang.Language{
		noClamp + "print(Solution().calculateMinimumHP([[1, 2], [3, 4]]))": lang.Python,
		"\ufeff" + strings.ReplaceAll(right, "\n", "\r\n"):                 lang.CPP,
		"var calculateMinimumHP = function(d) { return [[1, 2]].length; }": "javascript",
		"[[1, 2], [3, 4]]": "",
		"def test():\n    assert calculateMinimumHP([[1, 2], [3, 4]]) == 1": "",
	} {
		p := workspacetest.Open("")
		p.Paste([]byte(text))
		taken := p.Key() == link.Code
		if got := p.Code.Text(); taken != (language != "") || taken && (got.Language != language || p.Key() != link.Code || strings.ContainsAny(got.Source, "\r\ufeff")) {
			t.Errorf("%q is taken: %v, as %+v", text, taken, got)
		}
	}
}

func TestLeetCodesOutputIsCompared(t *testing.T) {
	for text, says := range map[string]string{
		"Wrong Answer\n3 / 45 testcases passed\nInput\ndungeon =\n[[-3,5]]\n\nUse Testcase\nOutput\n1\nExpected\n4": "is 1 too",
		"输入\ndungeon =\n[[-3,5]]\n输出\n2\n预期结果\n4":                                                                   "is 2, but this code returns 1",
		"Last Executed Input\ndungeon =\n[[-3,5]]":                                                                  "",
	} {
		p := run(workspacetest.Open("view=code"), noClamp)
		p.Paste([]byte(text))
		remarks := strings.Join(settle(p).Code.Verdict().Remarks, " ")
		if !p.Dungeon().Equal(dungeontest.Of([]int{-3, 5})) || !strings.Contains(remarks, says) || strings.Contains(remarks, "Output") != (says != "") {
			t.Errorf("%q gives %v and %q", text, p.Dungeon().Grid(), remarks)
		}
	}
}

func TestTheExercise(t *testing.T) {
	fragment := embedded
	p := workspacetest.Open(fragment)
	if p.Code.Text().Source != starter || run(p, noClamp).Assigned().Best() != 0 {
		t.Fatalf("wrong code scores %v", p.Assigned().Best())
	}
	if run(p, right).Assigned().Best() != 1 {
		t.Fatalf("right code scores 0: %s", p.Code.Verdict().Sentence)
	}

	elsewhere := workspacetest.Open(fragment)
	if err := elsewhere.Assigned().Restore(p.Assigned().Save()); err != nil || settle(elsewhere).Code.Text() != p.Code.Text() || elsewhere.Code.Score() != "Score 100%" {
		t.Errorf("restored progress has %+v and %q: %v", elsewhere.Code.Text(), elsewhere.Code.Score(), err)
	}
	elsewhere.Code.StartAgain()
	if elsewhere.Code.Text().Source != starter {
		t.Errorf("Start again gives %+v", elsewhere.Code.Text())
	}
	elsewhere.Code.ShowMe()
	if !strings.Contains(elsewhere.Code.Text().Source, "= max(1, hp)") || elsewhere.Code.Score() != "Score 0%, best 100%" {
		t.Errorf("Show me gives %+v and %q", elsewhere.Code.Text(), elsewhere.Code.Score())
	}

	noise, random := make([]byte, 3*quiz.MaxSaved), rand.New(rand.NewPCG(1, 2))
	for i := range noise {
		noise[i] = 'a' + byte(random.IntN(26))
	}
	p.Code.Type(right + "// " + string(noise))
	again := settle(p).Reload()
	if !strings.Contains(p.Unrecorded(), "too long") || again.Assigned().Best() != 1 || again.Code.Text() != p.Code.Text() {
		t.Errorf("with long code the page says %q, and a reload scores %v with %.60q", p.Unrecorded(), again.Assigned().Best(), again.Code.Text().Source)
	}
}

func TestADealtExerciseRunsOnTheStudentsRooms(t *testing.T) {
	p := workspacetest.Open("view=code&deal1=4x5&seed=w3&student=ann")
	first := p.Assigned().Run().Dungeon()
	if !p.Dungeon().Equal(first) || first.Cols() != 5 {
		t.Fatalf("the board has %v, and the deal is %v", p.Dungeon().Grid(), first.Grid())
	}
	run(p, right)
	if !p.Code.Show().Scene(0).Dungeon.Equal(first) || p.HasOwn() {
		t.Errorf("right code plays on %v, and the learner's own dungeon is %v", p.Code.Show().Scene(0).Dungeon.Grid(), p.Own.Dungeon().Grid())
	}
	run(p, noClamp)
	p.Code.StartAgain()
	if settle(p).Dungeon().Equal(first) || !p.Dungeon().Equal(p.Assigned().Run().Dungeon()) {
		t.Errorf("the second try is on %v", p.Dungeon().Grid())
	}
}

func TestStudentsWhoShareABrowserHaveTheirOwnCode(t *testing.T) {
	p := workspacetest.Open("view=code&deal1=2x3&seed=w3")
	as := func(student string) *page {
		p.Do(func() { p.Visit.SetStudent("") })
		p.Do(func() { p.Visit.SetStudent(student) })
		return settle(p)
	}
	run(as("ann"), noClamp)
	as("bo")
	if !p.Code.Text().Blank() || p.Code.Verdict().State != code.NotRun || !p.Dungeon().Equal(p.Assigned().Run().Dungeon()) {
		t.Errorf("the next student has %+v on %v: %s", p.Code.Text(), p.Dungeon().Grid(), p.Code.Verdict().Sentence)
	}
	p.Code.Type("# bo")
	p.Refresh()
	if got := as("ann").Code.Text().Source; got != noClamp {
		t.Errorf("the first student comes back to %q", got)
	}
	if got := as("bo").Reload().Code.Text().Source; got != "# bo" {
		t.Errorf("after a reload the second has %q", got)
	}
}
