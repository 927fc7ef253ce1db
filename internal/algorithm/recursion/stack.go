package recursion

import (
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A Stack is the calls under way: a route from room (0, 0) to the room of the
// newest call. It lists only the first room, the rooms where the route turns and
// the last, so it is short even when it stands for 2,000 calls.
type Stack []solver.Pos

func depth(p solver.Pos) int { return p.Row + p.Col }

// Top is the room of the newest call.
func (s Stack) Top() solver.Pos { return s[len(s)-1] }

// Len is the number of calls.
func (s Stack) Len() int {
	if len(s) == 0 {
		return 0
	}
	return depth(s.Top()) + 1
}

// At is the room of call i, from 0 to Len−1.
func (s Stack) At(i int) solver.Pos {
	for _, end := range s[1:] {
		if back := depth(end) - i; back >= 0 {
			if s[0].Col == end.Col {
				return solver.Pos{Row: end.Row - back, Col: end.Col}
			}
			return solver.Pos{Row: end.Row, Col: end.Col - back}
		}
		s = s[1:]
	}
	return s[0]
}

// Has reports whether the room at p has a call under way.
func (s Stack) Has(p solver.Pos) bool { return depth(p) < s.Len() && s.At(depth(p)) == p }

// Leaves is the way that the call in room p has called, or 0 if it waits for no call.
func (s Stack) Leaves(p solver.Pos) solver.Move { return board.MoveFrom(p, s.Has) }

// to is the stack with calls added in a straight line as far as p.
func (s Stack) to(p solver.Pos) Stack {
	if p == s.Top() {
		return s
	}
	return append(s, p)
}

// firstCall is the stack of the first call in room p. Down is called before
// right, so it goes down column 0 and then along the row of p.
func firstCall(p solver.Pos) Stack { return Stack{{}}.to(solver.Pos{Row: p.Row}).to(p) }

// lastFirst is the room of the newest call that is the first in its room. Every
// call after it repeats earlier work.
func (s Stack) lastFirst() solver.Pos {
	for _, p := range s {
		if p.Col > 0 {
			return p
		}
	}
	return s.Top()
}
