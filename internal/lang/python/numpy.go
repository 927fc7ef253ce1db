package python

import (
	"math"

	"dungeongame/internal/lang/machine"
)

// Of numpy there are only arrays that are used as tables: they can be made,
// measured, and read and written one element at a time. An element is read as a
// Python number.

// newArray converts nested lists, which library.py has checked for shape.
func newArray(m *vm, rows value, float bool) value {
	defer m.Ascend(m.Descend())
	array := collect(m, machine.Tuple, rows).Tagged(intArrayTag)
	if float {
		array.Object.Tag = floatArrayTag
	}
	for i, item := range array.Object.Items {
		if item.Kind() <= machine.Tuple {
			array.Object.Items[i] = newArray(m, item, float)
		} else {
			array.Object.Items[i] = arrayElement(m, array, item)
		}
	}
	return array
}

// arrayElement converts v to the type of an array's elements.
func arrayElement(m *vm, array, v value) value {
	m.Charge(1)
	switch {
	case !isNumber(v):
	case array.Object.Tag == floatArrayTag:
		return machine.FloatValue(floatOf(m, v))
	case math.Abs(floatOf(m, v)) < 1<<53: // far from where numpy's integers wrap
		return truncate(m, floatOf(m, v))
	}
	return m.Unsupported("putting " + describe(v) + " in this numpy array")
}

// arrayPosition returns the row and the index in it that a key such as i, j picks.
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

func setArray(m *vm, array, key, v value) {
	row, i := arrayPosition(m, array, key)
	if isArray(row.Object.Items[i]) {
		m.Unsupported("assigning to a whole row of a numpy array")
	}
	row.Object.Items[i] = arrayElement(m, row, v)
}
