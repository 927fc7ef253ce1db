package workspace_test

import (
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/generate/deal"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/workspace"
	"dungeongame/internal/workspace/workspacetest"
)

const homeworkLink = "deal1=4x5&seed=w3&tries=2"

var homeworkDeal = deal.Spec{Rows: 4, Cols: 5, Seed: "w3"}

// newTab opens a link in another tab of the same browser.
func newTab(p *workspacetest.Page, fragment string) *workspacetest.Page {
	return workspacetest.OpenWith(view.Stores{Tab: view.Memory{}, Lasting: p.Lasting}, fragment)
}

// answerRoom gives the asked room's true need.
func answerRoom(p *workspacetest.Page) {
	asked, _ := p.Practice.Table().Asked()
	p.Reply(strconv.Itoa(p.Frame.Run.Table.Need(asked)))
}

func TestTheStudentIsAskedOnceAndAReloadCostsNothing(t *testing.T) {
	p := workspacetest.Open(homeworkLink)
	p.Student.Name = "  "
	if p.Student.Start() || p.Assigned() != nil || p.Messages.Alert == "" {
		t.Fatal("rooms were dealt to nobody")
	}
	p.Student.Name = "Ann"
	p.Student.Start()
	p.Practice.ShowMe()
	p.Practice.AskToStartAgain()
	p.Practice.AskToStartAgain()
	if !p.Practice.Restarting || !p.Assigned().CanRestart() {
		t.Fatal("a try was spent without asking")
	}
	p.Practice.StartAgain()
	answerRoom(p)
	later := newTab(p, homeworkLink)
	if later.Assigned() != nil {
		t.Fatal("whoever opens the link next sees Ann's work")
	}
	later.Student.Name = later.Student.LastStudent()
	later.Student.Start()
	for _, again := range []*workspacetest.Page{p.Reload(), later} {
		if !again.Dungeon().Equal(homeworkDeal.Dungeon("ann", 2)) || again.Practice.Score() != "Score 5%" || again.Assigned().CanRestart() {
			t.Errorf("it reopened on %v with %s", again.Dungeon().Grid(), again.Practice.Score())
		}
	}
	p.Student.Ask()
	p.Student.Name = "Bob"
	p.Student.Start()
	if !p.Dungeon().Equal(homeworkDeal.Dungeon("bob", 1)) || p.Assigned().Begun() {
		t.Error("Bob has Ann's work")
	}
}

func TestNothingLeadsFromDealtRoomsToTheSolver(t *testing.T) {
	rooms := homeworkDeal.Dungeon("ann", 1)
	p := workspacetest.Open("view=explore&step=end&student=ann&" + homeworkLink)
	p.SetView(link.Explore)
	p.Paste([]byte("[[1]]"))
	p.Keys("5", "Enter", "Delete", "Ctrl+z")
	if !p.Dungeon().Equal(rooms) || !p.Frame.Secret || p.CanSwitch() || p.Link().Dungeon.Rows() > 0 {
		t.Fatalf("the page shows %v in view %q", p.Dungeon().Grid(), p.Key())
	}
	p.Practice.ShowMe()
	p.Practice.StartAgain()
	p.History.Undo()
	if p.Dungeon().Equal(rooms) {
		t.Error("Undo brought back the rooms that were shown")
	}
	practice := newTab(p, link.Encode(p.Link().ForPractice())+"&student=ann")
	if !practice.Dungeon().Equal(homeworkDeal.Dungeon("", 1)) || practice.Assigned() != nil || !strings.Contains(practice.Unrecorded(), "not be recorded") {
		t.Errorf("the practice copy has %v and says %q", practice.Dungeon().Grid(), practice.Unrecorded())
	}
	p.Open("view=explore")
	p.History.Undo()
	if !p.Dungeon().Equal(dungeontest.Classic()) {
		t.Error("the dealt rooms reached Explore")
	}
}

func TestAnActionOnAnOutdatedTabIsNotApplied(t *testing.T) {
	first := workspacetest.Open(homeworkLink + "&student=ann")
	second := newTab(first, homeworkLink+"&student=ann")
	first.Practice.ShowMe()
	answerRoom(second)
	if _, filled, _ := second.Practice.Table().Counts(); filled != 1 || second.Assigned().Best() != 0 || len(second.Assigned().Record().Tries[0].Replies) != 1 {
		t.Errorf("the second tab has %+v", second.Assigned().Record().Tries)
	}
}

func TestADamagedExerciseStaysUnscored(t *testing.T) {
	for _, fragment := range []string{
		"check=4a2e68b6&view=practice&grid=-2,-3,3;-5,-10,1", "check=4a2e68b6&view=practice&gr",
		strings.TrimSuffix(link.Encode(link.State{View: link.Practice, Deal: homeworkDeal, Student: "ann"}), "3"),
	} {
		p := workspacetest.Open(fragment)
		answerRoom(p)
		for _, p := range []*workspacetest.Page{p, p.Reload()} {
			if p.Assigned() != nil || p.Practice.Score() != "Not scored" || !strings.Contains(p.Unrecorded(), "cut short") {
				t.Errorf("%s: %s, %q", fragment, p.Practice.Score(), p.Unrecorded())
			}
		}
	}
}

func TestAShownSolutionIsSharedAtItsStep(t *testing.T) {
	p := workspacetest.Open("view=puzzle&credit=0&student=ann")
	p.Puzzle.ShowMe()
	p.Timeline.Seek(4)
	if s := p.Share(workspace.AtThisStep, ""); s.View != link.Explore || s.Step != 4 || s.NoCredit || s.Student != "" {
		t.Errorf("the link is %s", link.Encode(s))
	}
}

func TestAHomeworkGoesThroughItsPartsInTheirViews(t *testing.T) {
	p := workspacetest.Open("view=practice&task=questions&ask=route,table,code&student=ann&" + homeworkLink)
	p.Practice.Question.Typed[0] = p.Practice.Question.Question().Right.String()
	p.Practice.Question.Check()
	p.Practice.Next()
	answerRoom(p)
	p.OpenPart(2)
	p.Code.Type("# mine")
	p.Refresh()
	if p.Key() != link.Code || p.Code.Score() != "Score 16%" || p.Link().Task != link.Questions || p.Dungeon().Equal(p.Assigned().Run().Dungeon()) {
		t.Fatalf("view %q has %s", p.Key(), p.Code.Score())
	}
	again := p.Reload()
	if again.Practice.Table() == nil || !strings.HasSuffix(again.PartNames()[0], "(correct)") {
		t.Fatalf("it reopens on part %d of %q", again.Set().At(), again.PartNames())
	}
	again.OpenPart(2)
	if again.Code.Text().Source != "# mine" {
		t.Errorf("the code is %q", again.Code.Text().Source)
	}
	again.Code.StartAgain()
	if again.Key() != link.Practice || again.Practice.Question.Result() != nil || again.Practice.Score() != "Score 0%, best 16%" {
		t.Errorf("the second try opens in view %q with %s", again.Key(), again.Practice.Score())
	}
	if p := workspacetest.Open("view=practice&task=questions&ask=sums"); p.Practice.Score() != "Not scored" || !strings.Contains(p.Unrecorded(), "“sums”") {
		t.Errorf("an unknown part gives %q", p.Unrecorded())
	}
}
