package judge

import (
	"iter"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Solver is anything that answers dungeons: a formula, interpreted code or another program.
type Solver interface {
	// Answer gives an outcome for each case, in order, and counts its work on the meter.
	// It may be called again between two outcomes.
	Answer(m *Meter, cases iter.Seq[Case]) iter.Seq[Outcome]
	// Reset drops all that the solver remembers of earlier cases.
	Reset()
}

// A Case is a dungeon and its true answer.
type Case struct {
	Dungeon solver.Dungeon
	Want    int
	Limit   int // the most steps that a solver may take on it
}

// The step limit has a part for any dungeon, which pays for clearing a very large
// array, and a part for each room, which is over a hundred times what a table needs.
const (
	stepsForAny  = 30_000_000
	stepsPerRoom = 5000
)

// NewCase is the case for a dungeon with this true answer.
func NewCase(d solver.Dungeon, want int) Case {
	return Case{d, want, stepsForAny + stepsPerRoom*d.RoomCount()}
}

// RoomCount is the number of rooms in the dungeon.
func (c Case) RoomCount() int { return c.Dungeon.RoomCount() }

// Answered is the outcome of returning this number.
func (c Case) Answered(got int) Outcome {
	o := Outcome{Case: c, Verdict: Wrong, Got: got}
	if got == c.Want {
		o.Verdict = Right
	}
	return o
}

// A Verdict is the judge's conclusion, spelled as in the command's JSON.
type Verdict string

// The verdicts.
const (
	Right       Verdict = "right"       // no counterexample was found
	Wrong       Verdict = "wrong"       // it returns something other than the answer
	Error       Verdict = "error"       // it stops with a run-time error
	Slow        Verdict = "slow"        // it does not finish within the limit
	Invalid     Verdict = "invalid"     // it is not a program, or has no solution in it
	Unsupported Verdict = "unsupported" // it uses something that the engine does not have
)

// An Outcome is what a solver did on one case.
type Outcome struct {
	Case
	Verdict  Verdict
	Got      int    // what it returned, when the verdict is Right or Wrong
	GotText  string // instead of Got, when that is not a whole number that fits: "None", "inf"
	Line     int    // where it stopped, from 1; 0 when it finished or the line is unknown
	Problem  string // why it stopped, in whole sentences
	Origin   string // a sentence that says where a NaN or an undefined came from, or ""
	Overflow int    // the line on which an integer first overflowed, or 0
	Steps    int    // 0 for a solver that does not count them
	Memory   int    // in bytes
	Prints   string
	Detail   any // anything else that the solver wants to keep
}

// HasDungeon reports whether the outcome is about a dungeon. A syntax error is not.
func (o Outcome) HasDungeon() bool { return o.RoomCount() > 0 }

// Returned is the solver's answer as text, or "" when it gave none.
func (o Outcome) Returned() string {
	switch {
	case o.Verdict != Right && o.Verdict != Wrong:
		return ""
	case o.GotText != "":
		return o.GotText
	}
	return prose.Health(int64(o.Got))
}

func (o Outcome) failed() bool { return o.Verdict == Wrong || o.Verdict == Error }

// Sentence says what the learner's code did.
func (o Outcome) Sentence() string {
	on := "On this " + prose.Size(o.Dungeon) + " dungeon your code "
	problem := o.Problem
	if o.Line > 0 {
		problem = "Line " + strconv.Itoa(o.Line) + ": " + problem
	}
	switch {
	case o.Verdict == Right:
		return on + "returns " + o.Returned() + ", which is the answer."
	case o.Verdict == Wrong:
		return strings.TrimSpace(on + "returns " + o.Returned() + ". The answer is " + strconv.Itoa(o.Want) + ". " + o.Origin)
	case o.Verdict == Error && o.HasDungeon():
		return on + "stops with an error. " + problem
	case o.Verdict == Slow && o.HasDungeon() && o.Problem == "":
		return on + "is still running after " + prose.Count(o.Limit, "step") + "."
	case o.Verdict == Slow && o.HasDungeon():
		return on + "does not finish. " + problem
	}
	return problem
}

// A Report is the result of a [Job].
type Report struct {
	// Outcome is on the smallest failing dungeon that was found. After a search
	// that found none, it is on the learner's own dungeon if there was one.
	Outcome
	Message string   // the verdict in plain words
	Tried   int      // how many dungeons were tried
	Mistake *Mistake // nil when the answers show no known mistake

	// Before is set when the solver is right on the dungeon alone, and fails after
	// running on this one. It is zero when no single earlier dungeon is enough.
	Before solver.Dungeon

	Endless bool     // the verdict is Slow, and the cause is probably an endless loop
	Growth  []Growth // for code that is Right, or Slow and not Endless
}
