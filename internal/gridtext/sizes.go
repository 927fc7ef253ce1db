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
	// A size has a line of one or two numbers, unless the whole input is on one line.
	first, oneLine := rows[0], len(rows) == 1
	if first.kind != plainRow || first.sep == '|' || oneLine && (first.sep != ' ' || first.rooms < 3) || !oneLine && (first.rooms > 2 || first.lead > rows[1].lead) {
		return nil, nil
	}
	var nearest error
	for _, l := range []layout{{counted: true}, {}, {counted: true, square: true}, {square: true}} {
		in := input{table: t, layout: l, rows: rows, oneLine: oneLine}
		if dungeons, err := in.read(); dungeons != nil {
			return dungeons, nil
		} else if nearest == nil && in.likely {
			nearest = err()
		}
	}
	return nil, nearest
}

// An input is a place in rows of numbers.
type input struct {
	*table
	layout
	oneLine bool
	rows    []line
	col     int
	likely  bool // a size was followed by a row that fits it and could not be a size
}

// lazyError returns a function that makes an error. Most errors are never shown, and
// finding the line's number is slow.
func (in *input) lazyError(at line, format string, args ...any) func() error {
	return func() error { return faultAt(in.text, int(at.at), format, args...) }
}

// read gives the dungeons, or a function that makes the error.
func (in *input) read() ([]solver.Dungeon, func() error) {
	first := in.rows[0]
	count := 0
	if in.counted {
		if count = in.next(); count < 1 || in.col > 0 && !in.oneLine {
			return nil, nil
		}
	}
	var dungeons []solver.Dungeon
	for len(in.rows) > 0 && len(dungeons) <= maxDungeons && (!in.counted || len(dungeons) < count) {
		size := in.rows[0]
		m := in.next()
		n := m
		if !in.square {
			n = in.next()
		}
		if m == 0 && n == 0 && len(in.rows) == 0 && dungeons != nil && !in.counted && first.rooms == 2 {
			break // the line that ends the input
		}
		if m < 1 || n < 1 || in.square && (m < 2 || in.oneLine) || in.col > 0 && !in.oneLine {
			return nil, in.lazyError(size, "%s is neither a size nor a row that the last size allows: fix the size or the rows", quote(in.show(size)))
		}
		d, why := in.dungeon(m, n, size)
		if why != nil {
			return nil, why
		}
		if dungeons = append(dungeons, d); in.oneLine && !in.counted {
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
func (in *input) dungeon(m, n int, size line) (solver.Dungeon, func() error) {
	perLine := n
	if len(in.rows) > 0 {
		if left := int(in.rows[0].rooms) - in.col; left == 1 && !in.oneLine && size.sep == ' ' || left == m*n || in.oneLine && left > m*n {
			perLine = min(left, m*n)
		}
	}
	for i := range m * n / perLine {
		if i == len(in.rows) {
			return solver.Dungeon{}, in.lazyError(size, "the size is %d × %d, and the text ends after %s: fix the size, or copy the text to its end", m, n, prose.Count(i*perLine/n, "row"))
		}
		if got := int(in.rows[i].rooms) - in.col; got != perLine && !(in.oneLine && got > perLine) {
			return solver.Dungeon{}, in.lazyError(in.rows[i], "row %d has %s, and the size above it says %d: %w", i+1, prose.Count(got, "room"), n, solver.ErrRagged)
		}
		in.likely = in.likely || size.rooms == 2 && perLine == n && (n > 2 || in.counted)
	}
	d, err := solver.Build(m, n, func(solver.Pos) int { return in.next() })
	if err != nil {
		return solver.Dungeon{}, in.lazyError(size, "%w", err)
	}
	return d, nil
}
