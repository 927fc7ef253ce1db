package grid

import (
	"cmp"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// An input is a place in rows of numbers that are taken as judge input.
type input struct {
	*table
	rows    []line
	col     int
	oneLine bool
	counted bool // the number of dungeons comes first
	square  bool // one number gives both sides
	likely  bool // a size was followed by a row that fits it and could not be a size
}

// sized reads rows as judge input, where each dungeon follows its size. When no layout
// fits it returns nothing, and an error if one of them fitted the first rows.
func (t *table) sized(rows []line) (_ []solver.Dungeon, nearest error) {
	// A size has a line of one or two numbers, unless the whole input is on one line.
	first, oneLine := rows[0], len(rows) == 1
	if first.kind != plainRow || first.sep == '|' || oneLine && (first.sep != ' ' || first.rooms < 3) || !oneLine && (first.rooms > 2 || first.lead > rows[1].lead) {
		return nil, nil
	}
	for _, in := range []input{{counted: true}, {}, {counted: true, square: true}, {square: true}} {
		in.table, in.rows, in.oneLine = t, rows, oneLine
		if dungeons, err := in.read(); err == nil {
			return dungeons, nil
		} else if in.likely {
			nearest = cmp.Or(nearest, err)
		}
	}
	return nil, nearest
}

func (in *input) read() (dungeons []solver.Dungeon, _ error) {
	first, count := in.rows[0], maxLines
	if in.counted {
		count = in.next()
		if count < 1 || in.col > 0 && !in.oneLine {
			return nil, errNoRooms
		}
	}
	for len(in.rows) > 0 && len(dungeons) < count {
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
			return nil, faultAt(size.at, "%s is neither a size nor a row that the last size allows: fix the size or the rows", quote(in.show(size)))
		}
		d, err := in.dungeon(m, n, size)
		dungeons = append(dungeons, d)
		if err != nil || len(dungeons) > maxDungeons { // Read refuses so many
			return dungeons, err
		}
	}
	if len(in.rows) > 0 {
		return nil, faultAt(in.rows[0].at, "%s comes after the last dungeon: fix the count of dungeons, or a size", quote(in.show(in.rows[0])))
	} else if in.counted && len(dungeons) < count {
		return nil, faultAt(first.at, "it counts %s, and the text has %d: fix the count, or copy the text to its end", prose.Count(count, "dungeon"), len(dungeons))
	}
	return dungeons, nil
}

// next takes one number, or -1 at the end.
func (in *input) next() int {
	if len(in.rows) == 0 {
		return -1
	}
	n := in.room(in.rows[0], in.col)
	in.col++
	if in.col == in.rows[0].rooms {
		in.rows, in.col = in.rows[1:], 0
	}
	return n
}

// dungeon takes m rows of n rooms: a row on each line, all on one, or one on each.
// Any other wrapping is more likely a mistake.
func (in *input) dungeon(m, n int, size line) (solver.Dungeon, error) {
	for i, perLine := 0, n; i < m*n/perLine; i++ {
		if i == len(in.rows) {
			return solver.Dungeon{}, faultAt(size.at, "the size is %d × %d, and the text ends after %s: fix the size, or copy the text to its end", m, n, prose.Count(i*perLine/n, "row"))
		}
		got := in.rows[i].rooms - in.col
		if i == 0 && (got == 1 && size.sep == ' ' || got == m*n || in.oneLine && got > m*n) {
			perLine = min(got, m*n)
		} else if got != perLine {
			return solver.Dungeon{}, faultAt(in.rows[i].at, "row %d has %s, and the size above it says %d: %w", i+1, prose.Count(got, "room"), n, solver.ErrRagged)
		}
		in.likely = in.likely || size.rooms == 2 && perLine == n && (n > 2 || in.counted)
	}
	return build(size.at, m, n, func(solver.Pos) int { return in.next() })
}
