package machine

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/stack"
)

// This file holds what the libraries of the front ends have in common.

// A Library has the values that all programs of a language share, whether or not they can name them.
type Library map[string]Value

// Get returns a value that is known to be there.
func (l Library) Get(name string) Value {
	v, ok := l[name]
	if !ok {
		panic("the library has no " + name)
	}
	return v
}

// Definitions splits a library's source before each line that starts with a name or a keyword.
func Definitions(source string) (all []string) {
	for line := range strings.Lines(source) {
		if line[0] == '_' || unicode.IsLetter(rune(line[0])) {
			all = append(all, line)
		} else if all != nil {
			all[len(all)-1] += line
		}
	}
	return all
}

// LibraryFunction is a function that all programs share. It is compiled when it is first
// used, because a program uses few of them. compile may set the object's Items.
func LibraryFunction(compile func(*Object) *Function) Value {
	o := &Object{Kind: Func}
	o.Data = sync.OnceValue(func() *Function { return compile(o) })
	return Share(Value{Object: o})
}

// Code is that of a Func. Ask for it before reading the object's Items.
func (o *Object) Code() *Function {
	if fn, ok := o.Data.(*Function); ok {
		return fn
	}
	return o.Data.(func() *Function)()
}

// MaxText limits the bytes of a string, so that no operation on one takes long.
const MaxText = 1 << 20

// AffordText fails unless a string of this many bytes can be made.
func (m *Machine) AffordText(bytes int) {
	m.Afford(bytes)
	if bytes > MaxText {
		m.Raise(fault.MemoryLimit, "the code makes a string of more than %d MiB", MaxText>>20)
	}
}

// Descend counts a step into a container, which may hold itself. Its result is for Ascend.
func (m *Machine) Descend() (before int) {
	if m.containers == 900 {
		m.Unsupported("a container nested more than 900 deep, or inside itself,")
	}
	m.containers++
	stack.Descend(m.containers)
	return m.containers - 1
}

// Ascend undoes Descend.
func (m *Machine) Ascend(before int) { m.containers = before }

// HashText returns a hash of text.
func (m *Machine) HashText(text string) (h uint64) {
	m.Charge(len(text) / 4)
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 0x100000001b3
	}
	return h
}

// Compare returns Less, Equal or Greater, or 0 if either number is NaN.
func Compare[T int | int64 | float64](x, y T) Mode {
	switch {
	case x < y:
		return Less
	case x > y:
		return Greater
	case x == y:
		return Equal
	}
	return 0
}

// Mod is math.Mod, whose time grows with the size of the quotient.
func (m *Machine) Mod(x, y float64) float64 {
	m.Charge(10 + max(0, min(math.Ilogb(x), 1024)-max(math.Ilogb(y), -1024))/4)
	return math.Mod(x, y)
}

// Splice replaces the items of a list from start up to end.
func (m *Machine) Splice(list *Object, start, end int, items ...Value) {
	if start == 0 && len(items) == 0 {
		clear(list.Items[:end])
		list.Items = list.Items[end:]
		return
	}
	m.Reserve(max(0, len(items)-(end-start)) * ValueSize)
	m.Charge((len(list.Items) - end + len(items)) / 16)
	list.Items = slices.Replace(list.Items, start, end, items...)
}

// Collect returns a List or a Tuple of what is left of an iterator, as Runtime.Next takes it.
func (m *Machine) Collect(kind Kind, iterator Value) Value {
	list := m.NewList(kind)
	defer m.Keep(m.Keep(list))
	for item, ok := m.runtime.Next(m, &iterator); ok; item, ok = m.runtime.Next(m, &iterator) {
		m.Append(list.Object, item)
	}
	return list
}

// Plural writes a number with its unit, as in "2 rows".
func Plural(n int, unit string) string {
	if n != 1 {
		unit += "s"
	}
	return strconv.Itoa(n) + " " + unit
}
