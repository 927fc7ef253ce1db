package grid

import (
	"slices"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// readJudge finds judge input, where each dungeon follows its size.
func readJudge(s source) finding {
	rows, _ := s.rows() // readCells reports the error
	if len(rows) == 0 {
		return finding{}
	}
	sized, sure := readSized(rows)
	if sized.err == nil {
		// The size may also be rooms, if it is as wide as the other rows.
		first, d, others := rows[0], sized.Dungeons[0], s.readTable(rows)
		if first.sep == ' ' && first.numbers == 2 || len(rows) == 1 && min(d.Rows(), d.Cols()) > 1 {
			return s.rankRows(rows, choice(slices.Insert(others, 0, sized)...))
		}
		return s.rankRows(rows, choice(append(others, sized)...))
	}
	// A page may have several inputs, and other tables, each under a heading.
	var inputs []Reading
	for _, part := range parts(rows, func(i int) bool { return rows[i].gap == wordsGap }) {
		if len(part) > 1 && len(part) < len(rows) {
			if input, sure := readSized(part); sure {
				inputs = append(inputs, input)
			}
		}
	}
	if inputs != nil {
		sized = together(asHeader, "the first numbers under each heading give the size", inputs...)
	} else if !sure {
		return finding{}
	}
	return sole(certain, sized)
}

// An input is a place in rows of numbers that are taken as judge input.
type input struct {
	rows    []*row
	col     int
	oneLine bool
	counted bool // the number of dungeons comes first
	square  bool // one number gives both sides
	sure    bool // a size was followed by a row that fits it and could not be a size
}

// readSized tries each layout of judge input. sure says that the rows are meant as judge input, even if they fail.
func readSized(rows []*row) (nearest Reading, sure bool) {
	nearest = refused(errNoRooms)
	// A size has a line of one or two numbers, unless the whole input is on one line.
	first, oneLine := rows[0], len(rows) == 1
	if first.sep == '|' || oneLine && (first.sep != ' ' || first.numbers < 3) || !oneLine && (first.numbers > 2 || first.first > rows[1].first) {
		return nearest, false
	}
	for _, in := range []input{{counted: true}, {}, {counted: true, square: true}, {square: true}} {
		in.rows, in.oneLine = rows, oneLine
		if r := in.read(); r.err == nil {
			r.used = make([]extent, len(rows))
			for i, l := range rows {
				r.used[i] = wholeExtent(l.start, l.end())
			}
			if !oneLine && first.numbers == 2 {
				return r.as(asHeader, "the first line, "+excerpt(first.text)+", is the size"), in.sure
			}
			return r.as(asHeader, "the first numbers give the size"), in.sure || first.numbers < rows[len(rows)-1].numbers
		} else if in.sure && !sure {
			nearest, sure = r, true
		}
	}
	return nearest, sure
}

func (in *input) read() (all Reading) {
	first, count := in.rows[0], maxLines
	if in.counted {
		count = in.next()
	}
	if count < 1 || in.col > 0 && !in.oneLine {
		return refused(errNoRooms)
	}
	for len(in.rows) > 0 && len(all.Dungeons) < count {
		size := in.rows[0]
		m := in.next()
		n := m
		if !in.square {
			n = in.next()
		}
		if m == 0 && n == 0 && len(in.rows) == 0 && all.Dungeons != nil && !in.counted && first.numbers == 2 {
			break // the line that ends the input
		} else if m < 1 || n < 1 || in.square && (m < 2 || in.oneLine) || in.col > 0 && !in.oneLine {
			return failure(size.at, "%s is neither a size nor a row that the last size allows: fix the size or the rows", quote(size.text))
		}
		r := in.dungeon(m, n, size)
		all.Dungeons = append(all.Dungeons, r.Dungeons...)
		if r.err != nil {
			return r
		} else if len(all.Dungeons) > maxDungeons { // Read refuses so many
			return all
		}
	}
	if len(in.rows) > 0 {
		return failure(in.rows[0].at, "%s comes after the last dungeon: fix the count of dungeons, or a size", quote(in.rows[0].text))
	} else if in.counted && len(all.Dungeons) < count {
		return failure(first.at, "it counts %s, and the text has %d: fix the count, or copy the text to its end", prose.Count(count, "dungeon"), len(all.Dungeons))
	}
	return all
}

// next takes one number. It gives -1 at the end, and on a line that holds anything but rooms.
func (in *input) next() int {
	if len(in.rows) == 0 || in.col == 0 && !in.rows[0].isPlain() {
		return -1
	}
	n := int(in.rows[0].span()[in.col].room)
	in.col++
	if in.col == in.rows[0].numbers {
		in.rows, in.col = in.rows[1:], 0
	}
	return n
}

// dungeon takes m rows of n rooms: a row on each line, all on one, or one on each.
// Any other wrapping is more likely a mistake.
func (in *input) dungeon(m, n int, size *row) Reading {
	for i, perLine := 0, n; i < m*n/perLine; i++ {
		if i == len(in.rows) || in.rows[i].name != "" {
			return failure(size.at, "the size is %d × %d, and the text ends after %s: fix the size, or copy the text to its end", m, n, prose.Count(i*perLine/n, "row"))
		}
		r := in.rows[i]
		got := r.filled - in.col
		in.sure = in.sure || !in.square && !in.oneLine && got == n && (n > 2 || in.counted && size.numbers == 2)
		if in.col == 0 && !r.isPlain() {
			return table{in.rows, r.lead(), len(r.cells)}.fault(i)
		} else if i == 0 && (got == 1 && size.sep == ' ' || got == m*n || in.oneLine && got > m*n) {
			perLine = min(got, m*n)
		} else if got != perLine {
			return failure(r.at, "row %d has %s, and the size above it says %d: %w", i+1, prose.Count(got, "room"), n, solver.ErrRagged)
		}
	}
	return build(m, n, func(solver.Pos) int { return in.next() }, extent{start: size.at})
}
