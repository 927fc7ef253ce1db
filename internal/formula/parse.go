package formula

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// Parse reads a formula over the given names, which are in lower case. The
// text may use either case, ∞ for inf, and the printed signs − and ×.
func Parse(text string, names ...string) (*Expr, *Error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, errorAt(MaxLength+1, "This is too long. Keep it to %d characters.", MaxLength)
	}
	words, fault := scan([]rune(text), names)
	if fault != nil {
		return nil, fault
	}
	if len(words) == 0 {
		return nil, errorAt(1, "This is empty. %s", offer(names))
	}
	if fault := checkBrackets(words); fault != nil {
		return nil, fault
	}

	c := compiler{names: names, words: words, expr: &Expr{slots: make([]Value, len(names))}}
	c.expr.result = c.sum(false)
	if c.next < len(words) {
		c.fail(c.unexpected(c.next))
	}
	if c.fault != nil {
		return nil, c.fault
	}
	return c.expr, nil
}

// checkBrackets points at the bracket that has no partner. The parser would
// point at the end of the text.
func checkBrackets(words []word) *Error {
	var open []int
	for _, w := range words {
		switch {
		case w.text == "(":
			open = append(open, w.column)
		case w.text == ")" && len(open) == 0:
			return errorAt(w.column, "This bracket closes nothing. Delete it, or add a “(” before it.")
		case w.text == ")":
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return errorAt(open[len(open)-1], "This bracket is never closed. Add a “)”.")
	}
	return nil
}

// A compiler turns words into an Expr by recursive descent, and keeps the first error.
// Its methods return the slot that will hold the value of what they read.
type compiler struct {
	names []string
	words []word
	next  int // the index of the first unread word
	expr  *Expr
	fault *Error
}

// accept reads the next word if it is one of these.
func (c *compiler) accept(texts ...string) (word, bool) {
	if c.fault != nil || c.next == len(c.words) || !slices.Contains(texts, c.words[c.next].text) {
		return word{}, false
	}
	c.next++
	return c.words[c.next-1], true
}

func (c *compiler) closeBracket() {
	if _, ok := c.accept(")"); !ok {
		c.fail(c.unexpected(c.next))
	}
	c.write(")")
}

// unexpected says why word i, or the end of the text, cannot come where it does.
func (c *compiler) unexpected(i int) *Error {
	if i == len(c.words) {
		return errorAt(c.words[i-1].column, "A value is missing after “%s”.", c.words[i-1].text)
	}
	w := c.words[i]
	switch {
	case i == 0 || !c.words[i-1].endsValue():
		return errorAt(w.column, "A value is missing before “%s”.", w.text)
	case w.text == ",":
		return errorAt(w.column, "A comma belongs only between the values of min or max.")
	}
	return errorAt(w.column, "An operator or a comma is missing before “%s”.", w.text)
}

func (c *compiler) sum(afterOperator bool) int {
	x := c.product(afterOperator)
	for w, ok := c.accept("+", "-"); ok; w, ok = c.accept("+", "-") {
		kind := opAdd
		if w.text == "-" {
			kind = opSubtract
		}
		c.write(signs[kind])
		x = c.emit(kind, x, c.product(true), w)
	}
	return x
}

func (c *compiler) product(afterOperator bool) int {
	x := c.operand(afterOperator)
	for w, ok := c.accept("*"); ok; w, ok = c.accept("*") {
		c.write(signs[opMultiply])
		x = c.emit(opMultiply, x, c.operand(true), w)
	}
	return x
}

func (c *compiler) operand(afterOperator bool) int {
	if c.next == len(c.words) {
		return c.fail(c.unexpected(c.next))
	}
	w := c.words[c.next]
	c.next++
	switch name := slices.Index(c.names, w.text); {
	case w.text == "+":
		return c.operand(afterOperator)
	case w.text == "-":
		c.write("−")
		x := c.operand(true)
		return c.emit(opNegate, x, x, w)
	case w.text == "(":
		c.write("(")
		defer c.closeBracket()
		return c.sum(false)
	case w.text == "inf":
		return c.constant(Inf)
	case isFunction(w.text):
		return c.call(w)
	case isDigit(rune(w.text[0])):
		n, _ := strconv.ParseInt(w.text, 10, 64) // scan has checked it
		return c.constant(Value(n))
	case name >= 0:
		c.expr.pieces = append(c.expr.pieces, piece{name: name, operand: afterOperator})
		return name
	}
	return c.fail(c.unexpected(c.next - 1))
}

func (c *compiler) call(function word) int {
	if _, ok := c.accept("("); !ok {
		return c.fail(errorAt(function.column, "%s needs its values in brackets: %[1]s(…).", function.text))
	}
	c.write(function.text + "(")
	kind := opMin
	if function.text == "max" {
		kind = opMax
	}
	x, count := 0, 0
	// A comma may follow the last value.
	for more := true; more && c.words[c.next].text != ")"; _, more = c.accept(",") {
		if count++; count == 1 {
			x = c.sum(false)
			continue
		}
		c.write(", ")
		x = c.emit(kind, x, c.sum(false), function)
	}
	c.closeBracket()
	switch {
	case function.text == "abs" && count == 1:
		return c.emit(opAbs, x, x, function)
	case function.text == "abs":
		return c.fail(errorAt(function.column, "abs takes one value."))
	case count < 2:
		return c.fail(errorAt(function.column, "%s needs two or more values, with commas between them.", function.text))
	}
	return x
}

func (c *compiler) constant(v Value) int {
	c.write(v.String())
	return c.slot(v)
}

func (c *compiler) emit(kind opKind, a, b int, at word) int {
	to := c.slot(0)
	c.expr.ops = append(c.expr.ops, op{kind, a, b, to, at.column})
	return to
}

func (c *compiler) slot(v Value) int {
	c.expr.slots = append(c.expr.slots, v)
	return len(c.expr.slots) - 1
}

func (c *compiler) write(text string) { c.expr.pieces = append(c.expr.pieces, piece{text: text}) }

func (c *compiler) fail(fault *Error) int {
	if c.fault == nil {
		c.fault = fault
	}
	return 0
}
