// Package script is the compiler that Python and JavaScript share.
//
// A front end parses a file into the kinds of node in package syntax, and a few of its
// own. Its compiler embeds a [Compiler], and is that one's [Language]. A first pass over
// the tree finds the variable of each name, and a second writes the instructions.
package script

import (
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

type (
	node     = syntax.Node
	vm       = machine.Machine
	value    = machine.Value
	register = machine.Register
)

// Language is what differs between the front ends. A Compiler has the last four methods
// too. A front end replaces them, and passes on the cases in which it has no rules of its own.
type Language interface {
	// Resolve declares the variables in n, and notes the uses of names.
	Resolve(n *node)
	// KnownValue returns the value of n, if it is known before the program runs.
	KnownValue(n *node) (value, bool)
	// Operator returns the operator for a symbol: one such as + or +=, a unary one with an x
	// after it, ".name" or ".name=" for a member, "for" with the loop's Text, or one of
	// min, max, spread (which makes a new List) and raise (which raises an exception again).
	Operator(symbol string) machine.Operator
	// IsUndefined reports whether n is a name, or a member of a module, that neither the file nor the real library has.
	IsUndefined(n *node) bool
	// Missing returns the operator for reading a variable that has no value.
	Missing(v *Variable) machine.Operator
	// Unpack spreads v over parts. The one at rest, unless that is -1, takes a list.
	Unpack(m *vm, parts []value, v value, rest int)
	// WriteBody writes all of a function's code, but for making its variables.
	WriteBody(function *node)

	WriteStatement(n *node)
	WriteEffect(n *node) // of an expression whose value is not used
	WriteExpression(n *node, result register)
	WriteStore(target *node, from register)
}

// Compiler turns the tree of one file into functions.
type Compiler struct {
	*function // the one being written

	Program   *machine.Program
	InLibrary bool
	Optional  map[*node]bool // the statements that a run may leave out

	Scope     *Scope // the innermost, during the first pass
	Scopes    map[*node]*Scope
	Variables map[*node]*Variable
	Early     map[*node]bool // the names that come before the declaration of their variable

	uses     []use
	writes   map[*node]bool // the names that are assigned to
	language Language
	depth    int // of the compiler's own recursion
	pause    func()
}

// function is the state of writing one function.
type function struct {
	*machine.Builder
	Top        *Scope
	Conditions int // how many calls of Maybe are open

	known  []*Variable      // those that got a value in the innermost Maybe
	exits  map[string]*exit // by the Text of the jump
	finals []*finally       // the innermost last
}

// NewCompiler returns a compiler that calls pause between small pieces of its work.
func NewCompiler(language Language, program *machine.Program, pause func()) *Compiler {
	return &Compiler{
		Program: program, language: language, pause: pause,
		Optional: map[*node]bool{}, Scopes: map[*node]*Scope{}, Variables: map[*node]*Variable{},
		Early: map[*node]bool{}, writes: map[*node]bool{},
	}
}

// Descend and Ascend surround each step down the tree.
func (c *Compiler) Descend() {
	c.depth++
	c.pause()
	stack.Descend(c.depth)
}

// Ascend undoes Descend.
func (c *Compiler) Ascend() { c.depth-- }

// enter and leave do the same in the second pass. Leave frees the temporary registers that were taken since enter.
func (c *Compiler) enter() (mark register) {
	c.Descend()
	return c.Temps(0)
}

func (c *Compiler) leave(mark register) {
	c.Ascend()
	c.Release(mark)
}

// Write adds an instruction on the line of n, and makes n the subject of its messages.
func (c *Compiler) Write(op machine.Op, n *node, x, y, z int32, operator machine.Operator) {
	c.Line = n.Line
	c.Operate(op, x, y, z, operator)
	c.About(n)
}

// About makes n the subject of the last instruction, unless that is the library's.
func (c *Compiler) About(n *node) {
	if !c.InLibrary {
		c.Describe(syntax.Shorten(n.Source))
	}
}

// Fail writes code that raises an error of one of the language's classes.
func (c *Compiler) Fail(n *node, class, message string) {
	c.Write(machine.Apply, n, c.Temps(1), 0, 0, func(m *vm, _, _ value) value { return m.Fail(class, "%s", message) })
}

// Code compiles a function.
func (c *Compiler) Code(n *node) *machine.Function {
	outer, s := c.function, c.Scopes[n]
	defer func() { c.function = outer }()
	c.function = &function{Builder: machine.NewBuilder(n.Text, n.Line), Top: s, exits: map[string]*exit{}}
	c.Hidden, c.Params = c.InLibrary, len(s.Parameters)
	for _, v := range s.Parameters {
		v.Register, v.isSet = c.Variable("", false), true
	}
	c.start(s)
	for _, v := range s.captured {
		s.cells[v] = c.Variable(shownName(v.Name), true)
		c.Captures = append(c.Captures, s.cells[v])
	}
	for i := range c.Locals {
		c.Locals[i].From = 0
	}
	c.language.WriteBody(n)
	return c.Finish()
}

// Closure makes a function value. Its items are its captures, and then the values of extras.
func (c *Compiler) Closure(n *node, result register, extras []*node) {
	code, first := c.Code(n), c.Temps(0)
	for _, v := range c.Scopes[n].captured {
		c.Move(c.Temps(1), c.cell(v))
	}
	c.Gather(n, result, first, extras, func(m *vm, items []value) value {
		v := m.NewList(machine.Func, items...)
		v.Object.Data = code
		return v
	})
}

// shownName is "" for a variable that the front end made. Its name starts with a dot.
func shownName(name string) string {
	if strings.HasPrefix(name, ".") {
		return ""
	}
	return name
}
