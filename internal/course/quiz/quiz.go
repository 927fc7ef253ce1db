// Package quiz holds the rules, words and scores of the exercises: fill the
// [Table], write the [Recurrence] or the [Code], and walk the [Puzzle]. The page
// draws their scenes and notes and calls their actions.
package quiz

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// An Exercise is one try. What Show me reveals scores 0 in it.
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
	// Restore continues a saved try in a new exercise, which must not be used after an error.
	Restore(saved string) error
}

// HintCount is how many hints come before the worked solution. They are free.
const HintCount = 3

// solutionOpen is the number of hints open once the worked solution is.
const solutionOpen = HintCount + 1

// A try is what every exercise keeps. Its Hint and ShowMe suit an exercise with one question.
type try struct {
	run       trace.Run
	kind      string // with check, it ties saved progress to one exercise
	check     string // of the dungeon
	questions int
	hints     int
	best      int // in questions
}

func newTry(kind string, run trace.Run) try {
	return try{run: run, kind: kind, check: link.Check(run.Dungeon()), questions: 1}
}

// Hint opens the next hint. After the last it is ShowMe.
func (t *try) Hint() { t.hints = min(t.hints+1, solutionOpen) }

// ShowMe opens the worked solution, so this try scores 0.
func (t *try) ShowMe() { t.hints = solutionOpen }

// Shown reports whether the worked solution is open.
func (t *try) Shown() bool { return t.hints == solutionOpen }

// unlessShown is these replies, or the one that stands for Show me.
func (t *try) unlessShown(replies []Reply) []Reply {
	if t.Shown() {
		return []Reply{{Diagnosis: Shown}}
	}
	return replies
}

// Best is the highest Score so far.
func (t *try) Best() float64 { return float64(t.best) / float64(t.questions) }

// methodHints are the hints on the method, and then the solution.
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
