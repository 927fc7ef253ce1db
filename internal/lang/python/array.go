package python

import (
	"strings"

	"dungeongame/internal/lang/machine"
)

// An array of the module array is a Tuple, so that the machine leaves every write to
// setIndex. Its Data is its type code. Its methods are in library.py.

func isTypedArray(v value) bool { return v.Tag() == typedArrayTag }

// newTypedArray returns an array with the elements of items.
func newTypedArray(m *vm, code string, items value) value {
	if len(code) != 1 || !strings.Contains("bBhHiIlLqQfd", code) {
		m.Unsupported("an array with the type code " + quote(code))
	}
	array := collect(m, machine.Tuple, items).Tagged(typedArrayTag)
	array.Object.Data = code
	for i, item := range array.Object.Items {
		array.Object.Items[i] = typedElement(m, array, item)
	}
	return array
}

// typedElement converts v to the type of an array's elements.
func typedElement(m *vm, array, v value) value {
	m.Charge(1)
	code := array.Object.Data.(string)
	switch code {
	case "f":
		return machine.FloatValue(float64(float32(floatOf(m, v))))
	case "d":
		return machine.FloatValue(floatOf(m, v))
	}
	if !isInt(v) {
		refuseValue(m, v, "an array of type '"+code+"' holds integers, not %s")
	}
	bits, signed := 8<<min(strings.Index("bhilq", strings.ToLower(code)), 3), code[0] >= 'a'
	fits := isSmall(v) && (signed && v.N>>(bits-1) == v.N>>63 || !signed && v.N >= 0 && v.N>>bits == 0)
	if !fits && (signed || bits < 64 || !bigOf(v).IsUint64()) {
		m.Fail("OverflowError", "%v does not fit in an array of type '%s'", v, code)
	}
	return unary(m, "+", v)
}
