package python

import (
	"unicode/utf8"

	"dungeongame/internal/lang/machine"
)

// span is the integers of a range, or the indexes of a slice.
type span struct{ start, stop, step int64 }

func (s span) len() int64 {
	if s.step > 0 && s.start < s.stop {
		return (s.stop-s.start-1)/s.step + 1
	} else if s.step < 0 && s.start > s.stop {
		return (s.start-s.stop-1)/-s.step + 1
	}
	return 0
}

func (s span) at(i int64) int64 { return s.start + i*s.step }
func (s span) reversed() span   { return span{s.at(s.len() - 1), s.at(-1), -s.step} }

func (s span) value(m *vm) value {
	return opaque(m, rangeTag, value{N: s.start}, value{N: s.stop}, value{N: s.step})
}

func spanOf(r value) span {
	items := r.Object.Items
	return span{items[0].N, items[1].N, items[2].N}
}

// rangeOf returns range(args...).
func rangeOf(m *vm, args []value) span {
	if len(args) == 0 {
		m.Fail("TypeError", "range takes 1 to 3 arguments")
	}
	bounds := [...]int64{0, 0, 1}
	for i, arg := range args {
		bounds[i] = int64(integer(m, arg))
		if max(bounds[i], -bounds[i]) > 1<<60 {
			m.Unsupported("a range this large")
		}
	}
	if len(args) == 1 {
		return span{0, bounds[0], 1}
	} else if bounds[2] == 0 {
		m.Fail("ValueError", "the step of a range cannot be 0")
	}
	return span{bounds[0], bounds[1], bounds[2]}
}

// iterate returns the state of a loop over v, for next. Its N is the position.
func iterate(m *vm, v value) value {
	switch kind, tag := v.Kind(), v.Tag(); {
	case kind == machine.Set:
		return opaque(m, guardTag, v, machine.IntValue(v.Object.Count()), setOrder(m, v, true))
	case kind == machine.Map:
		return iterate(m, opaque(m, keysTag, v))
	case tag >= keysTag && tag <= itemsTag, tag == dequeTag:
		n, _ := length(m, v)
		if stateOf(m).version == python2 && n > 1 && tag != dequeTag && v.Object.Items[0].Tag() != orderedDictTag {
			m.Unsupported("the order of a dict in Python 2")
		}
		return opaque(m, guardTag, v, machine.IntValue(n), v)
	case kind <= machine.Tuple, kind == machine.String, tag == rangeTag, tag == iteratorTag, tag == generatorTag:
		return v
	}
	if result, ok := special(m, v, "__iter__"); ok && result.Kind() == machine.Opaque {
		return iterate(m, result)
	} else if c := classOf(v); ok || c != nil && c.member("__getitem__") != machine.Unset {
		m.Unsupported("a loop over this object")
	}
	return refuseValue(m, v, "%s has no elements to loop over or unpack")
}

// next advances a loop that iterate began.
func next(m *vm, state *value) (value, bool) {
	o, i := state.Object, state.N
	state.N++
	m.Charge(1)
	switch {
	case o.Kind <= machine.Tuple:
		if i < int64(len(o.Items)) {
			return o.Items[i], true
		}
	case o.Tag == rangeTag:
		if s := spanOf(*state); s.step > 0 && s.at(i) < s.stop || s.step < 0 && s.at(i) > s.stop {
			return value{N: s.at(i)}, true
		}
	case o.Tag == generatorTag:
		return m.Resume(o)
	case o.Tag == iteratorTag:
		state.N = 0
		return next(m, &o.Items[0])
	case o.Kind == machine.String:
		if text := state.Text()[i:]; text != "" {
			_, size := utf8.DecodeRuneInString(text)
			state.N = i + int64(size)
			return m.NewString(text[:size]), true
		}
	default:
		if n, _ := length(m, o.Items[0]); int64(n) != o.Items[1].N {
			m.Fail("RuntimeError", "the size of a dict, set or deque changed during a loop over it")
		}
		if source := o.Items[2].Object; source.Kind != machine.List {
			return nextEntry(m, source, state)
		} else if i < int64(len(source.Items)) {
			return source.Items[i], true
		}
	}
	state.N = i
	return value{}, false
}

func nextEntry(m *vm, view *machine.Object, state *value) (value, bool) {
	for items := view.Items[0].Object.Items; 2*state.N <= int64(len(items)); state.N++ {
		switch key, v := items[2*state.N-2], items[2*state.N-1]; {
		case key == machine.Unset:
			m.Charge(1)
		case view.Tag == keysTag:
			return key, true
		case view.Tag == valuesTag:
			return v, true
		default:
			return tuple(m, key, v), true
		}
	}
	return value{}, false
}

// each calls f with every element of v.
func each(m *vm, v value, f func(value)) {
	state := iterate(m, v)
	for item, ok := next(m, &state); ok; item, ok = next(m, &state) {
		f(item)
	}
}

// unordered returns v for a use in which the order of its elements does not matter.
func unordered(m *vm, v value) value {
	if tag := v.Tag(); v.Kind() == machine.Set || v.Kind() == machine.Map {
		v = opaque(m, keysTag, v)
	} else if tag < keysTag || tag > itemsTag {
		return v
	}
	n, _ := length(m, v)
	return opaque(m, iteratorTag, opaque(m, guardTag, v, machine.IntValue(n), v))
}

// collect returns the elements of v in a new List or Tuple.
func collect(m *vm, kind machine.Kind, v value) value {
	if v.Kind() <= machine.Tuple {
		return m.NewList(kind, v.Object.Items...)
	}
	if v.Tag() == rangeTag {
		m.Afford(int(min(spanOf(v).len(), machine.MaxMemory)) * machine.ValueSize)
	}
	return m.Collect(kind, iterate(m, v))
}

// elements returns the elements of v, which the caller must not change.
func elements(m *vm, v value) []value {
	if v.Kind() > machine.Tuple {
		v = collect(m, machine.List, v)
	}
	return v.Object.Items
}

// Unpack implements script.Language.
func (*compiler) Unpack(m *vm, targets []value, v value, star int) {
	items, fixed := elements(m, v), len(targets)
	if star >= 0 {
		fixed--
	}
	if len(items) < fixed || len(items) > fixed && star < 0 {
		m.Fail("ValueError", "%d values are needed here, but %s has %d", fixed, describe(v), len(items))
	}
	copy(targets, items)
	if star >= 0 {
		end := len(items) - fixed + star
		targets[star] = m.NewList(machine.List, items[star:end]...)
		copy(targets[star+1:], items[end:])
	}
}
