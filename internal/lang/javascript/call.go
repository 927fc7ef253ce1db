package javascript

import (
	"fmt"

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
	missing origin // why it is undefined, if it is not given
}

func signatureOf(f value) *signature { return f.Object.Data.(*machine.Function).Data.(*signature) }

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
	fn, sig := callee.Object.Data.(*machine.Function), signatureOf(callee)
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
			v = undefinedFrom(p.missing)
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
	if result := initialise(m, class, object, args); isObject(result) {
		return result
	}
	return object
}

// baseOf returns the class that class extends, or 0.
func baseOf(m *vm, class value) value { return *properties(m, class, true).Extra() }

// initialise runs a constructor. A class that extends another adds its fields later, when it calls super.
func initialise(m *vm, class, object value, args []value) value {
	if !isObject(baseOf(m, class)) {
		addFields(m, class, object)
	}
	return execute(m, class, object, args)
}

func addFields(m *vm, class, object value) {
	if fields := own(m, class, fieldsKey); fields != machine.Unset {
		execute(m, fields, object, nil)
	}
}

// newClass makes a class of its constructor. The other two may be Unset.
func newClass(m *vm, class, fields, base value) value {
	statics := properties(m, class, true)
	if fields != machine.Unset {
		m.Put(statics, fieldsKey, fields)
	}
	prototype := get(m, class, prototypeKey)
	if base != machine.Unset {
		if !isConstructor(base) {
			m.Unsupported("a class with this base")
		}
		*statics.Extra(), *prototype.Object.Extra() = base, get(m, base, prototypeKey)
	}
	return class
}

// callSuper is super(…). Its first arguments are the class and this.
func callSuper(m *vm, _ value, args arguments) value {
	class, this := args[0], args[1]
	if !isObject(baseOf(m, class)) || isObject(initialise(m, baseOf(m, class), this, args[2:])) {
		m.Unsupported("this use of super")
	}
	addFields(m, class, this)
	return this
}

// callSuperMethod is super.name(…). Its first arguments are the class, this and the name.
func callSuperMethod(m *vm, _ value, args arguments) value {
	owner, this := baseOf(m, args[0]), args[1]
	if !isObject(owner) {
		m.Unsupported("this use of super")
	} else if !isCallable(this) {
		owner = get(m, owner, prototypeKey)
	}
	return call(m, get(m, owner, args[2]), this, args[3:])
}

func newError(m *vm, class string, message value) value {
	v := newObject(m).Tagged(errorTag)
	m.Put(v.Object, stringValue("name"), stringValue(class))
	m.Put(v.Object, stringValue("message"), message)
	return v
}

// exceptionOf returns the value that a catch receives for err.
func exceptionOf(m *vm, err *fault.Error) value {
	s := stateOf(m)
	if s.thrown != err {
		s.thrown, s.exception = err, newError(m, err.Class, newString(m, err.Message))
	}
	return s.exception
}

// throw throws v. The exception that was caught last keeps its line and message.
func throw(m *vm, v value) value {
	if s := stateOf(m); s.thrown == nil || s.exception != v || !isObject(v) {
		message := fmt.Sprint("the code threw ", syntax.Shorten(show(m, v)))
		s.thrown, s.exception = &fault.Error{Kind: fault.Runtime, Line: m.Line(), Message: message, Class: "Error"}, v
	}
	panic(stateOf(m).thrown)
}
