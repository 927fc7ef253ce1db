package cfamily

import (
	"math"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
)

// nativeCall returns the code for a library function that has no body. The
// function is chosen by its name, and the library's declaration gives its types.
func (c *callChecker) nativeCall(f *function, args []*expr) *expr {
	name, t := strings.TrimLeft(f.Name, "_"), f.result
	for i, input := range f.inputs {
		if at := len(args) - len(f.inputs) + i; input.kind == referenceKind && !input.elem.isAggregate() {
			args[at] = pointee(args[at], input.elem)
		}
	}
	if compute := mathematics(name); compute != nil {
		return operate(t, machine.Apply, func(_ *machine.Machine, a, b value) value {
			return machine.FloatValue(compute(a.Float(), b.Float()))
		}, args[0], append(args, integer(intType, 0))[1])
	}
	switch {
	case name == "guess":
		return native(t, func(m *machine.Machine, _ []value) value {
			m.GuessOrder()
			return value{}
		})
	case len(args) == 0:
		if t.kind != intKind && t != doubleType {
			c.at.unsupported("numeric_limits<%s>", t)
		}
		return literal(t, limitOf(name, t))
	case name == "min" || name == "max":
		return c.minOrMax(name, t, args[0], args[1])
	case name == "size" || name == "length":
		return apply(t, c.rt.length, args[0])
	case name == "same":
		return args[0].as(t)
	case name == "text":
		return apply(t, c.rt.numberWriter(args[0].t), args[0])
	}
	last := args[len(args)-1].t
	c.classes.prepareCopy(last)
	switch name { // These call the program's own methods, or know one of the library's classes.
	case "sort", "bound", "push", "pop", "arrange":
		c.dispatch.makeCallable("compare", "compareTo")
	case "slot":
		c.dispatch.makeCallable("equals", "hashCode")
	case "buckets":
		c.dispatch.makeCallable("hashCode")
	case "equal":
		c.dispatch.makeCallable("equals")
	case "format":
		c.dispatch.makeCallable("toString")
	case "set":
		c.rt.frozenList = c.classes.classOf(c.names.libraryType("__Frozen"))
	}
	code := c.rt.listNative(name, args[0].t, last)
	if code == nil {
		code = c.rt.mapNative(name)
	}
	if code == nil {
		code = c.rt.textNative(name)
	}
	return native(t, code, args...)
}

// minOrMax is min or max.
func (c *callChecker) minOrMax(name string, t *typ, a, b *expr) *expr {
	code, sign, floats := machine.Min, 1, math.Min
	if name == "max" {
		code, sign, floats = machine.Max, -1, math.Max
	}
	if t.kind != intKind || t == ulongType {
		code = machine.Apply
	}
	if c.at.cpp && !t.isPlain() {
		return c.invoke(name, c.names.library.names[name+"()"].methods, nil, nil, []*expr{a, b, c.objects.defaultValue(c.names.libraryType("less", t), true)}, nil)
	}
	return folded(operate(t, code, func(m *machine.Machine, a, b value) value {
		if !c.at.cpp && t.kind == floatKind {
			return machine.FloatValue(floats(a.Float(), b.Float()))
		} else if compare(m, b, a, t)*sign < 0 {
			return b
		}
		return a
	}, a, b))
}

// pointee returns the value that a pointer leads to.
func pointee(p *expr, t *typ) *expr {
	if p.op == operation && p.n == holdsObject {
		return p.args[0]
	}
	return elementOf(t, p, integer(intType, 0))
}

// span returns count elements of a list from index from, counted from the pointer p.
func (rt *runtime) span(m *machine.Machine, p value, from, count int64) []value {
	all := itemsOf(m, p)
	from += p.N
	if from < 0 || count < 0 {
		rt.failIndex(m, "", p.Object, min(from, from+count, -1))
	} else if from+count > int64(len(all)) {
		rt.failIndex(m, "", p.Object, from+count-1)
	}
	return all[from : from+count]
}

// listNative returns a function on lists and arrays. It is told the types of its first and last arguments.
func (rt *runtime) listNative(name string, first, last *typ) machine.Native {
	switch name {
	case "get": // (list, i)
		return func(m *machine.Machine, a []value) value {
			v := rt.Index(m, a[0], a[1])
			m.NoteRead(a[0], a[1], v)
			return v
		}
	case "set": // (list, i, v), giving the old value
		return func(m *machine.Machine, a []value) value {
			if a[0] != machine.Null && rt.classOfValue(a[0]).extends(rt.frozenList) {
				m.Fail("UnsupportedOperationException", "this list cannot be changed; copy it into a new ArrayList")
			}
			old := rt.Index(m, a[0], a[1])
			rt.SetIndex(m, a[0], a[1], a[2])
			m.NoteWrite(a[0], a[1], a[2])
			return old
		}
	case "insert": // (list, i, v)
		return func(m *machine.Machine, a []value) value {
			rt.span(m, a[0], 0, a[1].N)
			insertAt(m, a[0].Object, int(a[1].N), a[2])
			m.NoteWrite(a[0], a[1], a[2])
			return a[0]
		}
	case "erase": // (list, from, to)
		return func(m *machine.Machine, a []value) value {
			if a[1].N < 0 || a[1].N > a[2].N || a[2].N > int64(lengthOf(a[0].Object)) {
				rt.span(m, a[0], a[1].N, a[2].N-a[1].N)
			}
			eraseRange(m, a[0].Object, int(a[1].N), int(a[2].N))
			return a[0]
		}
	case "grow": // (list, count, v)
		if !rt.cpp {
			last = nullType
		}
		return func(m *machine.Machine, a []value) value {
			o, more := a[0].Object, newArray(m, a[1].N, a[2], last).Object
			if lengthOf(o) == 0 {
				o.Items, o.Data = more.Items, more.Data
			} else {
				m.Append(resizable(m, o), items(m, more)...)
			}
			return a[0]
		}
	case "fill": // (list, from, count, v)
		return func(m *machine.Machine, a []value) value {
			rt.fillRun(m, advance(m, notNull(m, a[0], a[0]), a[1]), a[2].N, a[3], last)
			return a[0]
		}
	case "arraycopy": // (from, at, to, at, count)
		return func(m *machine.Machine, a []value) value {
			rt.copyRun(m, advance(m, a[2], a[3]), advance(m, a[0], a[1]), a[4].N)
			return a[0]
		}
	case "share": // (list, array)
		return func(m *machine.Machine, a []value) value {
			a[0].Object.Items = slices.Clip(itemsOf(m, a[1]))
			return a[0]
		}
	case "beyond": // (list, i) fails as at() does
		return func(m *machine.Machine, a []value) value {
			rt.failIndex(m, "out_of_range", a[0].Object, a[1].N)
			return a[0]
		}
	case "sort": // (list, from, count, order)
		return func(m *machine.Machine, a []value) value {
			rt.sort(m, a[3], rt.span(m, a[0], a[1].N, a[2].N))
			return a[0]
		}
	case "bound": // (list, count, key, order, upper)
		return func(m *machine.Machine, a []value) value {
			return machine.IntValue(rt.bound(m, a[3], rt.span(m, a[0], 0, a[1].N), a[2], a[4].N != 0))
		}
	case "push": // (heap, order, v)
		return func(m *machine.Machine, a []value) value {
			heap := resizable(m, a[0].Object)
			m.Append(heap, a[2])
			heap.Changes++
			rt.siftUp(m, a[1], heap.Items, len(heap.Items)-1, a[2])
			return a[0]
		}
	case "pop": // (heap, order, i), giving the value that was at i
		return func(m *machine.Machine, a []value) value {
			heap, i := a[0].Object, int(a[2].N)
			old, rest := rt.Index(m, a[0], a[2]), len(heap.Items)-1
			moved := heap.Items[rest]
			heap.Changes++
			heap.Items = heap.Items[:rest]
			if i < rest {
				rt.siftDown(m, a[1], heap.Items, i, moved)
				if heap.Items[i] == moved && i > 0 {
					rt.siftUp(m, a[1], heap.Items, i, moved)
				}
				if top := heap.Items[0].Object; rt.cpp && first.args[0].isAggregate() { // A reference from top() now sees the new top.
					*top, *old.Object, heap.Items[0] = *old.Object, *top, old
				}
			}
			return old
		}
	}
	return nil
}

// mapNative returns a function on maps and sets. A slot is the index of a value, or 0 for none.
func (rt *runtime) mapNative(name string) machine.Native {
	switch name {
	case "slot": // (map, key)
		return func(m *machine.Machine, a []value) value { return machine.IntValue(rt.slot(m, a[0].Object, a[1])) }
	case "add": // (map, key, v), giving the slot
		return func(m *machine.Machine, a []value) value { return machine.IntValue(rt.add(m, a[0].Object, a[1], a[2])) }
	case "read": // (map, slot)
		return func(m *machine.Machine, a []value) value {
			held := a[0].Object.Items[a[1].N-1:]
			m.NoteRead(a[0], held[0], held[1])
			return held[1]
		}
	case "write": // (map, slot, v)
		return func(m *machine.Machine, a []value) value {
			a[0].Object.Items[a[1].N] = a[2]
			m.NoteWrite(a[0], a[0].Object.Items[a[1].N-1], a[2])
			return a[2]
		}
	case "remove": // (map, slot)
		return func(m *machine.Machine, a []value) value {
			rt.remove(m, a[0].Object, int(a[1].N))
			return a[0]
		}
	case "keys": // (map)
		return func(m *machine.Machine, a []value) value {
			if o := a[0].Object; rt.cpp && o.Count() > 1 && isUnordered(arrangementOf(o).order) {
				m.GuessOrder()
			}
			return value{Object: rt.keys(m, a[0].Object)}
		}
	case "buckets": // (map)
		return func(m *machine.Machine, a []value) value { return value{Object: rt.bucketOrder(m, a[0].Object)} }
	case "changes": // (collection, more), giving the new count
		return func(_ *machine.Machine, a []value) value {
			a[0].Object.Changes += uint16(a[1].N)
			return value{N: int64(a[0].Object.Changes)}
		}
	case "owner": // (view, map or null), giving the map that the view lists
		return func(_ *machine.Machine, a []value) value {
			if a[1] != machine.Null {
				*a[0].Object.Extra() = a[1]
			}
			return *a[0].Object.Extra()
		}
	case "arrange": // (map, order)
		return func(m *machine.Machine, a []value) value {
			if isUnordered(a[1]) {
				a[1].N = unordered + int64(m.Order)
			}
			arrange(a[0].Object, a[1])
			return a[0]
		}
	case "order": // (map)
		return func(_ *machine.Machine, a []value) value { return arrangementOf(a[0].Object).order }
	case "empty": // (map)
		return func(_ *machine.Machine, a []value) value {
			old := arrangementOf(a[0].Object)
			a[0].Object.Changes++
			a[0].Object.Clear()
			if old != nil {
				arrange(a[0].Object, old.order)
			}
			return a[0]
		}
	}
	return nil
}

// textNative returns a function on strings, or one that ends the run.
func (rt *runtime) textNative(name string) machine.Native {
	switch name {
	case "print": // (text)
		return func(m *machine.Machine, a []value) value {
			m.Print(a[0].Text())
			return a[0]
		}
	case "format": // (pattern, array)
		return func(m *machine.Machine, a []value) value {
			return m.NewString(rt.format(m, a[0].Text(), slices.Clone(itemsOf(m, a[1]))))
		}
	case "slice": // (text, from, to)
		return func(m *machine.Machine, a []value) value {
			text := rt.characters(m, a[0])
			if a[1].N < 0 || a[1].N > a[2].N || a[2].N > int64(len(text)) {
				m.Fail("StringIndexOutOfBoundsException", "%s has no characters from %d to %d", a[0], a[1].N, a[2].N)
			}
			return m.NewString(text[a[1].N:a[2].N])
		}
	case "char": // (text, i)
		return func(m *machine.Machine, a []value) value {
			text := rt.characters(m, a[0])
			if uint64(a[1].N) >= uint64(len(text)) {
				m.Fail("StringIndexOutOfBoundsException", "%s has no character %d", a[0], a[1].N)
			}
			return value{N: int64(int8(text[a[1].N]))}
		}
	case "search": // (text, part)
		return func(m *machine.Machine, a []value) value {
			m.Charge(len(a[0].Text()) / 8)
			return machine.IntValue(strings.Index(rt.characters(m, a[0]), a[1].Text()))
		}
	case "join": // (list, gap)
		return func(m *machine.Machine, a []value) value {
			var text []byte
			for i, part := range itemsOf(m, a[0]) {
				if i > 0 {
					text = append(text, a[1].Text()...)
				}
				m.Charge(1)
				m.Afford(len(text) + len(part.Text()))
				text = append(text, part.Text()...)
			}
			return m.NewString(string(text))
		}
	case "getClass": // (object), giving a number that only == may use
		return func(m *machine.Machine, a []value) value {
			return machine.IntValue(rt.classOfValue(notNull(m, a[0], a[0])).id)
		}
	case "equal": // (a, b)
		return func(m *machine.Machine, a []value) value { return machine.BoolValue(rt.Equal(m, a[0], a[1])) }
	case "fail": // (class, message)
		return func(m *machine.Machine, a []value) value {
			m.Fail(a[0].Text(), "%s", a[1].Text())
			return a[0]
		}
	case "unsupported": // (feature)
		return func(m *machine.Machine, a []value) value {
			m.Unsupported(a[0].Text())
			return a[0]
		}
	}
	return nil
}
