package wrong

import (
	"dungeongame/internal/board"
	"dungeongame/solver"
)

var moves = [...]solver.Move{solver.Down, solver.Right}

func other(m solver.Move) solver.Move {
	if m == solver.Down {
		return solver.Right
	}
	return solver.Down
}

// before is the place from which this move leads to p.
func before(p solver.Pos, m solver.Move) solver.Pos {
	if m == solver.Down {
		return solver.Pos{Row: p.Row - 1, Col: p.Col}
	}
	return solver.Pos{Row: p.Row, Col: p.Col - 1}
}

// pathTo traces a route back from p, given the move that enters each room.
func pathTo(p solver.Pos, enters func(solver.Pos) solver.Move) board.Path {
	path := make(board.Path, p.Row+p.Col+1)
	for i := len(path) - 1; i > 0; i-- {
		path[i], p = p, before(p, enters(p))
	}
	return path
}

// roomAt is the room with this index in reading order; indexOf undoes it.
func roomAt(d solver.Dungeon, index int) solver.Pos {
	return solver.Pos{Row: index / d.Cols(), Col: index % d.Cols()}
}

func indexOf(d solver.Dungeon, p solver.Pos) int { return p.Row*d.Cols() + p.Col }
