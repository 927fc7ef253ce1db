package cfamily

import (
	"slices"
	"sort"

	"dungeongame/internal/lang/machine"
)

// The N of the order of a C++ unordered map or set is unordered plus the machine's Order.
const unordered = 2

func isUnordered(order value) bool { return order.N >= unordered }

// shuffled returns the place of a number in the machine's shuffled order.
func shuffled(m *machine.Machine, n uint64) int64 {
	const odd = 0x9e3779b97f4a7c15
	n = (n + uint64(m.Order)*odd) * odd
	return int64((n ^ n>>32) * odd >> 33)
}

// less reports whether a comes before b. In Java, order is a Comparator or null.
// In C++ it is what checker.ordering makes.
func (rt *runtime) less(m *machine.Machine, order, a, b value) bool {
	m.Charge(2)
	switch {
	case rt.cpp && order.Kind() == machine.Opaque:
		if order.N > unordered {
			if x, y := shuffled(m, hashParts(m, a, 0)), shuffled(m, hashParts(m, b, 0)); m.Order > 1 && x != y {
				return x < y
			}
			a, b = b, a
		}
		return compare(m, a, b, order.Object.Data.(*typ))*int(order.N) < 0
	case rt.cpp:
		return m.Invoke(order, a, b).N != 0
	case order != machine.Null:
		return rt.send(m, "compare", order, a, b).N < 0
	case a.Kind() == machine.Int && b.Kind() == machine.Int:
		return a.N < b.N
	}
	return rt.send(m, "compareTo", a, b).N < 0
}

// sort keeps the order of equal values.
func (rt *runtime) sort(m *machine.Machine, order value, list []value) {
	m.Sort(list, func(a, b value) bool { return rt.less(m, order, a, b) })
}

// bound returns the index of the first value in a sorted list that is not
// before key or, with upper, that is after it.
func (rt *runtime) bound(m *machine.Machine, order value, list []value, key value, upper bool) int {
	return sort.Search(len(list), func(i int) bool {
		return upper && rt.less(m, order, key, list[i]) || !upper && !rt.less(m, order, list[i], key)
	})
}

// above reports whether a leaves a heap before b. C++ gives the greatest first.
func (rt *runtime) above(m *machine.Machine, order, a, b value) bool {
	if rt.cpp {
		a, b = b, a
	}
	return rt.less(m, order, a, b)
}

// siftUp puts v into a heap at i or above it.
func (rt *runtime) siftUp(m *machine.Machine, order value, heap []value, i int, v value) {
	for ; i > 0 && rt.above(m, order, v, heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = v
}

// siftDown puts v into a heap at i or below it. Ties fall as in the JDK and in GCC's library.
func (rt *runtime) siftDown(m *machine.Machine, order value, heap []value, i int, v value) {
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && (rt.cpp && !rt.above(m, order, heap[child], heap[child+1]) || !rt.cpp && rt.above(m, order, heap[child+1], heap[child])) {
			child++
		}
		if !rt.cpp && !rt.above(m, order, heap[child], v) {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = v
	if rt.cpp {
		rt.siftUp(m, order, heap, i, v)
	}
}

// arrangement is the order of a sorted map or set. Lookups use the hash table,
// and the keys are sorted only once their order is asked for.
type arrangement struct {
	order value
	keys  *machine.Object // or nil
}

func arrangementOf(o *machine.Object) *arrangement {
	if extra := o.Extra().Object; extra != nil {
		a, _ := extra.Data.(*arrangement)
		return a
	}
	return nil
}

func arrange(o *machine.Object, order value) {
	o.Extra().Object = &machine.Object{Kind: machine.Opaque, Data: &arrangement{order: order}}
}

// keys returns the keys of a map: sorted if it has an order, and else oldest first.
func (rt *runtime) keys(m *machine.Machine, o *machine.Object) *machine.Object {
	a := arrangementOf(o)
	if a != nil && a.keys != nil {
		return a.keys
	}
	keys := m.NewObject(machine.List, 0, nil).Object
	m.Entries(value{Object: o}, func(key, _ value) { m.Append(keys, key) })
	if a != nil {
		rt.sort(m, a.order, keys.Items)
		a.keys = keys
	}
	return keys
}

// slot returns the index in o.Items of the value for key, or 0.
func (rt *runtime) slot(m *machine.Machine, o *machine.Object, key value) int {
	// A comparator decides which keys count as the same.
	if a := arrangementOf(o); a != nil && a.order.Kind() != machine.Opaque && (a.order != machine.Null || key.Kind() < machine.String) {
		keys := rt.keys(m, o).Items
		i := rt.bound(m, a.order, keys, key, false)
		if i == len(keys) || rt.less(m, a.order, key, keys[i]) {
			return 0
		}
		key = keys[i]
	} else if a != nil && key == machine.Null && !rt.cpp {
		m.Fail("NullPointerException", "this collection does not allow null")
	}
	return m.Find(o, key)
}

// add puts a key that o does not have.
func (rt *runtime) add(m *machine.Machine, o *machine.Object, key, v value) int {
	if a := arrangementOf(o); a != nil && a.keys != nil {
		insertAt(m, a.keys, rt.bound(m, a.order, a.keys.Items, key, false), key)
	}
	o.Changes++
	return m.Put(o, key, v)
}

func (rt *runtime) remove(m *machine.Machine, o *machine.Object, slot int) {
	if a := arrangementOf(o); a != nil && a.keys != nil {
		i := rt.bound(m, a.order, a.keys.Items, o.Items[slot-1], false)
		eraseRange(m, a.keys, i, i+1)
	}
	o.Changes++
	o.Delete(slot)
}

func cloneMap(m *machine.Machine, o *machine.Object, t *typ, depth int) value {
	out := m.NewMap(o.Kind)
	old := arrangementOf(o)
	arrange(out.Object, old.order)
	m.Entries(value{Object: o}, func(key, v value) { // Keys never change, so they can be shared.
		if o.Kind == machine.Map {
			v = cloneAt(m, v, t.args[1], depth+1)
		}
		m.Put(out.Object, key, v)
	})
	return out
}

func insertAt(m *machine.Machine, o *machine.Object, i int, v value) {
	m.Append(resizable(m, o), v)
	m.Charge(copy(o.Items[i+1:], o.Items[i:]) / 32)
	o.Items[i] = v
	o.Changes++
}

func eraseRange(m *machine.Machine, o *machine.Object, from, to int) {
	o.Changes++
	if from == 0 && to == lengthOf(o) {
		o.Items, o.Data = o.Items[:0], nil
		return
	}
	resizable(m, o)
	if from == 0 {
		o.Items = o.Items[to:]
	} else {
		m.Charge((len(o.Items) - to) / 32)
		o.Items = append(o.Items[:from], o.Items[to:]...)
	}
}

// bucketOrder returns the keys of a Java HashMap in the order in which the JDK
// lists them. That order is a guess unless the keys were only ever added one at
// a time to a table of the default size, and no bucket was turned into a tree.
func (rt *runtime) bucketOrder(m *machine.Machine, o *machine.Object) *machine.Object {
	const treeSize = 8
	list := rt.keys(m, o)
	keys := list.Items
	if len(keys) < 2 {
		return list
	}
	hashes, pairs := make([]uint32, len(keys)), make([]value, len(keys))
	for i, key := range keys {
		if key != machine.Null {
			h := uint32(rt.send(m, "hashCode", key).N)
			hashes[i] = h ^ h>>16
		}
	}
	for size, room := 16, 0; room < len(keys); size *= 2 {
		room = size * 3 / 4
		counts := make([]uint8, size)
		for i, h := range hashes[:min(room+1, len(keys))] {
			bucket := h & uint32(size-1)
			counts[bucket]++
			if counts[bucket] == treeSize || o.Changes != uint16(len(keys)) {
				m.GuessOrder()
			}
			pairs[i].N = int64(bucket)<<32 | int64(i)
		}
	}
	for i := 0; m.Order > 1 && m.Guessed != 0 && i < len(pairs); i++ {
		pairs[i].N = shuffled(m, uint64(hashes[i])+uint64(i))<<32 | int64(i)
	}
	rt.sort(m, machine.Null, pairs)
	for i, p := range pairs {
		pairs[i] = keys[uint32(p.N)]
	}
	copy(keys, pairs)
	if m.Order == 1 && m.Guessed != 0 {
		slices.Reverse(keys)
	}
	return list
}
