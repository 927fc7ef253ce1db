package gridtext

import (
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// A layout is one way in which judges give their input.
type layout struct {
	counted bool // the number of dungeons comes first
	square  bool // one number gives both sides
}

// sized reads rows as judge input, where each dungeon follows its size. When no layout
// fits it returns nothing, and an error if one of them fitted the first rows.
func (t *table) sized(rows []line) ([]solver.Dungeon, error) {
	if rows[0].kind != plainRow || rows[0].sep == '|' || len(rows) == 1 && rows[0].sep != ' ' || len(rows) > 1 && rows[0].lead > rows[1].lead {
		return nil, nil
	}
	if oneLine := len(rows) == 1; oneLine && rows[0].rooms < 3 || !oneLine && rows[0].rooms > 2 {
		return nil, nil
	}
	var nearest error
	for _, l := range []layout{{counted: true}, {}, {counted: true, square: true}, {square: true}} {
		in := input{table: t, rows: rows}
		dungeons, err := in.read(l)
		if dungeons != nil {
			return dungeons, nil
		}
		if nearest == nil && in.likely {
			nearest = err()
		}
	}
	return nil, nearest
}

// An input is a place in rows of numbers.
type input struct {
	*table
	rows   []line
	col    int
	likely bool // a size was followed by a row that fits it and could not be a size
}

// lazyError returns a function that makes an error. Most errors are never shown, and
// finding the line's number is slow.
func (in *input) lazyError(at line, format string, args ...any) func() error {
	return func() error { return faultAt(in.text, int(at.at), format, args...) }
}

// read gives the dungeons, or a function that makes the error.
func (in *input) read(l layout) ([]solver.Dungeon, func() error) {
	first := in.rows[0]
	oneLine := len(in.rows) == 1
	count := 0
	if l.counted {
		if count = in.next(); count < 1 || in.col > 0 && !oneLine {
			return nil, nil
		}
	}
	var dungeons []solver.Dungeon
	for len(in.rows) > 0 && len(dungeons) <= maxDungeons && (!l.counted || len(dungeons) < count) {
		size := in.rows[0]
		m := in.next()
		n := m
		if !l.square {
			n = in.next()
		}
		if m == 0 && n == 0 && len(in.rows) == 0 && dungeons != nil && !l.counted && first.rooms == 2 {
			break // the line that ends the input
		}
		if m < 1 || n < 1 || l.square && (m < 2 || oneLine) || in.col > 0 && !oneLine {
			return nil, in.lazyError(size, "%s is neither a size nor a row that the last size allows: fix the size or the rows", quote(in.show(size)))
		}
		d, why := in.dungeon(m, n, size, oneLine, l.counted)
		if why != nil {
			return nil, why
		}
		if dungeons = append(dungeons, d); oneLine && !l.counted {
			break
		}
	}
	switch {
	case len(dungeons) > maxDungeons: // Read refuses them
	case len(in.rows) > 0:
		return nil, in.lazyError(in.rows[0], "%s comes after the last dungeon: fix the count of dungeons, or a size", quote(in.show(in.rows[0])))
	case len(dungeons) < count:
		return nil, in.lazyError(first, "it counts %s, and the text has %d: fix the count, or copy the text to its end", prose.Count(count, "dungeon"), len(dungeons))
	}
	return dungeons, nil
}

// next takes one number, or -1 at the end.
func (in *input) next() int {
	if len(in.rows) == 0 {
		return -1
	}
	n := in.room(in.rows[0], in.col)
	if in.col++; in.col == int(in.rows[0].rooms) {
		in.rows, in.col = in.rows[1:], 0
	}
	return n
}

// dungeon takes m rows of n rooms: a row on each line, all on one, or one on each.
// Any other wrapping is more likely a mistake.
func (in *input) dungeon(m, n int, size line, oneLine, counted bool) (solver.Dungeon, func() error) {
	perLine := n
	if len(in.rows) > 0 {
		if left := int(in.rows[0].rooms) - in.col; left == 1 && !oneLine && size.sep == ' ' || left == m*n || oneLine && left > m*n {
			perLine = min(left, m*n)
		}
	}
	for i := range m * n / perLine {
		if i == len(in.rows) {
			return solver.Dungeon{}, in.lazyError(size, "the size is %d × %d, and the text ends after %s: fix the size, or copy the text to its end", m, n, prose.Count(i*perLine/n, "row"))
		}
		if got := int(in.rows[i].rooms) - in.col; got != perLine && !(oneLine && got > perLine) {
			return solver.Dungeon{}, in.lazyError(in.rows[i], "row %d has %s, and the size above it says %d: %w", i+1, prose.Count(got, "room"), n, solver.ErrRagged)
		}
		in.likely = in.likely || size.rooms == 2 && perLine == n && (n > 2 || counted)
	}
	d, err := solver.Build(m, n, func(solver.Pos) int { return in.next() })
	if err != nil {
		return solver.Dungeon{}, in.lazyError(size, "%w", err)
	}
	return d, nil
}
