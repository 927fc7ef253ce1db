package question

import (
	"slices"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// A Target is a method to break. Its rule says all that decides its answer, ties included.
type Target struct {
	method     wrong.Method
	name, rule string
}

// Greedy is the method that steps into the larger neighbour.
func Greedy() Target {
	return Target{wrong.Greedy(), "greedy", "always steps into the next room with the larger number, and down in a tie. It answers with the need of that route."}
}

func dealBreak(random deal.Random) *Question {
	target := [...]Target{
		Greedy(),
		{wrong.Richest(), "largest-sum", "takes the route with the largest sum, and in a tie the one that needs less. It answers with the need of that route."},
	}[random.Between(0, 1)]
	for {
		if q := Break(randomDungeon(random, 3, 3), target); q != nil {
			return q
		}
	}
}

// Break asks for a change to d after which a method is wrong. It is nil unless
// the method is right on d, and a change of one room by 9 or less makes it wrong.
func Break(d solver.Dungeon, target Target) *Question {
	method := target.method
	fails := func(d solver.Dungeon) bool { return method.Answer(d) != solver.Rolling(d) }
	if fails(d) {
		return nil
	}
	broken, found := smallestChange(d, fails)
	if !found {
		return nil
	}
	keepsRoute := func(a Answer) bool { return slices.Equal(method.Route(dungeonOf(a, d.Cols())), method.Route(d)) }
	q := &Question{
		Given: []prose.Text{prose.Say("The {} method {} On this dungeon it is right.", target.name, target.rule)},
		Asks:  prose.Say("Change {} rooms so that the {} method gives a wrong answer.", prose.Strong.Of("one or two"), target.name),
		Scene: Bare(d), Board: EditRooms, Right: Edited(broken),
		Mistakes: []Mistake{
			{"same-route", "did not make any route better than the method’s", keepsRoute},
			{"method-adapts", "overlooked that the method then takes another route", func(a Answer) bool { return !keepsRoute(a) }},
		},
	}
	q.Judge = func(a Answer) Result {
		r := runMethod(method, dungeonOf(a, d.Cols()))
		if !r.Right {
			r.Note.Body = append(r.Note.Body, prose.Say("One change that works is {}.", q.Words(q.Right)))
		}
		return r
	}
	example := q.Judge(q.Right)
	q.Explanation, q.Picture = example.Note, example.Scene
	q.Explanation.Heading = "One answer: " + q.Words(q.Right)
	return q
}

func smallestChange(d solver.Dungeon, fails func(solver.Dungeon) bool) (solver.Dungeon, bool) {
	for size := 1; size <= 9; size++ {
		for i, room := range Edited(d) {
			for _, value := range [...]int{room - size, room + size} {
				if changed := board.WithRoom(d, board.RoomAt(d, i), value); fails(changed) {
					return changed, true
				}
			}
		}
	}
	return d, false
}

// runMethod sets the method's route beside a best one. The learner is right if the method is wrong.
func runMethod(method wrong.Method, d solver.Dungeon) Result {
	route, table := method.Route(d), solver.Solve(d)
	scene := Sums(d, route)
	scene.Route, scene.Rival = nil, route
	scene.Legend = "Dashed: the method’s route, with its sum so far."
	takes := prose.Say("The method takes the {}, which needs {}.", prose.Monster.Of("dashed route"), prose.Strong.Of(route.Need(d)))
	if route.Need(d) == table.Health() {
		return Result{Scene: scene, Note: prose.Note{Heading: "The method is still right", Body: []prose.Text{prose.Say("{} No route needs less.", takes)}}}
	}
	best := board.PathOf(table.Route())
	scene = withMarks(scene, Rooms(d, best.Has), func(mark *board.Mark) { mark.Dim = false })
	scene.Route, scene.Legend = best, scene.Legend+" Solid: a best route."
	return Result{Right: true, Scene: scene, Note: prose.Note{Heading: "The method is now wrong", Body: []prose.Text{
		prose.Say("{} But the {} needs only {}.", takes, prose.Here.Of("solid route"), prose.Potion.Of(table.Health())),
	}}}
}
