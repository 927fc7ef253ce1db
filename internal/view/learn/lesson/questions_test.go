package lesson

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func TestTheQuestionsOfLearnHaveTheAnswersThatTheyState(t *testing.T) {
	run := classic()
	d := run.Dungeon()
	dies, routes := board.Walk("DRRD"), tryRoutes(Input{Run: run}).(everyRoute)
	death := dies[slices.IndexFunc(dies.Sums(d), func(sum int) bool { return 7+sum < 1 })]
	example := Endings()[0]
	unread := func(p solver.Pos) bool { return d.Contains(p) && !run.Filled(p, 5) }
	for _, c := range []struct {
		q    *question.Question
		want question.Answer
	}{
		{whereHeDies(), rooms(d, death)},
		{howManyRoutes(), question.Answer{len(routes.paths)}},
		{whichIsKept(), question.Answer{slices.Index([]int{board.Walk("RRD").Need(example), board.Walk("DRR").Need(example)}, 1)}},
		{whichEnding(), question.Answer{0, 1}},
		{readAgain(), question.Rooms(d, func(p solver.Pos) bool {
			return !unread(p) && (unread(at(p.Row-1, p.Col)) || unread(at(p.Row, p.Col-1)))
		})},
		{impossibleRooms(), rooms(dungeon(cappedRooms), at(0, 1), at(0, 2), at(0, 3), at(1, 1))},
		{bestRoute(), question.Rooms(d, board.Walk("RRDD").Has)},
	} {
		if !c.q.Right.Is(c.want) {
			t.Errorf("%s: %v is right, not %v", c.q.Asks, c.want, c.q.Right)
		}
	}
	if best := slices.DeleteFunc(routes.needs, func(need int) bool { return need > run.Table.Health() }); len(best) != 1 {
		t.Errorf("%d routes answer the question on the best route", len(best))
	}
}

func TestOnlyTheTrueRecurrenceIsAccepted(t *testing.T) {
	q := assemble()
	for n := range 12 {
		a := question.Answer{n % 2, n / 2 % 2, n / 4}
		r := q.Mark(a)
		if right := q.Preview(a).String() == "need = max(1, min(down, right) − room)"; r.Right != right || r.Diagnosis == "other" {
			t.Errorf("%s: %s", q.Preview(a), r.Note)
		}
	}
	if note := q.Mark(question.Answer{smaller, minus, 0}).Note; note.Formula.String() != "min(∞, 1) − 10 = −9" || !strings.Contains(note.Heading, "(2, 0)") {
		t.Error(note)
	}
}

func TestTheTwoEndingsSayWhatEachRouteNeeds(t *testing.T) {
	for step, d := range Endings() {
		scene, note := ending(step)
		paths := []board.Path{scene.Route, scene.Rival}
		for i, path := range []board.Path{paths[step], paths[1-step]} {
			if says := note.Body[i].String(); !strings.HasSuffix(says, fmt.Sprintf(" %d.", path.Need(d))) {
				t.Errorf("%v needs %d: %s", path, path.Need(d), says)
			}
		}
	}
}

func TestRoutesAreTriedOnceEachAndReadyRoomsAreCounted(t *testing.T) {
	for rows := 1; rows <= 5; rows++ {
		for cols := 1; cols <= 5; cols++ {
			run := trace.New(dungeontest.Random(rows, cols, 9))
			routes, different := tryRoutes(Input{Run: run}).(everyRoute), map[string]bool{}
			for _, path := range routes.paths {
				different[fmt.Sprint(path)] = path[len(path)-1] == run.Dungeon().Princess()
			}
			all, last := int(routesInto(run.Dungeon().Princess()).Exact), routes.Note(routes.Steps()).String()
			claimsAnswer := strings.Contains(last, fmt.Sprintf("The least of all is %d,", run.Table.Health()))
			if len(different) != min(all, mostRoutes) || claimsAnswer != (all <= mostRoutes) {
				t.Errorf("%d × %d has %d routes: %s", rows, cols, len(different), last)
			}
			order := allReady(Input{Run: run})
			for step := 1; step <= order.Steps(); step++ {
				filled := question.Rooms(run.Dungeon(), func(p solver.Pos) bool { return order.Scene(step).Mark(p).Ring == prose.Here })
				if heading := order.Note(step).Heading; heading != prose.Count(len(filled), "room")+" filled" {
					t.Errorf("%d × %d, step %d fills %v: %s", rows, cols, step, filled, heading)
				}
			}
		}
	}
}
