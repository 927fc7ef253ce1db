package mistake

import (
	"dungeongame/internal/board"
	"dungeongame/internal/listing"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// A Trial is one method run on one dungeon, ready to show at any step. Step 0
// states the idea, the next steps work on a room each, and then comes the verdict.
type Trial interface {
	board.Guide
	// Answer is what the method says.
	Answer() int
	// FaultStep is the step at which the method goes wrong, or 0 when it is right.
	FaultStep() int
	// VerdictStep is the first step that compares the answer with the true one.
	VerdictStep() int
	// Concealed is the steps before the verdict, with nothing that marks the fault.
	Concealed() board.Guide
}

// Try runs the method on a solved dungeon.
func (m Method) Try(truth trace.Run) Trial {
	switch m.rule {
	case carry:
		return newMemo(m, truth)
	case states:
		return newStates(m, truth)
	case pathSum:
		return newPathSum(m, truth)
	}
	return newForward(m, truth)
}

// Code is the method's listing. Its deciding lines are marked once the work has begun.
func (m Method) Code(step int) listing.Code {
	code := listing.Code{Name: m.Key}
	if step > 0 {
		code.Cues = []listing.Cue{m.deciding}
	}
	return code
}

func (m Method) introduction() prose.Note {
	question := "Will that find the least starting health?"
	if m.rule == pathSum {
		question = "Will the two directions agree?"
	}
	return prose.Note{Heading: m.Name, Body: []prose.Text{m.Idea, prose.Say(question)}}
}

// verdictNote sets a method's answer beside the true one.
func verdictNote(answer, truth int, body ...prose.Text) prose.Note {
	if answer == truth {
		return prose.Note{Heading: "Right this time: " + prose.Number(answer), Body: body}
	}
	return prose.Note{Heading: "Wrong: it says " + prose.Number(answer) + ", the answer is " + prose.Number(truth), Body: body, Tone: prose.Monster}
}

// roomAt is the room with this index in reading order; indexOf undoes it.
func roomAt(d solver.Dungeon, index int) solver.Pos {
	return solver.Pos{Row: index / d.Cols(), Col: index % d.Cols()}
}

func indexOf(d solver.Dungeon, p solver.Pos) int { return p.Row*d.Cols() + p.Col }

// runningSums is the sum of a path's rooms after each of them.
func runningSums(d solver.Dungeon, path board.Path) []int {
	sums, sum := make([]int, len(path)), 0
	for i, p := range path {
		sum += d.Room(p)
		sums[i] = sum
	}
	return sums
}
