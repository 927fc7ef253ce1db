package learn_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/course/question"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/workspace"
	"dungeongame/internal/workspace/workspacetest"
)

type position struct {
	page, step       int
	asking, answered bool
}

func positionOf(p *workspacetest.Page) position {
	return position{p.Link().Page, p.Frame.Step, p.Learn.Questioning(), p.Learn.Ask.Result() != nil}
}

func TestPageDownVisitsEveryQuestionAnswerAndStepAndPageUpReturns(t *testing.T) {
	p := workspacetest.Open("view=learn")
	visited, order := []position{positionOf(p)}, []int{1}
	for p.Keys("PageDown"); positionOf(p) != visited[len(visited)-1]; p.Keys("PageDown") {
		at := positionOf(p)
		visited = append(visited, at)
		if at.asking && !at.answered {
			order = append(order, at.page)
		}
		if at.step == 0 && len(p.Frame.Sentence) == 0 {
			t.Errorf("%v has no sentence to present", at)
		}
		at.answered = false
		if again := p.Reload(); positionOf(again) != at {
			t.Fatalf("%v reloads as %v", at, positionOf(again))
		}
	}
	if want := []int{1, 2, 3, 13, 14, 15, 5, 6, 16, 9, 4, 7, 8, 10, 11, 12, 17, 18}; !slices.Equal(order, want) {
		t.Fatalf("the questions came as %v, want %v", order, want)
	}
	for _, want := range slices.Backward(visited) {
		if positionOf(p) != want {
			t.Fatalf("PageUp went to %v, want %v", positionOf(p), want)
		}
		p.Keys("PageUp")
	}
}

func TestEveryQuestionCanBeAnsweredWithoutTouchingAnyDungeon(t *testing.T) {
	p := workspacetest.Open("view=learn&lock=1&grid=-1,4;-6,-2")
	own := p.Own.Dungeon()
	for i, page := range lesson.Pages() {
		p.Learn.TurnTo(i)
		a, q := p.Learn.Ask, p.Learn.Ask.Question()
		if a.Check() || p.Messages.Alert == "" {
			t.Errorf("%s: an empty answer was marked, or refused in silence", page.Title)
		}
		for field, n := range q.Right {
			cols := q.Scene.Dungeon.Cols()
			switch {
			case q.Marks():
				p.Editor.Select(workspacetest.At(n/cols, n%cols))
				p.Keys("Enter")
			case q.Board == question.EditRooms:
				p.Editor.Select(workspacetest.At(field/cols, field%cols))
				p.Keys(append(strings.Split(strconv.Itoa(n), ""), "Enter")...)
			case q.Fields[field].Choices != nil:
				a.Choose(field, n)
			default:
				a.Typed[field] = " " + strconv.Itoa(n)
			}
		}
		if !a.Check() || !a.Result().Right || p.Messages.Alert != "" || p.CanKeep() || !p.Frame.NoTools {
			t.Errorf("%s: %s %s", page.Title, p.Frame.Note, p.Messages.Alert)
		}
		p.Learn.Continue()
		if p.Link().Lesson.Rows() > 0 || !p.Own.Dungeon().Equal(own) || !p.Frame.NoTools {
			t.Errorf("%s: answering changed a dungeon", page.Title)
		}
	}
}

func TestWhatALinkOrAPasteHasToShowComesBeforeTheQuestion(t *testing.T) {
	for _, fragment := range []string{"page=7&step=2", "page=7&grid=1,-2", "page=3&lesson=1,-2", "page=12&cap=9"} {
		if workspacetest.Open("view=learn&" + fragment).Learn.Questioning() {
			t.Errorf("%s opens on the question", fragment)
		}
	}
	for _, page := range []string{"1", "7", "15"} {
		p := workspacetest.Open("view=learn&page=" + page)
		p.Load(dungeontest.Of([]int{1, -9}), view.Load{})
		if p.Learn.Questioning() || p.Frame.Scene.Dungeon.Rows() != 1 || p.Reload().Frame.Scene.Dungeon.Rows() != 1 {
			t.Errorf("page %s does not show the pasted dungeon", page)
		}
	}
}

func TestALinkWithNoStepOpensWhereTurningDoes(t *testing.T) {
	turned := workspacetest.Open("view=learn")
	for i, page := range lesson.Pages() {
		turned.Learn.TurnTo(i)
		linked := workspacetest.Open("view=learn&page=" + strconv.Itoa(page.Number))
		if positionOf(linked) != positionOf(turned) || linked.Frame.Note.String() != turned.Frame.Note.String() {
			t.Errorf("%s: the link opens at %v, and turning at %v", page.Title, positionOf(linked), positionOf(turned))
		}
	}
}

func TestStepsInOldLinksKeepTheirMeaning(t *testing.T) {
	for fragment, want := range map[string]string{
		"page=4&step=3":            "Call: room (2, 0)",
		"page=4&step=7":            "Return: room (2, 1), stored",
		"page=4&step=10":           "Call: room (1, 2)",
		"page=4&step=12":           "Return: room (1, 1), stored",
		"page=4&step=18":           "Return: room (0, 0), stored",
		"page=4&step=end":          "Return: room (0, 0), stored",
		"page=4&table=memo&step=9": "Hit: room (2, 1)",
		"page=6&step=1":            "Room (2, 2)",
		"page=7&step=10":           "The walk: room (0, 0)",
		"page=8&step=5":            "Room (1, 1)",
	} {
		p := workspacetest.Open("view=learn&" + fragment)
		if got, reloaded := p.Frame.Note.Heading, p.Reload().Frame.Note.Heading; got != want || reloaded != want {
			t.Errorf("%s shows %q, and %q after a reload; want %q", fragment, got, reloaded, want)
		}
	}
}

func TestTheCapIsInTheLink(t *testing.T) {
	p := workspacetest.Open("view=learn&page=12&question=0")
	p.Learn.SetCap(9)
	for _, again := range []*workspacetest.Page{p.Reload(), workspacetest.Open(link.Encode(p.Share(workspace.FromStart, "")))} {
		if got := again.Frame.Note.Heading; got != "With a cap of 9" {
			t.Errorf("the link shows %q", got)
		}
	}
}

func TestAStepAllocatesNoMoreOnALargeDungeon(t *testing.T) {
	for _, page := range []string{"10", "11", "12"} {
		allocations := func(side int) float64 {
			p := workspacetest.Open("view=learn&page=" + page)
			p.Paste([]byte(link.Spell(dungeontest.Uniform(side, side, -1))))
			if p.Dungeon().Rows() != side {
				t.Fatalf("the paste gave %d rows", p.Dungeon().Rows())
			}
			return testing.AllocsPerRun(5, func() { p.Timeline.Seek(p.Player.Steps() * 2 / 3) })
		}
		if small, large := allocations(30), allocations(300); large > 1.5*small {
			t.Errorf("page %s: %v allocations at 30 × 30, and %v at 300 × 300", page, small, large)
		}
	}
}

// "Edit this code" opens these listings in My code.
func TestListingsRunInOurInterpreter(t *testing.T) {
	for _, name := range []string{"route", "inplace"} {
		for _, language := range listing.Languages()[:3] {
			code := judge.NewCode(lang.Language(language.Key), listing.Code{Name: name}.Source(language), "")
			if report := code.Run(dungeontest.Classic()).Finish(); report.Verdict != judge.Right {
				t.Errorf("%s in %s: %s", name, language.Name, report.Message)
			}
		}
	}
}
