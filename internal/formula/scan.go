package formula

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A word is one name, number, operator, bracket or comma, in its ASCII spelling.
type word struct {
	text   string
	column int
}

func (w word) isOperator() bool { return w.text == "+" || w.text == "-" || w.text == "*" }
func (w word) endsValue() bool  { return !w.isOperator() && w.text != "(" && w.text != "," }

func isFunction(name string) bool { return name == "min" || name == "max" || name == "abs" }

// symbols has the spellings that arrive by pasting from a page or from a phone.
var symbols = map[rune]string{
	'+': "+", '-': "-", '*': "*", '(': "(", ')': ")", ',': ",",
	'−': "-", '–': "-", '×': "*", '·': "*", '∞': "inf",
}

// scan cuts the text into words and refuses all that is not on the list.
func scan(text []rune, names []string) ([]word, *Error) {
	var words []word
	for i := 0; i < len(text); {
		r, start := text[i], i
		i++
		w, cause := word{symbols[r], start + 1}, ""
		switch {
		case unicode.IsSpace(r):
			continue
		case r == '*' && i < len(text) && text[i] == '*':
			cause = noPowers
		case w.text != "":
		case isDigit(r) || unicode.IsLetter(r) || r == '_':
			for i < len(text) && continuesWord(text[i:]) {
				i++
			}
			typed := string(text[start:i])
			w.text = strings.ToLower(typed)
			if isDigit(r) {
				cause = numberFault(w.text, names)
			} else if strings.HasPrefix(strings.TrimSpace(string(text[i:])), "[") && !isFunction(w.text) {
				cause = "There is nothing to index here. " + offer(names)
			} else {
				cause = nameFault(typed, names)
			}
		default:
			cause = symbolFault(r)
		}
		if cause != "" {
			return nil, &Error{w.column, cause}
		}
		words = append(words, w)
	}
	return words, nil
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// continuesWord takes in dots and colons, so that "Math.max", "std::min" and
// "1.5" are each refused whole, with advice that fits.
func continuesWord(rest []rune) bool {
	r := rest[0]
	return isDigit(r) || unicode.IsLetter(r) || r == '_' || r == '.' || r == ':' && len(rest) > 1 && (rest[1] == ':' || unicode.IsLetter(rest[1]))
}

const noPowers = "There are no powers here. Write the number out, or use *."

func numberFault(text string, names []string) string {
	rest := strings.TrimLeft(text, "0123456789")
	switch n, err := strconv.ParseInt(text, 10, 64); {
	case rest != "" && nameFault(rest, names) == "":
		return "Put * between " + strings.TrimSuffix(text, rest) + " and " + rest + "."
	case rest != "":
		return "Write whole numbers in plain digits, such as 1000."
	case len(text) > 1 && text[0] == '0':
		return "Write numbers with no commas and no leading 0."
	case err != nil || !Value(n).Finite():
		return "This number is too large. For infinity, write inf."
	}
	return ""
}

// infinities are other languages' names for a very large number.
var infinities = []string{"infinity", "infty", "oo", "float", "int_max", "llong_max", "max_value", "maxvalue",
	"max_safe_integer", "positive_infinity", "maxint", "maxint32", "maxint64", "maxsize"}

func nameFault(typed string, names []string) string {
	name := strings.ToLower(typed)
	last := name[strings.LastIndexAny(name, ".:")+1:]
	known := last == "inf" || isFunction(last) || slices.Contains(names, last)
	switch {
	case known && last == name:
		return ""
	case known:
		return "Write just " + last + ", not " + typed + "."
	case slices.Contains(infinities, last):
		return "For infinity, write inf."
	case name == "return":
		return "Leave out “return”: write only the value."
	case name == "if" || name == "else":
		return noConditions
	}
	return "“" + typed + "” means nothing here. " + offer(names)
}

const noConditions = "There are no conditions here. To choose between values, use min or max."

func offer(names []string) string {
	return "Use " + strings.Join(append(slices.Clone(names), "whole numbers"), ", ") + " or inf."
}

func symbolFault(r rune) string {
	switch r {
	case '/', '÷', '%':
		return "There is no division here. Use +, − or *."
	case '^':
		return noPowers
	case '[', ']', '{', '}':
		return "Use round brackets: ( and )."
	case '<', '>', '≤', '≥', '?', ':', '!', '&':
		return noConditions
	case '|':
		return "For a value without its sign, write abs(…)."
	case '=':
		return "Leave out “=”: write only the value."
	case ';':
		return "Leave out “;”. Between the values of min or max, use a comma."
	case '.':
		return "Write whole numbers in plain digits, such as 1000."
	}
	if !unicode.IsGraphic(r) {
		return "There is an invisible character here. Delete it."
	}
	return "“" + string(r) + "” means nothing here. Use +, −, *, min, max, abs and brackets."
}
