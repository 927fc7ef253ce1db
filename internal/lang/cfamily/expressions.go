package cfamily

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// expressionChecker gives each expression its type and its code.
type expressionChecker struct {
	at          *position
	rt          *runtime
	types       *typeTable
	names       *resolver
	classes     *classTable
	overloads   *matcher
	dispatch    *dispatcher
	functions   *functionChecker
	variables   *variableChecker
	statements  *statementChecker
	conversions *converter
	objects     *objectBuilder
	calls       *callChecker
}

func (c *expressionChecker) expression(n *node) *expr { return c.expressionFor(n, nil) }

// expressionFor checks an expression. In Java, want is the type that its place asks
// for, or nil; lambdas and <> take their types from it.
func (c *expressionChecker) expressionFor(n *node, want *typ) *expr {
	defer c.at.enter(n)()
	e := *c.byKind(n, want)
	e.node = n
	if e.line == 0 {
		e.line = c.at.line
	}
	return &e
}

func (c *expressionChecker) byKind(n *node, want *typ) *expr {
	switch n.Kind {
	case parse.Number:
		return c.number(n.Text)
	case parse.String:
		return literal(c.names.stringType(), machine.StringValue(n.Text))
	case parse.Char:
		r, size := utf8.DecodeRuneInString(n.Text)
		if size != len(n.Text) || size == 0 || c.at.cpp && size > 1 {
			c.at.unsupported("this character")
		}
		return integer(builtInType("char", c.at.cpp), int64(r))
	case parse.Name:
		return c.name(n)
	case parse.Member:
		return c.memberValue(n)
	case parse.Index:
		return c.index(c.expression(n.A), c.expression(n.B))
	case parse.Call:
		return c.calls.call(n, want)
	case parse.Unary, parse.Postfix:
		return c.unary(n)
	case parse.Binary:
		return c.binary(n.Text, c.expression(n.A), c.expression(n.B))
	case parse.Assign:
		return c.assign(n)
	case parse.Conditional:
		return c.conditional(c.condition(n.A), c.expressionFor(n.B, want), c.expressionFor(n.C, want))
	case parse.Cast:
		t := c.names.resolve(n.A)
		if t.kind == pointerKind && n.B.Kind == parse.Call && oneOf(n.B.A.Text, "malloc calloc") {
			return c.calls.allocate(t, n.B)
		}
		return c.conversions.cast(c.expressionFor(n.B, t), t)
	case parse.Construct:
		args := c.arguments(n.B.List)
		return c.objects.construct(c.names.deducedType(n.A, args, true), args, true)
	case parse.New:
		return c.objects.newExpression(n, want)
	case parse.Sizeof:
		return c.calls.sizeof(n.A)
	case parse.InstanceOf:
		return c.instanceOf(n)
	case parse.Switch:
		return c.statements.switchValue(n)
	case parse.Braces:
		if !c.at.cpp {
			return c.objects.javaArray(n, want)
		}
		return newExpr(unfinished, bracesType, c.arguments(n.List)...)
	case parse.Lambda, parse.MethodRef:
		if c.at.cpp {
			return c.functions.cppLambda(n)
		} else if want != nil {
			return c.functions.javaLambda(n, want)
		}
	}
	c.at.unsupported("this expression")
	return nil
}

// arguments checks a call's arguments. Java's that need the parameter's type are left pending.
func (c *expressionChecker) arguments(list []*node) (args []*expr) {
	for _, n := range list {
		factory := n.Kind == parse.Call && n.A.Kind == parse.Member && n.A.A.Kind != parse.Call && oneOf(n.A.A.Text, "Comparator Collectors Entry")
		diamond := n.Kind == parse.New && n.A.Has(parse.Generic) && len(n.A.List) == 0 &&
			slices.ContainsFunc(n.B.Items(), func(n *node) bool { return n.Kind == parse.Lambda })
		if !c.at.cpp && (n.Kind == parse.Lambda || n.Kind == parse.MethodRef || factory || diamond) {
			args = append(args, &expr{op: unfinished, t: pendingType, node: n})
		} else {
			args = append(args, c.expression(n))
		}
	}
	return args
}

func (c *expressionChecker) number(written string) *expr {
	text := strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(written, "_", ""), "'", ""))
	if !strings.HasPrefix(text, "0x") && (strings.ContainsAny(text, ".e") || !c.at.cpp && strings.ContainsAny(text, "fd")) {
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
		c.at.unsupported("the number %s", written)
	}
	long, unsigned, decimal := strings.Contains(text, "l"), strings.Contains(text, "u"), digits[0] != '0'
	t := ulongType
	switch {
	case !c.at.cpp && long:
		t = longType
	case !c.at.cpp && (n > 1<<32-1 || decimal && n > 1<<31):
		c.at.invalid("%s is too large for an int", written)
	case !c.at.cpp:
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

func (c *expressionChecker) name(n *node) *expr {
	switch text := n.Text; {
	case text == "true" || text == "false":
		return literal(boolType, machine.BoolValue(text == "true"))
	case c.at.cpp && oneOf(text, "nullptr NULL nullopt"), !c.at.cpp && text == "null":
		return literal(nullType, machine.Null)
	case text == "this" || !c.at.cpp && text == "super":
		for in := c.at.scope; in != nil; in = in.parent {
			if in.class == nil {
				continue
			}
			this := c.variables.self(in.class, text)
			if c.at.cpp {
				return c.conversions.address(this)
			} else if text == "super" {
				return this.as(in.class.bases[0])
			}
			return this
		}
		c.at.unsupported("%s outside a class", text)
	}
	for from := c.names.searchFrom(n); from != nil; from = from.parent {
		switch s := c.names.find(from, n.Text); {
		case s == nil && c.at.cpp && !from.library && c.names.find(from, n.Text+"()") != nil:
			return c.functions.functionValue(c.names.find(from, n.Text+"()"))
		case s == nil:
		case s.isType:
			c.at.unsupported("the type %s as a value", n.Text)
		case s.node != nil && s.field >= 0:
			return c.fieldValue(c.variables.self(from.class, n.Text), s)
		default:
			return c.variables.variableValue(s)
		}
	}
	if c.names.visible(n.Text+"()") != nil && c.at.cpp {
		c.at.unsupported("the function %s as a value", n.Text)
	}
	c.names.unknownName(n.Text, n.A != nil)
	return nil
}

func (c *expressionChecker) fieldValue(object *expr, s *symbol) *expr {
	t := c.classes.fieldType(s)
	if c.at.cpp {
		c.at.supported(t)
	} else {
		t = c.types.substitute(t, c.classes.bindingsOf(c.classes.asSuper(object.t, s.owner.t.decl)), nil)
	}
	return c.conversions.dereferenced(fieldOf(t, object, s.field))
}

// receiver checks what stands before a dot. For the name of a Java class there is no object.
func (c *expressionChecker) receiver(n *node) (object *expr, t *typ) {
	if !c.at.cpp {
		t = c.names.asType(n)
		if t != nil {
			return nil, t
		}
	}
	object = c.expression(n)
	return object, c.at.supported(object.t)
}

func (c *expressionChecker) memberValue(n *node) *expr {
	object, t := c.receiver(n.A)
	switch {
	case t.kind == tupleKind && len(t.args) == 2 && oneOf(n.Text, "first second"):
		return c.part(object, len(n.Text)-len("first"))
	case t.kind == arrayKind && !c.at.cpp && n.Text == "length" && object != nil:
		return apply(intType, c.rt.length, object)
	case t.kind == classKind && n.Text == "this" && object == nil:
		return c.variables.self(c.classes.classOf(t), "this")
	case t.kind == classKind:
		s := c.classes.member(c.classes.classOf(t), n.Text)
		if s != nil && s.node != nil && s.field >= 0 && object != nil {
			return c.fieldValue(object, s)
		} else if s != nil && !s.isType && s.field < 0 {
			return c.variables.variableValue(s)
		}
	}
	if t.kind == arrayKind && !c.at.cpp && object != nil || t.is("vector") && oneOf(n.Text, "length size") {
		c.at.invalid("%s has no field %s", t, n.Text)
	}
	c.at.unsupported("%s.%s", t.name, n.Text)
	return nil
}

// part returns item i of a pair, a tuple, an array or a struct.
func (c *expressionChecker) part(e *expr, i int) *expr {
	switch t := e.t; {
	case t.kind == tupleKind && i < len(t.args):
		return c.conversions.dereferenced(fieldOf(t.args[i], e, i))
	case t.kind == arrayKind || t.is("array"):
		return c.index(e, integer(intType, int64(i)))
	case t.kind == classKind && !t.decl.scope.library && i < len(c.classes.classOf(t).fields):
		return c.fieldValue(e, t.class.fields[i])
	}
	c.at.unsupported("taking %s apart like this", e.t)
	return nil
}

func (c *expressionChecker) index(list, i *expr) *expr {
	elem := c.classes.elementType(c.at.supported(list.t))
	switch {
	case list.t == cppString:
		return c.calls.byName("[]", c.names.libraryType("__strings"), "at", nil, list, i)
	case elem == nil && c.at.cpp:
		return c.calls.byName("[] on "+list.t.String(), list.t, "operator[]", list, i)
	case elem == nil || !c.at.cpp && list.t.kind != arrayKind && !c.at.scope.library:
		c.at.unsupported("[] on %s", list.t)
	case !c.at.cpp:
		i = c.conversions.convert(i, intType)
	case i.t.kind != intKind:
		i = c.conversions.convert(i, longType)
	}
	e := elementOf(elem, list, i)
	if list.t.kind == pointerKind {
		e.n = throughPointer
	}
	return e
}

// condition checks an expression whose truth is needed.
func (c *expressionChecker) condition(n *node) *expr { return c.conversions.truth(c.expression(n)) }

func (c *expressionChecker) conditional(test, yes, no *expr) *expr {
	t := yes.t
	if test.op == constant && yes.op == constant && no.op == constant && yes.t == no.t {
		return [...]*expr{no, yes}[min(uint64(test.value.N), 1)]
	}
	switch a, b := unboxed(yes.t), unboxed(no.t); {
	case t == no.t && t != bracesType && t.kind != arrayKind:
		e := when(test, yes, no)
		e.lvalue = yes.lvalue && no.lvalue
		if !e.lvalue {
			e = when(test, c.conversions.owned(yes), c.conversions.owned(no))
		}
		return e
	case !c.at.cpp && a == b:
		t = a
	case !c.at.cpp && a.kind == intKind && b.kind == intKind && min(a.bits, b.bits) < 32 && (yes.op == constant || no.op == constant):
		c.at.unsupported("?: with %s and %s", a, b)
	case a.isPrimitive() && b.isPrimitive():
		t = c.commonType(a, b)
	case !c.at.cpp:
		t = c.names.boxed(t)
		if c.overloads.cost(no, t) >= noMatch {
			t = c.names.boxed(no.t)
		}
		if c.overloads.cost(yes, t) >= noMatch {
			t = c.names.libraryType("Object")
		}
	case t == nullType:
		t = no.t
	}
	t = c.types.decay(t)
	return when(test, c.conversions.initial(yes, t), c.conversions.initial(no, t))
}

func (c *expressionChecker) instanceOf(n *node) *expr {
	save, object := c.at.once(c.expression(n.A))
	t := c.at.supported(c.names.resolve(n.B))
	if t.kind != classKind {
		c.at.unsupported("instanceof %s", t)
	}
	code := []*expr{save}
	if n.Text != "" {
		v := c.at.newLocal(n.Text, t)
		c.at.scope.addVariable(v)
		code = append(code, declare(v, object))
	}
	k := c.classes.classOf(t)
	return sequence(append(code, apply(boolType, func(_ *machine.Machine, v, _ value) value {
		return machine.BoolValue(v != machine.Null && c.rt.classOfValue(v).extends(k))
	}, object))...)
}
