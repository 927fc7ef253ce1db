package formula

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang/syntax"
)

// A role is what a field stands for, which decides the names that it may use.
type role byte

const (
	baseCase role = iota
	entry
	answer
)

var adviceFor = [...]string{
	baseCase: "Use a whole number or inf.",
	entry:    "Use down, right and room, or their code, such as dp[i+1][j], dp[i][j+1] and dungeon[i][j].",
	answer:   "Use start, or its code, such as dp[0][0].",
}

// ParseBaseCase reads a value that depends on nothing.
func ParseBaseCase(typed string) (*Expr, *Error) { return parse(typed, &compiler{role: baseCase}) }

// ParseEntry reads the formula for a room's entry.
func ParseEntry(typed string) (*Expr, *Error) { return parse(typed, &compiler{role: entry}) }

// ParseAnswer reads the formula for the answer. The entry's formula, which may be
// nil, tells the dungeon's name from the table's.
func ParseAnswer(typed string, entry *Expr) (*Expr, *Error) {
	c := &compiler{role: answer}
	if entry != nil {
		c.dungeon = entry.dungeon
	}
	return parse(typed, c)
}

// maxSize bounds a formula in which one local variable repeats another many times.
const maxSize = 400

func parse(typed string, c *compiler) (*Expr, *Error) {
	if utf8.RuneCountInString(typed) > MaxLength {
		return nil, errorAt(MaxLength+1, "This is too long. Keep it to %d characters.", MaxLength)
	}
	c.text, c.locals = respell(typed), map[string]*node{}
	var trees []*syntax.Node
	for _, tokens := range c.statements(c.role == baseCase) {
		tree, fault := c.parse(tokens)
		if fault != nil {
			return nil, fault
		}
		trees = append(trees, tree)
	}
	if len(trees) == 0 {
		return nil, errorAt(1, "This is empty. %s", adviceFor[c.role])
	}
	if c.role == entry {
		c.findNames(trees)
	}
	var root *node
	for i, tree := range trees {
		root = c.statement(tree, i == len(trees)-1)
		if root.size() > maxSize {
			c.fail(tree, "This repeats its variables too often.")
		}
		if c.fault != nil {
			return nil, c.fault
		}
	}
	return &Expr{root: root, dungeon: c.dungeon}, nil
}

// A compiler turns the engine's trees into nodes, and keeps the first fault.
type compiler struct {
	text
	names
	role   role
	locals map[string]*node // what earlier statements have assigned, by the target's text
	fault  *Error
}

func (c *compiler) fail(at *syntax.Node, format string, args ...any) *node {
	if c.fault == nil {
		c.fault = c.errorAt(at.Offset, format, args...)
	}
	return &node{}
}

func (c *compiler) unknown(n *syntax.Node) *node {
	return c.fail(n, "“%s” means nothing here. %s", strings.TrimSpace(n.Source), adviceFor[c.role])
}

// statement returns the value of an expression or an assignment.
func (c *compiler) statement(n *syntax.Node, last bool) *node {
	switch {
	case n.Kind != syntax.AssignNode && !last:
		return c.fail(n, "This value is not used. Before a “;”, give it a name, as in best = min(down, right).")
	case n.Kind != syntax.AssignNode:
		return c.value(n)
	}
	targets, value := n.Kids[:len(n.Kids)-1], c.value(n.Kids[len(n.Kids)-1])
	if n.Text != "=" {
		op, ok := operator(strings.TrimSuffix(n.Text, "="))
		if !ok {
			return c.unknown(n)
		}
		value = &node{op: op, args: []*node{c.value(targets[0]), value}, column: c.columns[n.Offset]}
	}
	for _, target := range targets {
		if c.role == entry && !c.isThisEntry(target) {
			c.fail(target, "Assign to this room’s entry, such as dp[i][j].")
		}
		c.locals[compact(target)] = value
	}
	return value
}

func compact(n *syntax.Node) string { return strings.ReplaceAll(n.Source, " ", "") }

func operator(text string) (op, bool) {
	i := slices.Index([]string{opAdd: "+", opSubtract: "-", opMultiply: "*", opLess: "<", opAtMost: "<=", opGreater: ">",
		opAtLeast: ">=", opEqual: "==", opUnequal: "!=", opAnd: "and", opOr: "or"}, text)
	return op(i), i > 0
}

func (c *compiler) value(n *syntax.Node) *node {
	if local, ok := c.locals[compact(n)]; ok {
		return local
	}
	switch n.Kind {
	case syntax.NumberNode:
		v, _ := number(n.Text) // its token has been checked
		return &node{value: v}
	case syntax.NameNode, syntax.MemberNode:
		return c.name(n)
	case syntax.IndexNode:
		return c.reference(n)
	case syntax.CallNode:
		return c.call(n)
	case syntax.ConditionalNode:
		return c.apply(opIf, n.Kids...)
	case syntax.BinaryNode, syntax.CompareNode:
		return c.binary(n)
	case syntax.UnaryNode:
		switch n.Text {
		case "+":
			return c.value(n.Kids[0])
		case "-":
			return c.apply(opNegate, n.Kids...)
		case "not":
			return c.apply(opNot, n.Kids...)
		}
	case syntax.ChainNode:
		return c.fail(n, "Compare two values at a time, and join the comparisons with “and”.")
	case syntax.TupleNode:
		return c.fail(&syntax.Node{Offset: c.after(n.Kids[0])}, "A comma belongs only between the values of min or max.")
	case syntax.ListNode:
		return c.fail(n, "Use round brackets: ( and ).")
	}
	return c.unknown(n)
}

// after is the offset of the operator or comma that follows n.
func (c *compiler) after(n *syntax.Node) int {
	return len(c.source) - len(strings.TrimLeft(string(c.source[n.Offset+len(n.Source):]), " )"))
}

func (c *compiler) apply(op op, args ...*syntax.Node) *node {
	result := &node{op: op}
	for _, arg := range args {
		result.args = append(result.args, c.value(arg))
	}
	return result
}

func (c *compiler) binary(n *syntax.Node) *node {
	at := c.after(n.Kids[0])
	op, ok := operator(n.Text)
	result := c.apply(op, n.Kids...)
	result.column = c.columns[at]
	switch {
	case !ok:
		return c.fold(&syntax.Node{Offset: at}, n.Text, result.args)
	case strings.ContainsRune("&|", rune(c.source[min(at, len(c.source)-1)])) && !c.isJavaScript():
		// In C++ the result is true or false, not one of the two values.
		return &node{op: opUnequal, args: []*node{result, {}}}
	}
	return result
}

// isJavaScript reports whether the text has a word that C++ does not. Java has no && or || on numbers.
func (c *compiler) isJavaScript() bool {
	return slices.ContainsFunc([]string{"Math.", "Number.", "Infinity", "let ", "==="}, func(word string) bool { return strings.Contains(string(c.source), word) })
}

// fold works out a power, a shift or a division, which may only spell a number, as in INT_MAX / 2.
func (c *compiler) fold(at *syntax.Node, operator string, args []*node) *node {
	a, aOK := args[0].constant()
	b, bOK := args[1].constant()
	if !aOK || !bOK || !syntax.HasWord("** << >> / //", operator) {
		return c.fail(at, "There is no division, power or bit operation here, except to write a number. Use +, − or *.")
	}
	switch operator {
	case "/", "//":
		if b == 0 || !b.Finite() {
			return c.fail(at, "This division has no value.")
		}
		if a.Finite() {
			a /= b
		}
	case ">>":
		if a.Finite() {
			a >>= b
		}
	default:
		factor := Value(2)
		if operator == "**" {
			a, factor = 1, a
		}
		for range min(b, 64) { // by then it has overflowed, or it no longer changes
			var ok bool
			a, ok = multiply(a, factor)
			if !ok {
				return c.fail(at, tooLarge)
			}
		}
	}
	return &node{value: a}
}

// constant is the node's value, if that needs no input and is not negative.
func (n *node) constant() (Value, bool) {
	if n.hasInput() {
		return 0, false
	}
	v, fault := (&Expr{root: n}).Eval()
	return v, fault == nil && v >= 0
}

func (n *node) hasInput() bool {
	return n.op == opInput || slices.ContainsFunc(n.args, (*node).hasInput)
}

const needsBrackets = "%s needs its values in brackets: %[1]s(…)."

func isFunction(name string) bool { return syntax.HasWord("min max abs", strings.ToLower(name)) }

// libraryName is a name in lower case, without a library's before it as in Math.max.
func libraryName(n *syntax.Node) string {
	if n.Kind == syntax.NameNode || n.Kind == syntax.MemberNode && (n.Kids[0].Kind == syntax.NameNode || n.Kids[0].Kind == syntax.MemberNode) {
		return strings.ToLower(n.Text)
	}
	return ""
}

func (c *compiler) call(n *syntax.Node) *node {
	name, args := libraryName(n.Kids[0]), n.Kids[1:]
	if len(args) == 1 && name != "abs" && isFunction(name) && (args[0].Kind == syntax.ListNode || args[0].Kind == syntax.TupleNode) {
		args = args[0].Kids
	}
	switch {
	case strings.Contains(n.Kids[0].Source, "numeric_limits") && len(args) == 0 && syntax.HasWord("max min lowest infinity", name):
		limit := Inf
		if strings.Contains(strings.ReplaceAll(string(c.source), " ", ""), "<int>") {
			limit = math.MaxInt32
		}
		if name == "min" || name == "lowest" {
			limit = lowest(limit)
		}
		return &node{value: limit}
	case name == "abs" && len(args) != 1:
		return c.fail(n, "abs takes one value.")
	case name == "abs":
		return c.apply(opAbs, args...)
	case isFunction(name) && len(args) < 2:
		return c.fail(n, "%s needs two or more values, with commas between them.", name)
	case name == "min":
		return c.apply(opMin, args...)
	case name == "max":
		return c.apply(opMax, args...)
	case name == "pow" && len(args) == 2:
		return c.fold(n, "**", []*node{c.value(args[0]), c.value(args[1])})
	case name == "float" && len(args) == 1 && args[0].Kind == syntax.StringNode:
		word, negative := strings.CutPrefix(strings.ToLower(strings.TrimPrefix(args[0].Text, "+")), "-")
		if word != "inf" && word != "infinity" {
			return c.unknown(n)
		}
		return &node{value: Inf * (1 - 2*truth(negative))}
	case syntax.HasWord("int float static_cast", name) && len(args) == 1:
		return c.value(args[0])
	}
	return c.reference(n)
}

// lowest is the least value of the integer type whose greatest is limit.
func lowest(limit Value) Value { return -limit - truth(limit.Finite()) }

// name is the value of a word for infinity, or for an input.
func (c *compiler) name(n *syntax.Node) *node {
	name, whole := libraryName(n), strings.ToLower(compact(n))
	switch {
	case syntax.HasWord("int_max int32_max maxint32 integer.max_value", whole) || name == "maxint32":
		return &node{value: math.MaxInt32}
	case syntax.HasWord("int_min int32_min integer.min_value", whole):
		return &node{value: math.MinInt32}
	case syntax.HasWord("inf infinity positive_infinity maxsize maxint max_value max_safe_integer long_max llong_max int64_max", name):
		return &node{value: Inf}
	case syntax.HasWord("negative_infinity min_safe_integer long_min llong_min int64_min", name), whole == "long.min_value":
		return &node{value: -Inf}
	case whole == "number.min_value":
		return c.fail(n, "Number.MIN_VALUE is the smallest number above 0. For the lowest value, write -Infinity.")
	case isFunction(name):
		return c.fail(n, needsBrackets, name)
	case c.role == answer && name == "start":
		return &node{op: opInput, value: start}
	case c.role == entry && (n.Source == c.row || n.Source == c.col):
		return c.fail(n, "Leave out the tests of “%s”. The first two fields are the base cases, so one formula serves every room.", n.Source)
	}
	if input, ok := inputNamed(name); ok && c.role == entry {
		return &node{op: opInput, value: input}
	}
	return c.unknown(n)
}
