package cfamily

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// runtime is what a program needs to know of its language while it runs.
type runtime struct {
	*dialect

	// The rest is for Java.
	tagged      []*class // by an object's Tag; arrays have 0
	stringClass *class
	frozenList  *class // the base of the lists that cannot be changed
	boxClasses  [len(boxes)]*class
	exceptions  map[string]*class
	protocol    map[string]int // the selectors of equals, hashCode and the like
}

func usedTooEarly(m *machine.Machine, _, _ value) value {
	return m.Unsupported("using a global variable before its declaration has run")
}

// subject returns the source of the running instruction: the whole expression,
// or what is before its last [ or dot.
func subject(m *machine.Machine, whole bool) string {
	text := strings.TrimPrefix(m.Subject(), "^")
	if pointer, ok := strings.CutPrefix(text, "*"); ok && !whole {
		text = pointer
	} else if !whole {
		text = text[:max(0, strings.LastIndexAny(strings.TrimSuffix(text, "(…)"), "[."))]
	}
	if text == "" || strings.HasPrefix(text, "…") {
		return "a value"
	}
	return text
}

// nameOf finds a name for a list, such as dp[2], among the variables in scope.
func nameOf(m *machine.Machine, o *machine.Object) string {
	budget := 5000
	var search func(v value, depth int) (string, bool)
	search = func(v value, depth int) (string, bool) {
		if v.Object == o && v.N == 0 {
			return "", true
		}
		for _, f := range v.Fields() {
			budget--
			if depth < 2 && budget > 0 {
				if path, found := search(f.Value, depth+1); found {
					return "." + f.Name + path, true
				}
			}
		}
		for i := 0; v.Kind() == machine.List && depth < 4 && i < len(v.Object.Items) && budget > 0; i++ {
			budget--
			if v.Object.Items[i].Kind() == machine.Int {
				break
			}
			if path, found := search(v.Object.Items[i], depth+1); found {
				return "[" + strconv.Itoa(i) + "]" + path, true
			}
		}
		return "", false
	}
	defer func() { m.Charge((5000 - budget) / 4) }()
	for _, v := range append(m.Locals(0), m.Globals()...) {
		if path, found := search(v.Value, 0); found {
			return strings.TrimPrefix(v.Name+path, "this.")
		}
	}
	return "array"
}

// failIndex raises the error for o[i]. Class is the exception that C++ throws, or "".
func (rt *runtime) failIndex(m *machine.Machine, class string, o *machine.Object, i int64) {
	checkExists(m, o)
	if o.Kind == machine.Nothing {
		notNull(m, machine.Null, machine.Null)
	}
	if !rt.cpp {
		class = "ArrayIndexOutOfBoundsException"[5*min(o.Tag, 1):]
	}
	m.FailIndex(class, nameOf(m, o), value{N: i}, i < 0, o.Items, lengthOf(o))
}

// locate returns the list and index that container[key] names.
func (rt *runtime) locate(m *machine.Machine, container, key value) (*machine.Object, int) {
	container = current(m, container)
	o, i := container.Object, container.N+key.N
	checkExists(m, o)
	for uint64(i) >= uint64(lengthOf(o)) {
		e, ok := o.Data.(*machine.Extent)
		if !ok || e.Next == nil || i < 0 || !strings.HasPrefix(m.Subject(), "^") {
			rt.failIndex(m, "", o, i)
		}
		m.Charge(1)
		o, i = e.Next, i-int64(e.Length)
	}
	extend(m, o, int(i)+1)
	return o, int(i)
}

func (rt *runtime) Index(m *machine.Machine, container, key value) value {
	o, i := rt.locate(m, container, key)
	if o.Items[i] == machine.Unset {
		name := subject(m, true)
		if o.Kind == machine.List {
			name = nameOf(m, o) + "[" + strconv.Itoa(i) + "]"
		}
		m.Fail("", "%s is read before it has a value", name)
	}
	return o.Items[i]
}

func (rt *runtime) SetIndex(m *machine.Machine, container, key, v value) {
	o, i := rt.locate(m, container, key)
	o.Items[i] = v
}

// cannotLoad explains why a variable or a field could not be read.
func (rt *runtime) cannotLoad(m *machine.Machine, object, _ value) value {
	checkExists(m, notNull(m, object, object).Object)
	if !rt.undefined {
		m.Raise(fault.Invalid, "%s is read before it has a value", subject(m, true))
	}
	return m.Fail("", "%s is read before it has a value", subject(m, true))
}

// cannotStore explains why a variable or a field could not be written.
func cannotStore(m *machine.Machine, object, _ value) value {
	checkExists(m, notNull(m, object, object).Object)
	return m.Unsupported("this assignment")
}

func notNull(m *machine.Machine, v, _ value) value {
	if v == machine.Null {
		m.Fail("NullPointerException", "%s is null", subject(m, false))
	}
	return v
}

func (rt *runtime) length(m *machine.Machine, v, _ value) value {
	switch o := notNull(m, v, v).Object; o.Kind {
	case machine.String:
		return machine.IntValue(len(rt.characters(m, v)))
	case machine.Map, machine.Set:
		return machine.IntValue(o.Count())
	default:
		checkExists(m, o)
		return machine.IntValue(lengthOf(o))
	}
}

func itemsOf(m *machine.Machine, v value) []value {
	return items(m, notNull(m, v, v).Object)
}

func (rt *runtime) Truth(_ *machine.Machine, v value) bool { return v.N != 0 }

func (rt *runtime) Next(*machine.Machine, *value) (value, bool) { panic("Next is not emitted") }

func (rt *runtime) Call(m *machine.Machine, callee value, _ []value) value {
	if callee == machine.Null {
		m.Fail("", "this function variable is called before it has a function")
	}
	return m.Unsupported("this call")
}

// Exception returns an object that holds err, and Java's exception object for it.
func (rt *runtime) Exception(m *machine.Machine, err *fault.Error) value {
	caught := m.NewObject(machine.Opaque, 1, err)
	if thrown, ok := m.State.(value); ok && err.Class == "throw" {
		caught.Object.Items[0] = thrown
	} else if !rt.cpp {
		caught.Object.Items[0] = m.NewObject(machine.Record, 1, cmp.Or(rt.exceptions[err.Class], rt.exceptions["RuntimeException"]))
		caught.Object.Items[0].Object.Items[0] = m.NewString(err.Message)
	}
	return caught
}

// A Java Integer from -128 to 127 is a plain integer, as Java shares those
// objects. Any other boxed integer has an Object for its identity and its class.
var sharedBoxes = [len(boxes)]machine.Object{
	1: {Kind: machine.Int, Tag: 1}, 4: {Kind: machine.Int, Tag: 4}, 5: {Kind: machine.Int, Tag: 5}, 6: {Kind: machine.Int, Tag: 6},
}

func boxTag(t *typ) uint8 { return uint8(slices.Index(boxes[:], t)) }

func boxing(t *typ) machine.Operator {
	tag := boxTag(t)
	return func(_ *machine.Machine, v, _ value) value {
		if v.N < -128 || v.N > 127 {
			v.Object = &machine.Object{Kind: machine.Int, Tag: tag}
		} else if tag > 0 {
			v.Object = &sharedBoxes[tag]
		}
		return v
	}
}

func unbox(m *machine.Machine, v, _ value) value {
	if v == machine.Null {
		m.Fail("NullPointerException", "%s is null, and is used as a number", subject(m, true))
	} else if v.Kind() == machine.Int {
		v.Object = nil
	}
	return v
}

// sameObject is == on references.
func sameObject(m *machine.Machine, a, b value) value {
	if a.Kind() == b.Kind() && (a.Kind() == machine.String && a != b && a.Text() == b.Text() || a.Kind() == machine.Float && a == b) {
		m.Unsupported("== on two equal String or Double objects")
	}
	return machine.BoolValue(a == b)
}

func (rt *runtime) classOfValue(v value) *class {
	switch o := v.Object; {
	case o == nil:
		return rt.boxClasses[0]
	case o.Kind == machine.Int:
		return rt.boxClasses[o.Tag]
	case o.Kind == machine.Float:
		return rt.boxClasses[2]
	case o.Kind == machine.Bool:
		return rt.boxClasses[3]
	case o.Kind == machine.String:
		return rt.stringClass
	case o.Kind == machine.Record:
		return o.Data.(*class)
	default:
		return rt.tagged[o.Tag]
	}
}

// virtual returns the function that a Java object has for a selector.
func (rt *runtime) virtual(m *machine.Machine, v value, selector int) value {
	k := rt.classOfValue(notNull(m, v, v))
	if k.virtuals[selector].Object == nil {
		m.Unsupported("this method of " + k.t.name)
	}
	return k.virtuals[selector]
}

// send calls equals, hashCode, toString, compare or compareTo on args[0].
func (rt *runtime) send(m *machine.Machine, name string, args ...value) value {
	return m.Invoke(rt.virtual(m, args[0], rt.protocol[name]), args...)
}

func (rt *runtime) Hash(m *machine.Machine, key value) uint64 {
	if rt.copies || key.Kind() >= machine.String {
		return hashParts(m, key, 0)
	}
	if code := rt.virtual(m, key, rt.protocol["hashCode"]); code != rt.tagged[0].virtuals[rt.protocol["hashCode"]] {
		if k := rt.classOfValue(key); k.scope.library && key.Kind() <= machine.Record && !slices.ContainsFunc(key.Object.Items, isNotNumber) {
			return hashParts(m, key, 0) // Java's own hash of a list of small numbers often collides.
		}
		return uint64(m.Invoke(code, key).N)
	}
	return uint64(reflect.ValueOf(key.Object).Pointer())
}

func isNotNumber(v value) bool { return v.Kind() != machine.Int }

func hashParts(m *machine.Machine, key value, depth int) uint64 {
	h := uint64(key.N)
	if key.Kind() == machine.String {
		m.Charge(len(key.Text()) / 8)
		for _, b := range []byte(key.Text()) {
			h = h*1099511628211 + uint64(b)
		}
	} else if key.Kind() <= machine.Record && depth < 4 {
		for _, item := range items(m, key.Object) {
			m.Charge(1)
			h = (h+1)*1099511628211 + hashParts(m, item, depth+1)
		}
	}
	return h
}

func (rt *runtime) Equal(m *machine.Machine, a, b value) bool { return rt.equal(m, a, b, 0) }

func (rt *runtime) equal(m *machine.Machine, a, b value, depth int) bool {
	switch kind := a.Kind(); {
	case a == b:
		return true
	case kind == machine.String:
		return b.Kind() == kind && a.Text() == b.Text()
	case kind == machine.Int:
		return b.Kind() == kind && a.N == b.N && rt.classOfValue(a) == rt.classOfValue(b)
	case !rt.copies:
		return kind < machine.Int && rt.send(m, "equals", a, b).N != 0
	case depth > syntax.MaxNesting || kind > machine.Record || b.Kind() != kind || lengthOf(a.Object) != lengthOf(b.Object):
		return false
	}
	return slices.EqualFunc(items(m, a.Object), items(m, b.Object), func(x, y value) bool {
		m.Charge(1)
		return rt.equal(m, x, y, depth+1)
	})
}
