package machine

import (
	"math"
	"runtime"

	"dungeongame/internal/lang/fault"
)

// The sizes in bytes that memory is counted in.
const (
	ValueSize  = 16
	ObjectSize = 48
)

const largeBlock = MaxMemory / 8

// permanent marks a constant, which belongs to the program and not to a machine.
const permanent = math.MaxUint32

// memory is a machine's account of the memory in use. Allocations add to it.
// When it grows too large, what the program can still reach is counted again.
type memory struct {
	// Measure makes the machine count often enough to know its peak.
	Measure bool
	// Limit is the most bytes that the program may hold. It is at most MaxMemory.
	Limit int64

	used, peak, nextCount int64
	epoch                 uint32
}

// Peak returns the most memory that the task held, in bytes. It needs Measure.
func (m *memory) Peak() int64 { return m.peak }

// Reserve accounts for memory that is about to be allocated.
func (m *Machine) Reserve(bytes int) {
	m.used += int64(bytes)
	if m.used > m.Limit || uint(bytes) > largeBlock || m.Measure {
		m.recount(bytes)
	}
}

func (m *Machine) recount(bytes int) {
	if m.used > max(m.Limit, m.nextCount) || bytes < 0 || m.Measure && m.used > m.peak+m.peak/8 {
		m.count()
		m.used += int64(bytes)
		if m.used > m.Limit || bytes < 0 || bytes > MaxMemory {
			m.Raise(fault.MemoryLimit, "the code needs more than %d MiB of memory", m.Limit>>20)
		}
		m.peak = max(m.peak, m.used)
		m.nextCount = m.used + m.Limit/4
		if !m.Measure { // so that old registers do not keep garbage alive
			clear(m.free)
			clear(m.blocks[m.nextBlock:])
		}
	}
	if bytes > largeBlock {
		runtime.GC() // Go would first take more address space, which may be capped
	}
}

// count sets used to the size of all that the program can reach.
func (m *Machine) count() {
	m.epoch++
	m.used = 0
	var pending []*Object
	visits := 0
	visit := func(values ...Value) {
		for _, v := range values {
			if o := v.Object; o != nil && o.Kind < Int && o.mark != m.epoch && o.mark != permanent {
				o.mark, pending = m.epoch, append(pending, o)
			}
			visits++
			if visits%(1<<16) == 0 && m.sliceEnd-m.Steps() < 1<<24 {
				m.Pause() // counting costs no steps, but it takes time
			}
		}
	}
	visit(m.Global...)
	for _, f := range m.frames[:m.depth] {
		m.used += int64(len(f.registers)) * ValueSize
		visit(f.registers...)
		visit(f.kept)
	}
	for len(pending) > 0 {
		o := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		m.used += ObjectSize + int64(cap(o.Items))*ValueSize
		switch data := o.Data.(type) {
		case string:
			m.used += ValueSize + int64(len(data))
		case *Object:
			visit(Value{Object: data})
		case *table:
			m.used += tableSize + int64(len(data.slots))*slotSize
			visit(data.extra)
		case interface{ BitLen() int }:
			m.used += ObjectSize + int64(data.BitLen()/8)
		}
		visit(o.Items...)
	}
	m.peak = max(m.peak, m.used)
}

// Share marks v as a constant that all machines may use at once, and returns it.
func Share(v Value) Value {
	if v.Object != nil && v.Object.Kind < Int && v.Object.mark != permanent {
		v.Object.mark = permanent
	}
	return v
}

// withItems lets a small object be allocated together with its items.
type withItems[T any] struct {
	Object
	items T
}

// NewObject returns an object with n items that are all 0.
func (m *Machine) NewObject(kind Kind, n int, data any) Value {
	m.Reserve(ObjectSize + min(n, MaxMemory)*ValueSize)
	m.Charge(2 + n/8)
	var o *Object
	switch {
	case n == 0 || n > 7:
		o = &Object{Items: make([]Value, n)}
	case n <= 2:
		both := new(withItems[[2]Value])
		o, both.Items = &both.Object, both.items[:n:n]
	case n <= 4:
		both := new(withItems[[4]Value])
		o, both.Items = &both.Object, both.items[:n:n]
	default:
		both := new(withItems[[7]Value])
		o, both.Items = &both.Object, both.items[:n:n]
	}
	o.Kind = kind
	if data != nil {
		o.Data = data
	}
	return Value{Object: o}
}

// NewList returns an object that holds a copy of items.
func (m *Machine) NewList(kind Kind, items ...Value) Value {
	v := m.NewObject(kind, len(items), nil)
	m.Copy(v.Object.Items, items)
	return v
}

// Append adds items to the end of o.
func (m *Machine) Append(o *Object, items ...Value) {
	if n := len(o.Items) + len(items); n > cap(o.Items) {
		room := max(4, n, len(o.Items)*3/2)
		m.Reserve((room - cap(o.Items)) * ValueSize)
		grown := make([]Value, len(o.Items), room)
		m.Copy(grown, o.Items)
		o.Items = grown
	}
	m.Charge(1 + len(items)/8)
	o.Items = append(o.Items, items...)
}

// NewString returns s as a value. If s may be long, call [Machine.Afford]
// before building it.
func (m *Machine) NewString(s string) Value {
	m.Reserve(ObjectSize + ValueSize + len(s))
	m.Charge(2 + len(s)/32)
	return StringValue(s)
}

// Afford fails unless there is room for this many more bytes.
func (m *Machine) Afford(bytes int) {
	m.Reserve(bytes)
	m.used -= int64(bytes)
}

// newTable returns a List of Lists.
func (m *Machine) newTable(table [][]int) Value {
	rows := m.NewObject(List, len(table), nil)
	for len(table) > 0 {
		// Rows are allocated in groups, which is quicker for a small table.
		n, cells := 0, 0
		for ; n < len(table) && n < 16; n++ {
			cells += len(table[n])
		}
		m.Reserve(n*ObjectSize + cells*ValueSize)
		m.Charge(2*n + cells/8)
		objects, values := make([]Object, n), make([]Value, cells)
		for i, row := range table[:n] {
			for j, number := range row {
				values[j].N = int64(number)
			}
			objects[i].Items, values = values[:len(row):len(row)], values[len(row):]
			rows.Object.Items[len(rows.Object.Items)-len(table)+i].Object = &objects[i]
		}
		table = table[n:]
	}
	return rows
}
