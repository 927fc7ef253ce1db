package javascript

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// signature is the Data of a compiled function.
type signature struct {
	variety    string
	strict     bool
	parameters []parameter
}

type parameter struct {
	kind    string // that of its variable
	missing value  // its value if it is not given
}

func signatureOf(f value) *signature { return f.Object.Code().Data.(*signature) }

func isConstructor(v value) bool {
	return v.Kind() == machine.Func && (signatureOf(v).variety == plainFunction || signatureOf(v).variety == constructor)
}

// call calls anything, but not as new does.
func call(m *vm, callee, this value, args []value) value {
	switch {
	case !isCallable(callee):
		return failOn(m, callee, "not a function")
	case callee.Kind() != machine.Func:
		return callee.Object.Data.(*builtin).call(m, this, args)
	case signatureOf(callee).variety == constructor:
		m.Fail("TypeError", "a class must be called with new")
	}
	return execute(m, callee, this, args)
}

// execute gives each parameter of a compiled function its value, and runs it.
func execute(m *vm, callee, this value, args []value) value {
	fn, sig := callee.Object.Code(), signatureOf(callee)
	if !fn.Special && len(args) >= fn.Params {
		return m.Execute(fn, callee.Object.Items, args[:fn.Params])
	}
	s, rest := stateOf(m), args
	s.arguments = s.arguments[:0]
	for _, p := range sig.parameters {
		v := this
		switch {
		case p.kind == "parameter" && len(rest) > 0:
			v, rest = rest[0], rest[1:]
		case p.kind == "parameter":
			v = p.missing
		case p.kind == "rest":
			v = m.NewList(machine.List, rest...)
		case p.kind == "arguments":
			v = m.NewList(machine.List, args...)
		case isNullish(this) && !sig.strict:
			v = m.Global[globalObject]
		}
		s.arguments = append(s.arguments, v)
	}
	return m.Execute(fn, callee.Object.Items, s.arguments)
}

// construct is the operator new.
func construct(m *vm, class value, args []value) value {
	if class.Tag() == builtinTag {
		b := class.Object.Data.(*builtin)
		if b.name == "Number" || b.name == "String" || b.name == "Boolean" {
			m.Unsupported("new " + b.name)
		} else if _, isClass := prototypeNames[b.name]; isClass {
			return b.call(m, class, args)
		}
	}
	if !isConstructor(class) {
		failOn(m, class, "which cannot be used with new")
	}
	object := newObject(m)
	if prototype := get(m, class, prototypeKey); isObject(prototype) {
		*object.Object.Extra() = prototype
	}
	if result := execute(m, class, object, args); isObject(result) {
		return result
	}
	return object
}

// newClass makes a class of a constructor and a base, which is Object if it names none.
func newClass(m *vm, _ value, args arguments) value {
	class, base := args[0], args[1]
	if isConstructor(base) {
		*properties(m, class, true).Extra(), *get(m, class, prototypeKey).Object.Extra() = base, get(m, base, prototypeKey)
	} else if base != library.Get("Object") {
		m.Unsupported("a class with this base")
	}
	return class
}

// callSuper is super(…). Its first arguments are the base and this.
func callSuper(m *vm, _ value, args arguments) value {
	if !isConstructor(args[0]) || isObject(execute(m, args[0], args[1], args[2:])) {
		m.Unsupported("this use of super")
	}
	return undefined
}

func newError(m *vm, class, message string) value {
	v := newObject(m).Tagged(errorTag)
	m.Put(v.Object, stringValue("name"), stringValue(class))
	m.Put(v.Object, stringValue("message"), newString(m, message))
	return v
}

// throw throws v. The exception that was caught last keeps its line and message.
func throw(m *vm, v value) value {
	if s := stateOf(m); s.Raised == nil || s.Thrown != v || !isObject(v) {
		message := "the code threw " + syntax.Shorten(show(m, v, 0))
		s.Raised, s.Thrown = &fault.Error{Kind: fault.Runtime, Line: m.Line(), Message: message, Class: "Error"}, v
	}
	panic(stateOf(m).Raised)
}
