package cfamily

import (
	"maps"
	"math"
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// C++ memory may not be used after it is freed or moved. A freed object loses its
// Items, so each use of it leaves the machine's common case and comes here.
//
// A container's Tag changes when its elements move. A pointer into it keeps the
// Tag of its time above its offset, which also makes each use of it come here.

// The parts of a C++ container's Tag.
const (
	moveCount = 1<<6 - 1 // how often its elements have moved
	shifts    = 1 << 6   // they moved here, but the real container keeps them in place
	swapped   = 1 << 7   // they were given to another container, an odd number of times
)

// freed is the Data of an object that no longer exists.
type freed struct {
	when    string          // ends a message
	movedTo *machine.Object // the container that took over its elements, or nil
}

// capacity is the Data of a vector that has room for more elements than it has.
type capacity int

const afterGrowing = "after its vector grew or was replaced, which moved the elements to new memory"

var (
	replaced = &freed{when: afterGrowing}
	removed  = &freed{when: "after it was removed from its container"}
	ended    = &freed{when: "after the } or return that ended its variable"}
)

// isVector reports whether t is the library's base class of a vector.
func isVector(t *typ) bool { return t.is("__growing") && t.args[1].n == 1 }

func capacityOf(o *machine.Object) int {
	room, _ := o.Data.(capacity)
	return max(int(room), lengthOf(o))
}

// pointerInto returns a pointer to element i of a container.
func pointerInto(m *machine.Machine, list, i value) value {
	checkExists(m, list.Object)
	return value{N: (int64(list.Object.Tag)+1)<<32 + max(min(i.N, math.MaxInt32), math.MinInt32), Object: list.Object}
}

// current returns p as a plain offset into its list. It fails if p is no longer valid.
func current(m *machine.Machine, p value) value {
	offset := int64(p.Offset())
	if offset == p.N {
		return p
	}
	o := p.Object
	for gone, ok := o.Data.(*freed); ok && gone.movedTo != nil; gone, ok = o.Data.(*freed) {
		o = gone.movedTo
	}
	switch difference := uint8((p.N-offset)>>32-1) ^ o.Tag; {
	case difference == 0:
	case difference&swapped != 0 || o.Tag&shifts != 0:
		m.Unsupported("using a reference or iterator after this change of its container")
	default:
		m.Fail("", "%s is used %s", usedName(m), afterGrowing)
	}
	return value{N: offset, Object: o}
}

// checkExists fails if o is freed, or is a Java subList that is no longer valid.
func checkExists(m *machine.Machine, o *machine.Object) {
	switch data := o.Data.(type) {
	case *freed:
		m.Fail("", "%s is used %s", usedName(m), data.when)
	case listView:
		if data.of.Changes != data.changes {
			m.Fail("ConcurrentModificationException", "this subList is used after its list changed its size")
		}
	}
}

func usedName(m *machine.Machine) string {
	return strings.Replace(subject(m, true), "a value", "a reference or iterator", 1)
}

// destroy ends the objects among some values. Maps and sets are left as they are.
func destroy(values []value, gone *freed) {
	for _, v := range values {
		if v.Kind() <= machine.Cell {
			v.Object.Items, v.Object.Data = nil, gone
		}
	}
}

// destroyElements ends the objects that a list of type t holds.
func destroyElements(list value, t *typ, gone *freed) {
	if list.Kind() == machine.List && partType(t, 0).isAggregate() {
		destroy(list.Object.Items, gone)
	}
}

// endVariables returns code that ends those variables of s to which a pointer or a reference may lead.
func (c *checker) endVariables(s *scope) *expr {
	var code []*expr
	for _, name := range slices.Sorted(maps.Keys(s.names)) {
		sym := s.names[name]
		if sym.line == 0 || !sym.isLocal() || sym.place.op != named || sym.place.v.home != c.fn || sym.place.v.t.kind == referenceKind {
			continue
		}
		t, memory := sym.t, sym.place
		if sym.place.v.boxed {
			memory = c.address(memory)
		} else if !t.isAggregate() {
			continue
		}
		code = append(code, apply(voidType, func(_ *machine.Machine, v, _ value) value {
			destroyElements(v, t, ended)
			destroy([]value{v}, ended)
			return v
		}, memory))
	}
	return sequence(code...)
}

// leaving returns code that returns e. If e may lead to a variable of the function, they all end first.
func (c *checker) leaving(e *expr) *expr {
	t := c.fn.result
	if c.cleanup == nil && (!c.cpp || c.scope.library || t.kind != referenceKind && t.kind != pointerKind && t.kind != functionKind) {
		return newExpr(leave, voidType, e)
	}
	save, result := c.once(e)
	code := []*expr{save}
	for s := c.scope; c.cpp && s != nil && s != c.fn.scope; s = s.parent {
		code = append(code, c.endVariables(s))
	}
	return sequence(append(code, c.afterCleanup(nil, newExpr(leave, voidType, result)))...)
}

// checkLasts refuses the reference n if it may be to an argument of min or max that ends with the statement.
func (c *checker) checkLasts(n *node) {
	isComputed := func(n *node) bool { return n.Kind == parse.Number || n.Kind == parse.Binary || n.Kind == parse.Call }
	if v := n.Value; v != nil && v.Kind == parse.Call && oneOf(v.Callee.Text, "min max") && slices.ContainsFunc(v.List, isComputed) {
		c.unsupported("a reference to the %s of a computed value, which may no longer exist,", v.Callee.Text)
	}
}

func countMove(o *machine.Object) { o.Tag = o.Tag&^moveCount | (o.Tag+1)&moveCount }

// makeRoom gives a vector of elem the capacity that it has in GCC's library when it
// must hold length elements, and returns that. With exactly, it is reserve.
func makeRoom(o *machine.Object, elem *typ, length int, exactly bool) int {
	room := capacityOf(o)
	if length <= room {
		return room
	}
	countMove(o)
	for i := 0; elem.isAggregate() && i < len(o.Items); i++ {
		if old := o.Items[i].Object; o.Items[i].Kind() <= machine.Record {
			moved := *old
			o.Items[i].Object, old.Items, old.Data = &moved, nil, &freed{afterGrowing, &moved}
		}
	}
	if exactly {
		return length
	}
	return max(length, 2*lengthOf(o))
}

// keepCapacity notes the capacity of a list after a change of its length.
func keepCapacity(o *machine.Object, room int) {
	if room > lengthOf(o) {
		o.Extend(lengthOf(o))
		o.Data = capacity(room)
	}
}

// resizing runs change, which puts added elements in place of list[from:to], with the effects that C++ gives it.
func (rt *nativeUse) resizing(o *machine.Object, from, to, added int, change func()) {
	if !rt.cpp {
		change()
		return
	}
	elem, moves, length := rt.first.args[0], isVector(rt.first), lengthOf(o)
	if elem.isAggregate() && (to == length || !moves) {
		destroy(o.Items[from:to], removed)
	}
	room := 0
	if moves {
		room = makeRoom(o, elem, length-(to-from)+added, false)
	} else if to < length || from == 0 && to > 0 {
		countMove(o)
		o.Tag |= shifts
	}
	change()
	keepCapacity(o, room)
}

// endValues ends the objects among the values of some entries that leave a C++ map.
func (rt *nativeUse) endValues(entries []value) {
	if rt.cpp && rt.first.args[1].is("__map") && rt.first.args[1].args[1].isAggregate() {
		for i := 1; i < len(entries); i += 2 {
			destroy(entries[i:i+1], removed)
		}
	}
}

// How the memory of an array was got, in its Changes.
const (
	fromNew = 1 + iota
	fromMalloc
)

// allocated notes how the new array e was got.
func allocated(e *expr, how uint16) *expr {
	return apply(e.t, func(_ *machine.Machine, v, _ value) value {
		v.Object.Changes = how
		return v
	}, e)
}

// release is delete, delete[] or free on the pointer p.
func (c *checker) release(how string, p *expr) *expr {
	holdsObjects, gone := p.t.elem.isAggregate(), &freed{when: "after " + how + " freed its memory"}
	return apply(voidType, func(m *machine.Machine, p, _ value) value {
		o := p.Object
		switch _, isFreed := o.Data.(*freed); {
		case p == machine.Null:
			return p
		case isFreed:
			m.Fail("", "this memory is freed for the second time")
		case p.N != 0 || o.Kind == machine.List && o.Changes == 0:
			m.Fail("", "%s needs the pointer that new or malloc gave", how)
		case how == "free" && o.Changes != fromMalloc:
			m.Fail("", "free is only for memory from malloc or calloc; after new, write delete or delete[]")
		case how != "free" && o.Changes == fromMalloc:
			m.Fail("", "memory from malloc or calloc must be freed with free, not %s", how)
		case how == "delete" && o.Kind == machine.List:
			m.Fail("", "memory from new[] must be freed with delete[], not delete")
		case how == "delete[]" && o.Kind == machine.Cell:
			m.Fail("", "memory from new must be freed with delete, not delete[]")
		case holdsObjects:
			destroy(o.Items, gone)
		}
		destroy([]value{p}, gone)
		return p
	}, p)
}

// stillValid returns code for before a loop over a vector or deque, and code that checks it before each element.
func (c *checker) stillValid(list, length *expr) (start, check *expr) {
	if list.t.is("deque") {
		return sequence(), operate(voidType, machine.Apply, func(m *machine.Machine, list, length value) value {
			if int64(lengthOf(list.Object)) != length.N {
				m.Unsupported("changing the size of a deque during a loop over it, which C++ leaves undefined,")
			}
			return length
		}, list, length)
	}
	start, first := c.once(operate(intType, machine.Apply, pointerInto, list, integer(intType, 0)))
	return start, apply(voidType, func(m *machine.Machine, first, _ value) value { return current(m, first) }, first)
}
