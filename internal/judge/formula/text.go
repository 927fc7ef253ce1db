package formula

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// A text is a field in the spelling that the engine parses.
type text struct {
	source  []byte
	columns []int // for each byte of source, and its end, the column that it was typed in
}

// printedSigns has the signs that arrive from a printed page or a phone, each with its spelling in code.
var printedSigns = strings.NewReplacer("−", "-", "–", "-", "×", "*", "·", "*", "∞", " inf ", "≤", "<=", "≥", ">=", "≠", "!=",
	"‘", "'", "’", "'", "“", "'", "”", "'")

func respell(typed string) text {
	var t text
	for i, r := range []rune(typed) {
		plain := printedSigns.Replace(string(r))
		if unicode.IsSpace(r) {
			plain = " "
		}
		t.source = append(t.source, plain...)
		for range len(plain) {
			t.columns = append(t.columns, i+1)
		}
	}
	t.columns = append(t.columns, max(1, utf8.RuneCountInString(typed)))
	return t
}

func (t text) errorAt(offset int, format string, args ...any) *Error {
	return errorAt(t.columns[offset], format, args...)
}

const typeWords = "int long double float auto var let final const"

// statements splits the text at its semicolons. It leaves out comments, and what
// changes nothing in whole numbers of any size: types, casts and "return".
func (t text) statements(baseCase bool) (all [][]lang.Token) {
	tokens := lang.Scan(lang.Python, string(t.source))
	is := func(i int, words string) bool { return i < len(tokens) && syntax.HasWord(words, tokens[i].Text) }
	var kept []lang.Token
	for i := 0; i < len(tokens); i++ {
		afterType := i + 1
		for is(afterType, typeWords) {
			afterType++
		}
		switch token := tokens[i]; {
		case token.Kind == syntax.Comment, len(kept) == 0 && is(i, "// /"):
			i = len(tokens)
		case token.Text == ";":
			all, kept = append(all, kept), nil
		case token.Text == "return" && (len(kept) == 0 || baseCase): // a base case may come with its condition
			kept = nil
		case len(kept) == 0 && is(i, typeWords) && i+1 < len(tokens) && tokens[i+1].Kind == syntax.Name:
		case len(kept) == 1 && is(i, ":") && is(i+1, "number"), is(i, "as") && is(i+1, "number"):
			i++
		case i > 0 && is(i, "=") && is(i-1, "== !=") && token.Offset == tokens[i-1].Offset+2: // the end of === or !==
		case afterType > i+1 && (is(i, "(") && is(afterType, ")") || is(i, "<") && is(afterType, ">")):
			i = afterType
		default:
			if token.Kind == syntax.Number {
				token.Text = strings.TrimRight(token.Text, "lL")
			}
			kept = append(kept, token)
		}
	}
	return slices.DeleteFunc(append(all, kept), func(statement []lang.Token) bool { return len(statement) == 0 })
}

// parse gives one statement to the engine. The offsets in its tree are those of t.source.
func (t text) parse(tokens []lang.Token) (*syntax.Node, *Error) {
	line := []byte(strings.Repeat(" ", len(t.source)))
	for _, token := range tokens {
		if rest := string(t.source[token.Offset:]); token.Text == "?" && (strings.HasPrefix(rest, "??") || strings.HasPrefix(rest, "?.[")) {
			return nil, t.errorAt(token.Offset, "Leave out “%s”. The first two fields are the base cases, so every entry has a value.", rest[:2])
		}
		copy(line[token.Offset:], token.Text)
		if cause := tokenFault(token); cause != "" {
			return nil, t.errorAt(token.Offset, "%s", cause)
		}
	}
	if fault := cmp.Or(t.checkBrackets(tokens), t.checkOrder(tokens)); fault != nil {
		return nil, fault
	}
	tree, err := lang.ParseLine(string(line))
	if err != nil {
		return nil, t.errorAt(tokens[0].Offset, "This cannot be read: %s.", err.Message)
	}
	return tree, nil
}

func tokenFault(token lang.Token) string {
	r, _ := utf8.DecodeRuneInString(token.Text)
	switch {
	case token.Kind == syntax.Number:
		_, cause := number(token.Text)
		return cause
	case token.Text == "|":
		return "For a value without its sign, write abs(…)."
	case token.Text == "^":
		return "In code, ^ is not a power. Write 10**9 or 1e9."
	case token.Kind != syntax.Bad:
		return ""
	case r == '\'' || r == '"':
		return "This quote is never closed."
	case !unicode.IsGraphic(r):
		return "There is an invisible character here. Delete it."
	}
	return "“" + string(r) + "” means nothing here. Use +, −, *, min, max, abs and brackets."
}

const tooLarge = "This number is too large. For infinity, write inf."

// number is the value of a whole number in any of the languages, or else why it has none.
func number(text string) (Value, string) {
	if len(text) > 1 && text[0] == '0' && '0' <= text[1] && text[1] <= '9' {
		return 0, "Write numbers with no commas and no leading 0."
	}
	if n, err := strconv.ParseInt(text, 0, 64); err == nil {
		return Value(n), ""
	}
	f, err := strconv.ParseFloat(text, 64)
	rest := strings.TrimLeft(text, "0123456789")
	switch {
	case math.Abs(f) >= 1<<63:
		return 0, tooLarge
	case err == nil && f == math.Trunc(f):
		return Value(f), ""
	case err != nil && len(rest) > 1 && strings.IndexFunc(rest, unicode.IsDigit) < 0 && rest[0] != '.':
		return 0, "Put * between " + strings.TrimSuffix(text, rest) + " and " + rest + "."
	}
	return 0, "Write a whole number, such as 1000."
}

// checkBrackets points at a bracket that has no partner. The engine gives no columns.
func (t text) checkBrackets(tokens []lang.Token) *Error {
	const openers, closers = "([{", ")]}"
	var open []lang.Token
	unclosed := func() *Error {
		last := open[len(open)-1]
		return t.errorAt(last.Offset, "This bracket is never closed. Add a “%c”.", closers[strings.Index(openers, last.Text)])
	}
	for _, token := range tokens {
		switch kind := strings.Index(closers, token.Text); {
		case strings.Contains(openers, token.Text):
			open = append(open, token)
		case kind < 0:
		case len(open) == 0:
			return t.errorAt(token.Offset, "This bracket closes nothing. Delete it, or add a “%c” before it.", openers[kind])
		case open[len(open)-1].Text[0] != openers[kind]:
			return unclosed()
		default:
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return unclosed()
	}
	return nil
}

// checkOrder points at a missing value or a missing operator.
func (t text) checkOrder(tokens []lang.Token) *Error {
	isValue := func(token lang.Token) bool { return token.Kind != syntax.Operator && token.Kind != syntax.Keyword }
	var before lang.Token
	endsValue := false
	for i, token := range tokens {
		emptyCall := token.Text == ")" && before.Text == "(" && i > 1 && tokens[i-2].Kind == syntax.Name
		switch {
		case token.Kind == syntax.Keyword && !syntax.HasWord("if else and or not", token.Text):
			return t.errorAt(token.Offset, "“%s” means nothing here.", token.Text)
		case i == 0 && token.Text == "if":
			return t.errorAt(token.Offset, "Write a condition within the value, as in a if a > 0 else 1, or a > 0 ? a : 1.")
		case endsValue && isValue(token) && isFunction(before.Text):
			return t.errorAt(before.Offset, needsBrackets, strings.ToLower(before.Text))
		case endsValue && isValue(token), token.Text == "(" && endsValue && before.Kind != syntax.Name:
			return t.errorAt(token.Offset, "An operator or a comma is missing before “%s”.", token.Text)
		case endsValue, isValue(token), syntax.HasWord("( [ { + - ! not", token.Text), emptyCall:
		case token.Text == ")" && before.Text == ",", token.Text == ":" && before.Text == ":":
		default:
			return t.errorAt(token.Offset, "A value is missing before “%s”.", token.Text)
		}
		before, endsValue = token, isValue(token) || syntax.HasWord(") ] }", token.Text)
	}
	if !endsValue {
		return t.errorAt(before.Offset, "A value is missing after “%s”.", before.Text)
	}
	return nil
}
