package cfamily

import (
	"math"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
)

// calledByNatives are the methods of a Java program that each native function may call.
var calledByNatives = map[string]string{
	"sort": ordering, "bound": ordering, "push": ordering, "pop": ordering, "arrange": ordering,
	"slot": "equals hashCode", "buckets": "hashCode", "equal": "equals", "format": "toString",
}

const ordering = "compare compareTo"

// nativeCall returns the code for a library function that has no body. The
// function is chosen by its name, and the library's declaration gives its types.
func (c *checker) nativeCall(f *function, args []*expr) *expr {
	name, t := strings.TrimLeft(f.Name, "_"), f.result
	for i, input := range f.inputs {
		if at := len(args) - len(f.inputs) + i; input.kind == referenceKind && !input.elem.isAggregate() {
			args[at] = pointee(input.elem, args[at])
		}
	}
	switch compute := mathematics[name]; {
	case compute != nil:
		return apply(t, func(_ *machine.Machine, x, _ value) value { return machine.FloatValue(compute(x.Float())) }, args[0])
	case name == "pow":
		return operate(t, machine.Apply, func(_ *machine.Machine, x, y value) value {
			return machine.FloatValue(math.Pow(x.Float(), y.Float()))
		}, args[0], args[1])
	case name == "guess":
		return native(t, (&nativeUse{name: name}).run)
	case len(args) == 0:
		if t.kind != intKind && t != doubleType {
			c.unsupported("numeric_limits<%s>", t)
		}
		return literal(t, limitOf(name, t))
	case name == "min" || name == "max":
		return c.minOrMax(name, t, args[0], args[1])
	case name == "size" || name == "length":
		return apply(t, c.rt.length, args[0])
	case name == "free":
		return c.release(name, args[0])
	case name == "same":
		return args[0].as(t)
	case name == "text":
		return apply(t, c.rt.numberWriter(args[0].t), args[0])
	}
	c.makeCallable(strings.Fields(calledByNatives[name])...)
	if name == "set" {
		c.rt.frozenList = c.libraryClass("__Frozen")
	}
	use := &nativeUse{c.rt, name, args[0].t, args[len(args)-1].t}
	if name == "grow" && !c.copies {
		use.last = nullType
	}
	return native(t, use.run, args...)
}

// minOrMax is min or max.
func (c *checker) minOrMax(name string, t *typ, a, b *expr) *expr {
	code, sign, floats := machine.Min, 1, math.Min
	if name == "max" {
		code, sign, floats = machine.Max, -1, math.Max
	}
	if t.kind != intKind || t == ulongType {
		code = machine.Apply
	}
	if c.cpp && !t.isPlain() {
		return c.invoke(name, c.library.names[name+"()"].methods, nil, nil, []*expr{a, b, c.defaultValue(c.libraryType("less", t), true)}, nil)
	}
	return folded(operate(t, code, func(m *machine.Machine, a, b value) value {
		if !c.cpp && t.kind == floatKind {
			return machine.FloatValue(floats(a.Float(), b.Float()))
		} else if compare(m, b, a, t)*sign < 0 {
			return b
		}
		return a
	}, a, b))
}

// span returns count elements of a list from index from, counted from the pointer p.
func (rt *runtime) span(m *machine.Machine, p value, from, count int64) []value {
	p = current(m, p)
	all := itemsOf(m, p)
	from += p.N
	if from < 0 || count < 0 {
		rt.failIndex(m, "", p.Object, min(from, from+count, -1))
	} else if from+count > int64(len(all)) {
		rt.failIndex(m, "", p.Object, from+count-1)
	}
	return all[from : from+count]
}

// nativeUse is one call of a native function, with the types of its first and last arguments.
type nativeUse struct {
	*runtime
	name        string
	first, last *typ
}

// listView is the Data of a Java subList.
type listView struct {
	of      *machine.Object
	changes uint16 // of that list, when the view was made
}

// run does the work of a native function. Each comment lists its arguments, and one with no other
// result gives the first. A slot is the index of a value in a map or set, or 0 for none.
func (rt *nativeUse) run(m *machine.Machine, a []value) value {
	switch rt.name {
	case "get": // (list, i)
		v := rt.Index(m, a[0], a[1])
		m.NoteRead(a[0], a[1], v)
		return v
	case "set": // (list, i, v), giving the old value
		if a[0] != machine.Null && rt.classOfValue(a[0]).extends(rt.frozenList) {
			m.Fail("UnsupportedOperationException", "this list cannot be changed; copy it into a new ArrayList")
		}
		old := rt.Index(m, a[0], a[1])
		rt.SetIndex(m, a[0], a[1], a[2])
		m.NoteWrite(a[0], a[1], a[2])
		return old
	case "insert": // (list, i, v)
		rt.span(m, a[0], 0, a[1].N)
		o, i := a[0].Object, int(a[1].N)
		rt.resizing(o, i, i, 1, func() { insertAt(m, o, i, a[2]) })
		m.NoteWrite(a[0], a[1], a[2])
	case "erase": // (list, from, to)
		if a[1].N < 0 || a[1].N > a[2].N || a[2].N > int64(lengthOf(a[0].Object)) {
			rt.span(m, a[0], a[1].N, a[2].N-a[1].N)
		}
		o, from, to := a[0].Object, int(a[1].N), int(a[2].N)
		rt.resizing(o, from, to, 0, func() { eraseRange(m, o, from, to) })
	case "grow": // (list, count, v)
		o, more := a[0].Object, newArray(m, a[1].N, a[2], rt.last).Object
		rt.resizing(o, lengthOf(o), lengthOf(o), lengthOf(more), func() {
			if lengthOf(o) == 0 {
				o.Items, o.Data = more.Items, more.Data
			} else {
				m.Append(resizable(m, o), items(m, more)...)
			}
		})
	case "fill": // (list, from, count, v)
		rt.fillRun(m, advance(m, notNull(m, a[0], a[0]), a[1]), a[2].N, a[3], rt.last)
	case "arraycopy": // (from, at, to, at, count)
		rt.copyRun(m, advance(m, a[2], a[3]), advance(m, a[0], a[1]), a[4].N)
	case "share": // (list, array)
		a[0].Object.Items = slices.Clip(itemsOf(m, a[1]))
	case "view": // (part, list, from, to) makes part share those elements
		list := a[1].Object
		a[0].Object.Items, a[0].Object.Data = slices.Clip(rt.span(m, a[1], a[2].N, a[3].N-a[2].N)), listView{list, list.Changes}
	case "beyond": // (list, i) fails as at() does
		rt.failIndex(m, "out_of_range", a[0].Object, a[1].N)
	case "reserve": // (vector, count)
		if o := a[0].Object; isVector(rt.first) {
			keepCapacity(o, makeRoom(o, rt.first.args[0], int(min(uint64(a[1].N), math.MaxInt32)), true))
		}
	case "capacity": // (vector)
		return machine.IntValue(capacityOf(a[0].Object))
	case "sort": // (list, from, count, order)
		rt.sort(m, a[3], rt.span(m, a[0], a[1].N, a[2].N))
	case "bound": // (list, count, key, order, upper)
		return machine.IntValue(rt.bound(m, a[3], rt.span(m, a[0], 0, a[1].N), a[2], a[4].N != 0))
	case "push": // (heap, order, v)
		heap := resizable(m, a[0].Object)
		m.Append(heap, a[2])
		heap.Changes++
		rt.siftUp(m, a[1], heap.Items, len(heap.Items)-1, a[2])
	case "pop": // (heap, order, i), giving the value that was at i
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
			if top := heap.Items[0].Object; rt.copies && rt.first.args[0].isAggregate() { // A reference from top() now sees the new top.
				*top, *old.Object, heap.Items[0] = *old.Object, *top, old
			}
		}
		return old
	case "changes": // (collection, more), giving the new count
		a[0].Object.Changes += uint16(a[1].N)
		return value{N: int64(a[0].Object.Changes)}
	case "slot": // (map, key)
		return machine.IntValue(rt.slot(m, a[0].Object, a[1]))
	case "add": // (map, key, v), giving the slot
		return machine.IntValue(rt.add(m, a[0].Object, a[1], a[2]))
	case "read": // (map, slot)
		held := a[0].Object.Items[a[1].N-1:]
		m.NoteRead(a[0], held[0], held[1])
		return held[1]
	case "write": // (map, slot, v)
		a[0].Object.Items[a[1].N] = a[2]
		m.NoteWrite(a[0], a[0].Object.Items[a[1].N-1], a[2])
		return a[2]
	case "remove": // (map, slot)
		rt.endValues(a[0].Object.Items[a[1].N-1:][:2])
		rt.remove(m, a[0].Object, int(a[1].N))
	case "empty": // (map)
		rt.endValues(a[0].Object.Items)
		old := arrangementOf(a[0].Object)
		a[0].Object.Changes++
		a[0].Object.Clear()
		if old != nil {
			arrange(a[0].Object, old.order)
		}
	case "keys": // (map)
		if o := a[0].Object; rt.cpp && o.Count() > 1 && isUnordered(arrangementOf(o).order) {
			m.GuessOrder()
		}
		return value{Object: rt.keys(m, a[0].Object)}
	case "buckets": // (map)
		return value{Object: rt.bucketOrder(m, a[0].Object)}
	case "owner": // (view, map or null), giving the map that the view lists
		if a[1] != machine.Null {
			*a[0].Object.Extra() = a[1]
		}
		return *a[0].Object.Extra()
	case "order": // (map)
		return arrangementOf(a[0].Object).order
	case "arrange": // (map, order)
		if isUnordered(a[1]) {
			a[1].N = unordered + int64(m.Order)
		}
		arrange(a[0].Object, a[1])
	case "format": // (pattern, array)
		return m.NewString(rt.format(m, a[0].Text(), slices.Clone(itemsOf(m, a[1]))))
	case "slice": // (text, from, to)
		text := rt.characters(m, a[0])
		if a[1].N < 0 || a[1].N > a[2].N || a[2].N > int64(len(text)) {
			m.Fail("StringIndexOutOfBoundsException", "%s has no characters from %d to %d", a[0], a[1].N, a[2].N)
		}
		return m.NewString(text[a[1].N:a[2].N])
	case "char": // (text, i)
		text := rt.characters(m, a[0])
		if uint64(a[1].N) >= uint64(len(text)) {
			m.Fail("StringIndexOutOfBoundsException", "%s has no character %d", a[0], a[1].N)
		}
		return value{N: int64(int8(text[a[1].N]))}
	case "search": // (text, part)
		m.Charge(len(a[0].Text()) / 8)
		return machine.IntValue(strings.Index(rt.characters(m, a[0]), a[1].Text()))
	case "join": // (list, gap)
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
	case "print": // (text)
		m.Print(a[0].Text())
	case "getClass": // (object), giving a number that only == may use
		return machine.IntValue(rt.classOfValue(notNull(m, a[0], a[0])).id)
	case "equal": // (a, b)
		return machine.BoolValue(rt.Equal(m, a[0], a[1]))
	case "guess":
		m.GuessOrder()
		return value{}
	case "fail": // (class, message)
		m.Fail(a[0].Text(), "%s", a[1].Text())
	case "unsupported": // (feature)
		m.Unsupported(a[0].Text())
	}
	return a[0]
}
