package lesson

import (
	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Solving plays one of Explore's solutions, with the same steps. The notes of
// the table and the row say more about where their numbers are stored.
type Solving struct{ algorithm.Solution }

func solving(kind algorithm.Kind) func(Input) board.Show {
	return func(in Input) board.Show { return Solving{algorithm.New(kind, in.Run)} }
}

func (s Solving) Code(step int, _ *solver.Pos) listing.Code { return algorithm.Code(s.Solution, step) }

func (s Solving) Note(step int) prose.Note {
	note := s.Solution.Note(step)
	switch run, isTable := s.Solution.(trace.Run); {
	case !isTable:
	case step == 0 && run.Memory == trace.FullTable:
		return prose.Note{Heading: "The base cases", Body: []prose.Text{
			prose.Say("After the princess’s room he only has to be alive. So the two places next to her hold {}, and her room reads min(1, 1).", prose.Strong.Of(1)),
			prose.Say("The other places outside are walls. They hold {}, so min never chooses them.", term("∞")),
		}}
	case step == 0:
		return prose.Note{Heading: "The array at the start", Body: []prose.Text{
			prose.Say("It is the row below the dungeon. The slot below the princess holds {}: after her room he only has to be alive.", prose.Strong.Of(1)),
			prose.Say("The last slot is the wall on the right of every row, so it stays {}. Her room reads min(1, ∞), which is still 1.", term("∞")),
		}}
	case run.Memory == trace.OneRow:
		note.Body[1] = run.ArrayNote(step)
	}
	return note
}

// MemoStep converts a step of the memo page in a link without table=memo. Such
// a link counts two steps for each room, its call and its return, and none for a hit.
func MemoStep(d solver.Dungeon, step int) int {
	rows, cols := d.Rows(), d.Cols()
	baseCase := rows + cols - 1
	if step <= baseCase {
		return step
	}
	// The base case is now one step. In each row above the last, every call but the first is followed by a hit.
	hits := 0
	if past := step - baseCase - cols - 1; past >= 0 {
		perRow := 2*cols - 1
		hits = past/perRow*(cols-1) + min(past%perRow, cols-1)
	}
	return step - 1 + hits
}
