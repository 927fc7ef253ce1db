package quiz

import (
	"iter"
	"math"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/judge"
	"dungeongame/internal/judge/formula"
	"dungeongame/solver"
)

// A Field is one of the four texts of a recurrence.
type Field int

// The fields, in the order in which they are shown and saved.
const (
	Wall    Field = iota // the value beyond the walls
	Exit                 // the value in the two places past the princess
	Formula              // a room's entry, from down, right and room
	Answer               // the least starting health, from start
)

// Fields is all four, in order.
var Fields = [...]Field{Wall, Exit, Formula, Answer}

var solution = [...]string{Wall: "inf", Exit: "1", Formula: "max(1, min(down, right) - room)", Answer: "start"}

// Label is the field's name on the page.
func (f Field) Label() string {
	return [...]string{Wall: "Beyond the walls", Exit: "Past the princess", Formula: "Formula", Answer: "Answer"}[f]
}

// Help says what the field may hold.
func (f Field) Help() string {
	return [...]string{Wall: "number", Exit: "number", Formula: "down, right and room, or your code", Answer: "from start, or dp[0][0]"}[f]
}

// A method is the four fields once read. A field with a fault has no formula.
type method struct {
	exprs      [len(Fields)]*formula.Expr
	faults     [len(Fields)]*formula.Error
	wall, exit formula.Value
}

func readMethod(texts [len(Fields)]string) *method {
	var m method
	m.exprs[Wall], m.faults[Wall] = formula.ParseBaseCase(texts[Wall])
	m.exprs[Exit], m.faults[Exit] = formula.ParseBaseCase(texts[Exit])
	m.exprs[Formula], m.faults[Formula] = formula.ParseEntry(texts[Formula])
	m.exprs[Answer], m.faults[Answer] = formula.ParseAnswer(texts[Answer], m.exprs[Formula])
	if m.faults[Wall] == nil {
		m.wall, m.faults[Wall] = m.exprs[Wall].Eval()
	}
	if m.faults[Exit] == nil {
		m.exit, m.faults[Exit] = m.exprs[Exit].Eval()
	}
	return &m
}

// faulty is the first field with a fault.
func (m *method) faulty() (Field, bool) {
	i := slices.IndexFunc(m.faults[:], func(fault *formula.Error) bool { return fault != nil })
	return Field(i), i >= 0
}

// border is the mark of the place p outside d. It is unknown while its field has a fault.
func (m *method) border(d solver.Dungeon, p solver.Pos) board.Mark {
	field, value := Wall, m.wall
	if p == d.Princess().Next(solver.Down) || p == d.Princess().Next(solver.Right) {
		field, value = Exit, m.exit
	}
	if m.faults[field] != nil {
		return board.Unknown
	}
	return borderMark(value)
}

// overflowsInt32 reports whether the wall fits a 32-bit int, and the formula makes more of it than fits.
func (m *method) overflowsInt32() bool {
	const monster = -1
	return m.wall == math.MaxInt32 && max(m.exprs[Formula].Largest(m.wall, 1, monster), m.exprs[Formula].Largest(1, m.wall, monster)) > math.MaxInt32
}

// Reset does nothing, because a recurrence keeps no state between dungeons.
func (m *method) Reset() {}

// Answer fills a table for each case, and keeps it as the outcome's Detail.
func (m *method) Answer(meter *judge.Meter, cases iter.Seq[judge.Case]) iter.Seq[judge.Outcome] {
	roomCost := 3 + m.exprs[Formula].Cost()/2 // in the engine's steps, with three to store the entry
	return func(yield func(judge.Outcome) bool) {
		for c := range cases {
			t := &RecurrenceRun{method: m, dungeon: c.Dungeon, want: c.Want}
			t.fill(meter.Meter, roomCost)
			o := c.Answered(int(t.got))
			if t.fault != nil {
				o.Verdict, o.Problem = judge.Error, t.fault.Cause
			}
			o.Steps, o.Detail = 100+roomCost*len(t.entries), t
			if !yield(o) {
				return
			}
		}
	}
}
