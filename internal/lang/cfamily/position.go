package cfamily

import (
	"fmt"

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

// position is the place in the source that is being checked. It raises the
// faults there, bounds the work of compiling, and makes local variables.
type position struct {
	cpp       bool
	scope     *scope
	fn        *function
	declaring *node // the variable whose declaration is being checked
	line      int
	depth     int // of the compiler's own recursion
	workDone  int
	pause     func()
}

func notSupported(line int, feature string) *fault.Error {
	return &fault.Error{Kind: fault.Unsupported, Line: line, Message: feature + " is not supported"}
}

// unsupported gives up on the statement at hand. The message names a feature.
func (at *position) unsupported(format string, args ...any) {
	panic(notSupported(at.line, fmt.Sprintf(format, args...)))
}

// invalid reports a mistake that the real compiler refuses too.
func (at *position) invalid(format string, args ...any) {
	if at.scope.library {
		at.unsupported("this use of the library")
	}
	fault.Raise(fault.Invalid, at.line, format, args...)
}

// supported refuses a type that the engine knows nothing about.
func (at *position) supported(t *typ) *typ {
	if t.kind == unknownKind {
		at.unsupported("the type %s", t)
	}
	if at.cpp && t.elem != nil {
		at.supported(t.elem)
	}
	for _, arg := range t.args {
		if at.cpp && !t.is("unordered_map unordered_set") {
			at.supported(arg)
		}
	}
	return t
}

// trap returns code that raises err. In the library it blames the caller's line.
func (at *position) trap(err *fault.Error) *expr {
	library := at.scope.library
	return native(voidType, func(m *machine.Machine, _ []value) value {
		raised := *err
		if library || raised.Line == 0 {
			raised.Line = m.Line()
		}
		panic(&raised)
	})
}

// countWork counts one piece of work, and returns the count.
func (at *position) countWork() int {
	at.pause()
	at.workDone++
	if at.workDone > maxWork {
		at.unsupported("code that takes this long to compile")
	}
	return at.workDone
}

// enter notes that n is being checked, until the returned function is called.
func (at *position) enter(n *node) func() {
	at.countWork()
	if at.depth > maxDepth {
		at.unsupported("code nested this deep")
	}
	line := at.line
	stack.Descend(at.depth + 1)
	at.depth++
	if n != nil && n.Line > 0 && !at.scope.library {
		at.line = n.Line
	}
	return func() { at.depth, at.line = at.depth-1, line }
}

// within makes s the current scope until the returned function is called.
func (at *position) within(s *scope) func() {
	outer := at.scope
	at.scope = s
	return func() { at.scope = outer }
}

// scoped checks code in a scope of its own.
func (at *position) scoped(check func() *expr) *expr {
	defer at.within(at.scope.inner())()
	return newExpr(block, voidType, check())
}

// inFunction checks the body of f with the given scope. If that fails, f raises
// the fault as soon as it is called.
func (at *position) inFunction(f *function, s *scope, body func() *expr) *fault.Error {
	outer, depth, line := at.fn, at.depth, at.line
	defer at.within(s)()
	at.fn, f.started = f, true
	err := fault.Catch(func() { f.body = body() })
	if err != nil {
		at.scope = s
		f.body = at.trap(err)
	}
	at.fn, at.depth, at.line = outer, depth, line
	return err
}

// lambdaName returns the name of the variable that a lambda is given to.
func (at *position) lambdaName(n *node) string {
	if at.declaring != nil && at.declaring.B == n {
		return at.declaring.Text
	}
	return "lambda"
}

func (at *position) newLocal(name string, t *typ) *variable {
	return &variable{name: name, t: t, home: at.fn}
}

func (at *position) scratch(t *typ) *variable { return at.newLocal("", t) }

// once returns code that evaluates e, and an expression for its value that can
// be used more than once after that.
func (at *position) once(e *expr) (save, again *expr) {
	if e.op == constant {
		return sequence(), e
	}
	v := at.scratch(e.t)
	again = v.read()
	again.lvalue, again.node = e.lvalue && e.t.isAggregate(), e.node
	return declare(v, e), again
}

func (at *position) parameter(name string, t *typ) *expr {
	v := at.newLocal(name, t)
	at.fn.variables = append(at.fn.variables, v)
	at.fn.Params = max(at.fn.Params, len(at.fn.variables))
	at.scope.addVariable(v)
	return v.read()
}
