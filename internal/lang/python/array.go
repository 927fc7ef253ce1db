package python

import (
	"math"
	"strings"

	"dungeongame/internal/lang/machine"
)

// An array of numpy or of the module array is a Tuple, so that the machine leaves every write
// to setIndex. Its Data is its type code, and its methods are in library.py. Of numpy there are only
// tables, which can be made, measured, and read and written one element at a time, as a Python number.

func isArray(v value) bool      { return v.Tag() == arrayTag }
func isTypedArray(v value) bool { return v.Tag() == typedArrayTag }

// newArray returns an array with the elements of items. For numpy they may be rows, whose shape library.py has checked.
func newArray(m *vm, tag uint8, code string, items value) value {
	if len(code) != 1 || !strings.Contains("bBhHiIlLqQfd", code) {
		m.Unsupported("an array with the type code " + quote(code))
	}
	defer m.Ascend(m.Descend())
	array := collect(m, machine.Tuple, items).Tagged(tag)
	array.Object.Data = code
	for i, item := range array.Object.Items {
		if tag == arrayTag && item.Kind() <= machine.Tuple {
			array.Object.Items[i] = newArray(m, tag, code, item)
		} else {
			array.Object.Items[i] = arrayElement(m, array, item)
		}
	}
	return array
}

// arrayElement converts v to the type of an array's elements.
func arrayElement(m *vm, array, v value) value {
	m.Charge(1)
	code := array.Object.Data.(string)
	switch {
	case isArray(array) && (!isNumber(v) || code != "d" && !(math.Abs(floatOf(m, v)) < 1<<53)): // far from where numpy's integers wrap
		m.Unsupported("putting " + describe(v) + " in this numpy array")
	case code == "f":
		return machine.FloatValue(float64(float32(floatOf(m, v))))
	case code == "d":
		return machine.FloatValue(floatOf(m, v))
	case isArray(array):
		return truncate(m, floatOf(m, v))
	case !isInt(v):
		refuseValue(m, v, "an array of type '"+code+"' holds integers, not %s")
	}
	bits, signed := 8<<min(strings.Index("bhilq", strings.ToLower(code)), 3), code[0] >= 'a'
	fits := isSmall(v) && (signed && v.N>>(bits-1) == v.N>>63 || !signed && v.N >= 0 && v.N>>bits == 0)
	if !fits && (signed || bits < 64 || !bigOf(v).IsUint64()) {
		m.Fail("OverflowError", "%v does not fit in an array of type '%s'", v, code)
	}
	return unary(m, "+", v)
}

// arrayPosition returns the row of a numpy array, and the index in it, that a key such as i, j picks.
func arrayPosition(m *vm, array, key value) (value, int) {
	keys := []value{key}
	if key.Kind() == machine.Tuple && len(key.Object.Items) > 0 {
		keys = key.Object.Items
	}
	for ; keys[0].Object == nil && isArray(array); keys = keys[1:] {
		i := position(m, array, keys[0], len(array.Object.Items))
		if len(keys) == 1 {
			return array, i
		}
		array = array.Object.Items[i]
	}
	return m.Unsupported("this index of a numpy array"), 0
}
