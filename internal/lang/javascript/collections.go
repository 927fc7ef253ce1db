package javascript

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
)

// typedArrays lists the types of typed array, in the order of their tags.
var typedArrays = [...]struct {
	name    string
	convert func(int32) int64 // nil for a float
}{
	{"Int8Array", func(n int32) int64 { return int64(int8(n)) }},
	{"Uint8Array", func(n int32) int64 { return int64(uint8(n)) }},
	{"Int16Array", func(n int32) int64 { return int64(int16(n)) }},
	{"Uint16Array", func(n int32) int64 { return int64(uint16(n)) }},
	{"Int32Array", func(n int32) int64 { return int64(n) }},
	{"Uint32Array", func(n int32) int64 { return int64(uint32(n)) }},
	{"Float32Array", nil},
	{"Float64Array", nil},
}

// typedElement converts v to what an array with this tag holds.
func typedElement(m *vm, tag uint8, v value) value {
	if tag == plainTag {
		return v
	}
	switch t := typedArrays[tag-firstTypedTag]; {
	case t.convert != nil:
		return value{N: t.convert(toInt32(m, v))}
	case t.name == "Float32Array":
		return result(m, float64(float32(toFloat(m, v))), v)
	}
	return toNumber(m, v)
}

// newArray returns an array of the type that has this tag.
func newArray(m *vm, tag uint8, items []value) value {
	array := m.NewList(machine.List, items...)
	if tag != plainTag {
		array.Object.Kind, array.Object.Tag = machine.Tuple, tag
		for i, item := range array.Object.Items {
			m.Charge(1)
			array.Object.Items[i] = typedElement(m, tag, withoutHole(item))
		}
	}
	return array
}

// bounds reads the start and the end of a part of n elements. They may count from the end.
func bounds(m *vm, start, end value, n int) (from, to int) {
	place := func(v value) int {
		i := toInteger(m, v)
		if i < 0 {
			i += n
		}
		return max(0, min(i, n))
	}
	if from := place(start); !isUndefined(end) {
		return from, max(from, place(end))
	}
	return place(start), n
}

// part is bounds for an array, which converting the bounds must not shorten.
func part(m *vm, array, start, end value) []value {
	items := array.Object.Items
	from, to := bounds(m, start, end, len(items))
	return items[from:to]
}

func addArrays(add func(string, native)) {
	add("Array", func(m *vm, _ value, args arguments) value {
		if len(args) != 1 || !isNumber(args[0]) {
			return m.NewList(machine.List, args...)
		}
		array := m.NewList(machine.List)
		resize(m, array.Object, arrayLength(m, args[0]))
		return array
	})
	add("Array.isArray", func(_ *vm, _ value, args arguments) value {
		return machine.BoolValue(args.at(0).Kind() == machine.List)
	})
	add("Array.prototype.push", func(m *vm, this value, args arguments) value {
		for _, item := range args {
			m.Append(this.Object, item)
			m.NoteWrite(this, machine.IntValue(len(this.Object.Items)-1), item)
		}
		return machine.IntValue(len(this.Object.Items))
	})
	add("Array.prototype.pop", func(_ *vm, this value, _ arguments) value {
		items := this.Object.Items
		if len(items) == 0 {
			return undefined
		}
		this.Object.Items = items[:len(items)-1]
		return withoutHole(items[len(items)-1])
	})
	add("Array.prototype.shift", func(_ *vm, this value, _ arguments) value {
		items := this.Object.Items
		if len(items) == 0 {
			return undefined
		}
		this.Object.Items = items[1:]
		return withoutHole(items[0])
	})
	add("Array.prototype.splice", splice)
	add("_sort", sortArray)
	add("Array.prototype.fill", func(m *vm, this value, args arguments) value {
		m.Fill(part(m, this, args.at(1), args.at(2)), typedElement(m, this.Object.Tag, args.at(0)))
		return this
	})
	add("Array.prototype.slice", func(m *vm, this value, args arguments) value {
		return newArray(m, this.Object.Tag, part(m, this, args.at(0), args.at(1)))
	})
	add("Array.prototype.reverse", func(m *vm, this value, _ arguments) value {
		m.Charge(len(this.Object.Items) / 4)
		slices.Reverse(this.Object.Items)
		return this
	})
	add("Array.prototype.join", join)
	add("Array.prototype.concat", func(m *vm, this value, args arguments) value {
		all := m.NewList(machine.List, this.Object.Items...)
		for _, other := range args {
			if other.Kind() == machine.List {
				m.Append(all.Object, other.Object.Items...)
			} else {
				m.Append(all.Object, other)
			}
		}
		return all
	})
	for i, t := range typedArrays {
		tag := firstTypedTag + uint8(i)
		add(t.name, func(m *vm, this value, args arguments) value {
			needNew(m, this, t.name)
			if isObject(args.at(0)) {
				return newArray(m, tag, call(m, library("Array.from"), undefined, args[:1]).Object.Items)
			}
			return m.NewObject(machine.Tuple, arrayLength(m, machine.IntValue(toInteger(m, args.at(0)))), nil).Tagged(tag)
		})
		add(t.name+".from", func(m *vm, _ value, args arguments) value {
			return newArray(m, tag, call(m, library("Array.from"), undefined, args).Object.Items)
		})
	}
	// _like returns an array of the same type as its first argument, with the elements of its second.
	add("_like", func(m *vm, _ value, args arguments) value {
		if args[0].Kind() != machine.Tuple {
			return args[1]
		}
		return newArray(m, args[0].Object.Tag, args[1].Object.Items)
	})
	add("_isIterable", func(_ *vm, _ value, args arguments) value { return machine.BoolValue(isIterable(args[0])) })
	add("_has", func(_ *vm, _ value, args arguments) value {
		items := args[0].Elements()
		return machine.BoolValue(args[1].N < int64(len(items)) && items[args[1].N] != machine.Unset)
	})
}

// needNew refuses a class of the library that is called as a function. See construct.
func needNew(m *vm, this value, name string) {
	if this != library(name) {
		m.Fail("TypeError", "%s must be called with new", name)
	}
}

func splice(m *vm, this value, args arguments) value {
	items := this.Object.Items
	from, to := bounds(m, args.at(0), undefined, len(items))
	if len(args) != 1 {
		to = from + max(0, min(toInteger(m, args.at(1)), to-from))
	}
	added, removed := args[min(2, len(args)):], m.NewList(machine.List, items[from:to]...)
	m.Reserve(len(added) * machine.ValueSize)
	m.Charge((len(items) - from + len(added)) / 16)
	this.Object.Items = slices.Replace(items, from, to, added...)
	return removed
}

// sortArray sorts its first argument in the order of its second. Undefined comes last, and then the holes.
func sortArray(m *vm, _ value, args arguments) value {
	array, order := args[0], args[1]
	var items, last, holes []value
	for _, item := range array.Object.Items {
		m.Charge(1)
		switch {
		case item == machine.Unset:
			holes = append(holes, item)
		case isUndefined(item):
			last = append(last, item)
		default:
			items = append(items, item)
		}
	}
	var pair [2]value
	less := func(a, b value) bool {
		pair = [2]value{a, b}
		return toFloat(m, call(m, order, undefined, pair[:])) < 0
	}
	m.Sort(items, less)
	for i := 1; i < len(items) && len(items) >= machine.ShortSort; i++ {
		if items[i] != items[i-1] && less(items[i], items[i-1]) {
			m.Unsupported("sorting a long array in an order that contradicts itself")
		}
	}
	copy(array.Object.Items, append(append(items, last...), holes...))
	return array
}

func join(m *vm, this value, args arguments) value {
	separator := ","
	if !isUndefined(args.at(0)) {
		separator = toString(m, args[0])
	}
	defer m.Ascend(m.Descend())
	var text strings.Builder
	for i, item := range this.Object.Items {
		if i > 0 {
			text.WriteString(separator)
		}
		if item.Kind() < machine.Nothing {
			text.WriteString(toString(m, item))
		}
		m.Charge(2)
		m.AffordText(text.Len())
	}
	return newString(m, text.String())
}

// collectionPut adds a key to a Map or a Set, whose values are its keys. The N of the
// collection's Extra counts how often its deleted keys were dropped, which moves the others.
func collectionPut(m *vm, this, key, item value) value {
	if key.Kind() == machine.Float && key.Float() == 0 {
		key = value{}
	}
	if this.Kind() == machine.Set {
		item = key
	}
	o := this.Object
	before, count := len(o.Items), o.Count()
	m.Put(o, key, item)
	if len(o.Items) != before+2*(o.Count()-count) {
		o.Extra().N++
	}
	m.NoteWrite(this, key, item)
	return this
}

func addCollections(add func(string, native)) {
	for name, kind := range map[string]machine.Kind{"Map": machine.Map, "Set": machine.Set} {
		add(name, func(m *vm, this value, args arguments) value {
			needNew(m, this, name)
			collection := m.NewMap(kind).Tagged(collectionTag)
			if isNullish(args.at(0)) {
				return collection
			}
			for _, item := range elements(m, args[0]) {
				if kind == machine.Set {
					collectionPut(m, collection, item, item)
				} else if !isObject(item) {
					m.Fail("TypeError", "a Map is made of pairs, not of %s", describe(item))
				} else {
					collectionPut(m, collection, get(m, item, value{}), get(m, item, value{N: 1}))
				}
			}
			return collection
		})
		add(name+".prototype.has", func(m *vm, this value, args arguments) value {
			return machine.BoolValue(m.Find(this.Object, args.at(0)) > 0)
		})
		add(name+".prototype.delete", func(m *vm, this value, args arguments) value {
			i := m.Find(this.Object, args.at(0))
			if i > 0 {
				this.Object.Delete(i)
			}
			return machine.BoolValue(i > 0)
		})
		add(name+".prototype.clear", func(_ *vm, this value, _ arguments) value {
			this.Object.Clear()
			this.Object.Extra().N++
			return undefined
		})
	}
	add("Set.prototype.add", func(m *vm, this value, args arguments) value { return collectionPut(m, this, args.at(0), undefined) })
	add("Map.prototype.set", func(m *vm, this value, args arguments) value { return collectionPut(m, this, args.at(0), args.at(1)) })
	add("Map.prototype.get", func(m *vm, this value, args arguments) value {
		i := m.Find(this.Object, args.at(0))
		if i == 0 {
			return undefinedFrom(here(m, noProperty))
		}
		m.NoteRead(this, args.at(0), this.Object.Items[i])
		return this.Object.Items[i]
	})
	for _, class := range [...]string{"Array", "Map", "Set"} {
		for gives, name := range [...]string{givesValues: "values", givesKeys: "keys", givesEntries: "entries"} {
			add(class+".prototype."+name, func(m *vm, this value, _ arguments) value { return newIterator(m, this, gives) })
		}
	}
}
