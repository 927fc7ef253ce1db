package lesson

import (
	"slices"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/generate"
	"dungeongame/solver"
)

// The questions are on fixed rooms: those that their pages open with for a new learner.

func classic() trace.Run { return trace.New(generate.Classic()) }

func dungeon(rooms [][]int) solver.Dungeon { return board.Must(solver.New(rooms)) }

func at(row, col int) solver.Pos { return solver.Pos{Row: row, Col: col} }

func rooms(d solver.Dungeon, places ...solver.Pos) question.Answer {
	return question.Rooms(d, func(p solver.Pos) bool { return slices.Contains(places, p) })
}

// after is q with these words before its own.
func after(lead prose.Text, q *question.Question) *question.Question {
	q.Given = append([]prose.Text{lead}, q.Given...)
	return q
}

func mistake(key, did string, gives ...int) question.Mistake {
	return question.Mistake{Key: key, Did: did, Gives: question.Answer(gives).Is}
}

func whereHeDies() *question.Question {
	const start = 7
	d, path := generate.Classic(), board.Walk("DRRD")
	picture := question.Plain(d, "Under a room: his health after it.", func(p solver.Pos) board.Mark {
		if !path[:2].Has(p) {
			return board.Mark{Dim: true}
		}
		health := prose.Number(start + path.Sums(d)[p.Row])
		return board.Mark{Badge: health, Says: "health " + health}
	})
	picture.Route, picture.Unit, picture.Knight, picture.Dead = path[:2], board.Health, path[1], true
	return &question.Question{
		Given: []prose.Text{
			prose.Say("A knight walks {} or {} to the princess. Every room adds its number to his health. At 0 or less he dies.",
				prose.Way(solver.Right), prose.Way(solver.Down)),
		},
		Asks:  prose.Say("He starts with {} health and follows the {}: mark the room where he dies.", start, prose.Here.Of("yellow route")),
		Scene: question.Route(d, path), Board: question.MarkOne, Right: rooms(d, path[1]), Picture: picture,
		Explanation: prose.Note{Heading: "He dies in room (1, 0)", Body: []prose.Text{
			prose.Say("The first room leaves him 7 − 2 = 5. The second leaves him 5 − 5 = 0, and 0 is dead."),
		}},
		Mistakes: []question.Mistake{mistake("zero-alive", "counted 0 health as alive, or left out the first room", rooms(d, path[2])...)},
	}
}

func oneRoomNeeds() *question.Question {
	q := question.RouteNeed(dungeon(oneMonster), board.Walk(""))
	q.Given = []prose.Text{prose.Say("We want the least health with which he can start. Begin with the smallest dungeon: one room, with a monster.")}
	q.Asks = prose.Say("What is the least starting health with which he survives this room?")
	q.Explanation.Heading = "He needs 6"
	q.Explanation.Body = []prose.Text{prose.Say("The monster takes 5, and he must still have 1 after it.")}
	return q
}

func corridorNeeds() *question.Question {
	q := question.RouteNeed(dungeon(corridor), board.Walk("RRR"))
	q.Asks = prose.Say("What is the least starting health with which he survives all four rooms?")
	return after(prose.Say("A corridor has only one route, so he has no choice to make."), q)
}

func howManyRoutes() *question.Question {
	d := generate.Classic()
	return &question.Question{
		Given: []prose.Text{prose.Say("You can now work out what one route needs. So you could try every route, and take the one that needs least.")},
		Asks:  prose.Say("Moving only right or down, how many different routes lead from the knight to the princess?"),
		Scene: question.Bare(d), Fields: []question.Field{{Label: "Routes"}}, Right: question.Answer{6},
		Picture: question.Plain(d, "Under a room: how many routes lead into it.", func(p solver.Pos) board.Mark {
			count := routesInto(p).String()
			return board.Mark{Badge: count, Style: board.Bare, Says: count + " routes in"}
		}),
		Explanation: prose.Note{Heading: "There are 6 routes", Body: []prose.Text{
			prose.Say("A route enters a room from above or from the left, so add those two counts. The last room has 3 + 3 = 6."),
		}},
		Mistakes: []question.Mistake{
			mistake("rooms", "counted the rooms", 9),
			mistake("free-moves", "gave all four moves two choices, though a wall often leaves only one", 16),
		},
	}
}

func whichIsKept() *question.Question {
	picture := question.TwoWays(wrong.Example(), 4)
	return &question.Question{
		Given: []prose.Text{prose.Say("Here is an idea that saves work. Where two routes meet, keep the one that needs less so far, and forget the other.")},
		Asks:  prose.Say("Two routes meet in room (1, 2): which one needs less starting health up to there?"),
		Scene: picture, Picture: picture, Right: question.Answer{1},
		Fields: []question.Field{{Label: "The route", Choices: []string{"from above", "from the left"}}},
		Explanation: prose.Note{Heading: "The route from the left needs less so far", Body: []prose.Text{
			prose.Say("Its sum is never below 0, so it needs 1. The route from above falls to −1, so it needs 2."),
			prose.Say("So we keep the route from the left. Continue, and see whether that was right."),
		}},
		Mistakes: []question.Mistake{mistake("larger-sum", "compared the sums in that room, and not the lowest sums on the way", 0)},
	}
}

func whichEnding() *question.Question {
	q := question.Arrival(wrong.Example(), wrong.Twin())
	return after(prose.Say("Going forward kept the wrong route. Could a better rule choose well?"), q)
}

func whatToStore() *question.Question {
	run, p := classic(), at(1, 1)
	picture, _, _ := fromAnywhere{run: run}.Point(0, p)
	scene := question.Bare(run.Dungeon()).WithAt(p, func(mark *board.Mark) { *mark = board.Mark{Badge: "?", Style: board.Pending, Ring: prose.Here} })
	return &question.Question{
		Given: []prose.Text{prose.Say("The best way into a room depends on what comes after it. We still want to store only one number in each room.")},
		Asks:  prose.Say("Which number should a room store?"),
		Scene: scene, Picture: picture, Right: question.Answer{2},
		Fields: []question.Field{{Label: "It stores", Choices: []string{
			"the most health he can have on reaching it", "the least starting health that reaches it", "the least health to get from it to the end",
		}}},
		Explanation: prose.Note{Heading: "A room stores the least health to get from it to the end", Body: []prose.Text{
			prose.Say("That number depends only on this room and the rooms after it. However he arrived, it is the same. For room (1, 1) it is {}.",
				prose.Here.Of(run.Table.Need(p))),
			prose.Say("The other two each keep one way in, before the later rooms are known."),
		}},
		Mistakes: []question.Mistake{
			mistake("larger-sum", "forgot that the route with more health may have needed more at the start", 0),
			mistake("smaller-dip", "forgot that the route that needs less may arrive too weak for a later monster", 1),
		},
	}
}

func readyRooms() *question.Question {
	q := question.Order(generate.Classic(), func(p solver.Pos) bool { return p.Col == 2 && p.Row > 0 })
	q.Given = []prose.Text{prose.Say("The recurrence needs the numbers below and to the right. Two rooms are filled, and those with a ? are still empty.")}
	return q
}

func plainCalls() *question.Question {
	return after(prose.Say("The shortest code for the recurrence is a recursion."), question.Calls(generate.Classic(), question.WithoutMemo()))
}

func memoCalls() *question.Question {
	return after(prose.Say("A {} stores each room’s need when it is first solved.", term("memo")), question.Calls(generate.Classic(), question.WithMemo()))
}

func tableError() *question.Question { return question.FindError(classic(), at(0, 1), 14) }

func readAgain() *question.Question {
	const step = 5
	run := classic()
	d, filled := run.Dungeon(), func(p solver.Pos) bool { return run.Filled(p, step) }
	scene := question.Needs(d, run.Table.Need, filled)
	return &question.Question{
		Given: []prose.Text{prose.Say("The table is being filled, and room (1, 0) is next. To save memory, we can forget every need that no empty room will read.")},
		Asks:  prose.Say("Mark {} filled room whose need will be read again.", term("every")),
		Scene: scene, Picture: scene, Board: question.MarkAll, Right: rooms(d, at(1, 1), at(1, 2), at(2, 0)),
		Explanation: prose.Note{Heading: "Only rooms (1, 1), (1, 2) and (2, 0) are read again", Body: []prose.Text{
			prose.Say("A need is read only by the room above it and the room to its left. So only one need in each column is still useful: as many as one row."),
		}},
		Mistakes: []question.Mistake{
			mistake("all-filled", "thought that the whole table is still needed", question.Rooms(d, filled)...),
			mistake("next-room", "thought only of the next room", rooms(d, at(1, 1), at(2, 0))...),
		},
	}
}

func bestRoute() *question.Question {
	run := classic()
	d := run.Dungeon()
	scene := question.Needs(d, run.Table.Need, question.Everywhere)
	picture := scene
	picture.Route = board.PathOf(run.Route)
	return &question.Question{
		Given: []prose.Text{prose.Say("The table is full, and the answer is {}.", run.Table.Health())},
		Asks:  prose.Say("Mark the five rooms of a route that he survives if he starts with {}.", run.Table.Health()),
		Scene: scene, Picture: picture, Board: question.MarkAll, Right: question.Rooms(d, picture.Route.Has),
		Explanation: prose.Note{Heading: "He goes right, right, down, down", Body: []prose.Text{
			prose.Say("From each room, go to the neighbour with the smaller need. In the first room that is right, because 5 is less than 6."),
		}},
		Mistakes: []question.Mistake{mistake("larger-sum", "took the route with the largest potions", question.Rooms(d, board.Walk("DDRR").Has)...)},
	}
}

func overwritten() *question.Question {
	return after(prose.Say("To use no extra memory, we will write each need over its room’s value."), question.RoomNeeds(classic(), at(2, 1)))
}

func impossibleRooms() *question.Question {
	const most = 11
	run := trace.New(dungeon(cappedRooms))
	d, capped := run.Dungeon(), newCapped(run, most)
	picture := capped.Scene(0)
	picture.Route = nil
	return &question.Question{
		Given: []prose.Text{prose.Say("These are the needs without a cap. With a cap, he can never have more health than that, even after a potion.")},
		Asks:  prose.Say("The cap is {}: mark {} room from which he can no longer reach the princess.", most, term("every")),
		Scene: question.Needs(d, run.Table.Need, question.Everywhere), Picture: picture, Board: question.MarkAll,
		Right: question.Rooms(d, func(p solver.Pos) bool { return capped.need(p) == solver.Inf }),
		Explanation: prose.Note{Heading: "Rooms (0, 1), (0, 2), (0, 3) and (1, 1) are impossible", Body: []prose.Text{
			prose.Say("Three rooms need more than 11. Room (0, 1) needed only 1, but both its ways on are among those three."),
		}},
		Mistakes: []question.Mistake{mistake("no-spread", "missed a room whose two ways on are both impossible",
			question.Rooms(d, func(p solver.Pos) bool { return run.Table.Need(p) > most })...)},
	}
}

func whatChanges() *question.Question {
	return after(prose.Say("Before the proof, check that you know what a need depends on."), question.Change(generate.Classic(), at(1, 1), 0))
}

func breakGreedy() *question.Question {
	return after(prose.Say("An interviewer may suggest a simpler method. The best reply is a dungeon on which it fails."),
		question.Break(generate.Classic(), question.Greedy()))
}
