package cfamily

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

func (c *checker) expression(n *node) *expr { return c.expressionFor(n, nil) }

// expressionFor checks an expression. In Java, want is the type that its place asks
// for, or nil; lambdas and <> take their types from it.
func (c *checker) expressionFor(n *node, want *typ) *expr {
	defer c.enter(n)()
	e := *c.byKind(n, want)
	e.node = n
	e.line = cmp.Or(e.line, c.line)
	return &e
}

func (c *checker) byKind(n *node, want *typ) *expr {
	switch n.Kind {
	case parse.Number:
		return c.number(n.Text)
	case parse.String:
		return literal(c.stringType(), machine.StringValue(n.Text))
	case parse.Char:
		r, size := utf8.DecodeRuneInString(n.Text)
		if size != len(n.Text) || size == 0 || c.cpp && size > 1 {
			c.mismatch(!c.cpp || size == 0, "this character", "there must be one character between ' and '; text stands between \" and \"")
		}
		return integer(c.keywords["char"], int64(r))
	case parse.Name:
		return c.name(n)
	case parse.Member:
		return c.memberValue(n)
	case parse.Index:
		return c.index(c.expression(n.Left), c.expression(n.Right))
	case parse.Call:
		return c.call(n, want)
	case parse.Unary, parse.Postfix:
		return c.unary(n.Text, c.expression(n.Value), n.Kind == parse.Postfix)
	case parse.Binary:
		left := c.expression(n.Left)
		if n.Text == "<<" {
			c.printed = n.Right
		}
		return c.binary(n.Text, left, c.expression(n.Right))
	case parse.Assign:
		return c.assign(n)
	case parse.Conditional:
		test, yes, no := c.condition(n.Condition), c.expressionFor(n.Then, want), c.expressionFor(n.Else, want)
		e := c.conditional(test, yes, no)
		if !c.cpp && want != nil && e.t.is("Object") && want != autoType && !want.isOpen() { // Each value is converted by itself.
			return when(test, c.convert(yes, want), c.convert(no, want))
		}
		return e
	case parse.Cast:
		t := c.resolve(n.Type)
		if t.kind == pointerKind && n.Value.Kind == parse.Call && oneOf(n.Value.Callee.Text, "malloc calloc") {
			return c.allocate(t, n.Value)
		}
		return c.cast(c.expressionFor(n.Value, t), t)
	case parse.Construct:
		if oneOf(n.Type.Text, "reverse_view iota_view") { // These are functions here.
			return c.call(&node{Kind: parse.Call, Callee: n.Type, List: n.Value.List}, nil)
		}
		args := c.arguments(n.Value.List)
		return c.construct(c.deducedType(n.Type, args, true), args, true)
	case parse.New:
		return c.newExpression(n, want)
	case parse.Sizeof:
		return c.sizeof(n.Value)
	case parse.InstanceOf:
		return c.instanceOf(n)
	case parse.Switch:
		return c.switchValue(n)
	case parse.Braces:
		return c.braces(n, want)
	case parse.Lambda, parse.MethodRef:
		return c.lambda(n, want)
	}
	return c.unsupported("this expression")
}

// arguments checks a call's arguments. Java's that need the parameter's type are left pending.
func (c *checker) arguments(list []*node) (args []*expr) {
	for _, n := range list {
		factory := n.Kind == parse.Call && n.Callee.Kind == parse.Member && n.Callee.Owner.Kind != parse.Call && oneOf(n.Callee.Owner.Text, "Comparator Collectors Entry")
		diamond := n.Kind == parse.New && n.Type.Has(parse.Generic) && len(n.Type.List) == 0 &&
			slices.ContainsFunc(n.Value.Items(), func(n *node) bool { return n.Kind == parse.Lambda })
		if !c.cpp && (n.Kind == parse.Lambda || n.Kind == parse.MethodRef || factory || diamond) {
			args = append(args, &expr{op: unfinished, t: pendingType, node: n})
		} else {
			args = append(args, c.expression(n))
		}
	}
	return args
}

func (c *checker) number(written string) *expr {
	text := strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(written, "_", ""), "'", ""))
	if !strings.HasPrefix(text, "0x") && (strings.ContainsAny(text, ".e") || !c.cpp && strings.ContainsAny(text, "fd")) {
		t := doubleType
		if strings.HasSuffix(text, "f") {
			t = floatType
		}
		if f, err := strconv.ParseFloat(strings.TrimRight(text, "fd"), t.bits); err == nil {
			return literal(t, machine.FloatValue(f))
		}
	}
	n, err := strconv.ParseUint(strings.TrimRight(text, "ulz"), 0, 64)
	if err != nil {
		suffix := strings.TrimLeft(text, "0123456789.e+-")
		isHexFraction := strings.HasPrefix(text, "0x") && strings.Contains(text, "p")
		isHuge := strings.Trim(text, "0123456789ul") == "" && text[0] != '0'
		mayBeValid := isHexFraction || c.cpp && (isHuge || oneOf(suffix, "l s ms us ns min h i"))
		c.mismatch(!mayBeValid, "the number "+written, "%s is not a number", written)
	}
	return c.integerLiteral(n, text)
}

func (c *checker) name(n *node) *expr {
	switch text := n.Text; {
	case text == "true" || text == "false":
		return literal(boolType, machine.BoolValue(text == "true"))
	case oneOf(text, c.nulls):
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
		c.mismatch(!c.fn.isLambda() || c.cpp, text+" outside a class", "%s can be used only inside a class", text)
	}
	for from := c.searchFrom(n); from != nil; from = from.parent {
		switch s := c.find(from, n.Text); {
		case s == nil && c.cpp && !from.library && c.find(from, n.Text+"()") != nil:
			return c.functionValue(n, c.find(from, n.Text+"()"))
		case s == nil || s.line > 0 && s.node != nil && 0 < n.To && n.To <= s.node.From: // It is declared after a lambda that is checked late.
		case from.library && c.cpp && oneOf(n.Text, "left right") && n.Owner == nil && n != c.printed: // They are for cout.
			c.notDeclared(n)
		case s.isType:
			c.invalid("%s is a type, but a value must come here", n.Text)
		case !c.cpp && c.readsFieldEarly(n, s):
			if s.node == c.declaring {
				c.invalid("%s has no value yet, so its own declaration cannot use it", n.Text)
			}
			c.invalid("%s is used before its declaration on line %d; move that above this line", n.Text, s.node.Line)
		case s.node != nil && s.field >= 0:
			return c.fieldValue(c.self(from.class, n.Text), s)
		default:
			c.checkOrder(n, s)
			return c.variableValue(s)
		}
	}
	return c.unknownValue(n, false)
}

func (c *checker) fieldValue(object *expr, s *symbol) *expr {
	c.checkAccess(s.node, s.owner)
	t := c.fieldType(s)
	if c.templates {
		c.supported(t)
	} else {
		t = c.substitute(t, c.bindingsOf(c.asSuper(object.t, s.owner.t.decl)), nil)
	}
	e := fieldOf(t, object, s.field)
	e.readonly = isReadonly(s.node, t)
	if v := c.fn.blankFinals[s]; v != nil && object.op == named && object.v == c.fn.variables[0] {
		e.v = v
	}
	if s.node.Has(parse.Mutable) {
		return c.dereferenced(e)
	}
	return c.partOf(object, e)
}

// receiver checks what stands before a dot. For the name of a Java class there is no object.
func (c *checker) receiver(n *node) (object *expr, t *typ) {
	if !c.cpp {
		if class := c.asType(n); class != nil {
			return nil, class
		} else if n.Kind == parse.Name && c.visible(n.Text) == nil && !oneOf(n.Text, "this super null true false") {
			c.unknownName(n)
		}
	}
	object = c.expression(n)
	return object, c.supported(object.t)
}

func (c *checker) memberValue(n *node) *expr {
	object, t := c.receiver(n.Owner)
	switch {
	case t.kind == tupleKind && t.n == stdTuple && oneOf(n.Text, "first second"):
		c.invalid("only a pair has %s; the parts of a tuple are get<0>(%s), get<1>(%[2]s) and so on", n.Text, n.Owner)
	case t.kind == tupleKind && oneOf(n.Text, "first second"):
		return c.part(object, len(n.Text)-len("first"))
	case t.kind == arrayKind && !c.cpp && n.Text == "length" && object != nil:
		e := apply(intType, c.rt.length, object)
		e.readonly = true
		return e
	case t.kind == classKind && n.Text == "this" && object == nil:
		return c.self(c.classOf(t), "this")
	case t.kind == classKind:
		c.checkRealMember(t, n.Text, "field")
		switch s := c.member(c.classOf(t), n.Text); {
		case s == nil || s.isType:
		case s.node == nil || s.field < 0:
			return c.variableValue(s)
		case object == nil:
			c.invalid("%s is not static, so it needs an object before the dot, not the class %s", n.Text, t.name)
		default:
			return c.fieldValue(object, s)
		}
	}
	return c.unknownMember(t, n.Text, "field")
}

// part returns item i of a pair, a tuple, an array or a struct.
func (c *checker) part(e *expr, i int) *expr {
	switch t := e.t; {
	case t.kind == tupleKind && i < len(t.args):
		return c.partOf(e, fieldOf(t.args[i], e, i))
	case t.kind == arrayKind || t.is("array"):
		return c.index(e, integer(intType, int64(i)))
	case t.isOwnClass() && i < len(c.classOf(t).fields):
		return c.fieldValue(e, t.class.fields[i])
	}
	return c.doubt("taking %s apart like this", e.t)
}

func (c *checker) index(list, i *expr) *expr {
	elem := c.elementType(c.supported(list.t))
	switch {
	case list.t == cppString:
		return c.byName("[]", c.libraryType("__strings"), "at", nil, list, i)
	case c.cpp && list.t.kind == intKind && c.decay(i.t).kind == pointerKind:
		return c.index(i, list)
	case list.t.isPrimitive() || list.t == voidType && c.isExactValue(list) || c.cpp && (list.t.kind == tupleKind || list.t.is("queue stack") && !c.scope.library):
		c.invalid("%s has the type %s, so [ ] cannot follow it", list.node, list.t)
	case elem == nil && c.cpp:
		return c.byName("[] on "+list.t.String(), list.t, "operator[]", list, i)
	case elem == nil || !c.cpp && list.t.kind != arrayKind && !c.scope.library:
		c.mismatch(c.isExact(list.t) || list.t.kind == classKind && !list.t.is("Object"), "[] on "+list.t.String(),
			"%s is not an array but has the type %s, so [ ] cannot follow it; use get or charAt", list.node, list.t)
	case i.t.kind == floatKind && list.t.kind != classKind:
		c.invalid("an index must be a whole number, not %s", i.t)
	case !c.cpp:
		i = c.convert(i, intType)
	case i.t.kind != intKind || i.t.isScoped():
		i = c.convert(i, longType)
	}
	e := elementOf(elem, list, i)
	if list.t.kind == pointerKind {
		e.n = throughPointer
	}
	return c.partOf(list, e)
}

// condition checks an expression whose truth is needed.
func (c *checker) condition(n *node) *expr { return c.truth(c.expression(n)) }

func (c *checker) conditional(test, yes, no *expr) *expr {
	t := yes.t
	if truth, isConstant := truthOf(test); isConstant && yes.op == constant && no.op == constant && yes.t == no.t {
		if truth {
			return yes
		}
		return no
	}
	if t != no.t || t == bracesType || t.kind == arrayKind {
		t = c.choiceType(yes, no)
	} else if yes.lvalue && no.lvalue {
		e := when(test, yes, no)
		e.lvalue, e.readonly = true, c.cpp && (yes.readonly || no.readonly)
		return e
	}
	return when(test, c.initial(yes, t), c.initial(no, t))
}

func (c *checker) instanceOf(n *node) *expr {
	save, object := c.once(c.expression(n.Value))
	t := c.supported(c.resolve(n.Type))
	if object.t.isPrimitive() || t.isPrimitive() {
		c.invalid("instanceof is only for objects")
	} else if (java{c}).areUnrelated(object.t, t) {
		c.invalid("a value of type %s can never be of type %s", object.t, t)
	}
	if t.kind != classKind {
		c.unsupported("instanceof %s", t)
	}
	code := []*expr{save}
	if n.Text != "" {
		v := c.newLocal(n.Text, t)
		c.scope.addVariable(v)
		code = append(code, declare(v, object))
	}
	k := c.classOf(t)
	return sequence(append(code, apply(boolType, func(_ *machine.Machine, v, _ value) value {
		return machine.BoolValue(v != machine.Null && c.rt.classOfValue(v).extends(k))
	}, object))...)
}
