package wrong

import (
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Trial is one method run on one dungeon, ready to show at any step. Step 0
// states the idea, the next steps work on a room each, and then comes the verdict.
type Trial struct {
	method     Method
	dungeon    solver.Dungeon
	work       work
	answer     int
	faultStep  int
	roomSteps  int // the steps that work on a room
	laterSteps int // the steps after the verdict
	concealed  bool
}

// A work is the part of a trial that differs between methods.
type work interface {
	// stepOf is the step that works on the room at p, or 0 if the board at this step has no such work.
	stepOf(p solver.Pos, step int) int
	// scene is the board at a step, with the working of that step or an earlier one marked.
	scene(step, marked int) board.Scene
	// explain is the note of a step that works on a room.
	explain(step int) prose.Note
	// verdict is the note of the verdict, or of the step so many after it.
	verdict(later int) prose.Note
}

// Try runs the method on a solved dungeon.
func (m Method) Try(truth trace.Run) Trial {
	t := Trial{method: m, dungeon: truth.Dungeon()}
	switch m.rule {
	case carry:
		t.runMemo(truth)
	case states:
		t.runStates(truth)
	case pathSum:
		t.runPathSum(truth)
	default:
		t.runForward(truth)
	}
	return t
}

// Answer is what the method says.
func (t Trial) Answer() int { return t.answer }

// FaultStep is the step at which the method goes wrong, or 0 when it is right.
func (t Trial) FaultStep() int { return t.faultStep }

// VerdictStep is the first step that compares the answer with the true one.
func (t Trial) VerdictStep() int { return t.roomSteps + 1 }

// Steps is the last step.
func (t Trial) Steps() int {
	if t.concealed { // a second pass over the rooms would show the verdict
		return min(t.roomSteps, t.dungeon.RoomCount())
	}
	return t.VerdictStep() + t.laterSteps
}

// Concealed is the steps before the verdict, with nothing that marks the fault.
func (t Trial) Concealed() Trial {
	if f, ok := t.work.(*forward); ok {
		unmarked := *f
		unmarked.concealed, t.work = true, &unmarked
	}
	t.concealed = true
	return t
}

// Scene is the board at this step.
func (t Trial) Scene(step int) board.Scene { return t.work.scene(step, step) }

// Point marks and explains the working of a room that is done by this step.
func (t Trial) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	own := t.work.stepOf(p, step)
	if !t.dungeon.Contains(p) || own < 1 || own > step {
		return board.Scene{}, prose.Note{}, false
	}
	return t.work.scene(step, own), t.work.explain(own), true
}

// Note explains this step. None before the verdict tells the true answer.
func (t Trial) Note(step int) prose.Note {
	if step >= t.VerdictStep() {
		return t.work.verdict(step - t.VerdictStep())
	} else if step > 0 {
		return t.work.explain(step)
	}
	body := []prose.Text{t.method.Idea, prose.Say("Will that find the least starting health?")}
	if t.method.rule == pathSum {
		body[1] = prose.Say("Will the two directions agree?")
	} else if t.method.rule.keepsDip() {
		body[1] = prose.Say("The {} is how far the sum of a route’s rooms has ever fallen below 0. The route needs its dip plus 1.", prose.Strong.Of("dip"))
	}
	return prose.Note{Heading: t.method.Name, Body: body}
}

// Code is the listing that runs at this step. Its deciding lines are marked once the work has begun.
func (t Trial) Code(step int) listing.Code {
	code := listing.Code{Name: t.method.Key}
	if sums, ok := t.work.(*leastSum); ok && sums.backward(step) {
		code.Name = "pathsumback"
	}
	if step > 0 {
		code.Cues = []listing.Cue{t.method.deciding}
	}
	return code
}

// tableMarks marks a table that is filled as far as this step, and rings the room of the marked step.
func tableMarks(w work, step, marked int, filled func(solver.Pos) board.Mark) func(solver.Pos) board.Mark {
	return func(p solver.Pos) board.Mark {
		own := w.stepOf(p, step)
		if own < 1 || own > step {
			return board.Unknown
		}
		mark := filled(p)
		if own == marked {
			mark.Colour(prose.Here)
		}
		return mark
	}
}

// verdictNote sets a method's answer beside the true one.
func verdictNote(answer, truth int, body ...prose.Text) prose.Note {
	if answer == truth {
		return prose.Note{Heading: "Right this time: " + prose.Number(answer), Body: body}
	}
	return prose.Note{Heading: "Wrong: it says " + prose.Number(answer) + ", the answer is " + prose.Number(truth), Body: body, Tone: prose.Monster}
}

// rightThisTime is the verdict's words on a right answer.
func (r rule) rightThisTime(d solver.Dungeon, answer int) []prose.Text {
	caution := prose.Say("But the method is not right: it fails on other dungeons.")
	if !r.canFail(d.Rows(), d.Cols()) {
		caution = prose.Say("It is right on every {} dungeon, but it fails on other sizes.", prose.Size(d))
	}
	return []prose.Text{prose.Say("It says {}, which is the answer.", prose.Potion.Of(answer)), caution}
}
