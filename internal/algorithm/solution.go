// Package algorithm puts the ways to solve a dungeon behind one interface, from
// plain recursion to binary search, and compares what they cost.
package algorithm

import (
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
)

// A Kind is one way to solve a dungeon.
type Kind int

// The kinds.
const (
	Table Kind = iota
	OneRow
	OneColumn
	Recursion
	Memo
	Search
)

// Kinds is the five main ones, in the order of a lecture. OneColumn is a variant of OneRow.
func Kinds() []Kind { return []Kind{Recursion, Memo, Table, OneRow, Search} }

// String is the kind's name on the screen.
func (k Kind) String() string {
	return [...]string{Table: "Table", OneRow: "One row", OneColumn: "One column", Recursion: "Recursion", Memo: "Memo", Search: "Binary search"}[k]
}

// A Solution is one kind at work on one dungeon. It is a [trace.Run], a
// [recursion.Run] or a [search.Run].
type Solution interface {
	board.Guide
	// Answer is the least starting health, and whether it is known by this step.
	Answer(step int) (health int, known bool)
	// Summary is the line under the answer.
	Summary(step int) prose.Text
}

// New is the solution of this kind on a solved dungeon. Only Search takes more than constant time.
func New(kind Kind, run trace.Run) Solution {
	run.Memory = trace.FullTable
	switch kind {
	case Recursion:
		return recursion.Plain(run)
	case Memo:
		return recursion.Memo(run)
	case Search:
		return search.New(run)
	case OneRow:
		run.Memory = trace.OneRow
	case OneColumn:
		run.Memory = trace.OneColumn
	}
	return run
}

// Code is the solution's listing at this step.
func Code(s Solution, step int) listing.Code {
	switch s := s.(type) {
	case recursion.Run:
		return listing.Recursion(s, step)
	case search.Run:
		return listing.Search(s, step)
	}
	return listing.Table(s.(trace.Run), step)
}

// roomByRoom is a solution that solves the rooms one at a time, from the princess back.
type roomByRoom interface {
	Solved(step int) (rooms int)
	StepAfter(rooms int) (step int)
}

// SameMoment is the step of one solution that is most like a step of another:
// the end for the end, the step with as many rooms solved, or else the start.
func SameMoment(from Solution, step int, to Solution) int {
	if _, known := from.Answer(step); known && step >= from.Steps() {
		return to.Steps()
	}
	a, ok := from.(roomByRoom)
	b, both := to.(roomByRoom)
	if !ok || !both {
		return 0
	}
	if rooms := a.Solved(step); rooms > 0 {
		return b.StepAfter(rooms)
	}
	// Until the first room is solved, the two recursions make the same calls.
	_, fromRecursion := from.(recursion.Run)
	if _, toRecursion := to.(recursion.Run); fromRecursion && toRecursion {
		return step
	}
	return 0
}

// Main is the kind itself, or OneRow for its variant OneColumn.
func (k Kind) Main() Kind {
	if k == OneColumn {
		return OneRow
	}
	return k
}

// Aside is the share of the board's width that the solution's call tree or
// guesses would like, or 0 if it draws nothing next to the rooms.
func Aside(s Solution) float64 {
	switch s.(type) {
	case recursion.Run:
		return 0.54
	case search.Run:
		return 0.44
	}
	return 0
}

// KindOf is the kind of a solution.
func KindOf(s Solution) Kind {
	switch s := s.(type) {
	case trace.Run:
		return [...]Kind{trace.FullTable: Table, trace.OneRow: OneRow, trace.OneColumn: OneColumn}[s.Memory]
	case recursion.Run:
		if s.Memoised() {
			return Memo
		}
		return Recursion
	}
	return Search
}
