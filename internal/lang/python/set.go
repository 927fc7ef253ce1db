package python

import (
	"math"
	"math/bits"

	"dungeongame/internal/lang/machine"
)

// newSet makes a set for set(), frozenset(), or the braces, whose name is _set.
func newSet(m *vm, name string, args []value) value {
	set := m.NewMap(machine.Set)
	defer m.Keep(m.Keep(set))
	add := func(item value) { m.Put(set.Object, item, machine.None) }
	if name == "frozenset" {
		set.Object.Tag = frozenSetTag
	}
	if name == "_set" {
		for _, item := range args {
			add(item)
		}
		if len(args) > 2 { // CPython may have built it when it compiled the code
			forgetOrder(set)
		}
	} else if len(args) > 0 {
		source := unordered(m, args[0])
		each(m, source, add)
		if source != args[0] {
			forgetOrder(set)
		}
	}
	return set
}

// forgetOrder records that a set was not built by adding elements one by one.
func forgetOrder(set value) { *set.Object.Extra() = machine.True }

// setOrder lists the elements of a set in the order in which CPython would. It
// finds that order by adding them to a model of CPython's table. Where the order
// cannot be known, it raises Unsupported if exact is set, and otherwise lists
// them as they were added.
func setOrder(m *vm, set value, exact bool) value {
	type entry struct {
		key  value
		hash uint64
		used bool
	}
	insert := func(table []entry, e entry) {
		mask := uint64(len(table) - 1)
		for i, perturb := e.hash&mask, e.hash; ; i = (i*5 + 1 + perturb) & mask {
			for j := i; j == i || j <= i+9 && i+9 <= mask; j++ {
				m.Charge(1)
				if !table[j].used {
					table[j] = e
					return
				}
			}
			perturb >>= 5
		}
	}
	list := collect(m, machine.List, unordered(m, set))
	items := list.Object.Items
	known := *set.Object.Extra() != machine.True && stateOf(m).version != python2
	table := make([]entry, 8)
	for i := 0; i < len(items) && known; i++ {
		e := entry{key: items[i], used: true}
		e.hash, known = realHash(m, e.key)
		insert(table, e)
		if count := i + 1; count*5 >= (len(table)-1)*3 {
			room := count * 4
			if count > 50000 {
				room = count * 2
			}
			m.Afford(room * 64)
			old := table
			table = make([]entry, 1<<bits.Len(uint(room)))
			for _, e := range old {
				if e.used {
					insert(table, e)
				}
			}
		}
	}
	if known {
		items = items[:0]
		for _, e := range table {
			if e.used {
				items = append(items, e.key)
			}
		}
	} else if exact && len(items) > 1 {
		m.Unsupported("relying on the order of this set")
	}
	return list
}

// realHash returns CPython's hash of an integer or a tuple of them. The hashes
// of most other values change from run to run.
func realHash(m *vm, v value) (uint64, bool) {
	const prime1, prime2, prime5 = 11400714785074694791, 14029467366897019727, 2870177450012600261
	m.Charge(2)
	n, whole := v.Whole()
	switch {
	case whole || isSmall(v):
		n %= 1<<61 - 1
		if n == -1 {
			n = -2
		}
		return uint64(n), true
	case v.Kind() == machine.Float && math.IsInf(v.Float(), 0):
		return uint64(int64(math.Copysign(314159, v.Float()))), true
	case v.Kind() != machine.Tuple:
		return 0, false
	}
	defer m.Ascend(m.Descend())
	h, known := uint64(prime5), true
	for _, item := range v.Object.Items {
		part, ok := realHash(m, item)
		h, known = bits.RotateLeft64(h+part*prime2, 31)*prime1, known && ok
	}
	h += uint64(len(v.Object.Items)) ^ prime5 ^ 3527539
	return h, known && h != math.MaxUint64
}
