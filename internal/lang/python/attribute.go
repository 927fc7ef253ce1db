package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// builtinTypes lists the types that have methods here, with all the attributes
// that they have in CPython, where that list is short. A method is the library
// function with a name such as list_append.
var builtinTypes = [...]struct{ name, attributes string }{
	{"list", "append clear copy count extend index insert pop remove reverse sort"},
	{"deque", "append appendleft clear copy count extend extendleft index insert maxlen pop popleft remove reverse rotate"},
	{"dict", "clear copy default_factory fromkeys get items keys pop popitem setdefault update values has_key iteritems iterkeys itervalues viewitems viewkeys viewvalues"},
	{"tuple", "count index"},
	{"set", "add clear copy difference difference_update discard intersection intersection_update isdisjoint issubset issuperset" +
		" pop remove symmetric_difference symmetric_difference_update union update"},
	{"int", "as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag is_integer item numerator real to_bytes"},
	{"float", "as_integer_ratio conjugate fromhex hex imag is_integer item real"},
	{"NoneType", " "},
	{"str", ""},
	{"Counter", ""},
	{"OrderedDict", ""},
	{"ndarray", ""},
	{"array", ""},
}

// attribute is one use of a name after a dot.
type attribute struct {
	name    string
	methods [len(builtinTypes)]value // 0 where the type has none
}

func newAttribute(name string) *attribute {
	a := &attribute{name: name}
	for i, t := range builtinTypes {
		switch own, ok := library[t.name+"_"+name]; {
		case ok:
			a.methods[i] = own
		case t.name == "Counter", t.name == "OrderedDict":
			a.methods[i] = library["dict_"+name]
		case (t.name == "deque" || t.name == "tuple") && syntax.HasWord(t.attributes, name):
			a.methods[i] = library["list_"+name]
		}
	}
	return a
}

// builtinType returns the place of v's type in builtinTypes, or -1.
func builtinType(v value) int {
	name := kindNames[v.Kind()]
	if tag := v.Tag(); tag != plainTag && tag != defaultDictTag && tag != frozenSetTag {
		name = tagNames[tag]
	}
	for i := range builtinTypes {
		if builtinTypes[i].name == name {
			return i
		}
	}
	return -1
}

// method returns what to call for v.name(…), with v as the first argument.
func (a *attribute) method(m *vm, v, _ value) value {
	if c := classOf(v); c != nil && field(v, a.name) == machine.Unset {
		if member := c.member(a.name); member.Kind() == machine.Func || member.Tag() == cacheTag {
			return member
		}
	} else if i := builtinType(v); i >= 0 && c == nil && a.methods[i].Object != nil {
		return a.methods[i]
	}
	return opaque(m, unboundTag, a.get(m, v, v))
}

func (a *attribute) get(m *vm, v, _ value) value {
	c, self, tag := classOf(v), v, v.Tag()
	switch {
	case c != nil:
		if own := field(v, a.name); own != machine.Unset {
			return own
		}
	case tag == classTag:
		c, self = v.Object.Data.(*class), machine.Unset
	case tag == superTag:
		c, self = v.Object.Items[0].Object.Data.(*class).base, v.Object.Items[1]
		if a.name == "__init__" && c.member(a.name) == machine.Unset {
			return library.Get("_ignore")
		}
	case tag == boundTag:
		return a.get(m, v.Object.Items[0], v)
	case tag == cacheTag && a.name == "cache_clear":
		return opaque(m, boundTag, library.Get("dict_clear"), v.Object.Items[1])
	case isArray(v) && a.name == "shape":
		return m.Invoke(library.Get("_shape"), v)
	case tag == builtinTag || v.Kind() == machine.Func:
		if a.name == "__name__" {
			return m.NewString(functionName(v))
		} else if part, ok := library[functionName(v)+"_"+a.name]; ok {
			return part
		}
	}
	switch member := c.member(a.name); {
	case member == machine.Unset:
	case member.Tag() == staticTag:
		return member.Object.Items[0]
	case member.Tag() == classMethodTag:
		if self == machine.Unset {
			self = v
		} else if classOf(self) != nil {
			self = value{Object: classOf(self).object}
		}
		return opaque(m, boundTag, member.Object.Items[0], self)
	case self != machine.Unset && member.Tag() == propertyTag:
		return m.Invoke(member.Object.Items[0], self)
	case self != machine.Unset && (member.Kind() == machine.Func || member.Tag() == cacheTag):
		return opaque(m, boundTag, member, self)
	default:
		return member
	}
	i := builtinType(v)
	switch {
	case i >= 0 && a.methods[i].Object != nil:
		return opaque(m, boundTag, a.methods[i], v)
	case tag == classTag && a.name == "__name__":
		return m.NewString(c.name)
	case strings.HasPrefix(a.name, "__"), c == nil && i < 0, c != nil && c.inLibrary(),
		c != nil && c.root != "object" && syntax.HasWord("_asdict _fields _make _replace count index add_note with_traceback value name", a.name),
		i >= 0 && (a.name[0] == '_' || builtinTypes[i].attributes == "" || syntax.HasWord(builtinTypes[i].attributes, a.name)):
		m.Unsupported(typeName(v) + "." + a.name)
	}
	return m.Fail("AttributeError", "%s has no attribute %s", describe(v), a.name)
}

func (a *attribute) set(m *vm, object, v value) value {
	switch c := classOf(object); {
	case object.Kind() == machine.Record && !c.frozen && c.member(a.name).Tag() != propertyTag:
		setField(m, object, a.name, v)
		m.NoteWrite(object, machine.IntValue(slices.Index(c.fields, a.name)), v)
	case object.Tag() == classTag:
		c = object.Object.Data.(*class)
		if i := slices.Index(c.members, a.name); i >= 0 {
			c.object.Items[1+i] = v
		} else {
			c.members = append(c.members, a.name)
			m.Append(c.object, v)
		}
	case c == nil && (builtinType(object) < 0 || object.Tag() != plainTag):
		m.Unsupported("setting an attribute of " + describe(object))
	default:
		m.Fail("AttributeError", "the attribute %s of %s cannot be set", a.name, describe(object))
	}
	return v
}

func functionName(v value) string {
	if b, ok := v.Object.Data.(*builtin); ok {
		return b.name
	}
	return v.Object.Code().Name
}
