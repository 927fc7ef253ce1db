// Package quiz holds the rules, words and scores of the three exercises: fill
// the [Table], write the [Recurrence], and walk the [Puzzle]. The page draws
// their scenes and notes and calls their actions.
//
// A try lasts until Restart. What "show me" reveals scores 0 in that try; the
// next try is fresh and can score 1. Best is the highest score of any try.
package quiz

import (
	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// An Exercise is what the three have in common.
type Exercise interface {
	Scene() board.Scene
	// Note is the prompt, or the feedback on the latest action.
	Note() prose.Note
	// Hint opens the next of [HintCount] hints. After those it opens the worked
	// solution, which costs what ShowMe costs.
	Hint()
	// Hints is those opened in this try, with the worked solution last.
	Hints() []prose.Text
	ShowMe()
	// Restart begins a fresh try. Only Best is kept.
	Restart()
	// Done reports whether this try has nothing left to ask.
	Done() bool
	// Score is for this try, from 0 to exactly 1.
	Score() float64
	// Best is the highest Score so far. Nothing lowers it.
	Best() float64
	// Replies is the marked answers of this try that the exercise still holds.
	// Asking after every action collects them all.
	Replies() []Reply
	// Save is the try and Best, in at most [MaxSaved] printable ASCII characters.
	Save() string
	// Restore continues a saved try. On an error it changes nothing.
	Restore(saved string) error
}

// HintCount is how many hints come before the worked solution. They are free.
const HintCount = 3

// solutionOpen is the number of hints open once the worked solution is.
const solutionOpen = HintCount + 1

// methodHints are the hints of both Table and Recurrence, and then the solution.
func methodHints(solution prose.Text) []prose.Text {
	return []prose.Text{
		prose.Say("Start at the {}. What the knight needs in a room depends on the rooms ahead, not on the route he came by.",
			prose.Strong.Of("princess’s end")),
		prose.Say("Let each room store its {}: the least health with which he can walk into it and still reach the princess alive.",
			prose.Strong.Of("need")),
		prose.Say("He goes {} or {}, whichever needs less, and never through a wall. A monster raises the need and a potion lowers it, but he must walk in alive.",
			prose.Way(solver.Down), prose.Way(solver.Right)),
		solution,
	}
}

var moves = [...]solver.Move{solver.Down, solver.Right}

// withReads puts a ring round the room at p and the two places it reads. Both of
// those are dashed, so that the board does not show which is cheaper.
func withReads(mark board.Mark, at, p solver.Pos) board.Mark {
	if at == p {
		mark.Ring, mark.Tone = prose.Here, prose.Here
	}
	for _, move := range moves {
		if at == p.Next(move) {
			tone := prose.Way(move).Tone
			mark.Ring, mark.Tone, mark.Dashed = tone, tone, true
		}
	}
	return mark
}

// pastPrincess reports whether p is one of the two places just past her room.
func pastPrincess(d solver.Dungeon, p solver.Pos) bool {
	return p == d.Princess().Next(solver.Down) || p == d.Princess().Next(solver.Right)
}

func note(heading string, body ...prose.Text) prose.Note {
	return prose.Note{Heading: heading, Body: body}
}

// Percent is a score out of 100, rounded down so that only a perfect try is 100.
// Adding 1e-9 corrects floating-point error, as in 0.29 × 100.
func Percent(score float64) int { return int(score*100 + 1e-9) }

// point is the score of an exercise that is either right or not.
func point(right bool) float64 {
	if right {
		return 1
	}
	return 0
}
