package game

import (
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// maxNote is more than any room needs.
const maxNote = 2_000_000_000

// SetNote notes the need of a room. 0 erases the note.
func (r *Round) SetNote(p solver.Pos, need int) {
	r.hint = nil
	switch {
	case need == 0:
		delete(r.Notes, p)
	case need <= maxNote:
		r.Notes[p] = need
	}
}

// Before is the room whose need is worked out after that of p: the one to its
// left, or else the last of the row above. It is p itself for the first room.
func (r *Round) Before(p solver.Pos) solver.Pos {
	return board.RoomAt(r.Dungeon(), max(0, board.IndexOf(r.Dungeon(), p)-1))
}

// FirstOpen is the first room, from the princess backward, that has no note. If all have one, it is the knight's.
func (r *Round) FirstOpen() solver.Pos {
	return r.firstWhere(func(p solver.Pos) bool { return r.Notes[p] == 0 })
}

func (r *Round) firstWhere(wanted func(solver.Pos) bool) solver.Pos {
	p := r.Dungeon().Princess()
	for !wanted(p) && p != r.Before(p) {
		p = r.Before(p)
	}
	return p
}

func (r *Round) hasWrongNote() bool {
	for p, need := range r.Notes {
		if need != r.table.Need(p) {
			return true
		}
	}
	return false
}

// A hint is a note that the game wrote.
type hint struct {
	at       solver.Pos
	replaced int // the note that was there, or 0
}

// Hint notes the need of the first room, from the princess backward, whose note
// is missing or wrong. It returns that room.
func (r *Round) Hint() solver.Pos {
	if r.Finished() {
		r.Restart()
	}
	at := r.firstWhere(func(p solver.Pos) bool { return r.Notes[p] != r.table.Need(p) })
	if r.Notes[at] != r.table.Need(at) && !r.Solved {
		r.Hints++
	}
	r.hint = &hint{at, r.Notes[at]}
	r.Notes[at] = r.table.Need(at)
	return at
}
