package code_test

import (
	"fmt"
	"strings"
	"testing"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code"
	"dungeongame/internal/workspace"
	"dungeongame/internal/workspace/workspacetest"
)

const starter = "def calculateMinimumHP(dungeon):\n    pass  # your turn\n"

var embedded = link.Encode(link.State{View: link.Code, Embed: true, Starter: starter})

// newTab opens a link in the same browser.
func newTab(p *page, fragment string) *page {
	return settle(workspacetest.OpenWith(view.Stores{Tab: view.Memory{}, Lasting: p.Lasting}, fragment))
}

// elsewhere is the exercise in another browser, with the progress that a course kept.
func elsewhere(t *testing.T, p *page) *page {
	t.Helper()
	other := workspacetest.Open(embedded)
	if err := other.Assigned().Restore(settle(p).Assigned().Save()); err != nil {
		t.Fatal(err)
	}
	return settle(other)
}

func TestAnExerciseReachesNoCodeFromOutsideItself(t *testing.T) {
	p := run(workspacetest.Open("view=code"), noClamp)
	p.Code.Type(right)
	for _, student := range []string{"ann", "bo"} {
		p.Open("view=code&deal1=2x3&seed=w3&student=" + student)
		for _, language := range lang.Languages {
			p.Code.SetLanguage(language)
			if !p.Code.Text().Blank() || len(p.Code.Drafts()) > 0 || p.Code.CanGoBack() {
				t.Fatalf("%s has %+v and the drafts %q", student, p.Code.Text(), p.Code.Drafts())
			}
		}
		run(p, noClamp+"# "+student)
	}
	p = newTab(p, "view=code")
	if drafts := p.Code.Drafts(); p.Code.Text().Source != right || len(drafts) != 1 {
		t.Errorf("outside the exercise there is %+v and %q", p.Code.Text(), drafts)
	}
}

func TestTheNextStudentOfAnEmbedStartsFromTheStarterCode(t *testing.T) {
	p := newTab(run(workspacetest.Open(embedded), noClamp), embedded)
	if p.View() == view.View(p.Code) || p.Workspace.Code.Offered() {
		t.Fatal("the editor is open before the page knows whose the work is")
	}
	p.Student.Decline()
	if settle(p).Code.Text().Source != starter || len(p.Code.Drafts()) > 0 {
		t.Errorf("the next student has %+v and %q", p.Code.Text(), p.Code.Drafts())
	}
}

func TestOnlyTypingReplacesAnAnswer(t *testing.T) {
	for name, do := range map[string]func(*code.View){
		"another language": func(v *code.View) { v.SetLanguage(lang.Java) },
		"an example":       func(v *code.View) { v.OpenExample(code.Examples[0]); v.Type(v.Text().Source + "x") },
		"Show me":          func(v *code.View) { v.ShowMe(); v.Type(v.Text().Source + "x") },
	} {
		p := run(workspacetest.Open(embedded), noClamp)
		do(p.Code)
		if p.Code.Origin() == code.Own {
			t.Errorf("after %s the code on screen is called %q", name, p.Code.Origin())
		}
		for _, p := range []*page{elsewhere(t, p), p} {
			p.Code.GoBack()
			if p.Code.Text().Source != noClamp || p.Code.Origin() != code.Own {
				t.Errorf("after %s the student has %+v", name, p.Code.Text())
			}
		}
	}
}

func TestTheStarterCodeComesBackWithItsLanguage(t *testing.T) {
	p := workspacetest.Open(embedded)
	p.Code.SetLanguage(lang.Java)
	p.Code.Type(p.Code.Text().Source + "// mine")
	p.Code.SetLanguage(lang.Python)
	if p.Code.Text().Source != starter || !strings.HasSuffix(elsewhere(t, p).Code.Text().Source, "// mine") {
		t.Errorf("the editor has %+v, and the saved answer is %+v", p.Code.Text(), elsewhere(t, p).Code.Text())
	}
}

func TestCodeTakenToTheFullPageIsTheStudentsOwn(t *testing.T) {
	for own, want := range map[bool]code.Origin{true: code.Own, false: "Code from a link"} {
		p := settle(workspacetest.Open(link.Encode(link.State{View: link.Code, Starter: starter, NoCredit: true, Source: noClamp, OwnCode: own})))
		if p.Code.Origin() != want || p.Code.Verdict().State != judge.Wrong || p.Reload().Code.Text().Source != noClamp {
			t.Errorf("it is %q and %s, want %q", p.Code.Origin(), p.Code.Verdict().State, want)
		}
	}
}

func TestDraftsAreToldApartAndKeptUntilTheyAreDeleted(t *testing.T) {
	const count = 30
	p := workspacetest.Open("view=code")
	for i := range count {
		p.Code.OpenSolution("", strings.Replace(noClamp, "return", fmt.Sprint("return ", i, " +"), 1))
	}
	if drafts := p.Code.Drafts(); len(drafts) != count-1 || !strings.HasSuffix(drafts[count-2], "lines: return 0 + max(1, dp[0][0])") {
		t.Fatalf("the drafts are %q", drafts)
	}
	deleted := p.Code.Text()
	p.Code.DeleteDraft()
	if again := newTab(p, "view=code"); again.Code.Text() == deleted || len(again.Code.Drafts()) != count-2 {
		t.Errorf("after a deletion there are %d other drafts", len(again.Code.Drafts()))
	}
}

func TestAKeyDuringARunDoesNotCancelIt(t *testing.T) {
	p := workspacetest.Open(embedded)
	p.Code.Type(right)
	p.Code.Run()
	p.Code.Type(right + "x")
	if v := settle(p).Code.Verdict(); v.State != code.Edited || p.Assigned().Best() != 1 || elsewhere(t, p).Code.Text().Source != right+"x" {
		t.Errorf("the verdict is %+v, and the score %v", v, p.Assigned().Best())
	}
	p.Code.Run()
	p.Code.Type(noClamp)
	if got := p.Code.Verdict().State; got != code.Stopped {
		t.Errorf("after other code is pasted during a run, the verdict is %q", got)
	}
}

func TestShrinkAndShareUseTheEditedCode(t *testing.T) {
	p := run(workspacetest.Open("view=code"), noClamp)
	p.Load(dungeontest.Of([]int{-9, 20, 5}, []int{1, 2, 3}), view.Load{})
	edited := strings.Replace(noClamp, "return", "return 100 +", 1)
	settle(p).Code.Type(edited)
	if shared := p.Share(workspace.AtThisStep, ""); shared.Source != edited || shared.Step != 0 {
		t.Errorf("the link has step %d of %q", shared.Step, shared.Source)
	}
	p.Code.Shrink()
	if v := settle(p).Code.Verdict(); v.State != judge.Wrong || !strings.Contains(v.Sentence, "returns 10") || p.Dungeon().Rows()*p.Dungeon().Cols() > 4 {
		t.Errorf("the verdict is %+v", v)
	}
}
