package cfamily

import (
	"math"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// An array of more than shortArray equal elements gets its Items only as they
// are used, so that clearing a table of a million costs a thousand steps.
const shortArray = 128

// Special lengths in the type of an array.
const (
	javaRows       = -2 // the rows are not one run of memory
	variableLength = -3 // it is certainly not a constant
)

func lengthOf(o *machine.Object) int {
	if e, ok := o.Data.(*machine.Extent); ok {
		return e.Length
	}
	return len(o.Items)
}

// extend makes sure that o has its first n Items.
func extend(m *machine.Machine, o *machine.Object, n int) {
	if e, ok := o.Data.(*machine.Extent); ok && n > len(o.Items) {
		n = min(e.Length, max(2*n, 16))
		if n > cap(o.Items) {
			m.Reserve((n - cap(o.Items)) * machine.ValueSize)
		}
		m.Charge(4 + (n-len(o.Items))/8)
		o.Extend(n)
	}
}

// items returns all the elements of a list or an object.
func items(m *machine.Machine, o *machine.Object) []value {
	if o.Data != nil {
		checkExists(m, o)
		extend(m, o, lengthOf(o))
	}
	return o.Items
}

// resizable returns a list whose Items are all of it.
func resizable(m *machine.Machine, o *machine.Object) *machine.Object {
	items(m, o)
	o.Data = nil
	return o
}

// newArray returns a list of n copies of v, which has type t.
func newArray(m *machine.Machine, n int64, v value, t *typ) value {
	if n < 0 {
		m.Fail("", "an array cannot have %d elements", n)
	}
	// The limit on memory counts what the real language would take.
	size, inner := max(t.bits/8, 1), v
	for in := t; in.kind == arrayKind || in.is("vector array"); {
		size = min(size*max(lengthOf(inner.Object), 1), machine.MaxMemory+1)
		in = partType(in, 0)
		if !in.isAggregate() || len(inner.Object.Items) == 0 {
			size *= max(in.bits/8, 1)
			break
		}
		inner = inner.Object.Items[0]
	}
	m.Afford(int(min(min(n, machine.MaxMemory+1)*int64(size), math.MaxInt32)))
	if n > shortArray && !t.isAggregate() {
		return m.NewObject(machine.List, 0, &machine.Extent{Length: int(n), Fill: v})
	}
	array := m.NewObject(machine.List, int(n), nil)
	m.Fill(array.Object.Items, v)
	if t.isAggregate() {
		for i := int64(1); i < n; i++ {
			array.Object.Items[i] = clone(m, v, t)
		}
	}
	if t.kind == arrayKind && t.n != javaRows {
		linkRows(m, array, t, nil)
	}
	return array
}

// linkRows tells each row of a C array which row follows it in memory, since
// memset and pointers run on from one to the next. It returns the first row.
func linkRows(m *machine.Machine, array value, elem *typ, next *machine.Object) *machine.Object {
	o := array.Object
	if elem.kind == arrayKind {
		for i := len(o.Items) - 1; i >= 0; i-- {
			next = linkRows(m, o.Items[i], elem.elem, next)
		}
		m.Charge(len(o.Items) / 4)
		return next
	}
	e, ok := o.Data.(*machine.Extent)
	if !ok {
		e = &machine.Extent{Length: len(o.Items)}
	}
	o.Data, e.Next = e, next
	return o
}

// partType returns the type of item i of an aggregate. The code that makes a Record has worked out those of its fields.
func partType(t *typ, i int) *typ {
	switch {
	case t.kind == arrayKind:
		return t.elem
	case t.kind == tupleKind:
		return t.args[i]
	case t.class != nil && t.class.storage == machine.Record:
		return t.class.fields[i].t
	}
	return t.args[0]
}

// clone copies a C++ value of type t.
func clone(m *machine.Machine, v value, t *typ) value { return cloneAt(m, v, t, 0) }

func cloneAt(m *machine.Machine, v value, t *typ, depth int) value {
	if !t.isAggregate() || v.Object == nil || v.Object.Kind >= machine.String {
		return v
	}
	o := v.Object
	checkExists(m, o)
	stack.Descend(depth + 1)
	if depth > syntax.MaxNesting {
		m.Unsupported("copying a value that is nested more than 200 deep")
	} else if o.Kind >= machine.Map {
		return cloneMap(m, o, t, depth)
	}
	out := m.NewObject(o.Kind, len(o.Items), o.Data)
	if e, ok := o.Data.(*machine.Extent); ok {
		out.Object.Data = &machine.Extent{Length: e.Length, Fill: e.Fill}
	} else if o.Kind == machine.List {
		out.Object.Data = nil // A copy has no spare capacity.
	}
	m.Copy(out.Object.Items, o.Items)
	if o.Kind == machine.List && (len(o.Items) == 0 || !partType(t, 0).isAggregate()) {
		return out
	}
	for i, item := range o.Items {
		out.Object.Items[i] = cloneAt(m, item, partType(t, i), depth+1)
	}
	return out
}

// replace gives the aggregate to the contents of from, which nothing else holds.
// References to it, and to its fields, stay valid.
func replace(to, from value, t *typ) {
	if to.Object.Kind != machine.Tuple && to.Object.Kind != machine.Record {
		room := max(capacityOf(to.Object), capacityOf(from.Object))
		to.Object.Items, to.Object.Data = from.Object.Items, from.Object.Data
		if t.is("vector __growing") {
			keepCapacity(to.Object, room)
		}
		return
	}
	for i, item := range from.Object.Items {
		if part := partType(t, i); part.isAggregate() && item.Kind() < machine.String {
			replace(to.Object.Items[i], item, part)
		} else {
			to.Object.Items[i] = item
		}
	}
}

// takeContents is std::move on a container, which is left empty.
func takeContents(m *machine.Machine, v, _ value) value {
	o := v.Object
	out := m.NewObject(o.Kind, 0, o.Data)
	out.Object.Items, o.Items = o.Items, nil
	if o.Kind == machine.List {
		o.Data, o.Tag = nil, o.Tag^swapped
	} else {
		o.Clear()
		arrange(o, arrangementOf(out.Object).order)
	}
	return out
}

func advance(_ *machine.Machine, p, n value) value { return value{N: p.N + n.N, Object: p.Object} }

func distance(m *machine.Machine, a, b value) value {
	a, b = current(m, a), current(m, b)
	if a.Object != b.Object {
		m.Unsupported("comparing pointers into different rows or arrays")
	}
	return value{N: a.N - b.N}
}

// pointerComparison compares two pointers. For != it tests ==. An object may be
// reached through more than one cell, so pointers to objects compare those.
func pointerComparison(op string, toObjects bool) machine.Operator {
	mode := machine.ModeOf(strings.Replace(op, "!", "=", 1))
	target := func(p value) value {
		p.N = int64(p.Offset())
		if toObjects && uint64(p.N) < uint64(len(p.Object.Items)) {
			return p.Object.Items[p.N]
		}
		return p
	}
	return func(m *machine.Machine, a, b value) value {
		if mode == machine.Equal {
			return machine.BoolValue(a == b || target(a) == target(b))
		}
		return machine.BoolValue(mode&machine.Compare(distance(m, a, b).N, 0) != 0)
	}
}

// runs calls f for each row that count elements from p lie in.
func (rt *runtime) runs(m *machine.Machine, p value, count int64, f func(o *machine.Object, from, to int)) {
	p = current(m, p)
	for o, at := p.Object, p.N; count != 0; m.Charge(1) {
		length := int64(lengthOf(o))
		if at >= 0 && at < length && count > 0 {
			n := min(count, length-at)
			f(o, int(at), int(at+n))
			at, count = at+n, count-n
		} else if e, ok := o.Data.(*machine.Extent); ok && e.Next != nil && at >= 0 && count > 0 {
			o, at = e.Next, at-length
		} else {
			rt.failIndex(m, "", o, max(at, length*min(at+1, 1)))
		}
	}
}

// fillRun sets count elements from p to v, which has type t.
func (rt *runtime) fillRun(m *machine.Machine, p value, count int64, v value, t *typ) {
	rt.runs(m, p, count, func(o *machine.Object, from, to int) {
		if rt.copies && t.isAggregate() {
			for _, item := range o.Items[from:to] {
				replace(item, clone(m, v, t), t)
			}
			return
		}
		if from > 0 || to <= shortArray || to < capacityOf(o) {
			extend(m, o, to)
			m.Fill(o.Items[from:to], v)
			return
		}
		if _, ok := o.Data.(*machine.Extent); !ok {
			o.Data = &machine.Extent{Length: to}
		}
		o.Items, o.Data.(*machine.Extent).Fill = o.Items[:0], v
	})
}

// setBytes is memset on elements of type t, each of the given size.
func (rt *runtime) setBytes(m *machine.Machine, p value, b uint64, count int64, t *typ, size int64) {
	bits := b * 0x0101010101010101
	v := zero(t)
	switch {
	case t.kind == intKind:
		v.N = wrap(int64(bits), t)
	case t == doubleType || t == boolType && b == 1:
		v.N = int64(bits >> (64 - t.bits))
	case b != 0:
		m.Unsupported("this value for memset on " + t.String())
	}
	rt.fillRun(m, p, count/size, v, t)
	if rest := count % size; rest > 0 { // Only the low bytes of one more element change.
		rt.runs(m, value{N: p.N + count/size, Object: p.Object}, 1, func(o *machine.Object, at, _ int) {
			extend(m, o, at+1)
			if o.Items[at] != machine.Unset {
				mask := int64(1)<<(8*rest) - 1
				o.Items[at].N = o.Items[at].N&^mask | int64(bits)&mask
			}
		})
	}
}

// copyRun copies count numbers or references. The two runs may overlap.
func (rt *runtime) copyRun(m *machine.Machine, to, from value, count int64) {
	held := m.NewObject(machine.List, 0, nil).Object
	rt.runs(m, from, count, func(o *machine.Object, from, to int) {
		extend(m, o, to)
		m.Append(held, o.Items[from:to]...)
	})
	rt.runs(m, to, count, func(o *machine.Object, from, to int) {
		extend(m, o, to)
		m.Copy(o.Items[from:to], held.Items)
		held.Items = held.Items[to-from:]
	})
}
