package quiz

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge/formula"
	"dungeongame/solver"
)

// A RecurrenceRun is the learner's recurrence run on one dungeon, ready to show at any
// step. Step 0 is the empty table, each later step fills a room in the usual
// order, and the last works out the answer. A fault ends the steps early.
type RecurrenceRun struct {
	method    *method
	dungeon   solver.Dungeon
	want      int
	entries   []formula.Value // in the fill order, as far as it has come
	low, high formula.Value   // the widest rooms and finite entries, which size the board
	got       formula.Value
	fault     *formula.Error
}

// fill works out each room and then the answer, up to the first fault. It spends roomCost steps on each room.
func (t *RecurrenceRun) fill(meter *job.Meter, roomCost int) {
	d := t.dungeon
	t.entries = make([]formula.Value, 0, d.RoomCount())
	for row := d.Rows() - 1; row >= 0; row-- {
		meter.Spend(roomCost * d.Cols())
		for p := (solver.Pos{Row: row, Col: d.Cols() - 1}); p.Col >= 0; p.Col-- {
			down, right := t.reads(p, len(t.entries))
			room := formula.Value(d.Room(p))
			entry, fault := t.method.exprs[Formula].Eval(down, right, room)
			if fault != nil {
				t.fault = fault
				return
			}
			t.entries = append(t.entries, entry)
			t.low, t.high = min(t.low, room), max(t.high, room)
			if entry.Finite() {
				t.low, t.high = min(t.low, entry), max(t.high, entry)
			}
		}
	}
	t.got, t.fault = t.method.exprs[Answer].Eval(t.start())
}

// reads is the two values that the room at p reads. Its own entry is number i.
func (t *RecurrenceRun) reads(p solver.Pos, i int) (down, right formula.Value) {
	if i == 0 {
		return t.method.exit, t.method.exit
	}
	down, right = t.method.wall, t.method.wall
	cols := t.dungeon.Cols()
	if i >= cols {
		down = t.entries[i-cols]
	}
	if p.Col < cols-1 {
		right = t.entries[i-1]
	}
	return down, right
}

// room is the one that this step fills.
func (t *RecurrenceRun) room(step int) solver.Pos {
	return board.RoomAt(t.dungeon, t.dungeon.RoomCount()-step)
}

func (t *RecurrenceRun) start() formula.Value { return t.entries[len(t.entries)-1] }

func (t *RecurrenceRun) faultField() Field {
	if len(t.entries) == t.dungeon.RoomCount() {
		return Answer
	}
	return Formula
}

// Right reports whether the learner's answer is the true one.
func (t *RecurrenceRun) Right() bool { return t.fault == nil && t.got == formula.Value(t.want) }

// Answers is the learner's answer and the true one, written out to stand side
// by side. After a fault the learner's is "none".
func (t *RecurrenceRun) Answers() (got, want string) {
	if t.fault != nil {
		return "none", prose.Number(t.want)
	}
	return t.got.String(), prose.Number(t.want)
}

// Steps is the last step.
func (t *RecurrenceRun) Steps() int { return len(t.entries) + 1 }

// entryMark has no heart, because the learner's entries need not be health.
func entryMark(v formula.Value) board.Mark {
	return board.Mark{Badge: v.String(), Style: board.Bare, Says: "entry " + v.String()}
}

// borderMark writes a million or more as 1e6 or 2.1e9, because the border's places are narrow.
func borderMark(v formula.Value) board.Mark {
	mark := entryMark(v)
	if v.Finite() && max(v, -v) >= 1e6 {
		mark.Badge = strings.NewReplacer("e+0", "e", "e+", "e", "-", "−").Replace(strconv.FormatFloat(float64(v), 'g', 2, 64))
	}
	return mark
}

// Scene is the learner's table at this step.
func (t *RecurrenceRun) Scene(step int) board.Scene {
	d, m := t.dungeon, t.method
	step = max(0, min(step, t.Steps()))
	filled, here := min(step, len(t.entries)), t.room(max(1, min(step, d.RoomCount())))
	return board.Scene{
		Dungeon: d, Border: true, Badges: true, Focus: here, Front: board.Front{Done: filled},
		Legend: "The number under a room is your table’s entry",
		Digits: max(width(t.low.String()), width(t.high.String()), width(borderMark(m.wall).Badge), width(borderMark(m.exit).Badge)),
		Mark: func(p solver.Pos) board.Mark {
			mark := board.Unknown
			if !d.Contains(p) {
				mark = m.border(d, p)
			} else if i := d.RoomCount() - 1 - board.IndexOf(d, p); i < filled {
				mark = entryMark(t.entries[i])
			}
			if step > 0 && step <= d.RoomCount() {
				return trace.MarkReads(mark, p, here, 0)
			}
			if step > 0 && p == here {
				mark.Colour(prose.Here)
			}
			return mark
		},
	}
}

// Note is the learner's formula with this step's numbers in it.
func (t *RecurrenceRun) Note(step int) prose.Note {
	step = min(step, t.Steps())
	if step < 1 {
		return note("Your table", prose.Say("It starts with {} beyond the walls and {} past the princess.",
			prose.Strong.Of(t.method.wall), prose.Strong.Of(t.method.exit)))
	}
	if step > t.dungeon.RoomCount() {
		n := note("Your answer", t.verdict("this dungeon")...)
		n.Formula = prose.Say("answer = {}", t.worked(Answer, step, t.got, formula.Term{Value: t.start(), Tone: prose.Here}))
		return n
	}
	p := t.room(step)
	down, right := t.reads(p, step-1)
	room := t.dungeon.Room(p)
	n := note("Room "+p.String(), prose.Say("Here {} is {}, {} is {} and room is {}.",
		prose.Way(solver.Down), prose.Down.Of(down), prose.Way(solver.Right), prose.Right.Of(right), prose.RoomTone(room).Of(room)))
	var entry formula.Value
	if step <= len(t.entries) {
		entry = t.entries[step-1]
	} else {
		n.Body = append(n.Body, prose.Say("{}", prose.Monster.Of(t.fault.Cause)))
	}
	n.Formula = t.worked(Formula, step, entry, formula.Term{Value: down, Tone: prose.Down},
		formula.Term{Value: right, Tone: prose.Right}, formula.Term{Value: formula.Value(room), Tone: prose.RoomTone(room)})
	return n
}

// worked is a field with numbers for its names, then its result if it has one.
func (t *RecurrenceRun) worked(f Field, step int, result formula.Value, terms ...formula.Term) prose.Text {
	text := t.method.exprs[f].Show(terms...)
	if t.fault != nil && step == t.Steps() || text.String() == result.String() {
		return text
	}
	return prose.Say("{} = {}", text, prose.Here.Of(result))
}

// verdict sets the learner's answer beside the true one.
func (t *RecurrenceRun) verdict(where string) []prose.Text {
	want := prose.Potion.Of(t.want)
	why := "He can rescue the princess with less health than your answer."
	switch {
	case t.fault != nil:
		return []prose.Text{
			prose.Say("On {} the true answer is {}, but your recurrence gives none.", where, want),
			prose.Say("{}, column {}: {}", t.faultField().Label(), t.fault.Column, prose.Monster.Of(t.fault.Cause)),
		}
	case t.Right():
		return []prose.Text{prose.Say("On {} your recurrence says {}, and that is the true answer.", where, want)}
	case t.got < 1:
		why = "With your answer he is dead before he starts."
	case t.got < formula.Value(t.want):
		why = "With your answer he dies on every route."
	}
	return []prose.Text{
		prose.Say("On {} your recurrence says {}, but the true answer is {}.", where, prose.Monster.Of(t.got), want),
		prose.Say(why),
	}
}

func width(text string) int { return utf8.RuneCountInString(text) }
