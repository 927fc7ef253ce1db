package javascript

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// A number is an Int if it is whole, not −0 and at most 2⁵³, and otherwise a Float.
// An array is a List, in which a hole is Unset. A typed array is a Tuple, so that the
// machine leaves every write to set. An object is a Map, whose Extra is its prototype.

// A tag tells apart the types that share a kind of machine object. That of a typed array is in typedArrays.
const (
	plainTag      uint8 = iota
	wideTag             // String, with a character outside ASCII
	collectionTag       // Map or Set, made by new Map or new Set
	globalTag           // Map: the global object
	errorTag            // Map

	// The rest are Opaque. The comments list their items.
	builtinTag  // Data is a *builtin
	iteratorTag // see newIterator
	accessorTag // a getter and a setter

	firstTypedTag
)

var (
	undefinedKind = machine.Object{Kind: machine.Nothing, Data: "undefined"}
	undefined     = value{Object: &undefinedKind} // use isUndefined, because N may hold an origin
)

func isUndefined(v value) bool { return v.Object == &undefinedKind }
func isNullish(v value) bool   { return v.Kind() == machine.Nothing }
func isNumber(v value) bool    { return v.Object == nil || v.Object.Kind == machine.Float }
func isNaN(v value) bool       { return v.Kind() == machine.Float && math.IsNaN(v.Float()) }
func isArray(v value) bool     { return v.Kind() <= machine.Tuple }
func isObject(v value) bool    { return v.Kind() < machine.BigInt && v.Kind() != machine.String }
func isPlain(v value) bool     { return v.Kind() == machine.Map && v.Object.Tag != collectionTag }
func isCallable(v value) bool {
	return v.Kind() == machine.Func || v.Tag() == builtinTag && v.Object.Data.(*builtin).native != nil
}

func number(f float64) value {
	if math.Abs(f) <= 1<<53 && f == math.Trunc(f) && math.Float64bits(f) != 1<<63 {
		return value{N: int64(f)}
	}
	return machine.FloatValue(f)
}

// floatOf returns the value of a number.
func floatOf(v value) float64 {
	if v.Object == nil {
		return float64(v.N)
	}
	return v.Float()
}

func stringValue(s string) value {
	v := machine.StringValue(s)
	if utf8.RuneCountInString(s) != len(s) {
		v.Object.Tag = wideTag
	}
	return v
}

func newString(m *vm, s string) value {
	m.AffordText(len(s))
	m.Reserve(machine.ObjectSize + machine.ValueSize + len(s))
	m.Charge(2 + len(s)/16)
	return stringValue(s)
}

// narrow returns the text of a string whose characters are counted or picked.
func narrow(m *vm, v value) string {
	if v.Tag() == wideTag {
		m.Unsupported("this use of a string with a character outside ASCII")
	}
	return toString(m, v)
}

func truth(v value) bool {
	switch v.Kind() {
	case machine.Int, machine.Bool:
		return v.N != 0
	case machine.Float:
		return v.Float() != 0 && !isNaN(v)
	case machine.String:
		return v.Text() != ""
	}
	return !isNullish(v)
}

func typeOf(v value) string {
	switch kind := v.Kind(); {
	case isNumber(v):
		return "number"
	case isUndefined(v):
		return "undefined"
	case kind == machine.Bool:
		return "boolean"
	case kind == machine.String:
		return "string"
	case isCallable(v):
		return "function"
	}
	return "object"
}

// toPrimitive converts an object with the first of two methods that gives something else.
func toPrimitive(m *vm, v value, methods ...string) value {
	if !isObject(v) {
		return v
	}
	for _, name := range methods {
		if result := call(m, get(m, v, stringValue(name)), v, nil); !isObject(result) {
			return result
		}
	}
	return m.Fail("TypeError", "this object cannot be turned into a number or a string")
}

func toNumber(m *vm, v value) value {
	switch v.Kind() {
	case machine.Int, machine.Float:
		return v
	case machine.Bool:
		return value{N: v.N}
	case machine.Nothing:
		if isUndefined(v) {
			return notANumber(m, v, v)
		}
		return value{}
	case machine.String:
		m.Charge(5 + len(v.Text())/4)
		if f, ok := parseNumber(cmp.Or(strings.TrimSpace(v.Text()), "0")); ok {
			return number(f)
		}
		return notANumber(m, v, v)
	}
	return toNumber(m, toPrimitive(m, v, "valueOf", "toString"))
}

func toFloat(m *vm, v value) float64 { return floatOf(toNumber(m, v)) }

// toWhole drops the fraction of a number. NaN and undefined give 0.
func toWhole(m *vm, v value) float64 {
	if isUndefined(v) {
		return 0
	} else if f := toFloat(m, v); !math.IsNaN(f) {
		return math.Trunc(f)
	}
	return 0
}

// toInteger converts a count or an index. A huge one is cut to 2⁵³.
func toInteger(m *vm, v value) int { return int(max(-1<<53, min(toWhole(m, v), 1<<53))) }

func toInt32(m *vm, v value) int32 {
	if v.Object != nil { // An infinity gives NaN, and so 0.
		v.N = int64(toWhole(m, machine.FloatValue(m.Mod(toWhole(m, v), 1<<32))))
	}
	return int32(v.N)
}

func toString(m *vm, v value) string {
	switch {
	case v.Kind() == machine.String:
		return v.Text()
	case isObject(v):
		return toString(m, toPrimitive(m, v, "toString", "valueOf"))
	case v.Kind() == machine.Float:
		m.Charge(10)
		return floatText(v.Float())
	}
	return v.String()
}

func floatText(f float64) string {
	switch size := math.Abs(f); {
	case f == 0:
		return "0"
	case math.IsNaN(f):
		return "NaN"
	case f < 0:
		return "-" + floatText(size)
	case math.IsInf(f, 1):
		return "Infinity"
	case size >= 1e-6 && size < 1e21:
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return strings.Replace(strconv.FormatFloat(f, 'e', -1, 64), "e-0", "e-", 1)
}

// toKey returns the key of a property: an Int if its text is that of one, and otherwise a String.
func toKey(m *vm, v value) value {
	if v.Object == nil {
		return v
	} else if v.Object.Kind != machine.String {
		v = newString(m, toString(m, v))
	}
	if text := v.Text(); text != "" && len(text) <= 17 && strings.Trim(text, "-0123456789") == "" {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil && strconv.FormatInt(n, 10) == text && max(n, -n) <= 1<<53 {
			return value{N: n}
		}
	}
	return v
}

// spell is the machine.Spelling of JavaScript.
func spell(v value) string {
	if v.Kind() == machine.Float {
		return floatText(v.Float())
	}
	return ""
}

// describe names a value in a message.
func describe(v value) string {
	switch kind := v.Kind(); {
	case isNullish(v):
		return v.String()
	case isArray(v):
		return "an array"
	case kind == machine.Func:
		return "a function"
	case isObject(v):
		return "an object"
	}
	return "the " + typeOf(v) + " " + syntax.Shorten(v.Describe(spell))
}
