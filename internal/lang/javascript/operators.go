package javascript

import (
	"math"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
)

// operators holds each operator by its symbol; see script.Language.
var operators map[string]machine.Operator

func newOperators() map[string]machine.Operator {
	arithmetic := func(f func(m *vm, x, y float64) float64) machine.Operator {
		return func(m *vm, a, b value) value {
			a, b = toNumber(m, a), toNumber(m, b)
			return result(m, f(m, floatOf(a), floatOf(b)), a, b)
		}
	}
	bitwise := func(f func(x, y int32) int64) machine.Operator {
		return func(m *vm, a, b value) value { return value{N: f(toInt32(m, a), toInt32(m, b))} }
	}
	test := func(wanted bool, f func(m *vm, a, b value) bool) machine.Operator {
		return func(m *vm, a, b value) value { return machine.BoolValue(f(m, a, b) == wanted) }
	}
	ordered := func(mode machine.Mode) machine.Operator {
		return func(m *vm, a, b value) value { return machine.BoolValue(compare(m, a, b)&mode != 0) }
	}
	// Go's min and max treat NaN and −0 as JavaScript's do.
	return map[string]machine.Operator{
		"+":   plus,
		"-":   arithmetic(func(_ *vm, x, y float64) float64 { return x - y }),
		"*":   arithmetic(func(_ *vm, x, y float64) float64 { return x * y }),
		"/":   arithmetic(func(_ *vm, x, y float64) float64 { return x / y }),
		"%":   arithmetic(remainder),
		"**":  arithmetic(raise),
		"min": arithmetic(func(_ *vm, x, y float64) float64 { return min(x, y) }),
		"max": arithmetic(func(_ *vm, x, y float64) float64 { return max(x, y) }),

		"&":   bitwise(func(x, y int32) int64 { return int64(x & y) }),
		"|":   bitwise(func(x, y int32) int64 { return int64(x | y) }),
		"^":   bitwise(func(x, y int32) int64 { return int64(x ^ y) }),
		"<<":  bitwise(func(x, y int32) int64 { return int64(x << (y & 31)) }),
		">>":  bitwise(func(x, y int32) int64 { return int64(x >> (y & 31)) }),
		">>>": bitwise(func(x, y int32) int64 { return int64(uint32(x) >> (y & 31)) }),

		"===":        test(true, strictlyEqual),
		"!==":        test(false, strictlyEqual),
		"==":         test(true, looselyEqual),
		"!=":         test(false, looselyEqual),
		"in":         test(true, isIn),
		"instanceof": test(true, isInstance),
		"<":          ordered(machine.Less),
		"<=":         ordered(machine.Less | machine.Equal),
		">":          ordered(machine.Greater),
		">=":         ordered(machine.Greater | machine.Equal),

		"+x":      func(m *vm, v, _ value) value { return toNumber(m, v) },
		"-x":      func(m *vm, v, _ value) value { return result(m, -toFloat(m, v), v, v) },
		"~x":      func(m *vm, v, _ value) value { return value{N: int64(^toInt32(m, v))} },
		"notx":    func(_ *vm, v, _ value) value { return machine.BoolValue(!truth(v)) },
		"voidx":   func(*vm, value, value) value { return undefined },
		"typeofx": func(m *vm, v, _ value) value { return newString(m, typeOf(v)) },

		"forof":  iterate,
		"forin":  iterateKeys,
		"spread": func(m *vm, v, _ value) value { return m.NewList(machine.List, elements(m, v)...) },
		"raise":  func(m *vm, v, _ value) value { return throw(m, v) },
	}
}

// result returns a number that was computed from a and b, which may be the same.
func result(m *vm, f float64, a, b value) value {
	if math.IsNaN(f) {
		return notANumber(m, a, b)
	}
	return number(f)
}

func plus(m *vm, a, b value) value {
	if !isNumber(a) || !isNumber(b) {
		a, b = toPrimitive(m, a, "valueOf", "toString"), toPrimitive(m, b, "valueOf", "toString")
		if a.Kind() == machine.String || b.Kind() == machine.String {
			return newString(m, toString(m, a)+toString(m, b))
		}
		a, b = toNumber(m, a), toNumber(m, b)
	}
	return result(m, floatOf(a)+floatOf(b), a, b)
}

func remainder(m *vm, x, y float64) float64 {
	if x > 0 && x < 1<<53 && math.Abs(y) >= 1 && math.Abs(y) < 1<<53 && x == math.Trunc(x) && y == math.Trunc(y) {
		return float64(int64(x) % int64(y))
	}
	return m.Mod(x, y)
}

func raise(m *vm, x, y float64) float64 {
	if math.IsNaN(y) || math.Abs(x) == 1 && math.IsInf(y, 0) {
		return math.NaN()
	}
	return m.Power(x, y)
}

// compare returns Less, Equal or Greater, or 0 if either side is NaN.
func compare(m *vm, a, b value) machine.Mode {
	a, b = toPrimitive(m, a, "valueOf", "toString"), toPrimitive(m, b, "valueOf", "toString")
	if a.Kind() == machine.String && b.Kind() == machine.String {
		m.Charge(len(a.Text()) / 64)
		return machine.Compare(strings.Compare(narrow(m, a), narrow(m, b)), 0)
	}
	return machine.Compare(toFloat(m, a), toFloat(m, b))
}

func strictlyEqual(m *vm, a, b value) bool {
	switch {
	case isNumber(a) && isNumber(b):
		return floatOf(a) == floatOf(b)
	case a.Kind() == machine.String && b.Kind() == machine.String:
		m.Charge(len(a.Text()) / 64)
		return a.Text() == b.Text()
	}
	return a == b || isUndefined(a) && isUndefined(b)
}

func looselyEqual(m *vm, a, b value) bool {
	switch {
	case isNullish(a) || isNullish(b):
		return isNullish(a) && isNullish(b)
	case isObject(a) != isObject(b):
		return looselyEqual(m, toPrimitive(m, a, "valueOf", "toString"), toPrimitive(m, b, "valueOf", "toString"))
	case isObject(a), a.Kind() == b.Kind():
		return strictlyEqual(m, a, b)
	}
	return toFloat(m, a) == toFloat(m, b)
}

// sameKey is how a Map, a Set and includes compare values.
func sameKey(m *vm, a, b value) bool { return strictlyEqual(m, a, b) || isNaN(a) && isNaN(b) }

func hash(m *vm, v value) uint64 {
	switch {
	case v.Kind() == machine.String:
		return m.HashText(v.Text())
	case v.Kind() == machine.Func && sharedFunction(v), v.Tag() == builtinTag, isUndefined(v), isNaN(v), v.Kind() == machine.Float && v.Float() == 0:
		return 0
	case isObject(v):
		return script.Identity(m, v)
	}
	return uint64(v.N)
}

func isIn(m *vm, key, object value) bool {
	if !isObject(object) {
		m.Fail("TypeError", "the right side of in must be an object, and is %s", describe(object))
	}
	return lookUp(m, object, toKey(m, key)) != machine.Unset
}

func isInstance(m *vm, v, class value) bool {
	if !isCallable(class) {
		m.Fail("TypeError", "the right side of instanceof must be a class, and is %s", describe(class))
	}
	if class.Tag() == builtinTag {
		name := class.Object.Data.(*builtin).name
		isThatError := v.Tag() == errorTag && strictlyEqual(m, get(m, v, stringValue("name")), stringValue(name))
		return isObject(v) && (name == "Object" || name == typeName(v) || isThatError)
	}
	for wanted := get(m, class, prototypeKey); isPlain(v); {
		v = *v.Object.Extra()
		if v == wanted {
			return true
		}
	}
	return false
}
