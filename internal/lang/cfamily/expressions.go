package cfamily

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

func (c *compiler) expression(n *node) *expr { return c.wanted(n, nil) }

// wanted checks an expression. In Java, want is the type that its place asks
// for, or nil; lambdas and <> take their types from it.
func (c *compiler) wanted(n *node, want *typ) *expr {
	defer c.enter(n)()
	e := *c.checked(n, want)
	if e.node = n; e.line == 0 {
		e.line = c.line
	}
	return &e
}

func (c *compiler) checked(n *node, want *typ) *expr {
	switch n.Kind {
	case parse.Number:
		return c.number(n.Text)
	case parse.String:
		return literal(c.stringType(), machine.StringValue(n.Text))
	case parse.Char:
		r, size := utf8.DecodeRuneInString(n.Text)
		if size != len(n.Text) || size == 0 || c.cpp && size > 1 {
			c.unsupported("this character")
		}
		return integer(builtInType("char", c.cpp), int64(r))
	case parse.Name:
		return c.name(n)
	case parse.Member:
		return c.memberValue(n)
	case parse.Index:
		return c.index(c.expression(n.A), c.expression(n.B))
	case parse.Call:
		return c.call(n, want)
	case parse.Unary, parse.Postfix:
		return c.unary(n)
	case parse.Binary:
		return c.binary(n.Text, c.expression(n.A), c.expression(n.B))
	case parse.Assign:
		return c.assign(n)
	case parse.Conditional:
		return c.conditional(c.condition(n.A), c.wanted(n.B, want), c.wanted(n.C, want))
	case parse.Cast:
		t := c.resolve(n.A)
		if t.kind == pointerKind && n.B.Kind == parse.Call && oneOf(n.B.A.Text, "malloc calloc") {
			return c.allocate(t, n.B)
		}
		return c.cast(c.wanted(n.B, t), t)
	case parse.Construct:
		args := c.arguments(n.B.List)
		return c.construct(c.deduced(n.A, args, true), args, true)
	case parse.New:
		return c.creation(n, want)
	case parse.Sizeof:
		return c.sizeof(n.A)
	case parse.InstanceOf:
		return c.instanceOf(n)
	case parse.Switch:
		return c.switchValue(n)
	case parse.Braces:
		if !c.cpp {
			return c.javaArray(n, want)
		}
		return newExpr(unfinished, bracesType, c.arguments(n.List)...)
	case parse.Lambda, parse.MethodRef:
		if c.cpp {
			return c.cppLambda(n)
		} else if want != nil {
			return c.javaLambda(n, want)
		}
	}
	c.unsupported("this expression")
	return nil
}

func (c *compiler) number(written string) *expr {
	text := strings.ToLower(strings.NewReplacer("_", "", "'", "").Replace(written))
	if !strings.HasPrefix(text, "0x") && (strings.ContainsAny(text, ".e") || !c.cpp && strings.ContainsAny(text, "fd")) {
		t := doubleType
		if strings.HasSuffix(text, "f") {
			t = floatType
		}
		if f, err := strconv.ParseFloat(strings.TrimRight(text, "fd"), t.bits); err == nil {
			return literal(t, machine.FloatValue(f))
		}
	}
	digits := strings.TrimRight(text, "ul")
	n, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		c.unsupported("the number %s", written)
	}
	long, unsigned, decimal := strings.Contains(text, "l"), strings.Contains(text, "u"), digits[0] != '0'
	t := ulongType
	switch {
	case !c.cpp && long:
		t = longType
	case !c.cpp && (n > 1<<32-1 || decimal && n > 1<<31):
		c.invalid("%s is too large for an int", written)
	case !c.cpp:
		return integer(intType, int64(int32(n)))
	case !long && !unsigned && n <= math.MaxInt32:
		t = intType
	case !long && (unsigned || !decimal) && n <= math.MaxUint32:
		t = uintType
	case !unsigned && n <= math.MaxInt64:
		t = longType
	}
	return integer(t, int64(n))
}

func (c *compiler) name(n *node) *expr {
	switch text := n.Text; {
	case text == "true" || text == "false":
		return literal(boolType, machine.BoolValue(text == "true"))
	case c.cpp && oneOf(text, "nullptr NULL nullopt"), !c.cpp && text == "null":
		return literal(nullType, machine.Null)
	case text == "this" || !c.cpp && text == "super":
		for in := c.scope; in != nil; in = in.parent {
			if in.class == nil {
				continue
			}
			this := c.self(in.class, text)
			if c.cpp {
				return c.address(this)
			} else if text == "super" {
				return this.as(in.class.bases[0])
			}
			return this
		}
		c.unsupported("%s outside a class", text)
	}
	for from := c.searchFrom(n); from != nil; from = from.parent {
		switch s := c.find(from, n.Text); {
		case s == nil && c.cpp && !from.library && c.find(from, n.Text+"()") != nil:
			return c.functionValue(c.find(from, n.Text+"()"))
		case s == nil:
		case s.isType:
			c.unsupported("the type %s as a value", n.Text)
		case s.node != nil && s.field >= 0:
			return c.fieldValue(c.self(from.class, n.Text), s)
		default:
			return c.variableValue(s)
		}
	}
	if c.visible(n.Text+"()") != nil && c.cpp {
		c.unsupported("the function %s as a value", n.Text)
	}
	c.unknownName(n.Text, n.A != nil)
	return nil
}

// self returns the object of class k that the code is running in.
func (c *compiler) self(k *class, use string) *expr {
	s := c.visible(k.self)
	if s == nil {
		c.unsupported("%s without an object", use)
	}
	return c.variableValue(s)
}

func (c *compiler) variableValue(s *symbol) *expr {
	if s.node != nil && s.setup != nil || s.place == nil {
		return c.startClass(s.owner, c.global(s))
	}
	if s.isLocal() && s.place.variable().home != c.fn {
		c.unsupported("%s, a variable of an outer function that is not captured,", shownName(s.name))
	}
	if s.t == autoType {
		c.invalid("%s is used in its own auto declaration", s.name)
	}
	return s.place
}

func (c *compiler) fieldValue(object *expr, s *symbol) *expr {
	t := c.fieldType(s)
	if c.cpp {
		c.known(t)
	} else {
		t = c.substitute(t, c.bindingsOf(c.asSuper(object.t, s.owner.t.decl)), nil)
	}
	return c.dereferenced(fieldOf(t, object, s.field))
}

// receiver checks what stands before a dot. For the name of a Java class there is no object.
func (c *compiler) receiver(n *node) (object *expr, t *typ) {
	if !c.cpp {
		if t = c.asType(n); t != nil {
			return nil, t
		}
	}
	object = c.expression(n)
	return object, c.known(object.t)
}

func (c *compiler) memberValue(n *node) *expr {
	object, t := c.receiver(n.A)
	switch {
	case t.kind == tupleKind && len(t.args) == 2 && oneOf(n.Text, "first second"):
		return c.part(object, len(n.Text)-len("first"))
	case t.kind == arrayKind && !c.cpp && n.Text == "length" && object != nil:
		return apply(intType, c.length, object)
	case t.kind == classKind && n.Text == "this" && object == nil:
		return c.self(c.classOf(t), "this")
	case t.kind == classKind:
		s := c.member(c.classOf(t), n.Text)
		if s != nil && s.node != nil && s.field >= 0 && object != nil {
			return c.fieldValue(object, s)
		} else if s != nil && !s.isType && s.field < 0 {
			return c.variableValue(s)
		}
	}
	if t.kind == arrayKind && !c.cpp && object != nil || t.is("vector") && oneOf(n.Text, "length size") {
		c.invalid("%s has no field %s", t, n.Text)
	}
	c.unsupported("%s.%s", t.name, n.Text)
	return nil
}

// part returns item i of a pair, a tuple, an array or a struct.
func (c *compiler) part(e *expr, i int) *expr {
	switch t := e.t; {
	case t.kind == tupleKind && i < len(t.args):
		return c.dereferenced(fieldOf(t.args[i], e, i))
	case t.kind == arrayKind || t.is("array"):
		return c.index(e, integer(intType, int64(i)))
	case t.kind == classKind && !t.decl.scope.library && i < len(c.classOf(t).fields):
		return c.fieldValue(e, t.class.fields[i])
	}
	c.unsupported("taking %s apart like this", e.t)
	return nil
}

func (c *compiler) index(list, i *expr) *expr {
	elem := c.elementType(c.known(list.t))
	switch {
	case list.t == cppString:
		return c.byName("[]", c.libraryType("__strings"), "at", nil, list, i)
	case elem == nil && c.cpp:
		return c.byName("[] on "+list.t.String(), list.t, "operator[]", list, i)
	case elem == nil || !c.cpp && list.t.kind != arrayKind && !c.scope.library:
		c.unsupported("[] on %s", list.t)
	case !c.cpp:
		i = c.convert(i, intType)
	case i.t.kind != intKind:
		i = c.convert(i, longType)
	}
	e := elementOf(elem, list, i)
	if list.t.kind == pointerKind {
		e.n = throughPointer
	}
	return e
}

// condition checks an expression whose truth is needed.
func (c *compiler) condition(n *node) *expr { return c.truth(c.expression(n)) }

func (c *compiler) truth(e *expr) *expr {
	if c.cpp && e.t.kind == intKind {
		return e
	}
	return c.convert(e, boolType)
}

func (c *compiler) conditional(test, yes, no *expr) *expr {
	t := yes.t
	if test.op == constant && yes.op == constant && no.op == constant && yes.t == no.t {
		return [...]*expr{no, yes}[min(uint64(test.value.N), 1)]
	}
	switch a, b := unboxed(yes.t), unboxed(no.t); {
	case t == no.t && t != bracesType && t.kind != arrayKind:
		e := when(test, yes, no)
		if e.held = yes.held && no.held; !e.held {
			e = when(test, c.own(yes), c.own(no))
		}
		return e
	case !c.cpp && a == b:
		t = a
	case !c.cpp && a.kind == intKind && b.kind == intKind && min(a.bits, b.bits) < 32 && (yes.op == constant || no.op == constant):
		c.unsupported("?: with %s and %s", a, b)
	case a.isPrimitive() && b.isPrimitive():
		t = c.commonType(a, b)
	case !c.cpp:
		if t = c.boxed(t); c.cost(no, t) >= noMatch {
			t = c.boxed(no.t)
		}
		if c.cost(yes, t) >= noMatch {
			t = c.libraryType("Object")
		}
	case t == nullType:
		t = no.t
	}
	t = c.decay(t)
	return when(test, c.initial(yes, t), c.initial(no, t))
}

// address returns a pointer to what e names, or else to a copy of its value.
func (c *compiler) address(e *expr) *expr {
	t := c.wrap(pointerKind, e.t)
	switch {
	case e.op == element && e.args[1].op == constant && e.args[1].value.N == 0 && (c.scope.library || !e.args[0].t.is("vector")): // watch looks for the vector.
		return temporary(e.args[0].as(t))
	case e.op == element:
		return operate(t, machine.Apply, advance, e.args[0], e.args[1])
	case e.t.isAggregate() || !e.held:
		cell := inCell(e).as(t)
		cell.n = holdsObject
		return cell
	case e.op == field:
		return operate(t, machine.Apply, advance, e.args[0], integer(intType, int64(e.n)))
	case e.op == named:
		e.v.boxed = !e.v.indirect
		return &expr{op: addressOf, t: t, v: e.v}
	case e.op == choice:
		return when(e.args[0], c.address(e.args[1]), c.address(e.args[2]))
	case e.op == series:
		last := len(e.args) - 1
		return sequence(append(e.args[:last:last], c.address(e.args[last]))...)
	}
	return inCell(e).as(t)
}

// The values of expr.n for an element and for the operation that inCell makes.
const (
	throughPointer = 1
	holdsObject    = 2
)

// temporary returns e as a value that nothing else holds.
func temporary(e *expr) *expr {
	out := *e
	out.held = false
	return &out
}

// once returns code that evaluates e, and an expression for its value that can
// be used more than once after that.
func (c *compiler) once(e *expr) (save, again *expr) {
	if e.op == constant {
		return sequence(), e
	}
	v := c.scratch(e.t)
	again = v.read()
	again.held, again.node = e.held && e.t.isAggregate(), e.node
	return declare(v, e), again
}

func (c *compiler) scratch(t *typ) *variable { return c.newLocal("", t) }

// settled is like once, but for a place: it evaluates only what leads to it.
func (c *compiler) settled(place *expr) (save, again *expr) {
	if place.op == named {
		return sequence(), place
	}
	if place.op != field && place.op != element {
		place = elementOf(place.t, c.address(place), integer(intType, 0))
	}
	out, saves := *place, []*expr(nil)
	out.args = nil
	for _, arg := range place.args {
		save, again := c.once(arg)
		saves, out.args = append(saves, save), append(out.args, again)
	}
	return sequence(saves...), &out
}
