package python

import (
	"math"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
)

const containerBuiltins = "list:01 tuple:01 deque:01 set:01 frozenset:01 dict:01 defaultdict:02 _list:0 _set _dict _counter:0 _ordered_dict:0" +
	" list_append:2 list_extend:2 list_insert:3 list_pop:12 list_clear:1 list_reverse:1 deque_popleft:1 _sort:2" +
	" dict_get:23 dict_keys:1 dict_values:1 dict_items:1 dict_clear:1 _end_key:2 set_add:2 set_discard:2 set_clear:1 _forget_order:1" +
	" heappush:2 heappop:1 _sift:2 ndarray:2 _typed_array:2 _typed_element:2 _typecode:1"

func containers(m *vm, name string, v value, args []value) value {
	o := v.Object
	if v.Kind() == machine.Set && o.Tag == frozenSetTag && strings.HasPrefix(name, "set_") {
		m.Fail("AttributeError", "a frozenset cannot be changed")
	}
	switch name {
	case "list", "tuple", "deque":
		kind, tag := machine.List, plainTag
		if name == "tuple" {
			kind = machine.Tuple
		} else if name == "deque" {
			tag = dequeTag
		}
		if len(args) == 0 {
			return m.NewList(kind).Tagged(tag)
		}
		return collect(m, kind, v).Tagged(tag)
	case "_list":
		list := m.NewObject(machine.List, 7, nil) // with room for a short comprehension
		list.Object.Items = list.Object.Items[:0]
		return list
	case "set", "frozenset", "_set":
		return newSet(m, name, args)
	case "dict", "defaultdict":
		dict := m.NewMap(machine.Map)
		if name == "defaultdict" {
			dict.Object.Tag, *dict.Object.Extra() = defaultDictTag, machine.None
			if len(args) > 0 {
				if v != machine.None && !truth(m, core(m, "callable", v, args)) {
					refuseValue(m, v, "defaultdict needs a function, not %s")
				}
				*dict.Object.Extra(), args = v, args[1:]
			}
		}
		if len(args) > 0 {
			m.Invoke(library.Get("dict_update"), dict, args[0])
		}
		return dict
	case "_dict":
		dict := m.NewMap(machine.Map)
		for i := 1; i < len(args); i += 2 {
			m.Put(dict.Object, args[i-1], args[i])
		}
		return dict
	case "_counter":
		return m.NewMap(machine.Map).Tagged(counterTag)
	case "_ordered_dict":
		return m.NewMap(machine.Map).Tagged(orderedDictTag)

	case "list_append":
		m.Append(o, args[1])
		m.NoteWrite(v, value{N: -1}, args[1])
	case "list_extend":
		m.Append(o, elements(m, args[1])...)
	case "list_insert":
		i := int(sliceSpan(m, opaque(m, sliceTag, args[1], machine.None, machine.None), len(o.Items)).start)
		m.Splice(o, i, i, args[2])
		m.NoteWrite(v, machine.IntValue(i), args[2])
	case "list_pop", "deque_popleft":
		if len(o.Items) == 0 {
			m.Fail("IndexError", "the %s is empty, so nothing can be popped", typeName(v))
		}
		i := len(o.Items) - 1
		if name == "deque_popleft" {
			i = 0
		} else if len(args) == 2 {
			if o.Tag == dequeTag {
				m.Fail("TypeError", "the pop of a deque takes no argument")
			}
			i = position(m, v, args[1], len(o.Items))
		}
		item := o.Items[i]
		m.Splice(o, i, i+1)
		return item
	case "list_clear":
		o.Items = nil
	case "list_reverse":
		m.Charge(len(o.Items) / 2)
		slices.Reverse(o.Items)
	case "_sort":
		sortList(m, o, args[1].Object.Items)

	case "dict_get":
		if i := m.Find(o, args[1]); i > 0 {
			m.NoteRead(v, args[1], o.Items[i])
			return o.Items[i]
		} else if len(args) == 3 {
			return args[2]
		}
	case "dict_keys":
		return opaque(m, keysTag, v)
	case "dict_values":
		return opaque(m, valuesTag, v)
	case "dict_items":
		return opaque(m, itemsTag, v)
	case "dict_clear", "set_clear":
		o.Clear()
	case "_end_key": // the newest key, or else the oldest
		if o.Count() == 0 {
			m.Fail("KeyError", "the %s is empty", typeName(v))
		}
		i := o.Oldest() - 1
		if truth(m, args[1]) {
			for i = len(o.Items) - 2; o.Items[i] == machine.Unset; i -= 2 {
				m.Charge(1)
			}
		}
		return o.Items[i]
	case "set_add":
		m.Put(o, args[1], machine.None)
	case "set_discard":
		if i := m.Find(o, args[1]); i > 0 {
			o.Delete(i)
			forgetOrder(v)
		}
	case "_forget_order":
		forgetOrder(v)

	case "heappush", "heappop", "_sift":
		if v.Kind() != machine.List || o.Tag != plainTag {
			refuseValue(m, v, "a heap must be a list, not %s")
		}
		if name == "heappush" {
			m.Append(o, args[1])
			rise(m, o, 0, len(o.Items)-1)
		} else if name == "_sift" {
			sink(m, o, int(args[1].N))
		} else if top := containers(m, "list_pop", v, args); len(o.Items) == 0 {
			return top
		} else {
			top, o.Items[0] = o.Items[0], top
			sink(m, o, 0)
			return top
		}

	case "ndarray":
		return newArray(m, arrayTag, text(m, v), args[1])
	case "_typed_array":
		return newArray(m, typedArrayTag, text(m, v), args[1])
	case "_typed_element":
		return arrayElement(m, v, args[1])
	case "_typecode":
		if isTypedArray(v) {
			return m.NewString(o.Data.(string))
		}
	}
	return machine.None
}

func less(m *vm, a, b value) bool {
	m.Charge(2)
	if a.Object == nil && b.Object == nil {
		return a.N < b.N
	}
	return ordered(m, "<", a, b)
}

// rise and sink move an element of a heap. They make the same comparisons as
// heapq, so that ties end in the same order.
func rise(m *vm, heap *machine.Object, top, i int) {
	for parent := (i - 1) / 2; i > top && less(m, heap.Items[i], heap.Items[parent]); i, parent = parent, (parent-1)/2 {
		heap.Items[i], heap.Items[parent] = heap.Items[parent], heap.Items[i]
	}
}

func sink(m *vm, heap *machine.Object, top int) {
	i := top
	for child := 2*i + 1; child < len(heap.Items); i, child = child, 2*child+1 {
		if child+1 < len(heap.Items) && !less(m, heap.Items[child], heap.Items[child+1]) {
			child++
		}
		heap.Items[i], heap.Items[child] = heap.Items[child], heap.Items[i]
	}
	rise(m, heap, top, i)
}

// sortList sorts a list by its keys, and keeps ties in order.
func sortList(m *vm, list *machine.Object, keys []value) {
	order := m.NewObject(machine.List, len(keys), nil).Object.Items
	for i, key := range keys {
		order[i] = machine.IntValue(i)
		if key.Kind() == machine.Set || key.Kind() == machine.Float && math.IsNaN(key.Float()) {
			m.Unsupported("sorting values that have no total order")
		}
		m.Charge(1)
	}
	m.Sort(order, func(i, j value) bool { return less(m, keys[i.N], keys[j.N]) })
	for i, source := range order {
		order[i] = list.Items[source.N]
		m.Charge(1)
	}
	list.Items = order
}
