package grid

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/solver"
)

// A Doubt is a place where a reading may be wrong: a number there was left out but
// could be a room, or was taken as a room but could be something else.
type Doubt struct {
	Lines LineRange
	Says  string // a sentence that starts with the lines' numbers, with no full stop

	at, end int // in the text
}

// MaxDoubts is the most doubts that a reading lists. The text may have more.
const MaxDoubts = 20

const separators = " \t,;|"

const partOfWords = "is taken as a dungeon, but it may belong to the words around it"

// doubt records a doubt about the line that holds an offset. says continues a sentence
// whose subject is that line.
func (r *Reading) doubt(at int, says string) { r.doubtIf(true, at, says) }

func (r *Reading) doubtIf(doubtful bool, at int, says string) {
	if doubtful && len(r.Doubts) < MaxDoubts {
		r.Doubts = append(r.Doubts, Doubt{at: at, end: at, Says: says})
	}
}

// finish adds the doubts about the unused text, and gives each doubt its line.
func (r *Reading) finish(whole, text string) {
	// Readings of one text may share their slices.
	r.text, r.respelled, r.Doubts, r.used = whole, text, slices.Clone(r.Doubts[:min(len(r.Doubts), MaxDoubts)]), slices.Clone(r.used)
	slices.SortStableFunc(r.used, func(x, y extent) int { return cmp.Compare(x.start, y.start) })
	from := 0
	for _, e := range r.used {
		r.doubtLeftOut(from, e.start)
		from = max(from, e.end)
	}
	r.doubtLeftOut(from, len(text))
	hashed := strings.HasPrefix(strings.TrimSpace(text[r.used[0].start:]), "#1")
	r.doubtIf(hashed, r.used[0].from, "is taken as rooms, but the number after # may be the row's number")

	slices.SortStableFunc(r.Doubts, func(x, y Doubt) int { return cmp.Compare(x.at, y.at) })
	for i, d := range r.Doubts {
		start, _ := lineAround(text, d.at)
		end, lines := nextAny(text, d.end, "\n"), LineRange{lineOf(whole, d.at), lineOf(whole, d.end)}
		if lines.First < lines.Last { // only numbers that are left out take several lines
			d.Says = "have" + strings.TrimPrefix(d.Says, "has")
		}
		r.Doubts[i] = Doubt{Lines: lines, Says: lines.String() + ", " + quote(text[start:end]) + ", " + d.Says}
	}
	r.Doubts = slices.CompactFunc(r.Doubts, func(x, y Doubt) bool { return x.Says == y.Says })
}

// doubtLeftOut looks in a piece of unused text for numbers that could be rooms. It goes
// by their places, whatever the words: a number could be a room when it stands beside
// another number, fills a cell or a line, or is assigned to an element of a list.
func (r *Reading) doubtLeftOut(from, to int) {
	var (
		text     = r.respelled[:to]
		calls    []bool // for each bracket that is open on this line, whether it is a call or a subscript
		previous string // the last token
		last     int    // the value of the last number
		lastEnd  = -1   // and its end
		doubted  = -2   // the end of the last line with a doubt
	)
	for at := from; at < to && len(r.Doubts) < MaxDoubts; at += len(previous) {
		kind, end := tokenAt(text, at)
		switch token := text[at:end]; {
		case kind == opener:
			calls = append(calls, isLetter(byteAt(previous, 0)) && token != "{" && roleOf(previous) != listsElements || token == "[" && previous == "]")
		case kind == closer:
			calls = calls[:max(0, len(calls)-1)]
		case kind == filler && strings.ContainsAny(token, "\n"):
			calls = calls[:0]
		case token == "need" && strings.HasPrefix(text[end:], `":[[`): // our own JSON has the table of needs beside the dungeon
			end += max(0, strings.Index(text[end:], "]]"))
		case kind == number && (len(calls) == 0 || !calls[len(calls)-1]):
			value, why := room(token, inCode)
			// Digits joined by a mark are a date, a time or the like.
			if why == notNumber || isDigit(byteAt(text, at-1)) || isOneOf(byteAt(text, end), "-/:") && isDigit(byteAt(text, end+1)) {
				break
			}
			beside := lastEnd >= 0 && isBeside(text[lastEnd:at])
			// Two numbers are no row when they are the dungeon's size, 1,000, or Rust's [0; 3].
			isRow := beside && (r.Dungeons[0].Rows() != last || r.Dungeons[0].Cols() != value) &&
				groupMark(text[lastEnd-1:at+digitsAt(text, at)]) == 0 && !(byteAt(text, at-2) == ';' && byteAt(text, end) == ']')
			if isRow || !beside && isAlone(r.respelled, at, end, len(calls) > 0) {
				start, stop := lineAround(text, at)
				r.doubtIf(start != doubted+1, at, "has numbers that are left out, but they may be rooms")
				r.Doubts[len(r.Doubts)-1].end, end, doubted = at, stop, stop
			}
			last, lastEnd = value, end
		}
		previous = text[at:end]
	}
}

// isBeside reports whether what stands between two numbers could stand between rooms.
// A bracket straight after the first starts a remark, as in 7 (2024).
func isBeside(between string) bool {
	return strings.Trim(between, separators+"&\"'`()[]{}") == "" && !isOneOf(byteAt(between, skipBlanks(between, 0)), "([{")
}

// isAlone reports whether a number with no other beside it could be a room.
func isAlone(text string, start, end int, inBrackets bool) bool {
	const padding, near = " \"'`*", 80
	before := strings.TrimRight(text[max(0, start-near):start], padding)
	after := strings.TrimLeft(text[end:min(len(text), end+near)], padding)
	left, right := lastByte(before), byteAt(after, 0)
	switch {
	case left == '=' || left == ':': // as in dungeon[0][1] = 5, or (0, 1): 5
		place := strings.TrimRight(before[:len(before)-1], " +-")
		inside := afterLast(place, "[(")
		return strings.Trim(inside, digits+", ") == "]" && len(inside) > 1 || strings.Trim(inside, digits+", ") == ")" && strings.Contains(inside, ",")
	case inBrackets: // as in [[5]], or in a row that the text's end cuts short
		return !strings.ContainsAny(text[end:], ")]}") ||
			isOneOf(right, "]}") && isOneOf(byteAt(after, 1), "]},") && (strings.HasSuffix(before, "[[") || strings.HasSuffix(before, "{{"))
	case startsNumber(after, skipAny(after, 0, separators)): // the next number decides
		return false
	}
	opens := left == 0 && start < near || isOneOf(left, ",;|\t\n") || isOneOf(left, "]}") && !isOneOf(text[start-1], "]}")
	return opens && (right == 0 || isOneOf(right, ",;|\t[{\n")) && !isUnderResult(text, start, near)
}

// readWithDoubts reads a table of lines, and looks in it for cells that are left out.
// Some columns at its left may be known to number the rows.
func (s source) readWithDoubts(t table, numbering int) Reading {
	r, first := t.read(), t.rows[0]
	if r.err != nil {
		return r
	}
	label, note, endsEmpty := "", "", len(t.rows) > 1
	for i, l := range t.rows {
		afterEmptyRow := i > 0 && (l.gap == emptyRow || l.gap == blankGap && t.width() == 1)
		r.doubtIf(afterEmptyRow, l.start, "comes after an empty row that is left out, but rooms may be missing there")
		if label == "" && numbering == 0 && (l.name == "" || isDigit(l.name[0]) || !l.opens()) {
			label = strings.Trim(s.text[l.start:r.used[i].from], separators+"\"`")
			r.doubtCell(l.start, "starts with ", label, ": the first column is left out as names, but it may be rooms")
		}
		if note == "" {
			note = strings.Trim(s.text[r.used[i].to:l.end()], separators+"\"`")
			r.doubtCell(l.start, "ends with ", note, ": that column is left out, but it may be rooms")
		}
		// A spreadsheet ends each row with its separator when the last column is empty. Typed rows usually have spaces.
		endsEmpty = endsEmpty && len(l.cells) > t.right && l.sep != '|' && !strings.Contains(l.text, " ")
	}
	h := first.header
	namesMore := h.sep == first.sep && first.sep != ' ' && !h.sentence && h.filled > first.filled
	r.doubtIf(note == "" && namesMore, h.start, "names more columns than the rows fill: the empty ones are left out")
	r.doubtIf(note == "" && !namesMore && endsEmpty, first.start, "ends with an empty cell, as every row does: that column is left out")
	return r
}

// doubtRooms looks, in a reading of some lines that have no size, for numbers that may
// not be rooms, and for a row below them that was missed.
func (s source) doubtRooms(r *Reading, rows []*row) {
	d, first, last := r.Dungeons[0], rows[0], rows[len(rows)-1]
	m, n := d.Rows(), d.Cols()
	room := func(row, col int) int { return d.Room(solver.Pos{Row: row, Col: col}) }
	turned := func(col, row int) int { return room(row, col) }
	r.doubtIf(endsWithSums(m, n, room), last.start, "is taken as rooms, but it holds the totals of the rows above it")
	r.doubtIf(endsWithSums(n, m, turned), first.start, "is taken as rooms, but the last column holds the total of each row")

	at := skipAny(s.text, last.end(), spaces)
	l := cutLine(at, s.text[at:nextAny(s.text, at, "\n")], false)
	alike := l.kind == wordsLine && l.sep == ' ' && last.sep == ' ' && l.filled == last.filled && l.numbers > 0
	r.doubtIf(alike && !l.heading && l.name == "" && countWords(l.text) < 2, at, "is left out, but it may be a row with a mistake in it")

	// The rows are like -5,00, or there are several like -5,0.
	_, rest, _ := strings.Cut(first.text, ",0")
	zeros := n == 2 && m > 2 && holds(m, func(i int) bool { return room(i, 1) == 0 }) && !holds(m, func(i int) bool { return room(i, 0) == 0 })
	decimals := zeros || digitsAt(rest, 0) > 0 && !strings.Contains(first.text, `"`)
	r.doubtIf(first.sep == ',' && decimals, first.start, "is cut at each comma, but the comma may be a decimal mark")

	lead := room(0, 0)
	nearlyFits := n == 2 && (room(0, 1) == 2 || lead == 2 && room(0, 1) == m-1) || n == 1 && lead == m-1
	r.doubtIf(m > 1 && first.isPlain() && first.sep == ' ' && lead > 1 && nearlyFits, first.start, "is taken as rooms, but it may be a size")

	// One number is alone among words, or is under words that follow a table.
	all, _ := s.rows()
	introduced := isOneOf(lastByte(strings.TrimRight(s.text[:first.at], " ")), ":=")
	afterTable := first.start > all[0].start && all[1].gap == noGap && first.gap == wordsGap && !introduced
	r.doubtIf(m*n == 1 && r.Name == asRooms && (afterTable || len(all) == 1 && countWords(s.text) > 1), first.start, partOfWords)
}

// doubtCell records a doubt that quotes a cell, unless that is empty.
func (r *Reading) doubtCell(at int, before, cell, after string) {
	if cell != "" {
		r.doubt(at, before+quote(cell)+after)
	}
}

// endsWithSums reports whether the last of m rows holds the sums of the others, in so
// many numbers that it is unlikely to be chance.
func endsWithSums(m, n int, at func(row, col int) int) bool {
	nonZero := 0
	for j := range n {
		sum := 0
		for i := range m - 1 {
			sum += at(i, j)
			if at(i, j) != 0 {
				nonZero++
			}
		}
		if sum != at(m-1, j) {
			return false
		}
	}
	// A single small sum is often chance.
	return m > 2 && nonZero > max(2, n) && (n > 1 || max(at(m-1, 0), -at(m-1, 0)) > 5)
}
