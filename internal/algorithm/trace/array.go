package trace

import (
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Slot is one entry of the rolling array after a step.
type Slot struct {
	Holds solver.Pos // the place whose need it holds
	Need  int
	Tone  prose.Tone // Here when this step overwrote it; Down or Right when it only read it
	Was   prose.Span // what was overwritten
}

// Slots is the length of the rolling array: one line of rooms and the wall after it.
func (r Run) Slots() int {
	_, slots := r.split(r.Dungeon().Princess())
	return slots + 2
}

// written is the slot that this step overwrites, or the princess's before any step.
func (r Run) written(step int) int {
	p, _ := r.Filling(max(1, step))
	_, slot := r.split(p)
	return slot
}

// Slot is entry i of the rolling array after this step.
func (r Run) Slot(step, i int) Slot {
	p, filling := r.Filling(step)
	if !filling {
		last, _ := r.split(r.Dungeon().Princess())
		outside := r.join(last+1, i)
		return Slot{Holds: outside, Need: r.read(outside)}
	}
	line, written := r.split(p)
	s := Slot{Holds: r.join(line+1, i)}
	across, along := prose.Down, prose.Right
	if r.Memory == OneColumn {
		across, along = along, across
	}
	switch i {
	case written:
		s.Tone, s.Was = prose.Here, across.Of(r.read(s.Holds))
	case written + 1:
		s.Tone = along
	}
	if i >= written {
		s.Holds = r.join(line, i)
	}
	s.Need = r.read(s.Holds)
	return s
}

// inArray reports whether the array holds the need at p after this step: it has
// been written, and the next line has not overwritten it.
func (r Run) inArray(p solver.Pos, step int) bool {
	line, slot := r.split(p)
	written := !r.Dungeon().Contains(p) || r.Filled(p, step)
	return written && !r.Filled(r.join(line-1, slot), step)
}

// split is the line that p is on, a row or a column, and its slot along that line. join is the reverse.
func (r Run) split(p solver.Pos) (line, slot int) {
	if r.Memory == OneColumn {
		return p.Col, p.Row
	}
	return p.Row, p.Col
}

func (r Run) join(line, slot int) solver.Pos {
	row, col := r.split(solver.Pos{Row: line, Col: slot})
	return solver.Pos{Row: row, Col: col}
}
