package question

import (
	"slices"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// dealRoom asks for two rooms, so that every student has one that max(1, …) decides and one that it does not.
func dealRoom(random deal.Random) *Question {
	first, second := solver.Pos{Col: 1}, solver.Pos{Row: 1}
	for {
		run := trace.New(randomDungeon(random, 3, 3))
		a, b := run.Fill(first), run.Fill(second)
		if min(a.Best()-a.Room, b.Best()-b.Room) < 0 && max(a.Need, b.Need) > 2 && a.Down != a.Right && b.Down != b.Right {
			return RoomNeeds(run, first, second)
		}
	}
}

// A Slip is a known way to get one room's need wrong.
type Slip struct {
	Key    string // in saved work, so it never changes
	Did    string // follows "Perhaps you" and "41 of 120"
	Advice string
	Gives  []int // the numbers that it leads to in the room
}

// Slips is the known slips in the room that f fills.
func Slips(f trace.Fill) []Slip {
	byLarger, throughWall := []int(nil), []int{max(1, 1-f.Room), max(1, 0-f.Room)} // the wall read as 1, or as 0
	if larger := max(f.Down, f.Right); larger != solver.Inf {
		byLarger, throughWall = []int{max(1, larger-f.Room)}, nil
	}
	return []Slip{
		{"no-clamp", "left out the max(1, …)", "Even if the potion is large, he must be alive to drink it.", []int{f.Best() - f.Room}},
		{"larger-need", "took the larger of down and right", "The knight chooses his way, so use the smaller need.", byLarger},
		{"added-room", "added the room’s value instead of subtracting it",
			"A monster makes him need more, and a potion makes him need less.", []int{f.Best() + f.Room, max(1, f.Best()+f.Room)}},
		{"zero-alive", "answered 1 too low, as if 0 health were alive", "At 0 the knight is dead.", []int{f.Need - 1}},
		{"through-wall", "let the knight leave through a wall", "He cannot stop here: he must go on to the princess.", throughWall},
	}
}

// RoomNeeds asks for the needs of rooms that are equally far from the princess. The nearer rooms are filled.
func RoomNeeds(run trace.Run, rooms ...solver.Pos) *Question {
	d := run.Dungeon()
	asked := Rooms(d, func(p solver.Pos) bool { return slices.Contains(rooms, p) })
	nearer := func(p solver.Pos) bool { return p.Row+p.Col > rooms[0].Row+rooms[0].Col }
	q := &Question{
		Given: []prose.Text{prose.Say("A room’s need is the least health with which the knight can enter it and still reach the princess alive.")},
		Asks:  prose.Say("What is the need in {}?", prose.Here.Of(roomNames(d, asked))),
		Scene: withMarks(Needs(d, run.Table.Need, nearer), asked, highlight),
	}
	filled := Needs(d, run.Table.Need, func(p solver.Pos) bool { return nearer(p) || slices.Contains(rooms, p) })
	q.Picture = withMarks(filled, asked, highlight)
	q.Explanation.Body = []prose.Text{prose.Say("Take the smaller of the needs {} and to the {}, and subtract the room. A need is never less than 1.",
		prose.Down.Of("below"), prose.Way(solver.Right))}
	for _, p := range rooms {
		f := run.Fill(p)
		q.Fields, q.Right = append(q.Fields, Field{Label: "Need of room " + p.String()}), append(q.Right, f.Need)
		q.Explanation.Body = append(q.Explanation.Body, prose.Say("Room {}: {}", p, f.Formula()))
		q.Picture = q.Picture.WithAt(p, func(mark *board.Mark) { mark.Arrow = f.Move })
	}
	q.Explanation.Heading = "The need is " + q.Words(q.Right)
	if len(rooms) > 1 {
		q.Explanation.Heading = "The needs are " + listed(q.Right, prose.Number, " and ")
	}
	for nth, slip := range Slips(trace.Fill{}) {
		q.Mistakes = append(q.Mistakes, Mistake{slip.Key, slip.Did, func(a Answer) bool {
			for i, p := range rooms {
				if a[i] != q.Right[i] && slices.Contains(Slips(run.Fill(p))[nth].Gives, a[i]) {
					return true
				}
			}
			return false
		}})
	}
	return q
}
