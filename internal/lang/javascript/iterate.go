package javascript

import (
	"slices"

	"dungeongame/internal/lang/machine"
)

// What an iterator gives for each element.
const (
	givesValues = iota
	givesKeys
	givesEntries
)

// newIterator returns an iterator over an array, a string, a Map or a Set. Its items are the source, the position,
// what it gives, and either the object whose keys the source lists or how often a collection had been compacted; see collectionPut.
func newIterator(m *vm, source value, gives int) value {
	return m.NewList(machine.Opaque, source, value{}, machine.IntValue(gives), value{}).Tagged(iteratorTag)
}

func isIterable(v value) bool {
	return isArray(v) || v.Kind() == machine.String || v.Tag() == collectionTag || v.Tag() == iteratorTag
}

// iterate is the operator that starts a loop with of.
func iterate(m *vm, v, _ value) value {
	switch {
	case !isIterable(v):
		return failOn(m, v, "which has no elements to loop over or unpack")
	case v.Tag() == iteratorTag:
		return v
	case v.Kind() == machine.Map:
		return newIterator(m, v, givesEntries)
	}
	return newIterator(m, v, givesValues)
}

// iterateKeys is the operator that starts a loop with in.
func iterateKeys(m *vm, v, _ value) value {
	if isNullish(v) {
		v = newObject(m)
	} else if isPlain(v) && isObject(*v.Object.Extra()) {
		m.Unsupported("a loop with in over an object that has a prototype")
	}
	iterator := newIterator(m, keys(m, v), givesValues)
	iterator.Object.Items[3] = v
	return iterator
}

func next(m *vm, iterator value) (value, bool) {
	for parts := iterator.Object.Items; !isUndefined(parts[0]); {
		m.Charge(1)
		source, i, gives, items := parts[0], parts[1].N, parts[2].N, parts[0].Object.Items
		parts[1].N++
		var key, item value
		switch {
		case isArray(source) && i < int64(len(items)):
			key, item = value{N: i}, withoutHole(items[i])
		case source.Kind() == machine.String && i < int64(len(narrow(m, source))):
			item = newString(m, source.Text()[i:i+1])
		case source.Tag() == collectionTag && i > 0 && source.Object.Extra().N != parts[3].N:
			m.Unsupported("a loop over a Map or Set that both loses and gains keys meanwhile")
		case source.Tag() == collectionTag && 2*i < int64(len(items)):
			key, item, parts[3].N = items[2*i], items[2*i+1], source.Object.Extra().N
		default:
			parts[0] = undefined
			continue
		}
		switch {
		case key == machine.Unset, isObject(parts[3]) && own(m, parts[3], toKey(m, item)) == machine.Unset: // It was deleted.
		case gives == givesKeys:
			return key, true
		case gives == givesEntries:
			return m.NewList(machine.List, key, item), true
		default:
			return item, true
		}
	}
	return undefined, false
}

func withoutHole(v value) value {
	if v == machine.Unset {
		return undefined
	}
	return v
}

// elements returns the elements of anything that a loop with of takes. The caller must not change them.
func elements(m *vm, v value) []value {
	if isArray(v) && !slices.Contains(v.Object.Items, machine.Unset) {
		m.Charge(len(v.Object.Items) / 8)
		return v.Object.Items
	}
	return m.Collect(machine.List, iterate(m, v, v)).Object.Items
}
