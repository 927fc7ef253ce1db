package javascript

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// hidden starts a key that no program can list or spell.
const hidden = "\xff"

var (
	prototypeKey   = machine.Share(stringValue("prototype"))
	constructorKey = machine.Share(stringValue("constructor"))
)

// maxGap is the most holes that are added to an array at once. Node.js does not store long runs of them.
const maxGap = 1 << 22

func newObject(m *vm) value { return m.NewMap(machine.Map) }

// typeName is the library's class for v.
func typeName(v value) string {
	switch kind, tag := v.Kind(), v.Tag(); {
	case kind == machine.List:
		return "Array"
	case kind == machine.Tuple:
		return typedArrays[tag-firstTypedTag]
	case tag == collectionTag && kind == machine.Map:
		return "Map"
	case tag == collectionTag:
		return "Set"
	case tag == iteratorTag:
		return "Iterator"
	case tag == errorTag:
		return "Error"
	case isNumber(v):
		return "Number"
	case kind == machine.String:
		return "String"
	case kind == machine.Bool:
		return "Boolean"
	case isCallable(v):
		return "Function"
	}
	return "Object"
}

// sharedFunction reports whether a Func belongs to the library.
func sharedFunction(v value) bool { return len(v.Object.Items) == 0 }

// properties returns the Map with the named properties of v. It is nil if
// there are none yet, unless create is set and v can have them.
func properties(m *vm, v value, create bool) *machine.Object {
	var slot *value
	switch {
	case isPlain(v):
		return v.Object
	case isArray(v):
		if v.Object.Data == nil && create {
			v.Object.Data = newObject(m).Object
		}
		found, _ := v.Object.Data.(*machine.Object)
		return found
	case v.Tag() == collectionTag:
		slot = v.Object.Extra()
	case v.Kind() == machine.Func && !sharedFunction(v):
		slot = &v.Object.Items[len(v.Object.Items)-1]
	default:
		return nil
	}
	if slot.Object == nil && create {
		slot.Object = newObject(m).Object
	}
	return slot.Object
}

// own returns an element or a property of v itself, or Unset.
func own(m *vm, v, key value) value {
	if isArray(v) && key.Object == nil && key.N >= 0 {
		if key.N < int64(len(v.Object.Items)) {
			return v.Object.Items[key.N]
		}
	} else if o := properties(m, v, false); o != nil {
		if i := m.Find(o, key); i > 0 {
			return o.Items[i]
		}
	}
	return machine.Unset
}

// inherited returns a property that the program gave to v or to one of its prototypes, or Unset.
// It also reports whether those end with null, and so without the library's properties.
func inherited(m *vm, v, key value) (found value, endsWithNull bool) {
	for found = own(m, v, key); found == machine.Unset; found = own(m, v, key) {
		o := properties(m, v, false)
		if o == nil || !isObject(*o.Extra()) {
			return found, o != nil && *o.Extra() == machine.Null
		}
		v = *o.Extra()
	}
	return found, false
}

// lookUp returns any property of v, or Unset.
func lookUp(m *vm, v, key value) value {
	found, endsWithNull := inherited(m, v, key)
	switch {
	case found != machine.Unset || endsWithNull:
		return found
	case key.Object == nil && v.Kind() == machine.String && key.N >= 0 && key.N < int64(len(narrow(m, v))):
		return newString(m, v.Text()[key.N:key.N+1])
	case key.Object == nil:
		return machine.Unset
	}
	switch name, tag := key.Text(), v.Tag(); {
	case name == "length" && (isArray(v) || v.Kind() == machine.String):
		return getLength(m, v, key)
	case name == "size" && tag == collectionTag:
		return machine.IntValue(v.Object.Count())
	case name == "prototype" && isConstructor(v):
		prototype := newObject(m)
		m.Put(prototype.Object, constructorKey, v)
		m.Put(properties(m, v, true), key, prototype)
		return prototype
	case tag == globalTag:
		found = global(m, name)
	case tag == builtinTag:
		found = member(m, v.Object.Data.(*builtin).name, name)
	}
	if found == machine.Unset {
		found = member(m, prototypeNames[typeName(v)], key.Text())
	}
	return found
}

func get(m *vm, v, key value) value {
	key = toKey(m, key)
	if isNullish(v) {
		return failOn(m, v, "so it has no "+keyName(key))
	}
	found := lookUp(m, v, key)
	if found == machine.Unset {
		return absent(m, key)
	} else if found.Tag() != accessorTag {
		return found
	} else if getter := found.Object.Items[0]; !isUndefined(getter) {
		return call(m, getter, v, nil)
	}
	return undefined
}

// getLength is get for the key "length".
func getLength(m *vm, v, key value) value {
	if isArray(v) {
		return machine.IntValue(len(v.Object.Items))
	} else if v.Kind() == machine.String {
		return machine.IntValue(len(narrow(m, v)))
	}
	return get(m, v, key)
}

func keyName(key value) string {
	if key.Object == nil {
		return "element " + key.String()
	}
	return "property " + syntax.Shorten(strings.TrimPrefix(key.Text(), hidden))
}

func set(m *vm, v, key, item value) {
	key = toKey(m, key)
	isIndex, name := key.Object == nil, ""
	if !isIndex {
		name = key.Text()
	}
	switch o := v.Object; {
	case isNullish(v), !isObject(v) && m.Running().Data.(*signature).strict:
		failOn(m, v, "so its "+keyName(key)+" cannot be set")
	case !isObject(v): // Nothing happens.
	case v.Kind() == machine.Tuple && isIndex:
		if item := typedElement(m, o.Tag, item); key.N >= 0 && key.N < int64(len(o.Items)) {
			o.Items[key.N] = item
		}
	case v.Kind() == machine.List && isIndex && key.N >= 0:
		resize(m, o, max(len(o.Items), int(key.N)+1))
		o.Items[key.N] = item
	case v.Kind() == machine.List && name == "length":
		resize(m, o, arrayLength(m, item))
	case o.Tag == globalTag && undeclared(m, name) != nil:
		*undeclared(m, name) = item
	case name == "__proto__", !isPlain(v) && (name == "length" || name == "name" && isCallable(v) || name == "size" && o.Tag == collectionTag), properties(m, v, true) == nil:
		m.Unsupported("setting the " + keyName(key) + " of " + describe(v))
	default:
		if old, _ := inherited(m, v, key); old.Tag() != accessorTag {
			m.Put(properties(m, v, true), key, item)
		} else if setter := old.Object.Items[1]; isUndefined(setter) {
			m.Unsupported("setting a property that has only a getter")
		} else {
			call(m, setter, v, []value{item})
		}
	}
}

// define gives an object a property, whatever its prototypes have, and returns the object.
// The modifiers end with get or set for an accessor.
func define(m *vm, modifiers string, object, key, item value) value {
	key = toKey(m, key)
	o := properties(m, object, true)
	if key.Object != nil && key.Text() == "__proto__" || o == nil {
		m.Unsupported("this property")
	}
	if strings.HasSuffix(modifiers, "et ") {
		accessor := own(m, object, key)
		if accessor.Tag() != accessorTag {
			accessor = m.NewList(machine.Opaque, undefined, undefined).Tagged(accessorTag)
		}
		accessor.Object.Items[strings.Count(modifiers, "set")], item = item, accessor
	}
	m.Put(o, key, item)
	return object
}

func remove(m *vm, v, key value) {
	key = toKey(m, key)
	if !isPlain(v) && (v.Kind() != machine.List || key.Object != nil && key.Text() == "length") || v.Tag() == globalTag {
		m.Unsupported("delete on " + describe(v))
	}
	switch {
	case own(m, v, key) == machine.Unset:
	case isArray(v) && key.Object == nil && key.N >= 0:
		v.Object.Items[key.N] = machine.Unset
	default:
		o := properties(m, v, false)
		o.Delete(m.Find(o, key))
	}
}

// keys returns the own keys of v as strings: the indexes in order, and then the others, oldest first.
func keys(m *vm, v value) value {
	if isNullish(v) {
		failOn(m, v, "so it has no keys")
	}
	if isCallable(v) || v.Kind() == machine.String || v.Kind() == machine.Opaque || v.Tag() > collectionTag && !isArray(v) {
		m.Unsupported("listing the keys of " + describe(v))
	}
	list := m.NewList(machine.List)
	defer m.Keep(m.Keep(list))
	for i, item := range v.Elements() {
		m.Charge(1)
		if item != machine.Unset {
			m.Append(list.Object, machine.IntValue(i))
		}
	}
	value{Object: properties(m, v, false)}.Entries(func(key, _ value) {
		if key.Object == nil || !strings.HasPrefix(key.Text(), hidden) {
			m.Append(list.Object, key)
		}
	})
	slices.SortStableFunc(list.Object.Items, func(a, b value) int { return cmp.Compare(rank(a), rank(b)) })
	for i, key := range list.Object.Items {
		list.Object.Items[i] = newString(m, toString(m, key))
	}
	return list
}

// rank returns the index that a key is, or a greater number if it is none.
func rank(key value) uint64 {
	if key.Object != nil {
		return 1<<32 - 1
	}
	return min(uint64(key.N), 1<<32-1)
}

// arrayLength checks the length of a new array.
func arrayLength(m *vm, v value) int {
	n := toNumber(m, v)
	if n.Object != nil && n.Float() != 0 || n.Object == nil && (n.N < 0 || n.N >= 1<<32) {
		m.Fail("RangeError", "%s cannot be the length of an array", v.Describe(spell))
	}
	return toInteger(m, n)
}

// resize cuts an array short, or adds holes to it.
func resize(m *vm, array *machine.Object, length int) {
	old := len(array.Items)
	if length-old > maxGap {
		m.Unsupported("an array with millions of empty elements")
	}
	m.Reserve(max(0, length-old) * machine.ValueSize)
	array.Items = slices.Grow(array.Items, max(0, length-old))[:length]
	m.Fill(array.Items[min(old, length):], machine.Unset)
}
