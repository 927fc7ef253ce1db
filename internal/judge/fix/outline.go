package fix

import (
	"sort"
	"strconv"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// An outline is source as far as its tokens and brackets show it, which is alike in every language.
type outline struct {
	style
	source   string
	tokens   []lang.Token // without comments
	partner  []int        // of a bracket; otherwise −1
	opener   []int        // the bracket that a token is inside, or −1
	sums     []sum        // every run of operands that arithmetic joins, at every depth
	operands []span

	// How the learner writes.
	gap     string // on each side of + and −
	comma   string // with any space after it
	newline string
}

type token = lang.Token

// A span is tokens, from one up to another.
type span struct{ from, to int }

// A sum is an arithmetic expression with its operands.
type sum struct {
	span
	operands []span
}

const (
	arithmetic  = "+ - * / // % ** << >> | ^"
	comparisons = "< <= > >= == != === !=="
	assignments = "= += -="
)

func newOutline(language lang.Language, source string) *outline {
	o := &outline{style: styleOf(language), source: source, comma: ", ", newline: "\n"}
	o.scan(language, source, lang.Token{Line: 1})
	open, spaced := -1, 0
	for i := range o.tokens {
		o.partner, o.opener = append(o.partner, -1), append(o.opener, open)
		switch word := o.word(i); {
		case oneOf(word, "( [ {"):
			open = i
		case oneOf(word, ") ] }") && open >= 0:
			o.partner[open], o.partner[i] = i, open
			open = o.opener[open]
		case oneOf(word, "+ -") && o.endsOperand(i-1) && o.start(i) > o.stop(i):
			spaced++
		case oneOf(word, "+ -") && o.endsOperand(i-1):
			spaced--
		}
	}
	if spaced >= 0 {
		o.gap = " "
	}
	if 2*strings.Count(source, ", ") < strings.Count(source, ",") {
		o.comma = ","
	}
	if strings.Contains(source, "\r\n") {
		o.newline = "\r\n"
	}
	if strings.Contains(source, "std::m") {
		o.math = "std::"
	}
	o.findSums(span{0, len(o.tokens)})
	return o
}

// scan adds the tokens of a text that starts where at does. A #define gives the tokens of its body.
func (o *outline) scan(language lang.Language, text string, at lang.Token) {
	for _, t := range lang.Scan(language, text) {
		t.Line, t.Offset = t.Line+at.Line-1, t.Offset+at.Offset
		switch {
		case t.Kind == syntax.Directive && strings.HasPrefix(t.Text, "#define"):
			o.scan(language, " "+t.Text[1:], t)
		case t.Kind != syntax.Comment && t.Kind != syntax.Directive:
			o.tokens = append(o.tokens, t)
		}
	}
}

// token is the zero token before the first and after the last.
func (o *outline) token(i int) lang.Token {
	if i < 0 || i >= len(o.tokens) {
		return lang.Token{}
	}
	return o.tokens[i]
}

func (o *outline) word(i int) string { return o.token(i).Text }
func (o *outline) line(i int) int    { return o.token(i).Line }
func (o *outline) isName(i int) bool { return o.token(i).Kind == syntax.Name }

// start is the offset at which token i starts, and stop that at which the token before it ends.
func (o *outline) start(i int) int { return o.token(i).Offset }
func (o *outline) stop(i int) int  { return o.token(i-1).Offset + len(o.word(i-1)) }

func (o *outline) text(s span) string {
	if s.to <= s.from {
		return ""
	}
	return o.source[o.start(s.from):o.stop(s.to)]
}

// group is a bracket with its partner and all between them, and inside is that without the brackets.
func (o *outline) group(open int) span  { return span{open, max(open, o.partner[open]) + 1} }
func (o *outline) inside(open int) span { return span{open + 1, o.partner[open]} }

func (o *outline) endsOperand(i int) bool {
	return o.isName(i) || o.token(i).Kind == syntax.Number || oneOf(o.word(i), ") ]")
}

// split divides the inside of a bracket at each separator that is not in a further bracket.
func (o *outline) split(open int, separator string) (parts []span) {
	from := open + 1
	for i := from; i <= o.partner[open]; i++ {
		if i == o.partner[open] || o.word(i) == separator && o.opener[i] == open {
			parts, from = append(parts, span{from, i}), i+1
		}
	}
	return parts
}

// operandEnd is the end of the name, number or bracket at i, with its indexes, calls and members.
// It is i where no operand starts.
func (o *outline) operandEnd(i int) int {
	end := i + 1
	switch kind := o.token(i).Kind; {
	case oneOf(o.word(i), "( ["):
		end = o.group(i).to
	case o.word(i) == "new":
		end++
	case kind != syntax.Name && kind != syntax.Number && kind != syntax.String && o.word(i) != "this":
		return i
	}
	for {
		switch {
		case oneOf(o.word(end), "( [") && o.line(end) == o.line(end-1):
			end = o.group(end).to
		case oneOf(o.word(end), ". ::") && o.isName(end+1), o.word(end) == "->" && o.word(end-1) == "this":
			end += 2
		default:
			return end
		}
	}
}

// condition reports whether the bracket at i holds the header of a statement.
func (o *outline) condition(i int) bool {
	return !o.indents && o.word(i) == "(" && oneOf(o.word(i-1), "if for while")
}

func (o *outline) findSums(within span) {
	for i := within.from; i < within.to; {
		s := sum{span: span{i, i}}
		for next := i; !o.condition(next); next++ {
			if o.word(next) == "-" {
				next++
			}
			end := o.operandEnd(next)
			if end == next {
				break
			}
			s.operands, s.to, next = append(s.operands, span{next, end}), end, end
			if !oneOf(o.word(next), arithmetic) {
				break
			}
		}
		if len(s.operands) > 0 {
			o.sums, o.operands = append(o.sums, s), append(o.operands, s.operands...)
		}
		for ; i < s.to; i++ {
			if o.partner[i] > i {
				o.findSums(o.inside(i))
				i = o.partner[i]
			}
		}
		i = max(i, s.from+1)
	}
}

// integer is the value of a span that is a whole number, perhaps negative.
func (o *outline) integer(s span) (n int, ok bool) {
	n, err := strconv.Atoi(strings.ReplaceAll(o.text(s), " ", ""))
	return n, err == nil
}

// plus spells a sum with a small number added, in the shortest way.
func (o *outline) plus(s span, add int) string {
	if n, ok := o.integer(s); ok {
		return strconv.Itoa(n + add)
	}
	if n, ok := o.integer(span{s.to - 2, s.to}); ok && s.to-s.from > 2 && o.endsOperand(s.to-3) {
		return o.add(o.text(span{s.from, s.to - 2}), n+add)
	}
	first, starts := o.integer(span{s.from, s.from + 1})
	switch {
	case o.word(s.from) == "-" && add > 0:
		return strconv.Itoa(add) + o.gap + "-" + o.gap + o.text(span{s.from + 1, s.to})
	case !starts || !oneOf(o.word(s.from+1), "+ -"):
		return o.add(o.text(s), add)
	case first+add != 0:
		return strconv.Itoa(first+add) + o.source[o.stop(s.from+1):o.stop(s.to)]
	}
	return strings.TrimPrefix(o.word(s.from+1), "+") + o.text(span{s.from + 2, s.to})
}

// add spells text with a number added.
func (o *outline) add(text string, n int) string {
	switch {
	case n > 0:
		return text + o.gap + "+" + o.gap + strconv.Itoa(n)
	case n < 0:
		return text + o.gap + "-" + o.gap + strconv.Itoa(-n)
	}
	return text
}

// wholeLine is the tokens of the line that token i is on.
func (o *outline) wholeLine(i int) span {
	first := func(line int) int { return sort.Search(len(o.tokens), func(at int) bool { return o.line(at) >= line }) }
	return span{first(o.line(i)), first(o.line(i) + 1)}
}

// lineStart is the offset of the line that token i is on, and indent is what comes before the token there.
func (o *outline) lineStart(i int) int { return strings.LastIndexByte(o.source[:o.start(i)], '\n') + 1 }
func (o *outline) indent(i int) string { return o.source[o.lineStart(i):o.start(i)] }

// startsStatement reports whether token i is the first of its line, and of a statement.
func (o *outline) startsStatement(i int) bool {
	return o.line(i-1) != o.line(i) && !oneOf(o.word(o.opener[i]), "( [") && !oneOf(o.word(i), "else elif { }") &&
		strings.TrimSpace(o.indent(i)) == "" && !oneOf(o.word(i-1), arithmetic+" "+assignments+" , ? && || \\") && o.token(i).Kind != syntax.Operator
}

// isStatement reports whether a line is one whole statement that has no block after it.
func (o *outline) isStatement(line span) bool {
	last := line.to - 1
	return o.startsStatement(line.from) && !oneOf(o.word(last), ": { ( [ ,") && (line.to == len(o.tokens) || o.opener[line.to] == o.opener[line.from]) &&
		(o.word(last) == ";" || !oneOf(o.word(line.from), "if for while") || o.indents)
}

// outsideFunctions reports whether token i is at the top of the source or of a class, or in a constructor.
func (o *outline) outsideFunctions(i int) bool {
	if o.indents {
		first := o.wholeLine(i).from
		for above := first - 1; above >= 0; above-- {
			if o.startsStatement(above) && len(o.indent(above)) < len(o.indent(first)) {
				return o.word(above) == "class" || o.word(above+1) == "__init__"
			}
		}
		return true
	}
	open := o.opener[i]
	return open < 0 || o.word(open) == "{" && o.isName(open-1)
}
