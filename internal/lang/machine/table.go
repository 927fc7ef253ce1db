package machine

// table is the index of a Map or Set. The keys and values alternate in Items,
// oldest first. A deleted key is Unset.
type table struct {
	slots []slot // open addressing; the length is 0 or a power of two
	count int
	first int // no key is before this index in Items
	extra Value
}

type slot struct {
	hash uint32
	end  int32 // the index in Items after the key, or 0 if the slot is empty
}

const slotSize, tableSize = 8, 64

// NewMap returns an empty Map or Set.
func (m *Machine) NewMap(kind Kind) Value {
	m.Reserve(tableSize)
	return m.NewObject(kind, 0, new(table))
}

// Count returns the number of keys in a Map or Set.
func (o *Object) Count() int { return o.Data.(*table).count }

// find returns the index in Items of the value of key, or 0.
func (m *Machine) find(o *Object, key Value) (index int, hash uint32) {
	h := uint64(key.N)
	if key.Object != nil && key.Object != &pairKind {
		h = m.runtime.Hash(m, key)
	}
	hash = uint32((h ^ h>>43) * 0x9e3779b97f4a7c15 >> 32)
	slots := o.Data.(*table).slots
	m.fuel -= 3
	for i := hash; len(slots) > 0; i++ {
		s := slots[i&uint32(len(slots)-1)]
		if s.end == 0 {
			break
		}
		if s.hash == hash {
			m.fuel--
			if k := o.Items[s.end-1]; k == key || k != Unset && m.runtime.Equal(m, k, key) {
				return int(s.end), hash
			}
		} else if i-hash > 16 {
			m.fuel--
		}
	}
	return 0, hash
}

// Find returns the index in o.Items of the value of key, or 0 if there is none.
func (m *Machine) Find(o *Object, key Value) int {
	i, _ := m.find(o, key)
	return i
}

// Put sets the value of key, and returns its index in o.Items. Indexes stay
// valid until a key is deleted.
func (m *Machine) Put(o *Object, key, value Value) int {
	i, hash := m.find(o, key)
	if i > 0 {
		o.Items[i] = value
		return i
	}
	t := o.Data.(*table)
	if len(o.Items) >= len(t.slots)*4/3 {
		m.rebuild(o, t)
	}
	m.fuel--
	o.Items = append(o.Items, key, value)
	t.insert(slot{hash, int32(len(o.Items) - 1)})
	t.count++
	return len(o.Items) - 1
}

// Entries is [Value.Entries] for a library function, which is charged for it.
func (m *Machine) Entries(v Value, f func(key, value Value)) {
	m.Charge(len(v.Object.Items) / 8) // deleted keys take time too
	v.Entries(f)
}

// Delete removes the key whose value is at o.Items[i].
func (o *Object) Delete(i int) {
	o.Items[i-1], o.Items[i] = Unset, Unset
	o.Data.(*table).count--
}

// Clear removes every key.
func (o *Object) Clear() { o.Items, o.Data = nil, &table{extra: *o.Extra()} }

// Extra returns a value that a Map or Set holds for the front end's own use.
func (o *Object) Extra() *Value { return &o.Data.(*table).extra }

// Oldest returns the index in o.Items of the value of the oldest key. There must be one.
func (o *Object) Oldest() int {
	t := o.Data.(*table)
	for o.Items[t.first] == Unset {
		t.first += 2
	}
	return t.first + 1
}

func (t *table) insert(s slot) {
	mask := uint32(len(t.slots) - 1)
	i := s.hash & mask
	for t.slots[i].end != 0 {
		i = (i + 1) & mask
	}
	t.slots[i] = s
}

// rebuild makes room for more keys, and drops the deleted ones.
func (m *Machine) rebuild(o *Object, t *table) {
	size := 16
	for size < 3*t.count {
		size *= 2
	}
	m.Reserve(size*slotSize + size*4/3*ValueSize)
	// Items gets room for all the keys that fit before the next rebuild.
	kept := make([]Value, 0, size*4/3+1)
	var moved []int32 // the new end of each entry, or 0
	if 2*t.count == len(o.Items) {
		kept = kept[:len(o.Items)]
		m.Copy(kept, o.Items)
	} else {
		moved = make([]int32, len(o.Items)/2)
		for i := range moved {
			m.Charge(1)
			if o.Items[2*i] != Unset {
				kept = append(kept, o.Items[2*i], o.Items[2*i+1])
				moved[i] = int32(len(kept) - 1)
			}
		}
	}
	o.Items, t.first = kept, 0
	old := t.slots
	t.slots = make([]slot, size)
	for _, s := range old {
		m.Charge(1)
		if s.end != 0 && moved != nil {
			s.end = moved[s.end/2]
		}
		if s.end != 0 {
			t.insert(s)
		}
	}
}
