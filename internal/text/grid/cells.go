package grid

import (
	"iter"
	"strings"
	"unicode"

	"dungeongame/solver"
)

// cells cuts a row at a separator, where ' ' stands for any run of spaces. It yields
// each cell, trimmed, with its offset. A cell in double quotes may hold the separator.
func cells(row string, sep byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := 0; i <= len(row); i++ {
			i = skip(row, i, func(c byte) bool { return isSpace(c) && (sep == ' ' || c != sep) })
			if i == len(row) && sep == ' ' {
				return
			}
			start := i
			if byteAt(row, i) == '"' {
				i += 1 + max(0, strings.IndexByte(row[i+1:], '"'))
			}
			i = skip(row, i, func(c byte) bool { return c != sep && (sep != ' ' || !isSpace(c)) })
			if !yield(start, strings.TrimSpace(row[start:i])) {
				return
			}
		}
	}
}

// appendPlain quickly reads a row that has only valid rooms in digits, with one
// separator between them. Large dungeons are written so, and calls are slow in wasm.
func appendPlain(rooms []int32, row string, sep byte) (_ []int32, ok bool) {
	had := len(rooms)
	for i := 0; ; i++ {
		i = skip(row, i, func(c byte) bool { return c == ' ' || c != sep && isSpace(c) })
		sign := int32(1)
		if i < len(row) && row[i] == '-' {
			sign, i = -1, i+1
		}
		start, value := i, int32(0)
		for ; i < len(row) && isDigit(row[i]) && value <= solver.MaxRoom; i++ {
			value = value*10 + int32(row[i]-'0')
		}
		if i == start || value > solver.MaxRoom || row[start] == '0' && i > start+1 {
			return rooms[:had], false
		}
		rooms = append(rooms, sign*value)
		i = skip(row, i, func(c byte) bool { return c == ' ' && sep != ' ' })
		if i == len(row) {
			return rooms, true
		} else if row[i] != sep {
			return rooms[:had], false
		}
	}
}

// A fault is the first place where a row is not rooms, or a list is not a dungeon.
type fault struct {
	at, col int
	cell    string
	why     flaw
}

// inRow is the error for a cell's fault. Its row and column count from 0.
func (f fault) inRow(row int) error {
	return faultAt(f.at, "row %d, column %d: %w", row+1, f.col+1, f.why.explain(f.cell))
}

// inList is the error for a list's fault.
func (f fault) inList(text string) error {
	if f.why == notRow {
		text = text[:nextAny(text, f.at, ",]}\n")]
	}
	return faultAt(f.at, "%w", f.why.explain(text[f.at:]))
}

// build makes a dungeon, and names the line at an offset if its size is refused.
func build(at int, rows, cols int, room func(solver.Pos) int) (solver.Dungeon, error) {
	d, err := solver.Build(rows, cols, room)
	if err != nil {
		return d, faultAt(at, "%w", err)
	}
	return d, nil
}

// quote shows a piece of the text in a message: short, on one line and printable.
func quote(piece string) string { return "“" + excerpt(piece) + "”" }

func excerpt(piece string) string {
	const most = 24
	piece = strings.TrimSpace(piece)
	words := strings.FieldsFunc(piece[:min(len(piece), 1000)], func(r rune) bool { return r == ' ' || unicode.IsControl(r) })
	shown := []rune(strings.Join(words, " "))
	if len(shown) > most {
		return string(shown[:most]) + "…"
	}
	return string(shown)
}
