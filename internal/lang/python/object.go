package python

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// A tag tells apart the types that share a kind of machine object.
const (
	plainTag       uint8 = iota
	dequeTag             // List
	arrayTag             // Tuple, of numpy; see array.go
	typedArrayTag        // likewise, of the module array
	defaultDictTag       // Map; its Extra is the factory
	counterTag           // Map
	orderedDictTag       // Map
	frozenSetTag         // Set

	// The rest are Opaque. The comments list their items.
	rangeTag       // start, stop, step
	sliceTag       // start, stop, step
	keysTag        // the dict
	valuesTag      // the dict
	itemsTag       // the dict
	iteratorTag    // what iterate returned
	guardTag       // a view or deque, and its length when the loop began
	generatorTag   // see machine.NewGenerator
	builtinTag     // Data is a *builtin
	classTag       // the base, then the members; Data is a *class
	boundTag       // a function and its first argument
	unboundTag     // a function that is called without the first argument
	cacheTag       // a function, its dict of results, and the most it keeps
	staticTag      // a function
	classMethodTag // a function
	propertyTag    // a function
	superTag       // a class and an instance
)

var tagNames = [...]string{
	dequeTag: "deque", arrayTag: "ndarray", typedArrayTag: "array", defaultDictTag: "defaultdict", counterTag: "Counter",
	orderedDictTag: "OrderedDict", frozenSetTag: "frozenset", rangeTag: "range", sliceTag: "slice", keysTag: "dict_keys",
	valuesTag: "dict_values", itemsTag: "dict_items", iteratorTag: "iterator", generatorTag: "generator", builtinTag: "function",
	classTag: "type", boundTag: "method", cacheTag: "function", staticTag: "staticmethod", classMethodTag: "classmethod",
	propertyTag: "property", superTag: "super",
}

var kindNames = [...]string{
	machine.List: "list", machine.Tuple: "tuple", machine.Map: "dict", machine.Set: "set", machine.String: "str",
	machine.Func: "function", machine.Opaque: "object", machine.BigInt: "int", machine.Int: "int", machine.Float: "float",
	machine.Bool: "bool", machine.Nothing: "NoneType", machine.Missing: "",
}

// isSequence reports whether v is a list or a tuple, and no variety of them with other rules.
func isSequence(v value) bool { return v.Kind() <= machine.Tuple && v.Object.Tag == plainTag }

func typeName(v value) string {
	if c := classOf(v); c != nil {
		return c.name
	} else if tag := v.Tag(); tag != plainTag {
		return tagNames[tag]
	}
	return kindNames[v.Kind()]
}

// describe names a value and its type in a message.
func describe(v value) string {
	switch kind := v.Kind(); {
	case kind == machine.Nothing:
		return "None"
	case kind == machine.Record || kind == machine.Opaque || kind == machine.Func:
		return "a value of type " + typeName(v)
	}
	return "the " + typeName(v) + " " + v.Describe(spell)
}

func spell(v value) string {
	switch v {
	case machine.True:
		return "True"
	case machine.False:
		return "False"
	}
	return ""
}

func opaque(m *vm, tag uint8, items ...value) value {
	return m.NewList(machine.Opaque, items...).Tagged(tag)
}

func tuple(m *vm, items ...value) value { return m.NewList(machine.Tuple, items...) }

// state is what a running Python program has besides its variables.
type state struct {
	version      version
	trueDivision bool // it imports division from __future__

	script.State
}

func stateOf(m *vm) *state { return m.State.(*state) }

// refuseValue raises TypeError, with the description of v in place of the %s.
// Where the real type of v may allow more than ours does, it raises Unsupported.
func refuseValue(m *vm, v value, format string) value {
	checkKnown(m, v)
	return m.Fail("TypeError", format, describe(v))
}

func checkKnown(m *vm, v value) {
	name := typeName(v)
	if isArray(v) || isTypedArray(v) || stateOf(m).version != python3 && syntax.HasWord("range generator iterator dict_keys dict_values dict_items", name) {
		m.Unsupported("this use of a value of type " + name)
	}
}

// rules is the machine.Runtime of Python.
type rules struct{}

func (rules) Index(m *vm, container, key value) value   { return index(m, container, key) }
func (rules) SetIndex(m *vm, container, key, v value)   { setIndex(m, container, key, v) }
func (rules) Truth(m *vm, v value) bool                 { return truth(m, v) }
func (rules) Next(m *vm, iterator *value) (value, bool) { return next(m, iterator) }
func (rules) Call(m *vm, callee value, a []value) value { return call(m, callee, a, nil) }
func (rules) Hash(m *vm, key value) uint64              { return hash(m, key) }
func (rules) Equal(m *vm, a, b value) bool              { return equal(m, a, b) }
func (rules) Exception(m *vm, err *fault.Error) value   { return exceptionOf(m, err) }

func truth(m *vm, v value) bool {
	switch kind := v.Kind(); {
	case kind == machine.Int, kind == machine.Bool, kind == machine.Nothing:
		return v.N != 0
	case kind == machine.Float:
		return v.Float() != 0
	case kind == machine.String:
		return v.Text() != ""
	case isArray(v):
		checkKnown(m, v)
	}
	if result, ok := special(m, v, "__bool__"); ok {
		return truth(m, result)
	}
	n, sized := length(m, v)
	return n > 0 || !sized
}
