package python

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// length returns len(v), or false if v has none.
func length(m *vm, v value) (int, bool) {
	switch kind, tag := v.Kind(), v.Tag(); {
	case kind <= machine.Tuple:
		return len(v.Object.Items), true
	case kind == machine.Map, kind == machine.Set:
		return v.Object.Count(), true
	case kind == machine.String:
		m.Charge(len(v.Text()) / 8)
		return utf8.RuneCountInString(v.Text()), true
	case tag == rangeTag:
		return int(spanOf(v).len()), true
	case tag >= keysTag && tag <= itemsTag:
		return length(m, v.Object.Items[0])
	}
	result, ok := special(m, v, "__len__")
	return integer(m, result), ok
}

// lengthValue is the operator of len(v).
func lengthValue(m *vm, v, _ value) value {
	n, ok := length(m, v)
	if !ok {
		refuseValue(m, v, "%s has no length")
	}
	return machine.IntValue(n)
}

// repeated is the operator of [item] * count.
func repeated(m *vm, item, count value) value {
	if count.Object != nil {
		return combine(m, "*", m.NewList(machine.List, item), count, false)
	}
	list := m.NewObject(machine.List, int(max(0, count.N)), nil)
	if item != (value{}) {
		m.Fill(list.Object.Items, item)
	}
	return list
}

// isIn computes item in container.
func isIn(m *vm, item, container value) bool {
	switch kind, tag := container.Kind(), container.Tag(); {
	case kind == machine.Map, kind == machine.Set:
		return m.Find(container.Object, item) > 0
	case tag == keysTag:
		return isIn(m, item, container.Object.Items[0])
	case kind == machine.String:
		m.Charge(len(container.Text()) / 8)
		return strings.Contains(container.Text(), text(m, item))
	case tag == rangeTag && isSmall(item):
		s := spanOf(container)
		i := (int64(integer(m, item)) - s.start) / s.step
		return i >= 0 && i < s.len() && s.at(i) == item.N
	case isArray(container):
		checkKnown(m, container)
	}
	if result, ok := special(m, container, "__contains__", item); ok {
		return truth(m, result)
	}
	for state := iterate(m, unordered(m, container)); ; {
		if v, ok := next(m, &state); !ok || same(m, v, item) {
			return ok
		}
	}
}

// subject names the container of the running instruction.
func subject(m *vm, container value) string { return cmp.Or(m.Subject(), typeName(container)) }

// position checks an index into n elements, and counts it from the start.
func position(m *vm, container, key value, n int) int {
	if !isInt(key) {
		refuseValue(m, key, "an index must be an integer, not %s")
	}
	i := integer(m, key)
	if i >= n || i < -n {
		m.FailIndex("IndexError", subject(m, container), key, i < 0, container.Elements(), n)
	}
	if i < 0 {
		i += n
	}
	return i
}

// sliceSpan returns the indexes that a slice picks from n elements.
func sliceSpan(m *vm, slice value, n int) span {
	parts, step := slice.Object.Items, 1
	if parts[2] != machine.None {
		step = max(-1<<40, min(integer(m, parts[2]), 1<<40))
		if step == 0 {
			m.Fail("ValueError", "the step of a slice cannot be 0")
		}
	}
	low, high := 0, n
	bounds := [...]int{low, high}
	if step < 0 {
		low, high = -1, n-1
		bounds = [...]int{high, low}
	}
	for i, part := range parts[:2] {
		if part != machine.None {
			bounds[i] = integer(m, part)
			if bounds[i] < 0 {
				bounds[i] += n
			}
			bounds[i] = max(low, min(bounds[i], high))
		}
	}
	return span{int64(bounds[0]), int64(bounds[1]), int64(step)}
}

func index(m *vm, container, key value) value {
	switch kind := container.Kind(); {
	case kind == machine.Map:
		return lookUp(m, container, key)
	case isArray(container):
		container, i := arrayPosition(m, container, key)
		return container.Object.Items[i]
	case kind <= machine.Tuple && (key.Tag() != sliceTag || container.Object.Tag == dequeTag):
		return container.Object.Items[position(m, container, key, len(container.Object.Items))]
	case kind <= machine.Tuple:
		s := sliceSpan(m, key, len(container.Object.Items))
		part := m.NewObject(kind, int(s.len()), nil)
		for i := range part.Object.Items {
			part.Object.Items[i] = container.Object.Items[s.at(int64(i))]
			if i%64 == 63 {
				m.Charge(8)
			}
		}
		if isTypedArray(container) {
			part.Object.Tag, part.Object.Data = typedArrayTag, container.Object.Data
		}
		return part
	case kind == machine.String:
		m.Afford(4 * len(container.Text()))
		m.Charge(len(container.Text()) / 2)
		runes := []rune(container.Text())
		if key.Tag() != sliceTag {
			return m.NewString(string(runes[position(m, container, key, len(runes))]))
		}
		var part []rune
		for s, i := sliceSpan(m, key, len(runes)), int64(0); i < s.len(); i++ {
			part = append(part, runes[s.at(i)])
		}
		return m.NewString(string(part))
	case container.Tag() == rangeTag:
		r := spanOf(container)
		if key.Tag() != sliceTag {
			return value{N: r.at(int64(position(m, container, key, int(r.len()))))}
		}
		s := sliceSpan(m, key, int(r.len()))
		return span{r.at(s.start), r.at(s.stop), r.step * s.step}.value(m)
	}
	if result, ok := special(m, container, "__getitem__", key); ok {
		return result
	}
	return refuseIndex(m, container, "has no elements to index")
}

func refuseIndex(m *vm, container value, why string) value {
	isFunction := container.Tag() == builtinTag || container.Kind() == machine.Func
	if isFunction && syntax.HasWord("list tuple dict set frozenset deque defaultdict type Counter OrderedDict Queue PriorityQueue", functionName(container)) {
		m.Unsupported("a generic type as a value")
	}
	checkKnown(m, container)
	return m.Fail("TypeError", "%s is %s, which %s", subject(m, container), describe(container), why)
}

func lookUp(m *vm, dict, key value) value {
	if i := m.Find(dict.Object, key); i > 0 {
		return dict.Object.Items[i]
	}
	if dict.Object.Tag == counterTag {
		return value{}
	} else if factory := *dict.Object.Extra(); dict.Object.Tag == defaultDictTag && factory != machine.None {
		v := m.Invoke(factory)
		m.Put(dict.Object, key, v)
		return v
	}
	return missingKey(m, dict, key)
}

func missingKey(m *vm, container, key value) value {
	return m.Fail("KeyError", "%s has no key %v", subject(m, container), key)
}

func setIndex(m *vm, container, key, v value) {
	switch kind, o := container.Kind(), container.Object; {
	case kind == machine.Map:
		m.Put(o, key, v)
	case isArray(container):
		row, i := arrayPosition(m, container, key)
		if isArray(row.Object.Items[i]) {
			m.Unsupported("assigning to a whole row of a numpy array")
		}
		row.Object.Items[i] = arrayElement(m, row, v)
	case isTypedArray(container) && key.Tag() != sliceTag:
		o.Items[position(m, container, key, len(o.Items))] = arrayElement(m, container, v)
	case kind == machine.List && (key.Tag() != sliceTag || o.Tag == dequeTag):
		o.Items[position(m, container, key, len(o.Items))] = v
	case kind == machine.List:
		items := collect(m, machine.List, v).Object.Items
		s := sliceSpan(m, key, len(o.Items))
		if s.step == 1 {
			m.Splice(o, int(s.start), int(max(s.start, s.stop)), items...)
		} else if int64(len(items)) != s.len() {
			m.Fail("ValueError", "this slice has %d elements, and is given %d", s.len(), len(items))
		}
		for i, item := range items {
			m.Charge(1)
			o.Items[s.at(int64(i))] = item
			m.NoteWrite(container, value{N: s.at(int64(i))}, item)
		}
	default:
		if _, ok := special(m, container, "__setitem__", key, v); !ok {
			refuseIndex(m, container, "has no elements that can be changed")
		}
	}
}

func deleteIndex(m *vm, container, key value) {
	switch kind, o := container.Kind(), container.Object; {
	case kind == machine.Map:
		if i := m.Find(o, key); i > 0 {
			o.Delete(i)
		} else if o.Tag != counterTag {
			missingKey(m, container, key)
		}
	case kind != machine.List:
		refuseIndex(m, container, "has no elements that can be deleted")
	case key.Tag() != sliceTag:
		i := position(m, container, key, len(o.Items))
		m.Splice(o, i, i+1)
	default:
		s := sliceSpan(m, key, len(o.Items))
		if s.step != 1 {
			m.Unsupported("del of a slice with a step")
		}
		m.Splice(o, int(s.start), int(max(s.start, s.stop)))
	}
}

// combine computes a operator b where they are not both numbers.
func combine(m *vm, operator string, a, b value, inPlace bool) value {
	kind := a.Kind()
	switch {
	case isTypedArray(a) && (operator == "+" || operator == "*" && !inPlace):
		return m.Invoke(library.Get("_array_operator"), machine.StringValue(operator), a, b, machine.BoolValue(inPlace))
	case operator == "+" && kind == machine.List && inPlace:
		m.Append(a.Object, elements(m, b)...)
		return a
	case operator == "+" && kind == b.Kind() && isSequence(a) && isSequence(b):
		v := m.NewObject(kind, len(a.Object.Items)+len(b.Object.Items), nil)
		m.Copy(v.Object.Items, a.Object.Items)
		m.Copy(v.Object.Items[len(a.Object.Items):], b.Object.Items)
		return v
	case operator == "+" && kind == b.Kind() && kind == machine.String:
		m.AffordText(len(a.Text()) + len(b.Text()))
		return m.NewString(a.Text() + b.Text())
	case operator == "*" && isInt(a) && (isSequence(b) || b.Kind() == machine.String):
		return combine(m, operator, b, a, false)
	case operator == "*" && isInt(b) && kind == machine.String:
		n := max(0, min(integer(m, b), machine.MaxMemory+1))
		m.AffordText(n * len(a.Text()))
		return m.NewString(strings.Repeat(a.Text(), n))
	case operator == "*" && isInt(b) && isSequence(a):
		items := a.Object.Items
		v := m.NewObject(kind, max(0, min(integer(m, b), machine.MaxMemory))*len(items), nil)
		all := v.Object.Items
		for n := copy(all, items); n < len(all); n *= 2 {
			m.Copy(all[n:], all[:n])
		}
		if inPlace && kind == machine.List {
			a.Object.Items = all
			return a
		}
		return v
	case operator == "%" && kind == machine.String:
		if v := plainFormat(m, a.Text(), b, "%d %s"); v != machine.None {
			return v
		}
		return m.Invoke(library.Get("_percent"), a, b)
	case kind == machine.Set && b.Kind() == kind && strings.Contains("| & - ^", operator):
		return m.Invoke(library.Get("_set_operator"), machine.StringValue(operator), a, b, machine.BoolValue(inPlace && a.Object.Tag == plainTag))
	case hasMoreOperators(a, operator), hasMoreOperators(b, operator):
		m.Unsupported(operator + " between values of type " + typeName(a) + " and " + typeName(b))
	}
	checkKnown(m, a)
	checkKnown(m, b)
	return m.Fail("TypeError", "%s cannot be used between %s and %s", operator, describe(a), describe(b))
}

// hasMoreOperators reports whether the real type of v may allow an operator that ours does not.
func hasMoreOperators(v value, operator string) bool {
	tag := v.Tag()
	return tag != plainTag && tag < rangeTag || tag == keysTag || tag == itemsTag || operator == "|" && (v.Kind() == machine.Map || tag >= builtinTag)
}
