package replay

import (
	"math"

	"dungeongame/solver"
)

// A layer is the values of one source, by place and step. Its places are the
// rooms and the border round them.
type layer struct {
	placed
	dungeon solver.Dungeon
	latest  []int32 // by place: the index of its last entry, or 0
	entries []entry // the first is not used

	borderBefore, borderAfter bool // some entry is above or left of the rooms; below or right of them
}

// An entry is a value that a place has from one step on.
type entry struct {
	step, until int32 // until is the step at which a single row overwrites it
	earlier     int32 // the index of the place's entry before this one, or 0
	computed    bool  // it was written for this place, and is not a filling
	original    bool  // it is the room's own value, in a table that began as the dungeon
	inRoom      bool  // and not on the border
	value       value
}

func newLayer(r *recording, p placed) *layer {
	d := r.Dungeon
	l := &layer{placed: p, dungeon: d, latest: make([]int32, (d.Rows()+2)*(d.Cols()+2)), entries: make([]entry, 1)}
	for i := range r.steps {
		if s := &r.steps[i]; s.kind == returned && s.source() == p.source {
			if at, ok := p.ofCall(d, s.call); ok {
				l.add(at, i, s.value, true)
			}
		}
	}
	if a := r.arrayOf(p.source); a != nil {
		l.addArray(r, a)
	}
	return l
}

// arrayOf is the array of a source, or nil. Each call may have its own: then it is the one that changed most.
func (r *recording) arrayOf(of source) (found *array) {
	for _, a := range r.arrays.all {
		if a.source == of && (found == nil || len(a.log) > len(found.log)) {
			found = a
		}
	}
	return found
}

func (l *layer) addArray(r *recording, a *array) {
	bySlot := map[int32]int{} // for a single row: the entry that each slot holds
	for _, c := range a.log {
		if int(c.step) >= len(r.steps) {
			break
		}
		s, e := &r.steps[c.step], r.arrays.element(a, int(c.slot))
		computed := s.target.array == a && (s.kind == wrote && (s.target == e || a.sharedRows) || s.kind == filled && s.value == unset)
		if !l.rolling() {
			if !l.rowsApart || s.kind != wrote || s.target == e {
				added := l.add(l.room(l.dungeon, e.row, e.col), int(c.step), c.value, computed)
				l.entries[added].original = !computed && a.input && c.step == a.log[0].step
			}
			continue
		}
		if held := bySlot[c.slot]; held > 0 {
			l.entries[held].until = c.step
		}
		bySlot[c.slot] = 0
		if s.kind == wrote && s.target == e {
			if at, ok := l.ofStep(r, int(c.step)); ok {
				bySlot[c.slot] = l.add(at, int(c.step), c.value, true)
			}
		}
	}
}

// ofStep is the place that a write is for. In a single row, a write for which no
// room was read is for the same place as a write to that element in the lines
// just before or after it.
func (p placement) ofStep(r *recording, index int) (solver.Pos, bool) {
	const reach = 6
	s := &r.steps[index]
	if rooms := s.rooms(); len(rooms) > 0 || !p.rolling() {
		return p.ofWrite(r.Dungeon, s.target, rooms)
	}
	for _, way := range [...]int{-1, 1} {
		for i := index + way; i >= 0 && i < len(r.steps) && way*(i-index) <= reach; i += way {
			near := &r.steps[i]
			if way*(near.line-s.line) <= 0 || near.kind == wrote && near.target != s.target {
				break
			}
			if rooms := near.rooms(); near.kind == wrote && len(rooms) > 0 {
				return p.ofWrite(r.Dungeon, s.target, rooms)
			}
		}
	}
	return solver.Pos{}, false
}

func (l *layer) index(p solver.Pos) (int, bool) {
	rows, cols := l.dungeon.Rows(), l.dungeon.Cols()
	return (p.Row+1)*(cols+2) + p.Col + 1, p.Row >= -1 && p.Col >= -1 && p.Row <= rows && p.Col <= cols
}

// add returns the index of the new entry, or 0 when the place is not on the board.
func (l *layer) add(p solver.Pos, step int, v value, computed bool) int {
	i, ok := l.index(p)
	if !ok {
		return 0
	}
	l.entries = append(l.entries, entry{int32(step), math.MaxInt32, l.latest[i], computed, false, l.dungeon.Contains(p), v})
	l.latest[i] = int32(len(l.entries) - 1)
	l.borderBefore = l.borderBefore || p.Row < 0 || p.Col < 0
	l.borderAfter = l.borderAfter || p.Row == l.dungeon.Rows() || p.Col == l.dungeon.Cols()
	return len(l.entries) - 1
}

// at is what a place holds after a step.
func (l *layer) at(p solver.Pos, step int) (entry, bool) {
	i, ok := l.index(p)
	if !ok {
		return entry{}, false
	}
	at := l.latest[i]
	for at > 0 && int(l.entries[at].step) > step {
		at = l.entries[at].earlier
	}
	return l.entries[at], at > 0 && l.entries[at].value != unset
}

// last is what a place holds at the end of the run.
func (l *layer) last(p solver.Pos) (entry, bool) { return l.at(p, math.MaxInt32) }
