package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"dungeongame/internal/generate/puzzles"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/puzzle/game"
	"dungeongame/internal/workspace"
	"dungeongame/internal/workspace/workspacetest"
	"dungeongame/solver"
)

type page = *workspacetest.Page

var at = workspacetest.At

func open(fragment string) page { return workspacetest.Open("view=puzzle&" + fragment) }

func draw(p page, moves string) {
	for _, move := range moves {
		p.Keys(map[rune]string{'R': "ArrowRight", 'D': "ArrowDown"}[move])
	}
}

func win(p page) { draw(p, solver.Solve(p.Dungeon()).Route().String()) }

func drag(p page, rooms ...solver.Pos) {
	p.Pointer.Press(p.Pointer.Aim(p.Middle(rooms[0].Row, rooms[0].Col)), true)
	for _, room := range rooms[1:] {
		p.Pointer.Move(p.Middle(room.Row, room.Col))
	}
	p.Pointer.Release()
	p.Refresh()
}

func says(p page) string {
	words := p.Puzzle.Play.Words()
	return words.Heading.String() + " | " + words.Line.String() + " | " + words.Sentence.String()
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestDraggingAndTappingDrawAndUndo(t *testing.T) {
	p := open("level=5")
	route := func() string { return fmt.Sprint(p.Frame.Scene.Route) }
	drag(p, at(0, 0), at(0, 2), at(1, 2), at(0, 2), at(0, 1))
	expect(t, "after dragging back", route(), "[(0, 0) (0, 1)]")
	drag(p, at(2, 3))
	expect(t, "after a tap out of reach", route(), "[(0, 0) (0, 1)]")
	expect(t, "the refusal", strings.Contains(says(p), "only right or down"), true)
	drag(p, at(2, 1))
	drag(p, at(1, 2))
	expect(t, "after a tap beside the route", route(), "[(0, 0) (0, 1) (1, 1) (1, 2)]")
	p.Keys("Ctrl+z", "Shift+ArrowDown", "ArrowLeft")
	expect(t, "after two moves back", route(), "[(0, 0) (0, 1)]")

	drag(p, at(0, 1), at(0, 3), at(3, 3), at(3, 2), at(3, 3))
	expect(t, "tries after the finger slipped off the princess", p.Puzzle.Play.Tries, 1)
	expect(t, "the knight walks", p.Puzzle.Play.Finished() && p.Timeline.Busy(), true)
	p.Keys("ArrowDown")
	expect(t, "after an arrow on a finished route", route(), "[(0, 0) (1, 0)]")
}

func TestAMissNamesTheIdeaAndTheRoomThatDecides(t *testing.T) {
	for _, c := range []struct{ level, moves, need, why string }{
		{"2", "RDDR", "9", "You always took the better next room, but after the marked −1 he is 8"},
		{"4", "DDRR", "9", "No route has a larger total, but after the marked −7 he is 8"},
		{"7", "RRRDDD", "11", "You avoided the worst monster, but after the marked −3 he is 10"},
		{"6", "RRDD", "11", "You avoided the worst monster, but after the marked −5 he is 10"},
		{"8", "RRDDR", "8", "You kept the smallest dip so far, but after the marked −4 he is 7"},
		{"8", "DRRRD", "30", "After the marked −4 he is 29"},
	} {
		p := open("level=" + c.level)
		draw(p, c.moves)
		expect(t, "level "+c.level, says(p), "This route needs "+c.need+" | Another route needs less. | "+c.why+" below his starting health.")
	}
}

func TestEveryVerdictAndBadgeIsTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		d, _ := solver.Build(1+random.IntN(4), 1+random.IntN(4), func(solver.Pos) int { return random.IntN(13) - 7 })
		round := game.New(solver.Solve(d), game.ReadProgress(""))
		for round.Reach(solver.Pos{}); !round.Finished(); {
			round.Move([]solver.Move{solver.Down, solver.Right}[random.IntN(2)])
		}
		scene, health, lowest, marked := round.Walking(round.Moves()), round.Need(), round.Need(), 0
		for _, p := range scene.Route {
			health += d.Room(p)
			lowest = min(lowest, health)
			expect(t, "a badge", scene.Mark(p).Badge, fmt.Sprint(health))
			if scene.Mark(p).Ring != "" {
				marked += health
			}
		}
		expect(t, "the lowest health", lowest, 1)
		expect(t, "the health in marked rooms", marked, min(1, round.Need()-1))
		expect(t, "the win", strings.Contains(round.Words(puzzles.Level{}).Line.String(), "The least"), round.Need() == solver.Rolling(d))
	}
}

func TestHintsGoBackwardAndCorrectThePencil(t *testing.T) {
	p := open("grid=-2,-3,3;-5,-10,1;10,30,-5")
	p.Keys("p", "6", "Enter", "1", "2", "Enter", "9", "Backspace", "1")
	p = p.Reload()
	draw(p, "DDRR")
	expect(t, "a miss with a wrong note", p.Puzzle.Play.Words().Line.String(), "Another route needs less. A note is wrong.")
	for _, want := range []string{
		"He can only go right, which needs 6. The potion covers that, but he must enter alive: 1, not 12.",
		"He can only go down, which needs 6. The potion gives 1, so here he needs 5.",
		"The next rooms need 1 and 5, so 1 is enough after this one. The monster takes 10, so here he needs 11.",
	} {
		p.Puzzle.Play.Hint()
		expect(t, "a hint", p.Puzzle.Play.Words().Sentence.String(), want)
	}
	for range 9 {
		p.Puzzle.Play.Hint()
	}
	expect(t, "the last hint", strings.Contains(says(p), "Every note is right"), true)
	expect(t, "the first room's note", p.Puzzle.Play.Notes[at(0, 0)], 7)
	expect(t, "hints counted", p.Puzzle.Play.Hints, 7)
}

func TestTheLevelsFollowEachOtherAndEndAtLearn(t *testing.T) {
	p := open("")
	for level := 1; level <= 12; level++ {
		p = workspacetest.OpenWith(p.Stores, "view=puzzle")
		expect(t, "the address", link.Encode(p.Link()), fmt.Sprint("view=puzzle&level=", level))
		expect(t, "scored", p.Puzzle.Scored() || p.Assigned() != nil, false)
		win(p)
	}
	label, act := p.Puzzle.Onward()
	expect(t, "the last button", label == "Learn the method" && act == nil, true)
	p.SetView(link.Explore)
	expect(t, "a level became the learner's dungeon", p.HasOwn(), false)
}

func TestAResultIsTheFirstWinAndHasNoSpoiler(t *testing.T) {
	p := open("daily1=2027-01-01")
	otherTab := workspacetest.OpenWith(p.Stores, "view=puzzle&daily1=2027-01-01")
	draw(p, "RRRRDDDD")
	p.Puzzle.Play.Hint()
	p = p.Reload()
	win(p)
	draw(p, "RRRRDDDD")
	draw(otherTab, "RRRRDDDD")
	result, _ := p.Reload().Puzzle.Play.Result("https://example.edu/d/")
	expect(t, "the result", result,
		"Dungeon Game · Daily puzzle, Fri 1 Jan\n🟥🟩 Solved on try 2, with 1 hint\nhttps://example.edu/d/#view=puzzle&daily1=2027-01-01")
}

func TestAHalfDrawnRouteOutlastsAReload(t *testing.T) {
	p := open("level=5")
	draw(p, "RDR")
	p.Keys("Backspace")
	expect(t, "the stored route", p.Tab.Get("puzzle1 level=5 route"), "RD")
	p = p.Reload()
	expect(t, "the route's end", p.Puzzle.Play.Head(), at(1, 1))
	expect(t, "another level's route", workspacetest.OpenWith(p.Stores, "view=puzzle&level=7").Puzzle.Play.Moves(), 0)
	draw(p, "RRDD")
	p = p.Reload()
	expect(t, "moves after a finished route", p.Puzzle.Play.Moves(), 0)
	expect(t, "tries", p.Puzzle.Play.Tries, 1)
}

func TestFrozenProgressOpens(t *testing.T) {
	stores := view.Stores{Tab: view.Memory{}, Lasting: view.Memory{
		"puzzle1 level=1":           "solved 2 0",
		"puzzle1 level=2":           "open 3 1 2,1,3 2,2,2",
		"puzzle1 daily1=2027-01-01": "solved 1 4",
		"puzzle1 random1=easy-0":    "open 1 x",
		"puzzle1 check=4a2e68b6":    "solved 5 0",
		"puzzle1 draft":             "view=puzzle&title=Two&more=5&grid=1,-2",
	}}
	for fragment, want := range map[string]string{
		"": "open 3 1 2,1,3 2,2,2", "daily1=2027-01-01": "solved 1 4", "random1=easy-0": "open 0 0", "grid=-2,-3,3;-5,-10,1;10,30,-5": "solved 5 0",
	} {
		expect(t, fragment, workspacetest.OpenWith(stores, "view=puzzle&"+fragment).Puzzle.Play.Save(), want)
	}
	draft := link.Encode(workspacetest.OpenWith(stores, "view=puzzle&make=1").Puzzle.Maker.Link())
	expect(t, "the draft", strings.HasSuffix(draft, "&view=puzzle&title=Two&more=5&grid=1,-2"), true)
}

func TestPuzzlesAreMadeSentAndPlayedInTurn(t *testing.T) {
	p := open("make=1")
	maker := &p.Puzzle.Maker
	p.Paste([]byte("[[-1,-4],[2,-3]]"))
	expect(t, "ideas that solve it", len(maker.Review.Value.SolvedBy), 4)
	p.Paste([]byte("[[1,2,3,4,5,6,7,8]]"))
	expect(t, "a paste that is too large", strings.Contains(p.Messages.Alert, "at most 7 × 7"), true)
	maker.Harder()
	expect(t, "fewer solve it", len(maker.Review.Value.SolvedBy) < 4, true)
	p.Keys("Ctrl+z")
	maker.Title = "For Sam"
	maker.Show(1)
	maker.Resize(1, 2)
	p.Keys("-", "3", "Enter", "ArrowRight")
	maker.SetRoom(4)
	maker.Remove()
	p.Keys("Ctrl+z")

	friend := workspacetest.Open(link.Encode(p.Reload().Share(workspace.FromStart, "")))
	for _, want := range []string{"For Sam 1 of 2 -1,-4;2,-3 Next puzzle", "For Sam 2 of 2 -3,4 Make one back"} {
		friend = friend.Reload()
		win(friend)
		label, act := friend.Puzzle.Onward()
		expect(t, "a friend's puzzle", strings.Join([]string{friend.Puzzle.Play.Name, friend.Puzzle.Play.Detail, link.Spell(friend.Dungeon()), label}, " "), want)
		act()
	}
	expect(t, "the editor is open", friend.Puzzle.Making(), true)
}

func TestTheLearnersOwnDungeonIsPlayedOnceThereIsOne(t *testing.T) {
	p := open("level=3")
	p.Paste([]byte("[[1,-2],[3,-4]]"))
	expect(t, "after a paste", link.Spell(p.Puzzle.Play.Dungeon())+" "+link.Spell(p.Link().Dungeon), "1,-2;3,-4 1,-2;3,-4")
	p.Do(func() { p.Retitle("Crypt") })
	expect(t, "the name after a new title", p.Puzzle.Play.Name, "Crypt")
	p.Puzzle.Choose(link.Game{Level: 1}, 0)
	expect(t, "the own dungeon after a reload in a level", link.Spell(p.Reload().Own.Dungeon()), "1,-2;3,-4")
	p.SetView(link.Explore)
	p.Keys("7", "Enter")
	p.SetView(link.Puzzle)
	expect(t, "after an edit in Explore", link.Spell(p.Puzzle.Play.Dungeon()), "7,-2;3,-4")
}

func TestOnlyAPuzzleInACourseIsAnExercise(t *testing.T) {
	for fragment, want := range map[string]bool{
		"embed=1": true, "deal1=3x3&seed=a&student=ann&level=2": true, "credit=0&grid=1,2": true, "student=ann&grid=1,2": true,
		"grid=1,2": false, "embed=1&level=2": false, "lock=1": false,
	} {
		expect(t, fragment, open(fragment).Puzzle.Scored(), want)
	}
	damaged := open("check=00000000&grid=1,2")
	expect(t, "a damaged game has an alert, and no word of a score", damaged.Messages.Alert != "" && damaged.Unrecorded() == "", true)
}
