package grid

import (
	"math"
	"slices"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A table is some rows, and the columns of them that must all hold rooms.
type table struct {
	rows        []*row
	left, right int // right is excluded
}

// tableOf takes the columns from the first that holds a number to the last. It leaves out
// words before and after those only where they can be names or notes, and so are not mistyped rooms.
func tableOf(rows []*row) table {
	ragged := slices.ContainsFunc(rows, func(r *row) bool { return len(r.cells) != len(rows[0].cells) })
	t, header := table{rows, math.MaxInt, 0}, rows[0].header
	headed := header.sep == rows[0].sep && header.numbers == 0
	for _, r := range rows {
		if indent := r.lead(); ragged && r.sep == '\t' && indent > 0 { // a spreadsheet would give every row as many tabs
			r.at, r.text = r.place(indent), r.text[r.place(indent)-r.at:]
			r.cells, r.first, r.last = r.cells[indent:], max(0, r.first-indent), max(0, r.last-indent)
		}
		from, to := r.lead(), len(r.cells)
		for to > r.last && (r.cells[to-1].room == emptyCell || headed && r.sep != ' ' && len(rows) > 1) {
			to--
		}
		if r.numbers > 0 && (len(rows) > 1 || headed) && (r.sep != ' ' || r.first < 2) {
			from = r.first
		}
		t.left, t.right = min(t.left, from), max(t.right, to)
	}
	if headed && t.width() > 1 && totals.has(strings.Trim(header.cell(t.right-1), `"*`)) {
		t.right--
	}
	return t
}

func (t table) width() int { return t.right - t.left }

// cells is the part of a row that is in the table's columns.
func (t table) cells(i int) []cell {
	cells := t.rows[i].cells
	return cells[min(t.left, len(cells)):min(t.right, len(cells))]
}

func (t table) room(i, j int) int { return int(t.rows[i].cells[t.left+j].room) }

// fault is the reading that fails at the first cell of a row that is not a room.
func (t table) fault(i int) Reading {
	j := slices.IndexFunc(t.cells(i), cell.isNoRoom)
	return failure(t.rows[i].place(t.left+j), "row %d, column %d: %w", i+1, j+1, t.rows[i].explain(t.left+j))
}

// read takes every cell as a room.
func (t table) read() Reading {
	for i := range t.rows {
		if slices.ContainsFunc(t.cells(i), cell.isNoRoom) {
			return t.fault(i)
		}
	}
	used, width := make([]extent, len(t.rows)), len(t.cells(0))
	for i, r := range t.rows {
		if n := len(t.cells(i)); n != width {
			return failure(r.start, "row %d has %s, row 1 has %d: %w", i+1, prose.Count(n, "room"), width, solver.ErrRagged)
		} else if (r.name == "") != (t.rows[0].name == "") {
			return failure(r.start, "%s is unlike the other rows: give every row a name, or none", quote(r.name+" "+r.text))
		}
		used[i] = extent{r.start, r.end(), r.place(t.left), r.place(t.right)}
	}
	return build(len(t.rows), width, func(p solver.Pos) int { return t.room(p.Row, p.Col) }, used...)
}
