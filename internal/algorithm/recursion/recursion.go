// Package recursion works out what any step of the recursive solution shows,
// with a memo or without. A step is a number: nothing is recorded or replayed.
//
// The function need(i, j) calls itself for the room below and then for the room
// to the right, never for a wall. Step 0 comes before the first call. After it,
// a step is a call or a return; a call that makes no other call does both in one step.
package recursion

import (
	"sort"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/solver"
)

// MaxSteps is where the timeline of plain recursion stops on a large dungeon.
const MaxSteps = 999_999_999

// A Run is the recursion on one dungeon, ready to show at any step.
type Run struct {
	table trace.Run
	memo  bool
}

// Plain is recursion that remembers nothing. Like [Memo], it takes a run with the full table.
func Plain(table trace.Run) Run { return Run{table: table} }

// Memo is recursion that stores each room's need, and so solves each room once.
func Memo(table trace.Run) Run { return Run{table: table, memo: true} }

// Memoised reports whether the run has a memo.
func (r Run) Memoised() bool { return r.memo }

// Dungeon is the dungeon being solved.
func (r Run) Dungeon() solver.Dungeon { return r.table.Dungeon() }

func (r Run) size() (rows, cols int) { return r.Dungeon().Rows(), r.Dungeon().Cols() }

// Calls is how many calls the whole run makes, whether or not its timeline reaches the end.
func (r Run) Calls() Count {
	if r.memo {
		return MemoCalls(r.size())
	}
	return PlainCalls(r.size())
}

// Steps is the last step.
func (r Run) Steps() int { return r.StepAfter(r.table.Fills()) }

// Finishes reports whether the timeline reaches the answer.
func (r Run) Finishes() bool { return r.memo || r.span(solver.Pos{}) <= MaxSteps }

// Answer is the least starting health, if the first call has returned by this step.
func (r Run) Answer(step int) (health int, known bool) {
	return r.table.Table.Health(), step >= r.Steps() && r.Finishes()
}

// A Kind is what happens in a step.
type Kind int

// The kinds of step.
const (
	Start  Kind = iota // step 0: nothing is called yet
	Call               // a call begins, and will make other calls
	Return             // such a call returns
	Base               // the call in the princess's room begins and returns
	Hit                // a call finds its room in the memo and returns
)

// An Event is one step. The call that it is about is on top of the stack.
type Event struct {
	Kind  Kind
	Stack Stack // empty at the start
}

// Returns reports whether the call gives its result in this step.
func (e Event) Returns() bool { return e.Kind > Call }

// At is what happens in this step. A step outside the run is its first or its last.
func (r Run) At(step int) Event {
	step = min(step, r.Steps())
	switch {
	case step <= 0:
		return Event{}
	case r.memo:
		return r.memoEvent(step)
	}
	return r.plainEvent(step)
}

// Fill is the arithmetic of a call in the room at p.
func (r Run) Fill(p solver.Pos) trace.Fill { return r.table.Fill(p) }

// span is how many steps a plain call in room p takes, with all the calls that
// it makes, or tooMany. It is 0 for a wall.
func (r Run) span(p solver.Pos) int64 {
	rows, cols := r.size()
	rows, cols = rows-p.Row, cols-p.Col
	if rows == 0 || cols == 0 {
		return 0
	}
	calls := choose(rows+cols, rows)
	if calls == tooMany {
		return tooMany
	}
	return 2*(calls-1) - routesBetween(p, r.Dungeon().Princess())
}

// plainEvent walks from the first call to the one that this step is about. It
// crosses each straight part of the stack by binary search.
func (r Run) plainEvent(step int) Event {
	rows, cols := r.size()
	stack, into := Stack{{}}, int64(step-1) // into counts steps since the top call began
	for {
		p := stack.Top()
		span := r.span(p)
		switch {
		case span == 1:
			return Event{Base, stack}
		case into == 0:
			return Event{Call, stack}
		case into == span-1:
			return Event{Return, stack}
		}
		// A call n rooms further down begins n steps after this one begins.
		// A call n rooms further right ends n steps before this one ends.
		goesDown, rooms := into <= r.span(p.Next(solver.Down)), cols-p.Col
		if goesDown {
			rooms = rows - p.Row
		}
		ahead := func(n int) (room solver.Pos, begins int64) {
			if goesDown {
				return solver.Pos{Row: p.Row + n, Col: p.Col}, int64(n)
			}
			room = solver.Pos{Row: p.Row, Col: p.Col + n}
			return room, span - int64(n) - r.span(room)
		}
		room, begins := ahead(sort.Search(rooms, func(n int) bool {
			room, begins := ahead(n)
			return into < begins || into >= begins+r.span(room)
		}) - 1)
		stack, into = stack.to(room), into-begins
	}
}

// memoEvent follows the fixed order of a memoised run. The calls go down column
// 0 and along the last row, which returns right to left. In each row above it,
// every room after the first is called and hits the room below; then that row returns.
func (r Run) memoEvent(step int) Event {
	rows, cols := r.size()
	event := func(kind Kind, row, col int) Event { return Event{kind, firstCall(solver.Pos{Row: row, Col: col})} }
	base := rows + cols - 1
	switch {
	case step < rows:
		return event(Call, step-1, 0)
	case step < base:
		return event(Call, rows-1, step-rows)
	case step == base:
		return event(Base, rows-1, cols-1)
	case step < base+cols:
		return event(Return, rows-1, cols-1-(step-base))
	}
	perRow := 3*cols - 2
	row, i := rows-2-(step-base-cols)/perRow, (step-base-cols)%perRow
	if i >= 2*(cols-1) {
		return event(Return, row, perRow-1-i)
	}
	call := event(Call, row, 1+i/2)
	if i%2 == 1 {
		return Event{Hit, call.Stack.to(call.Stack.Top().Next(solver.Down))}
	}
	return call
}

// Solved is how many different rooms have been solved by this step. Rooms are
// first solved in the order in which the table is filled.
func (r Run) Solved(step int) int { return r.solved(r.At(step)) }

func (r Run) solved(e Event) int {
	if e.Kind == Start {
		return 0
	}
	p := e.Stack.lastFirst()
	switch rows, cols := r.size(); {
	case e.Returns() && p == e.Stack.Top():
		return r.table.StepOf(p)
	case p.Col > 0:
		return (rows - 1 - p.Row) * cols
	}
	return 0
}

// StepAfter is the first step by which this many different rooms are solved, or
// the last step if the timeline stops before that.
func (r Run) StepAfter(rooms int) int {
	p, ok := r.table.Filling(min(rooms, r.table.Fills()))
	if !ok {
		return 0
	}
	// The first call in the row of p ends p.Col steps after the one in p.
	rows, cols := r.size()
	if r.memo {
		return rows + 2*cols - 2 + (rows-1-p.Row)*(3*cols-2) - p.Col
	}
	return int(min(MaxSteps, int64(p.Row-p.Col)+r.span(solver.Pos{Row: p.Row})))
}

// timesSolved is how often the need of the room at p has been worked out by this event.
func (r Run) timesSolved(e Event, p solver.Pos) int {
	if r.memo {
		if r.table.Filled(p, r.solved(e)) {
			return 1
		}
		return 0
	}
	// A call that has gone right has finished its call down, which solved p once
	// for each route to it. Along a straight part of the stack those add up to
	// the routes that start at its left end and miss its right end.
	var times int64
	for i := 1; i < len(e.Stack); i++ {
		if from, to := e.Stack[i-1], e.Stack[i]; from.Row == to.Row && p.Row > to.Row {
			times += routesBetween(from, p) - routesBetween(to, p)
		}
	}
	if e.Returns() {
		times += routesBetween(e.Stack.Top(), p)
	}
	return int(times)
}

// hits is how many calls have found their room in the memo by this event.
func (r Run) hits(e Event) int {
	if !r.memo || r.solved(e) == 0 {
		return 0
	}
	rows, cols := r.size()
	p := e.Stack.lastFirst()
	below := (rows - 2 - p.Row) * (cols - 1)
	switch e.Kind {
	case Call:
		return below + p.Col - 1
	case Hit:
		return below + p.Col
	}
	return below + cols - 1
}

// callsMade is how many calls have begun by this step. Each has taken two steps,
// except those that took one and those that have not returned.
func (r Run) callsMade(step int) int {
	e := r.At(step)
	open := e.Stack.Len()
	if e.Returns() {
		open--
	}
	return (min(step, r.Steps()) + open + r.hits(e) + r.timesSolved(e, r.Dungeon().Princess())) / 2
}
