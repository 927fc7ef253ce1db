package cfamily

import (
	"cmp"
	"fmt"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
)

// Limits on the work of compiling, which templates could make endless.
const (
	maxWork    = 1_000_000
	maxDepth   = 600
	maxClasses = 200
)

// position is the place that is being checked.
type position struct {
	scope        *scope
	fn           *function
	declaring    *node   // the variable whose declaration is being checked
	target       *target // the innermost
	line         int
	depth        int      // of the checker's own recursion
	constructing bool     // a value is being built around it, whose { } may be nested in ways that we lack
	unevaluated  bool     // it is inside sizeof or decltype
	caught       []*node  // the clauses of each Java try around it
	cleanup      *cleanup // the innermost
}

// unsupported gives up on the statement at hand. The message names a feature.
// Like the other functions that report a fault, it has a result only so that a caller can write "return".
func (c *checker) unsupported(format string, args ...any) *expr {
	panic(&fault.Error{Kind: fault.Unsupported, Line: c.line, Message: fmt.Sprintf(format+" is not supported", args...)})
}

// doubt gives up on the whole file, because the real compiler may refuse it. The message names a feature.
func (c *checker) doubt(format string, args ...any) *expr {
	line := c.line
	if c.scope.library {
		line = cmp.Or(c.fn.usedAt, line)
	}
	panic(&fault.Error{Kind: fault.Unsupported, Class: parse.Doubt, Line: line, Message: fmt.Sprintf(format+" is not supported, and may not compile", args...)})
}

// invalid reports a mistake that the real compiler refuses too.
func (c *checker) invalid(format string, args ...any) *expr {
	if c.scope.library {
		c.doubt("this use of the library")
	}
	for i, arg := range args {
		if t, ok := arg.(*typ); ok && !c.cpp {
			args[i] = strings.Replace(t.String(), "bool", "boolean", 1)
		} else if n, ok := arg.(*node); ok {
			args[i] = describe(&expr{node: n})
		}
	}
	panic(&fault.Error{Kind: fault.Invalid, Line: c.line, Message: fmt.Sprintf(format, args...)})
}

// supported refuses a type that the engine knows nothing about.
func (c *checker) supported(t *typ) *typ {
	if t.kind == unknownKind {
		c.unsupported("the type %s", t)
	}
	if c.templates && t.elem != nil {
		c.supported(t.elem)
	}
	for _, arg := range t.args {
		if c.templates && !t.is("unordered_map unordered_set") {
			c.supported(arg)
		}
	}
	return t
}

// trap returns code that raises err. In the library it blames the caller's line.
func (c *checker) trap(err *fault.Error) *expr {
	library := c.scope.library
	e := native(voidType, func(m *machine.Machine, _ []value) value {
		raised := *err
		if library || raised.Line == 0 {
			raised.Line = m.Line()
		}
		panic(&raised)
	})
	e.fails = true
	return e
}

// countWork counts one piece of work, and returns the count.
func (c *checker) countWork() int {
	c.pause()
	c.workDone++
	if c.workDone > maxWork {
		c.unsupported("code that takes this long to compile")
	}
	return c.workDone
}

// enter notes that n is being checked. The returned function undoes every later change of the position.
func (c *checker) enter(n *node) func() {
	c.countWork()
	if c.depth > maxDepth {
		c.unsupported("code nested this deep")
	}
	outer := c.position
	c.depth++
	stack.Descend(c.depth)
	if n != nil && n.Line > 0 && !c.scope.library {
		c.line = n.Line
	}
	return func() { c.position = outer }
}

// within makes s the current scope. Its result is like that of enter.
func (c *checker) within(s *scope) func() {
	outer := c.position
	c.scope = s
	return func() { c.position = outer }
}

// scoped checks code in a scope of its own.
func (c *checker) scoped(check func() *expr) *expr {
	defer c.within(c.scope.inner())()
	code := []*expr{check()}
	if c.fn.keepsPointer {
		code = append(code, c.endVariables(c.scope))
	}
	return newExpr(block, voidType, code...)
}

// inFunction checks the body of f with the given scope. If that fails, f raises
// the fault as soon as it is called.
func (c *checker) inFunction(f *function, s *scope, body func() *expr) *fault.Error {
	defer c.within(s)()
	c.fn, c.target, c.cleanup, c.unevaluated, c.caught, f.started = f, nil, nil, false, nil, true
	err := fault.Catch(func() { f.body = body() })
	if err != nil {
		f.body = c.trap(err)
	}
	if !f.isCaller {
		c.note(err)
	}
	return err
}

// typeOfExpression checks code that is never run, and so may use any variable in scope.
func (c *checker) typeOfExpression(n *node) *expr {
	defer c.within(c.scope)()
	c.unevaluated = true
	return c.expression(n)
}

// lambdaName returns the name of the variable that a lambda is given to.
func (c *checker) lambdaName(n *node) string {
	if c.declaring != nil && c.declaring.Value == n {
		return c.declaring.Text
	}
	return "lambda"
}

func (c *checker) newLocal(name string, t *typ) *variable {
	return &variable{name: name, t: t, home: c.fn}
}

func (c *checker) scratch(t *typ) *variable { return c.newLocal("", t) }

// once returns code that evaluates e, and an expression for its value that can
// be used more than once after that.
func (c *checker) once(e *expr) (save, again *expr) {
	if e.op == constant {
		return sequence(), e
	}
	v := c.scratch(e.t)
	again = v.read()
	again.lvalue, again.readonly, again.node = e.lvalue && e.t.isAggregate(), e.readonly, e.node
	return declare(v, e), again
}

func (c *checker) parameter(n *node, t *typ) *expr {
	v := c.newLocal(n.Text, t)
	c.fn.variables = append(c.fn.variables, v)
	c.fn.Params = max(c.fn.Params, len(c.fn.variables))
	c.addDeclared(n, v)
	return v.read()
}
