package gridtext

import (
	"cmp"
	"slices"
	"strings"
)

// A Doubt is a place where a reading may be wrong: a number there was left out but
// could be a room, or was taken as a room but could be something else.
type Doubt struct {
	Lines LineRange
	Says  string // a sentence that starts with the lines' numbers, with no full stop

	at, end int32 // in the text
}

// MaxDoubts is the most doubts that a reading lists. The text may have more.
const MaxDoubts = 20

const separators = " \t,;|"

const partOfWords = "is taken as a dungeon, but it may belong to the words around it"

// doubt records a doubt about the line that holds an offset. says continues a sentence
// whose subject is that line.
func (r *Reading) doubt(at int32, says string) {
	if len(r.Doubts) < MaxDoubts {
		r.Doubts = append(r.Doubts, Doubt{at: at, end: at, Says: says})
	}
}

// finish adds the doubts about the unused text, and gives each doubt its line.
func (r *Reading) finish(text string) {
	r.text = text
	r.used = slices.Clone(r.used)
	slices.SortFunc(r.used, func(x, y extent) int { return cmp.Compare(x.start, y.start) })
	r.Doubts = slices.Clip(r.Doubts)
	from := 0
	for _, e := range r.used {
		r.doubtLeftOut(from, int(e.start))
		from = max(from, int(e.end))
	}
	r.doubtLeftOut(from, len(text))
	if first := r.used[0]; strings.HasPrefix(strings.TrimSpace(text[first.start:first.to]), "#1") {
		r.doubt(first.from, "is taken as rooms, but the number after # may be the row's number")
	}

	slices.SortStableFunc(r.Doubts, func(x, y Doubt) int { return cmp.Compare(x.at, y.at) })
	r.Doubts = r.Doubts[:min(len(r.Doubts), MaxDoubts)]
	for i, d := range r.Doubts {
		start, end := rowAround(text, int(d.at))
		lines := LineRange{lineOf(text, int(d.at)), lineOf(text, int(d.end))}
		if lines.First < lines.Last { // only numbers that are left out take several lines
			d.Says = "have" + strings.TrimPrefix(d.Says, "has")
			_, end = rowAround(text, int(d.end))
		}
		r.Doubts[i] = Doubt{Lines: lines, Says: lines.String() + ", " + quote(text[start:end]) + ", " + d.Says}
	}
	r.Doubts = slices.CompactFunc(r.Doubts, func(x, y Doubt) bool { return x.Says == y.Says })
}

// doubtLeftOut looks in a piece of unused text for numbers that could be rooms. It goes
// by their places, whatever the words: a number could be a room when it stands beside
// another number, fills a cell or a line, or is assigned to an element of a list.
func (r *Reading) doubtLeftOut(from, to int) {
	text := r.text[:to]
	var (
		calls   []bool // for each bracket that is open on this line, whether it is a call or a subscript
		name    string // the last token, if it is a word
		lastEnd int    // of the number before this one, or 0 if anything but separators came between
		last    int    // its value
		doubted = -1   // the end of the last line with a doubt
	)
	for at := from; at < to && len(r.Doubts) < MaxDoubts; {
		kind, end := tokenAt(text, at)
		token := text[at:end]
		switch kind {
		case opener:
			if lastEnd > 0 && skipBlanks(text, lastEnd) == at {
				lastEnd = 0
			}
			calls = append(calls, name != "" && token != "{" && roleOf(name) != lists || token == "[" && byteAt(text, at-1) == ']')
		case closer:
			calls = calls[:max(0, len(calls)-1)]
		case filler:
			if strings.ContainsAny(token, breaks) {
				calls, lastEnd = calls[:0], 0
			} else if isOneOf(token[0], "<>&%?") {
				lastEnd = 0
			}
		case word, naming, operator:
			lastEnd = 0
			// Our own JSON has the table of needs beside the dungeon.
			if token == "need" && strings.HasPrefix(text[end:], `":[[`) {
				end += max(0, strings.Index(text[end:], "]]"))
			}
		case number:
			value, why := room(token, inCode)
			// Digits joined by a mark are a date, a time or the like.
			joined := isDigit(byteAt(text, at-1)) || isOneOf(byteAt(text, end), "-/:") && isDigit(byteAt(text, end+1))
			if why == notNumber || joined || len(calls) > 0 && calls[len(calls)-1] {
				lastEnd = 0
				break
			}
			// Two numbers are no row when they are the dungeon's size, 1,000, or Rust's [0; 3].
			beside := lastEnd > 0 && (startsNumber(text, skipAny(text, end, separators)) ||
				!r.hasSize(last, value) && groupMark(text[lastEnd-1:at+digitsAt(text, at)]) == 0 && !(byteAt(text, at-2) == ';' && byteAt(text, end) == ']'))
			if beside || lastEnd == 0 && r.isAlone(at, end, len(calls) > 0) {
				start, stop := rowAround(text, at)
				if doubted >= 0 && start == doubted+1 {
					r.Doubts[len(r.Doubts)-1].end = int32(at)
				} else {
					r.doubt(int32(at), "has numbers that are left out, but they may be rooms")
				}
				end, doubted = stop, stop
			}
			last, lastEnd = value, end
		}
		if name = ""; kind == word {
			name = token
		}
		at = end
	}
}

// hasSize reports whether two numbers are the size of the reading's first dungeon.
func (r *Reading) hasSize(rows, cols int) bool {
	return r.Dungeons[0].Rows() == rows && r.Dungeons[0].Cols() == cols
}

// isAlone reports whether a number with no other before it could be a room.
func (r *Reading) isAlone(start, end int, inBrackets bool) bool {
	const padding, near = " \"'`*" + lineEnd, 80
	before := strings.TrimRight(r.text[max(0, start-near):start], padding)
	after := strings.TrimLeft(r.text[end:min(len(r.text), end+near)], padding)
	left, right := lastByte(before), byteAt(after, 0)
	switch {
	case left == '=' || left == ':': // as in dungeon[0][1] = 5, or (0, 1): 5
		return endsWithPlace(strings.TrimRight(before, " +-=:")) && !strings.HasSuffix(before, "==")
	case inBrackets: // as in [[5]]
		return isOneOf(right, "]}") && isOneOf(byteAt(after, 1), "]},") && (strings.HasSuffix(before, "[[") || strings.HasSuffix(before, "{{"))
	case isOneOf(right, separators) && startsNumber(after, skipAny(after, 0, separators)): // the next number decides
		return false
	case left == 0 && start < near || isOneOf(left, breaks):
		if headsResult(afterLast(strings.TrimSpace(before), breaks)) {
			return false
		}
	case !isOneOf(left, ",;|\t]}"), isOneOf(r.text[start-1], "]}"):
		return false
	}
	return right == 0 || isOneOf(right, ",;|\t[{"+breaks)
}

// endsWithPlace reports whether a text ends with numbers in brackets, such as [1] or (0, 1).
func endsWithPlace(text string) bool {
	if !isOneOf(lastByte(text), "])") || !isDigit(byteAt(text, len(text)-2)) {
		return false
	}
	open := strings.TrimRight(text[:len(text)-1], digits+", ")
	return strings.HasSuffix(open, "[") || strings.HasSuffix(open, "(") && strings.Contains(text[len(open):], ",")
}

// countWords counts the runs of two or more letters, and stops at ten.
func countWords(text string) int {
	n := 0
	for at := 0; at < len(text) && n < 10; at++ {
		length := len(firstWord(text[at:]))
		if at += length; length > 1 {
			n++
		}
	}
	return n
}
