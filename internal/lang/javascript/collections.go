package javascript

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
)

// typedArrays lists the types of typed array, in the order of their tags. The integers double in width after each pair.
var typedArrays = [...]string{"Int8Array", "Uint8Array", "Int16Array", "Uint16Array", "Int32Array", "Uint32Array", "Float32Array", "Float64Array"}

// typedElement converts v to what an array with this tag holds.
func typedElement(m *vm, tag uint8, v value) value {
	if tag == plainTag {
		return v
	}
	switch name, unused := typedArrays[tag-firstTypedTag], 32-8<<((tag-firstTypedTag)/2); {
	case name[0] == 'I':
		return value{N: int64(toInt32(m, v) << unused >> unused)}
	case name[0] == 'U':
		return value{N: int64(uint32(toInt32(m, v)) << unused >> unused)}
	case name == "Float32Array":
		return result(m, float64(float32(toFloat(m, v))), v, v)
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
	from = place(start)
	if isUndefined(end) {
		return from, n
	}
	return from, max(from, place(end))
}

// part is bounds for an array, which converting the bounds must not shorten.
func part(m *vm, array, start, end value) []value {
	items := array.Object.Items
	from, to := bounds(m, start, end, len(items))
	return items[from:to]
}

func addArrays() {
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
	add("Array.prototype.pop", func(m *vm, this value, _ arguments) value { return takeOut(m, this.Object, len(this.Object.Items)-1) })
	add("Array.prototype.shift", func(m *vm, this value, _ arguments) value { return takeOut(m, this.Object, 0) })
	add("Array.prototype.splice", func(m *vm, this value, args arguments) value {
		from, to := bounds(m, args.at(0), undefined, len(this.Object.Items))
		if len(args) != 1 {
			to = from + max(0, min(toInteger(m, args.at(1)), to-from))
		}
		removed := m.NewList(machine.List, this.Object.Items[from:to]...)
		m.Splice(this.Object, from, to, args[min(2, len(args)):]...)
		return removed
	})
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
	add("Array.prototype.join", func(m *vm, this value, args arguments) value {
		return join(m, this.Object.Items, args.text(m, 0, ","), false)
	})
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
	for i, name := range typedArrays {
		tag := firstTypedTag + uint8(i)
		add(name, func(m *vm, this value, args arguments) value {
			needNew(m, this, name)
			if isObject(args.at(0)) {
				return newArray(m, tag, call(m, library.Get("Array.from"), undefined, args[:1]).Object.Items)
			}
			return m.NewObject(machine.Tuple, arrayLength(m, machine.IntValue(toInteger(m, args.at(0)))), nil).Tagged(tag)
		})
		add(name+".from", func(m *vm, _ value, args arguments) value {
			return newArray(m, tag, call(m, library.Get("Array.from"), undefined, args).Object.Items)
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
	if this != library.Get(name) {
		m.Fail("TypeError", "%s must be called with new", name)
	}
}

func takeOut(m *vm, array *machine.Object, i int) value {
	if len(array.Items) == 0 {
		return undefined
	}
	item := array.Items[i]
	m.Splice(array, i, i+1)
	return withoutHole(item)
}

// sortArray sorts its first argument in the order of its second. Undefined comes last, and then the holes.
func sortArray(m *vm, _ value, args arguments) value {
	array, order := args[0], args[1]
	m.Charge(len(array.Object.Items))
	present := slices.DeleteFunc(slices.Clone(array.Object.Items), func(v value) bool { return v == machine.Unset })
	items := slices.DeleteFunc(slices.Clone(present), isUndefined)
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
	m.Fill(array.Object.Items, machine.Unset)
	copy(array.Object.Items, append(items, slices.Repeat([]value{undefined}, len(present)-len(items))...))
	return array
}

// join joins the texts of items. Null and undefined have none, unless showsAll is set.
func join(m *vm, items []value, separator string, showsAll bool) value {
	defer m.Ascend(m.Descend())
	var text strings.Builder
	for i, item := range items {
		if i > 0 {
			text.WriteString(separator)
		}
		if showsAll || item.Kind() < machine.Nothing {
			text.WriteString(toString(m, item))
		}
		m.Charge(2)
		m.AffordText(text.Len())
	}
	return newString(m, text.String())
}

// collectionPut adds a key to a Map or a Set, whose values are its keys. The N of the
// collection's Extra counts how often its deleted keys were dropped, which moves the others.
func collectionPut(m *vm, this value, args arguments) value {
	o, key, item := this.Object, args.at(0), args.at(1)
	if key.Kind() == machine.Float && key.Float() == 0 {
		key = value{}
	}
	if this.Kind() == machine.Set {
		item = key
	}
	before, count := len(o.Items), o.Count()
	m.Put(o, key, item)
	if len(o.Items) != before+2*(o.Count()-count) {
		o.Extra().N++
	}
	m.NoteWrite(this, key, item)
	return this
}

func addCollections() {
	for name, kind := range map[string]machine.Kind{"Map": machine.Map, "Set": machine.Set} {
		add(name, func(m *vm, this value, args arguments) value {
			needNew(m, this, name)
			collection := m.NewMap(kind).Tagged(collectionTag)
			if !isNullish(args.at(0)) {
				m.Invoke(library.Get("_fill"+name), collection, args[0])
			}
			return collection
		})
	}
	add("Map.prototype.has Set.prototype.has", func(m *vm, this value, args arguments) value {
		return machine.BoolValue(m.Find(this.Object, args.at(0)) > 0)
	})
	add("Map.prototype.delete Set.prototype.delete", func(m *vm, this value, args arguments) value {
		i := m.Find(this.Object, args.at(0))
		if i > 0 {
			this.Object.Delete(i)
		}
		return machine.BoolValue(i > 0)
	})
	add("Map.prototype.clear Set.prototype.clear", func(_ *vm, this value, _ arguments) value {
		this.Object.Clear()
		this.Object.Extra().N++
		return undefined
	})
	add("Map.prototype.set Set.prototype.add", collectionPut)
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
