package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// class is the Data of a class, and of its instances.
type class struct {
	name    string
	root    string // the builtin type that it comes from
	base    *class
	object  *machine.Object // the class as a value
	members []string        // the names of object.Items[1:]
	fields  []string        // the names of the Items of an instance; it grows as they are set

	annotated               []string // the fields of a dataclass or a named tuple
	isData, ordered, frozen bool

	raised *fault.Error // the fault that an exception of this class was last caught as
}

// FieldNames implements machine.Fielded.
func (c *class) FieldNames() []string { return c.fields }

// classOf returns the class of an instance or a named tuple, and otherwise nil.
func classOf(v value) *class {
	if kind := v.Kind(); kind != machine.Record && kind != machine.Tuple {
		return nil
	}
	c, _ := v.Object.Data.(*class)
	return c
}

// specialNames are the members with two underscores whose meaning is implemented.
const specialNames = "__init__ __post_init__ __slots__ __call__ __repr__ __str__ __eq__ __hash__ __lt__ __le__ __gt__ __ge__" +
	" __len__ __bool__ __iter__ __contains__ __getitem__ __setitem__"

func newClass(m *vm, name string, base value, annotated, members []string, values []value) value {
	c := &class{name: name, members: slices.Clip(members), annotated: annotated}
	switch base.Tag() {
	case classTag:
		c.base = base.Object.Data.(*class)
		c.root = c.base.root
		if c.base.isData || c.root == "tuple" {
			m.Unsupported("a class that extends a dataclass or a named tuple")
		}
		for depth, b := 0, c; b != nil; depth, b = depth+1, b.base {
			if depth > syntax.MaxNesting {
				m.Unsupported("so long a line of base classes")
			}
		}
	case builtinTag:
		c.root = base.Object.Data.(*builtin).name
		if c.root == "NamedTuple" {
			c.root = "tuple"
			break
		} else if c.root == "object" || extends(c.root, "BaseException") {
			break
		}
		fallthrough
	default:
		m.Unsupported("a class with this base")
	}
	for _, member := range members {
		if strings.HasPrefix(member, "__") && strings.HasSuffix(member, "__") && (c.root == "tuple" || !syntax.HasWord(specialNames, member)) {
			m.Unsupported("a class with " + member)
		}
	}
	m.Reserve(200)
	v := opaque(m, classTag, base)
	m.Append(v.Object, values...)
	c.object, v.Object.Data = v.Object, c
	return v
}

// member returns an attribute of the class or of a base, or Unset.
func (c *class) member(name string) value {
	for ; c != nil; c = c.base {
		if i := slices.Index(c.members, name); i >= 0 && c.object.Items[1+i] != machine.Unset {
			return c.object.Items[1+i]
		}
	}
	return machine.Unset
}

// inLibrary reports whether library.py defines the class, which may then lack some of its methods.
func (c *class) inLibrary() bool {
	return len(c.members) > 0 && c.object.Items[1].Kind() == machine.Func && c.object.Items[1].Object.Code().Hidden
}

// special calls a method such as __len__, if v has it.
func special(m *vm, v value, name string, args ...value) (value, bool) {
	if v.Kind() != machine.Record {
		return value{}, false
	}
	method := classOf(v).member(name)
	if method == machine.Unset {
		return value{}, false
	} else if method.Kind() != machine.Func {
		m.Unsupported("a " + name + " that is not a plain method")
	}
	return m.Invoke(method, append([]value{v}, args...)...), true
}

func instantiate(m *vm, c *class, args []value, keywords []string) value {
	init := c.member("__init__")
	if c.root == "tuple" || c.isData && init == machine.Unset {
		var defaults []value
		for _, name := range c.annotated {
			defaults = append(defaults, c.member(name))
		}
		fn := &machine.Function{Name: c.name, Data: &signature{names: c.annotated, positional: len(c.annotated)}}
		v := tuple(m, bind(m, fn, defaults, args, keywords)...)
		v.Object.Data = c
		if c.isData {
			v.Object.Kind = machine.Record
			special(m, v, "__post_init__")
		}
		return v
	}
	v := m.NewObject(machine.Record, 0, c)
	if c.root != "object" {
		setField(m, v, "args", tuple(m, args[:len(args)-len(keywords)]...))
	} else if init == machine.Unset && len(args) > 0 {
		m.Fail("TypeError", "%s has no __init__, so it takes no arguments", c.name)
	}
	if init != machine.Unset {
		if init.Kind() != machine.Func {
			m.Unsupported("an __init__ that is not a plain method")
		}
		call(m, init, append([]value{v}, args...), keywords)
	}
	return v
}

// field returns an instance's own attribute, or Unset.
func field(v value, name string) value {
	c := classOf(v)
	names := c.fields
	if v.Object.Kind == machine.Tuple {
		names = c.annotated
	}
	if i := slices.Index(names, name); i >= 0 && i < len(v.Object.Items) {
		return v.Object.Items[i]
	}
	return machine.Unset
}

func setField(m *vm, instance value, name string, v value) {
	c, o := classOf(instance), instance.Object
	i := slices.Index(c.fields, name)
	if i < 0 {
		i, c.fields = len(c.fields), append(c.fields, name)
	}
	for i >= len(o.Items) {
		m.Append(o, machine.Unset)
	}
	o.Items[i] = v
}

// fieldTuple returns the fields of a dataclass, by which it is compared.
func fieldTuple(m *vm, v value) value {
	t := tuple(m)
	for _, name := range classOf(v).annotated {
		m.Append(t.Object, field(v, name))
	}
	return t
}

// parents has the builtin types whose base is not Exception or object.
var parents = map[string]string{
	"bool": "int", "defaultdict": "dict", "Counter": "dict", "OrderedDict": "dict", "Exception": "BaseException", "StopIteration": "Exception",
	"IndexError": "LookupError", "KeyError": "LookupError", "ZeroDivisionError": "ArithmeticError", "OverflowError": "ArithmeticError",
	"UnboundLocalError": "NameError", "NotImplementedError": "RuntimeError", "RecursionError": "RuntimeError",
}

// extends reports whether the builtin type name is ancestor, or comes from it.
func extends(name, ancestor string) bool {
	parent := parents[name]
	if parent == "" && strings.HasSuffix(name, "Error") {
		parent = "Exception"
	}
	return name == ancestor || ancestor == "object" || parent != "" && extends(parent, ancestor)
}

func isInstance(m *vm, v, kind value) bool {
	c, name := classOf(v), typeName(v)
	switch {
	case isSequence(kind):
		defer m.Ascend(m.Descend())
		return slices.ContainsFunc(kind.Object.Items, func(kind value) bool { m.Charge(1); return isInstance(m, v, kind) })
	case kind.Tag() == classTag:
		for c != nil && c.object != kind.Object {
			c = c.base
		}
		return c != nil
	case kind.Tag() != builtinTag:
		m.Unsupported("isinstance with this type")
	case c != nil:
		name = c.root
	}
	return extends(name, kind.Object.Data.(*builtin).name)
}

func newException(m *vm, name string, args ...value) value {
	return instantiate(m, &class{name: name, root: name, object: &machine.Object{}}, args, nil)
}

// exceptionOf returns the value that an except clause receives for err.
func exceptionOf(m *vm, err *fault.Error) value {
	v := script.Caught(m, err, func(m *vm, class, message string) value { return newException(m, class, m.NewString(message)) })
	classOf(v).raised = err
	return v
}

// raise raises v. An exception that is raised again keeps its line and message.
func raise(m *vm, v value, again bool) value {
	if tag := v.Tag(); tag == classTag || tag == builtinTag {
		v = m.Invoke(v)
	}
	if !isInstance(m, v, library.Get("BaseException")) {
		refuseValue(m, v, "only an exception can be raised, not %s")
	}
	err := classOf(v).raised
	if !again {
		message := strings.TrimSuffix("the code raised "+typeName(v)+": "+syntax.Shorten(show(m, v, false)), ": ")
		err = &fault.Error{Kind: fault.Runtime, Line: m.Line(), Message: message, Class: typeName(v)}
	}
	s := stateOf(m)
	s.Raised, s.Thrown = err, v
	panic(err)
}
