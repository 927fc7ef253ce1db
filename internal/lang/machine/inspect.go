package machine

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Whole returns v as an integer. It accepts a float with no fraction.
func (v Value) Whole() (int64, bool) {
	if f := v.Float(); v.Kind() == Float && f == math.Trunc(f) && math.Abs(f) < 1<<63 {
		return int64(f), true
	}
	return v.N, v.Kind() == Int
}

// Elements returns the elements of a List or Tuple, and otherwise nil. They
// are the program's own, so the caller must not change them. Of a very long
// array, it may return only the first 1,024 and those that the program has used.
func (v Value) Elements() []Value {
	if v.Kind() > Tuple {
		return nil
	}
	v.Object.Extend(1024)
	return v.Object.Items
}

// Entries calls f with each key and value of a Map or Set, oldest first.
func (v Value) Entries(f func(key, value Value)) {
	if k := v.Kind(); k != Map && k != Set {
		return
	}
	for i := 0; i < len(v.Object.Items); i += 2 {
		if items := v.Object.Items; items[i] != Unset {
			f(items[i], items[i+1])
		}
	}
}

// Indexes returns the integers in a key: 3, (1, 2) and "1,2" are all keys.
func (v Value) Indexes() []int {
	var indexes []int
	switch v.Kind() {
	case Int:
		return []int{int(v.N)}
	case Pair:
		return []int{int(v.N >> 32), int(int32(v.N))}
	case List, Tuple, Record:
		for _, item := range v.Object.Items {
			if item.Kind() == Int {
				indexes = append(indexes, int(item.N))
			}
		}
	case String:
		for _, digits := range strings.FieldsFunc(v.Text(), func(r rune) bool { return r < '0' || r > '9' }) {
			n, _ := strconv.Atoi(digits)
			indexes = append(indexes, n)
		}
	}
	return indexes
}

// String describes v in a few dozen characters, for a message or a debugger.
func (v Value) String() string { return v.Describe(nil) }

// A Spelling returns a value as one language writes it, or "" if the usual way is right.
type Spelling func(Value) string

// Describe is String with a spelling, which may be nil.
func (v Value) Describe(spell Spelling) string { return v.describe("", spell) }

// describe adds the description of v to text. It cuts a container short once text is long.
func (v Value) describe(text string, spell Spelling) string {
	const room = 60
	if spell != nil && spell(v) != "" {
		return text + spell(v)
	}
	switch kind := v.Kind(); kind {
	case Int:
		return text + strconv.FormatInt(v.N, 10)
	case Float:
		return text + FloatText(v.Float())
	case Bool:
		return text + strconv.FormatBool(v.N != 0)
	case Nothing:
		return text + v.Object.Data.(string)
	case Pair:
		return text + fmt.Sprintf("(%d, %d)", v.N>>32, int32(v.N))
	case Missing:
		return text + "?"
	case String:
		return text + fmt.Sprintf("%.60q", v.Text())
	case BigInt:
		if n := v.Object.Data.(interface{ BitLen() int }); n.BitLen() <= 3*room {
			return text + fmt.Sprint(n)
		}
		return text + "a huge integer"
	case Func:
		return text + "function " + v.Object.Code().Name
	case List, Tuple, Map, Set:
		open, end, stride, gap := "{", "}", 2, ""
		if kind <= Tuple {
			open, end, stride = "[("[kind:kind+1], "])"[kind:kind+1], 1
		}
		v.Object.Extend(room)
		text += open
		for i, items := 0, v.Object.Items; i < len(items); i += stride {
			if stride == 2 && items[i] == Unset {
				continue
			}
			text, gap = text+gap, ", "
			if len(text) > room {
				return text + "…" + end
			} else if items[i] == v { // a list inside itself
				text += open + "…" + end
			} else if kind == Map {
				text = items[i+1].describe(items[i].describe(text, spell)+": ", spell)
			} else {
				text = items[i].describe(text, spell)
			}
		}
		return text + end
	}
	return text + "object"
}

// Variable is a value with the name that the program gives it.
type Variable struct {
	Name  string
	Value Value
}

// Fielded is the Data of a Record that can name its fields.
type Fielded interface{ FieldNames() []string }

// Fields returns the fields that have a value: of a Record, or of a small Map whose
// Extra is another Map, which is how JavaScript holds an object of a class.
func (v Value) Fields() (fields []Variable) {
	if v.Kind() == Map && v.Object.Extra().Kind() == Map && len(v.Object.Items) <= 64 {
		v.Entries(func(key, field Value) {
			if key.Kind() == String {
				fields = append(fields, Variable{strings.ToValidUTF8(key.Text(), ""), field})
			}
		})
	}
	if v.Kind() == Record {
		if class, ok := v.Object.Data.(Fielded); ok {
			return named(class.FieldNames(), v.Object.Items)
		}
	}
	return fields
}

// Globals returns the global and static variables that have a value.
func (m *Machine) Globals() []Variable { return named(m.program.Globals, m.Global) }

// named pairs values with their names, and leaves out those that are hidden or Unset.
func named(names []string, values []Value) (variables []Variable) {
	for i, v := range values[:min(len(values), len(names))] {
		if names[i] != "" && v != Unset {
			variables = append(variables, Variable{names[i], v})
		}
	}
	return variables
}

// FloatText writes a float as Python does: with a point, and with an exponent only if it is very large or very small.
func FloatText(f float64) string {
	if size := math.Abs(f); size != 0 && !(size >= 1e-4 && size < 1e16) {
		return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(f, 'e', -1, 64), "+"))
	}
	s := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(s, ".") {
		s += ".0"
	}
	return s
}
