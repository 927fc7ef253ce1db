package grid

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Room reads one typed room. An error says what is wrong, for people.
func Room(text string) (int, error) {
	text = strings.TrimSpace(normalise(text))
	n, why := room(text, typed)
	if why != valid {
		return 0, why.explain(text)
	}
	return n, nil
}

// A Field is a place other than a room where the user types a whole number.
type Field struct {
	Name     string // as in "the health"
	Min, Max int    // within ±2,147,483,647
	Example  int
}

// Read reads the field's text. An error names the field and says what it takes.
func (f Field) Read(text string) (int, error) {
	text = strings.TrimSpace(normalise(text))
	n, why := integer(text, typed)
	switch {
	case why == empty:
		return 0, fmt.Errorf("%s is empty: write a whole number, such as %s", f.Name, prose.Number(f.Example))
	case why == tooLarge, why == valid && (n < f.Min || n > f.Max):
		return 0, fmt.Errorf("%s is %w: %s must be from %s to %s", quote(text), solver.ErrLimit, f.Name, grouped(f.Min), grouped(f.Max))
	case why == twoWays:
		return 0, why.explain(text)
	case why != valid:
		return 0, fmt.Errorf("%s is not a whole number: write %s as one, such as %s", quote(text), f.Name, prose.Number(f.Example))
	}
	return n, nil
}

func grouped(n int) string {
	if n < 0 {
		return "−" + grouped(-n)
	}
	return prose.Grouped(strconv.Itoa(n))
}

// A style is where a number stands, which decides how it may be spelled.
type style uint8

const (
	typed        style = iota // 1,000
	inCode                    // 0x10, 5L, int64(5), and (5) is 5
	inTable                   // 1,000, **5**, and (5) is -5
	inSemicolons              // as inTable, and 1 000
)

// A flaw is why a cell is not a room, or a list is not a dungeon. %s is the text at fault.
// It is not an error value because most flawed cells are in titles, and are never reported.
type flaw string

const (
	valid     flaw = ""
	empty     flaw = "there is no number: write 0 for an empty room"
	notNumber flaw = "%s is not a number: write a whole number, such as −5"
	fraction  flaw = "%s is not a whole number: round it"
	tooLarge  flaw = "%s is %w: a room holds −1,000,000 to 1,000,000"
	octal     flaw = "%s is octal in some languages: take out the leading zero"
	twoWays   flaw = "%s may have a decimal mark or a thousands separator: write the number with digits alone"
)

func (f flaw) explain(piece string) error {
	switch {
	case f == empty:
		return errors.New(string(f))
	case f == tooLarge:
		return fmt.Errorf(string(f), quote(piece), solver.ErrLimit)
	case f == notNumber && strings.Contains(piece, ".."), f == notRow && strings.HasPrefix(piece, "..."):
		f = "%s stands for rooms that were left out: print or write every room"
	case f == notNumber && startsNumber(piece, 0) && strings.ContainsAny(piece[1:], "+-*/^:<"):
		f = "%s is not one number: write its value, or put a separator between rooms"
	case f == notNumber && startsNumber(piece, 0) && strings.ContainsAny(piece, spaces):
		f = "%s is not one number: use the same separator between all rooms, and take out anything else"
	}
	return fmt.Errorf(string(f), quote(piece))
}

// room reads a cell, without the spaces around it, as a room.
func room(cell string, s style) (int, flaw) {
	n, why := integer(cell, s)
	if why == notNumber && s != typed {
		n, why = integer(unwrap(cell, s), s)
	}
	if why == valid && (n < -solver.MaxRoom || n > solver.MaxRoom) {
		return 0, tooLarge
	}
	return n, why
}

func flawOf(cell string, s style) flaw {
	_, why := room(cell, s)
	return why
}

const numberTypes vocabulary = " int integer long short float double number bigint valueof uint int8 int16 int32 int64 float32 float64 "

// unwrap takes off a cell's quotes, emphasis and brackets.
func unwrap(cell string, s style) string {
	if s != inCode {
		cell = strings.Trim(cell, "\"'`*")
	}
	cell = strings.TrimSpace(strings.Trim(cell, `"'`))
	name, inner, called := strings.Cut(cell, "(")
	inner, closed := strings.CutSuffix(inner, ")")
	inner = strings.TrimSpace(inner)
	switch {
	case called && closed && name == "" && s != inCode:
		return "-" + strings.TrimPrefix(inner, "-")
	case called && closed && s == inCode && (name == "" || isLetter(name[0]) && numberTypes.has(afterLast(name, "."))):
		return inner
	}
	return cell
}

const suffixes vocabulary = " l ll u ul ull f d n i i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize f32 f64 "

// integer reads a whole number exactly, however it is spelled.
func integer(text string, s style) (int, flaw) {
	if text == "" {
		return 0, empty
	}
	sign, unsigned := 1, strings.TrimPrefix(text, "+")
	if text[0] == '-' {
		sign, unsigned = -1, text[1:]
	}
	text = strings.TrimLeft(unsigned, " \t")
	if !startsNumber(text, 0) || isOneOf(text[0], "+-") {
		return 0, notNumber
	}
	// Nearly every number is a few digits. In code it may also have a prefix such as 0x.
	if value, err := strconv.ParseInt(text, 0, 0); err == nil && (text[0] != '0' || text == "0" || s == inCode && isOneOf(text[1]|0x20, "xbo")) {
		return sign * int(value), valid
	}
	value, why := decimal(text, s)
	return sign * value, why
}

var groupMarks = strings.NewReplacer("_", "", "'", "", ",", "", " ", "")

// decimal reads digits in groups, a fraction of zeros, an exponent and a suffix.
func decimal(text string, s style) (int, flaw) {
	if s == typed && groupMark(text) == '.' {
		return 0, twoWays
	}
	i := digitsAt(text, 0)
	for first := i; ; {
		mark, n := byteAt(text, i), digitsAt(text, i+1)
		thousands := n == 3 && 0 < first && first <= 3 && text[0] != '0' &&
			(mark == '\'' || mark == ',' && s != inCode || mark == ' ' && (s == inSemicolons || s == typed))
		if !thousands && (mark != '_' || n == 0) {
			break
		}
		i += 1 + n
	}
	end := nextAny(text, i, "lLuUfFdDni")
	plain := groupMarks.Replace(text[:i]) + strings.TrimSuffix(text[i:end], "_")
	if s != inCode && isDigit(byteAt(text, i+1)) {
		plain = strings.Replace(plain, ",", ".", 1)
	}
	value, err := strconv.ParseFloat(plain, 64)
	figures := strings.Trim(plain[:nextAny(plain, 0, "eE")], "0.")
	switch {
	case errors.Is(err, strconv.ErrSyntax), text[i:] == "_", end < len(text) && (s != inCode || !suffixes.has(text[end:])):
		return 0, notNumber
	case value > math.MaxInt32:
		return 0, tooLarge
	case value != math.Trunc(value), len(figures) > 15, value == 0 && figures != "": // a float rounds away a tiny fraction
		return 0, fraction
	case s == inCode && i == end && text[0] == '0' && value > 7:
		return 0, octal
	}
	return int(value), valid
}

// groupMark is the point or comma of a number like 1.000 or -12,500, which is a
// decimal mark in one country and a thousands separator in the next. Else it is 0.
func groupMark(cell string) byte {
	cell = strings.Trim(cell, `"+-()`)
	if n := digitsAt(cell, 0); 0 < n && n <= 3 && cell[0] != '0' && len(cell) == n+4 && isOneOf(cell[n], ".,") && digitsAt(cell, n+1) == 3 {
		return cell[n]
	}
	return 0
}

// startsNumber reports whether a number, with or without its sign, starts at i.
func startsNumber(text string, i int) bool {
	if c := byteAt(text, i); c == '-' || c == '+' {
		i++
	}
	return isDigit(byteAt(text, i)) || byteAt(text, i) == '.' && isDigit(byteAt(text, i+1))
}
