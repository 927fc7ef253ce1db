package python

import (
	"math"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
)

func comparer(operator string) machine.Operator {
	negated := operator == "!=" || strings.Contains(operator, "not")
	return func(m *vm, a, b value) value {
		var result bool
		switch operator {
		case "==", "!=":
			result = equal(m, a, b)
		case "is", "is not":
			result = identical(m, a, b)
		case "in", "not in":
			result = isIn(m, a, b)
		default:
			result = ordered(m, operator, a, b)
		}
		return machine.BoolValue(result != negated)
	}
}

// identical computes a is b. For equal numbers and strings that depends on how CPython stores them.
func identical(m *vm, a, b value) bool {
	switch kind := a.Kind(); {
	case kind != b.Kind():
	case kind == machine.Int && a == b && (a.N < -5 || a.N > 256), kind == machine.Float && a == b,
		(kind == machine.String || kind == machine.BigInt || kind == machine.Tuple) && a != b && equal(m, a, b):
		m.Unsupported(`"is" between equal values of type ` + typeName(a) + `, in place of "==",`)
	}
	return a == b
}

// same is how containers compare their elements.
func same(m *vm, a, b value) bool {
	m.Charge(1)
	return a == b || (a.Object != nil || b.Object != nil) && equal(m, a, b)
}

func equal(m *vm, a, b value) bool {
	kind := a.Kind()
	switch {
	case isNumber(a) && isNumber(b):
		return compareNumbers(m, a, b) == machine.Equal
	case kind == machine.String && b.Kind() == kind:
		m.Charge(len(a.Text()) / 64)
		return a.Text() == b.Text()
	case kind == machine.Record || b.Kind() == machine.Record:
		if result, ok := special(m, a, "__eq__", b); ok {
			return truth(m, result)
		} else if result, ok := special(m, b, "__eq__", a); ok {
			return truth(m, result)
		} else if c := classOf(a); c == nil || c != classOf(b) || !c.isData {
			return a == b
		}
		return equal(m, fieldTuple(m, a), fieldTuple(m, b))
	case isArray(a), isArray(b), a.Tag() >= rangeTag && a.Tag() <= itemsTag, b.Tag() >= rangeTag && b.Tag() <= itemsTag,
		kind == b.Kind() && (a.Tag() == counterTag || a.Tag() == orderedDictTag):
		if a != machine.None && b != machine.None {
			m.Unsupported("== between values of type " + typeName(a) + " and " + typeName(b))
		}
	case kind != b.Kind():
	case kind <= machine.Tuple:
		n := len(a.Object.Items)
		return a.Object.Tag == b.Object.Tag && n == len(b.Object.Items) && commonPrefix(m, a, b) == n
	case kind == machine.Map, kind == machine.Set:
		return a.Object.Count() == b.Object.Count() && isSubset(m, a, b)
	}
	return a == b
}

// commonPrefix returns how many elements at the start of two sequences are equal.
func commonPrefix(m *vm, a, b value) (n int) {
	defer m.Ascend(m.Descend())
	for n < min(len(a.Object.Items), len(b.Object.Items)) && same(m, a.Object.Items[n], b.Object.Items[n]) {
		n++
	}
	return n
}

// isSubset reports whether b has every key of a, with the same value.
func isSubset(m *vm, a, b value) bool {
	defer m.Ascend(m.Descend())
	all := true
	m.Entries(a, func(key, v value) {
		m.Charge(1)
		if all {
			i := m.Find(b.Object, key)
			all = i > 0 && same(m, v, b.Object.Items[i])
		}
	})
	return all
}

// ordered computes <, <=, > and >=.
func ordered(m *vm, operator string, a, b value) bool {
	mode, kind := machine.ModeOf(operator), a.Kind()
	switch {
	case isNumber(a) && isNumber(b):
		return mode&compareNumbers(m, a, b) != 0
	case kind == machine.Record || b.Kind() == machine.Record:
		return orderedInstances(m, operator, a, b)
	case kind != b.Kind() || isArray(a):
	case kind == machine.String:
		m.Charge(len(a.Text()) / 64)
		return mode&machine.Compare(strings.Compare(a.Text(), b.Text()), 0) != 0
	case kind <= machine.Tuple && a.Object.Tag == b.Object.Tag:
		i := commonPrefix(m, a, b)
		x, y := a.Object.Items, b.Object.Items
		if i >= min(len(x), len(y)) {
			return ordered(m, operator, machine.IntValue(len(x)), machine.IntValue(len(y)))
		}
		defer m.Ascend(m.Descend())
		return ordered(m, operator, x[i], y[i])
	case kind == machine.Set:
		if mode&machine.Greater != 0 {
			a, b = b, a
		}
		return isSubset(m, a, b) && (mode&machine.Equal != 0 || a.Object.Count() < b.Object.Count())
	}
	return refuseOrder(m, operator, a, b)
}

func refuseOrder(m *vm, operator string, a, b value) bool {
	if stateOf(m).version != python3 || a.Tag() > dequeTag || b.Tag() > dequeTag {
		m.Unsupported("comparing " + describe(a) + " with " + describe(b))
	}
	m.Fail("TypeError", "%s cannot compare %s with %s", operator, describe(a), describe(b))
	return false
}

func orderedInstances(m *vm, operator string, a, b value) bool {
	name, mirror := "__lt__", "__gt__"
	if len(operator) == 2 {
		name, mirror = "__le__", "__ge__"
	}
	if operator[0] == '>' {
		name, mirror = mirror, name
	}
	if result, ok := special(m, a, name, b); ok {
		return truth(m, result)
	} else if result, ok := special(m, b, mirror, a); ok {
		return truth(m, result)
	} else if c := classOf(a); c != nil && c == classOf(b) && c.ordered {
		return ordered(m, operator, fieldTuple(m, a), fieldTuple(m, b))
	}
	return refuseOrder(m, operator, a, b)
}

// hash is the same for equal values. It is not CPython's; see realHash.
func hash(m *vm, v value) (h uint64) {
	const prime = 0x100000001b3
	switch kind := v.Kind(); {
	case kind == machine.Float:
		if f := v.Float(); f == math.Trunc(f) && !math.IsInf(f, 0) {
			return hash(m, truncate(m, f))
		}
		fallthrough
	case kind >= machine.Int:
		return uint64(v.N)
	case kind == machine.BigInt:
		m.Charge(bigOf(v).BitLen() / 64)
		for _, word := range bigOf(v).Bits() {
			h = (h ^ uint64(word)) * prime
		}
	case kind == machine.String:
		return m.HashText(v.Text())
	case kind == machine.Tuple && v.Object.Tag == plainTag:
		defer m.Ascend(m.Descend())
		m.Charge(len(v.Object.Items))
		for _, item := range v.Object.Items {
			n := uint64(item.N)
			if item.Object != nil {
				n = hash(m, item)
			}
			h = (h + n + 1) * prime
		}
	case v.Object.Tag == frozenSetTag:
		defer m.Ascend(m.Descend())
		m.Entries(v, func(key, _ value) { m.Charge(1); h += hash(m, key) * prime >> 7 })
	case kind == machine.Record:
		c := classOf(v)
		if result, ok := special(m, v, "__hash__"); ok {
			return uint64(result.N)
		} else if c.frozen {
			return hash(m, fieldTuple(m, v))
		} else if !c.isData && c.member("__eq__") == machine.Unset {
			return script.Identity(m, v)
		}
		fallthrough
	case kind <= machine.Set:
		refuseValue(m, v, "%s can change, so it cannot be a key, a member of a set or an argument of a cached function")
	case v.Tag() == rangeTag:
		m.Unsupported("a range as a key")
	}
	return h
}
