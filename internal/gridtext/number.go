package gridtext

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dungeongame/internal/prose"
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
		bare, sign := unwrap(cell, s)
		if n, why = integer(bare, s); n > 0 {
			n *= sign
		} else if n < 0 && sign < 0 {
			why = notNumber // (-5) has two signs, which may or may not cancel
		}
	}
	if why == valid && (n < -solver.MaxRoom || n > solver.MaxRoom) {
		return 0, tooLarge
	}
	return n, why
}

const numberTypes vocabulary = " int integer long short float double number bigint valueof uint int8 int16 int32 int64 float32 float64 "

// unwrap takes off a cell's quotes, emphasis and brackets.
func unwrap(cell string, s style) (bare string, sign int) {
	if s == inCode {
		cell = strings.TrimSpace(strings.Trim(cell, `"'`))
	} else {
		cell = strings.TrimSpace(strings.Trim(cell, "\"'`*"))
	}
	name, inner, called := strings.Cut(cell, "(")
	inner, closed := strings.CutSuffix(inner, ")")
	switch {
	case !called || !closed:
		return cell, 1
	case s == inCode && (name == "" || isLetter(name[0]) && numberTypes.has(afterLast(name, "."))),
		name == "" && strings.HasPrefix(strings.TrimSpace(inner), "-"):
		return strings.TrimSpace(inner), 1
	case name == "":
		return strings.TrimSpace(inner), -1
	}
	return cell, 1
}

const suffixes vocabulary = " l ll u ul ull f d n i i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize f32 f64 "

// integer reads a whole number exactly, however it is spelled.
func integer(text string, s style) (int, flaw) {
	if text == "" {
		return 0, empty
	}
	sign := 1
	if text[0] == '-' {
		sign = -1
	}
	if text[0] == '-' || text[0] == '+' {
		text = text[skipBlanks(text, 1):]
	}
	// Nearly every number is a few digits.
	if n := len(text); 0 < n && n < 10 && digitsAt(text, 0) == n && (text[0] != '0' || n == 1) {
		value, _ := strconv.Atoi(text)
		return sign * value, valid
	}
	if !startsNumber(text, 0) || isOneOf(text[0], "+-") {
		return 0, notNumber
	}
	if s == inCode && text[0] == '0' && isOneOf(byteAt(text, 1)|0x20, "xbo") {
		value, err := strconv.ParseInt(text, 0, 32)
		if errors.Is(err, strconv.ErrRange) {
			return 0, tooLarge
		} else if err == nil {
			return sign * int(value), valid
		}
	}
	value, why := decimal(text, s)
	return sign * value, why
}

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
	whole, shift := i, 0
	if mark, n := byteAt(text, i), digitsAt(text, i+1); mark == '.' || mark == ',' && s != inCode && n > 0 {
		shift, i = -n, i+1+n
	}
	// The number is figures × 10^shift, and figures has no zero at its end.
	all := rewrite(text[:i], "_', .", func(at int) (int, string) { return at + 1, "" })
	figures := strings.TrimRight(all, "0")
	shift += len(all) - len(figures)
	if byteAt(text, i)|0x20 == 'e' {
		end := skip(text, skipAny(text, i+1, "+-"), isDigit)
		exponent, err := strconv.ParseInt(text[i+1:end], 10, 16)
		if err != nil {
			return 0, notNumber
		}
		shift, i = shift+int(exponent), end
	}
	value, err := strconv.ParseInt("0"+figures+strings.Repeat("0", min(max(shift, 0), 10)), 10, 32)
	switch {
	case i < len(text) && (s != inCode || !suffixes.has(strings.TrimPrefix(text[i:], "_"))):
		return 0, notNumber
	case shift < 0 && figures != "":
		return 0, fraction
	case err != nil:
		return 0, tooLarge
	case s == inCode && i == whole && text[0] == '0' && value > 7:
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
