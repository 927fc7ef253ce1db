package replay

import (
	"slices"

	"dungeongame/solver"
)

// A layout is a way in which indexes can stand for rooms.
type layout uint8

const (
	asGrid   layout = iota // [row][col]
	asFlat                 // [row*stride + col]
	asRow                  // [col], used again for each row
	asColumn               // [row], used again for each column
	asCalls                // two arguments of a recursive function
)

// A placement says which room an element or a call stands for.
type placement struct {
	layout
	offset         int  // the index of the first room: 1 after a border
	reversed       bool // indexes count from the princess
	padding        int  // asFlat: the stride less the number of columns
	rowArg, colArg int  // asCalls
}

func (p placement) rolling() bool { return p.layout == asRow || p.layout == asColumn }

// room is the place of a pair of indexes. It may be outside the dungeon.
func (p placement) room(d solver.Dungeon, row, col int) solver.Pos {
	if stride := d.Cols() + p.padding; p.layout == asFlat {
		row, col = col/stride, col%stride
	}
	row, col = row-p.offset, col-p.offset
	if p.reversed {
		row, col = d.Rows()-1-row, d.Cols()-1-col
	}
	return solver.Pos{Row: row, Col: col}
}

// ofCall is the place of a call.
func (p placement) ofCall(d solver.Dungeon, c *call) (solver.Pos, bool) {
	if max(p.rowArg, p.colArg) >= len(c.args) {
		return solver.Pos{}, false
	}
	return p.room(d, int(c.args[p.rowArg].number), int(c.args[p.colArg].number)), true
}

// ofWrite is the place of a written element. For an element of a single row
// there must be a room that was read for it, which tells the row.
func (p placement) ofWrite(d solver.Dungeon, e element, rooms []solver.Pos) (solver.Pos, bool) {
	if !p.rolling() {
		return p.room(d, e.row, e.col), true
	}
	at := p.room(d, e.col, e.col)
	if p.layout == asRow {
		at.Row = rooms[0].Row
	} else {
		at.Col = rooms[0].Col
	}
	return at, !slices.ContainsFunc(rooms, func(room solver.Pos) bool { return room != at })
}

func (s *step) rooms() (rooms []solver.Pos) {
	for _, r := range s.reads {
		if r.room {
			rooms = append(rooms, solver.Pos{Row: r.row, Col: r.col})
		}
	}
	return rooms
}

// fit says how well a place agrees with the rooms that were read for it: 2 if
// it is one of them, and 1 if the knight's next room is.
func fit(at solver.Pos, rooms []solver.Pos) int {
	switch {
	case slices.Contains(rooms, at):
		return 2
	case slices.Contains(rooms, at.Next(solver.Down)), slices.Contains(rooms, at.Next(solver.Right)):
		return 1
	}
	return 0
}

// A source is an array or a recursive function whose values can be laid over the rooms.
type source struct {
	name string
	rank int // the number of indexes of an element: 1 or 2; 0 for a function
}

func (s source) String() string {
	if s.rank == 0 {
		return s.name + "()"
	}
	return s.name
}

// source is what a step gave a value to.
func (s *step) source() source {
	if s.target.array != nil {
		return s.target.array.source
	}
	return source{name: s.call.function}
}

// candidates are the placements to try for a source, the most usual first.
func (s source) candidates() (all []placement) {
	const maxArgs = 5
	var plain []placement
	switch s.rank {
	case 0:
		for row := range maxArgs {
			for col := range maxArgs {
				if row != col {
					plain = append(plain, placement{layout: asCalls, rowArg: row, colArg: col})
				}
			}
		}
	case 1:
		plain = []placement{{layout: asRow}, {layout: asColumn}, {layout: asFlat}, {layout: asFlat, padding: 1}}
	default:
		plain = []placement{{layout: asGrid}, {layout: asRow}, {layout: asColumn}}
	}
	for _, p := range plain {
		for variant := range 4 {
			p.offset, p.reversed = variant%2, variant >= 2
			all = append(all, p)
		}
	}
	return all
}

// A placed source is one whose placement is known.
type placed struct {
	source
	placement
	rooms       int          // how many got a value, in all the probes
	conventions []convention // the closest first
	proven      bool         // the first holds wherever the code is right
	rowsApart   bool         // a write shows only in the row that it names, though the rows are one list
}

// A poll compares the placements of a source with what the code did.
type poll struct {
	source
	candidates   []placement
	points       []int
	voters       int  // the writes for which a room was read
	small, large bool // in some run the array was smaller than the dungeon, or larger than it and a border
}

// maxVoters is how many writes of one run are enough to tell a placement.
const maxVoters = 300

// placeSources finds, for each array and recursive function of these runs, the
// placement that agrees best with the rooms that the code read as it wrote. A
// source with which none agrees is left out.
func placeSources(runs []*recording) (found []placed) {
	var polls []*poll
	for _, r := range runs {
		votes := 0
		for i := range r.steps {
			s := &r.steps[i]
			if s.kind != wrote && (s.kind != returned || !r.recursive[s.call.function]) {
				continue
			}
			at := slices.IndexFunc(polls, func(p *poll) bool { return p.source == s.source() })
			if at < 0 {
				candidates := s.source().candidates()
				at, polls = len(polls), append(polls, &poll{source: s.source(), candidates: candidates, points: make([]int, len(candidates))})
			}
			votes++
			if votes <= maxVoters*len(polls) {
				polls[at].vote(r.Dungeon, s)
			}
		}
	}
	for _, p := range polls {
		if winner, ok := p.winner(); ok {
			found = append(found, placed{source: p.source, placement: winner})
		}
	}
	return found
}

func (p *poll) vote(d solver.Dungeon, s *step) {
	rooms := s.rooms()
	if a := s.target.array; a == nil {
		rooms = s.call.rooms
	} else if !a.keyed {
		p.small = p.small || a.rows < d.Rows() || a.cols < d.Cols()
		p.large = p.large || a.rows > d.Rows()+1 || a.cols > d.Cols()+1
	}
	if len(rooms) == 0 {
		return
	}
	p.voters++
	for i, candidate := range p.candidates {
		at, ok := candidate.ofWrite(d, s.target, rooms)
		if candidate.layout == asCalls {
			at, ok = candidate.ofCall(d, s.call)
		}
		if ok {
			p.points[i] += fit(at, rooms)
		}
	}
}

func (p *poll) winner() (placement, bool) {
	if p.voters == 0 {
		// The code took the rooms from a loop, not by index, so only the shape tells.
		return p.candidates[0], p.rank == 2 && !p.small && !p.large
	}
	best := 0
	for i, candidate := range p.candidates {
		// A table with a row for each row of rooms is not used again.
		if p.points[i] > p.points[best] && (p.rank != 2 || !candidate.rolling() || p.small) {
			best = i
		}
	}
	least := p.voters
	if p.candidates[best].rolling() {
		least += p.voters / 2 // only one index has to agree, which is often chance
	}
	return p.candidates[best], p.points[best] >= least
}
