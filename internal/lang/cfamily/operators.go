package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// commonType returns the type that arithmetic on two numbers is done in.
func (c *checker) commonType(a, b *typ) *typ {
	if !c.cpp && (a == boolType || b == boolType) {
		c.invalid("a boolean is not a number")
	}
	order := []*typ{intType, uintType, longType, llongType, ulongType, floatType, doubleType}
	return order[max(slices.Index(order, promoted(a)), slices.Index(order, promoted(b)))]
}

// overloaded calls a C++ operator that a class or the library declares, or returns nil.
func (c *checker) overloaded(op string, args ...*expr) *expr {
	name := "operator" + op
	if m := c.choose(c.methodsOf(args[0].t, name), nil, nil, args[1:]); m.method != nil && !m.method.static {
		return c.finishCall(m, args[0], args[1:], nil)
	}
	var free []*method
	from := []*scope{c.file, c.library}
	for _, arg := range args {
		if arg.t.kind == classKind {
			from = append(from, c.classOf(arg.t).scope)
		}
	}
	for _, in := range from {
		if s := in.names[name+"()"]; s != nil {
			free = append(free, s.methods...)
		}
	}
	if m := c.choose(free, nil, nil, args); m.method != nil && m.method.static {
		return c.finishCall(m, nil, args, nil)
	}
	return nil
}

func (c *checker) binary(op string, a, b *expr) *expr {
	switch op {
	case ",":
		return sequence(a, b)
	case "&&":
		return newExpr(and, boolType, c.truth(a), c.truth(b))
	case "||":
		return newExpr(or, boolType, c.truth(a), c.truth(b))
	}
	x, y, text := unboxed(c.decay(a.t)), unboxed(c.decay(b.t)), c.stringType()
	if op == "+" && (x == text || y == text) && x != voidType && y != voidType {
		if c.cpp && y.isNumber() && y.bits > 8 && a.node != nil && (a.node.Kind == parse.Binary || a.node.Callee.Is("to_string")) {
			c.invalid("a number cannot be added to a string; write to_string(%s)", b.node)
		} else if c.cpp && a.node != nil && b.node != nil && a.node.Kind == parse.String && b.node.Kind == parse.String {
			c.invalid("+ cannot join two texts in quotes; put string( ) around the first")
		}
		return operate(text, machine.Apply, concatenate, c.asText(a), c.asText(b))
	}
	if e := c.otherBinary(op, a, b); e != nil {
		return e
	}
	if !x.isPrimitive() || !y.isPrimitive() {
		c.cannotCombine(op, a, b)
	}
	return c.arithmetic(op, a, b, c.commonType(x, y))
}

func (c java) otherBinary(op string, a, b *expr) *expr {
	equality := op == "==" || op == "!="
	if equality && !a.t.isPrimitive() && !b.t.isPrimitive() {
		if c.areUnrelated(a.t, b.t) {
			c.cannotCombine(op, a, b)
		}
		return compared(op, a, b, sameObject)
	} else if unboxed(a.t) != boolType || unboxed(b.t) != boolType || !equality && !oneOf(op, "& | ^") {
		return nil
	}
	asInt := func(e *expr) *expr {
		return apply(intType, conversion(boolType, intType, false, false), c.convert(e, boolType))
	}
	e := c.binary(op, asInt(a), asInt(b))
	if !equality {
		e = c.binary("!=", e, integer(intType, 0))
	}
	return e
}

func (c cpp) otherBinary(op string, a, b *expr) *expr {
	x, y, compares := c.decay(a.t), c.decay(b.t), oneOf(op, "== != < > <= >=")
	switch {
	case compares && x == y && x.isEnum():
		return c.binary(op, a.as(promoted(x)), b.as(promoted(x)))
	case x.isPrimitive() && y.isPrimitive():
		return nil
	case x.kind == pointerKind && y.kind == intKind && (op == "+" || op == "-"):
		if op == "-" {
			b = c.binary("-", integer(longType, 0), c.convert(b, longType))
		}
		return operate(x, machine.Apply, advance, a, b)
	case x.kind == intKind && y.kind == pointerKind && op == "+":
		return c.binary(op, b, a)
	case x.kind == pointerKind && x == y && op == "-":
		return operate(longType, machine.Apply, distance, a, b)
	case oneOf(op, "== !=") && x.kind == pointerKind && y == intType && b.op == constant && b.value.N == 0:
		return c.binary(op, a, literal(nullType, machine.Null))
	case oneOf(op, "== !=") && y.kind == pointerKind && x == intType && a.op == constant && a.value.N == 0:
		return c.binary(op, b, a)
	case compares && x.kind == pointerKind && (y.kind == pointerKind || y == nullType), compares && x == nullType && y.kind == pointerKind:
		return compared(op, a, b, pointerComparison(op, x.elem != nil && x.elem.isAggregate()))
	case oneOf(op, "== !=") && x.kind == functionKind && y == nullType:
		return compared(op, a, b, sameObject)
	}
	if e := c.overloaded(op, a, b); e != nil {
		return e
	}
	if t := c.plainValue(x); compares && t.isPlain() && c.plainValue(y) == t {
		return compared(op, c.convert(a, t), c.convert(b, t), valueComparison(op, t))
	}
	if op == "!=" && (x.kind == classKind || y.kind == classKind) && !x.isPrimitive() && !y.isPrimitive() {
		return negated(c.truth(c.binary("==", a, b)))
	}
	return nil
}

func (c *checker) arithmetic(op string, a, b *expr, t *typ) *expr {
	right := t
	if oneOf(op, "<< >> >>>") {
		t, right = promoted(unboxed(a.t)), promoted(unboxed(b.t))
	}
	a, b = c.convert(a, t), c.convert(b, right)
	if oneOf(op, "== != < > <= >=") {
		if t == ulongType && op != "==" && op != "!=" { // The machine compares signed numbers.
			return operate(boolType, machine.Apply, valueComparison(op, t), a, b)
		}
		return compared(op, a, b, valueComparison(op, t))
	}
	if (t.kind == floatKind || right.kind == floatKind) && !oneOf(op, "+ - * /") && (c.cpp || op != "%") {
		c.invalid("%s needs whole numbers, not %s", op, doubleType)
	}
	code := machine.Apply
	if at := strings.Index("+-*", op); at >= 0 && !t.unsigned {
		code = [...]machine.Op{machine.Add, machine.Sub, machine.Mul}[at]
	}
	return folded(operate(t, code, arithmetic(op, t, c.undefined, c.fn.notesWrapping()), a, b))
}

// asText converts one side of a + that joins strings.
func (c *checker) asText(e *expr) *expr {
	t := e.t
	switch {
	case t == cppString:
		return e
	case c.cpp && t != charType:
		c.unsupported("adding %s to a string", t)
	case t.isPrimitive():
		return apply(c.stringType(), c.rt.numberWriter(t), e)
	}
	c.makeCallable("toString")
	return apply(c.stringType(), c.rt.objectText, e)
}

func (c *checker) unary(op string, e *expr, postfix bool) *expr {
	t := unboxed(c.decay(e.t))
	if c.cpp && t.kind == classKind && op != "&" {
		args := []*expr{e}
		if postfix {
			args = append(args, integer(intType, 0))
		}
		if out := c.overloaded(op, args...); out != nil {
			return out
		}
	}
	switch {
	case op == "!":
		return negated(c.truth(e))
	case op == "&" && e.t.kind == classKind && e.t.name == "function":
		return e
	case op == "&":
		if c.isTemporary(e) {
			c.invalid("& needs a variable, a field or an element, and %s is none of these", e.node)
		}
		pointer := c.address(e)
		pointer.readonly = e.readonly && e.t.kind != pointerKind
		return pointer
	case op == "*" && e.op == operation && e.n == holdsObject:
		return e.args[0]
	case op == "*" && t.kind == pointerKind:
		return c.index(e.as(t), integer(intType, 0))
	case strings.HasPrefix(op, "delete") && t.kind == pointerKind:
		return c.release(op, e)
	case strings.HasPrefix(op, "delete"):
	case (op == "++" || op == "--") && (t == boolType || t == cppString || t.is("String")):
	case op == "++" || op == "--":
		c.checkChangeable(e)
		return c.update(op[:1], e, integer(intType, 1), postfix)
	case !t.isPrimitive() || op == "*" || !c.cpp && t == boolType:
	case op == "+":
		return temporary(c.convert(e, promoted(t)))
	case op == "~":
		return c.binary("^", e, integer(intType, -1))
	case t.kind == floatKind:
		return c.binary("*", e, integer(intType, -1))
	case !c.cpp && e.node.Kind == parse.Number:
		return integer(t, wrap(-e.value.N, t))
	default:
		return c.binary("-", integer(intType, 0), e)
	}
	certain := (c.isExactValue(e) || t == bracesType) && (t != cppString || op == "-" || op == "~") && (t.kind != pointerKind || op != "+")
	if op == "*" {
		op = "* or ->"
	}
	return c.mismatch(certain, op+" on "+c.supported(e.t).String(), "%s cannot be used on a value of type %s", op, e.t)
}

func (c *checker) assign(n *node) *expr {
	if inner := n.Left; c.cpp && inner.Kind == parse.Assign && !inner.Left.Contains(hasEffect) { // (a += b) %= c
		return sequence(c.expression(inner), c.assign(&node{Text: n.Text, Left: inner.Left, Right: n.Right}))
	}
	target := c.expression(n.Left)
	want := target.t
	if n.Text != "=" {
		want = nil
	}
	v := c.expressionFor(n.Right, want)
	c.checkChangeable(target)
	if c.cpp && target.t.kind == classKind {
		if e := c.overloaded(n.Text, target, v); e != nil {
			return e
		}
	}
	if n.Text != "=" {
		return c.update(strings.TrimSuffix(n.Text, "="), target, v, false)
	}
	return c.assignTo(target, v)
}

// assignTo returns code for target = v.
func (c *checker) assignTo(target, v *expr) *expr {
	t := target.t
	if c.copies && t.kind == tupleKind && t != c.plainValue(t) { // tie(a, b) = …
		saveValue, from := c.once(c.initial(v, c.plainValue(t)))
		saveTarget, to := c.once(target)
		code := []*expr{saveValue, saveTarget}
		for i := range t.args {
			code = append(code, c.assignTo(c.part(to, i), c.part(from, i)))
		}
		return sequence(append(code, sequence())...)
	}
	if c.copies && t.isAggregate() && t.kind != arrayKind {
		frees := t.is("vector") && v.t == t && c.isTemporary(v) && !c.scope.library && !oneOf(v.node.String(), "min(…) max(…)")
		e := operate(t, machine.Apply, func(m *machine.Machine, from, to value) value {
			checkExists(m, to.Object)
			if frees {
				countMove(to.Object)
				destroyElements(to, t, replaced)
			}
			replace(to, from, t)
			m.NoteWrite(to, machine.Unset, to) // with no key, all of it
			return to
		}, c.initial(v, t), target)
		e.lvalue = true
		return e
	}
	c.checkPlace(target)
	if last := len(target.args) - 1; target.op == series {
		return sequence(append(target.args[:last:last], c.assignTo(target.args[last], v))...)
	}
	c.fn.keepsPointer = c.fn.keepsPointer || t.kind == pointerKind && !c.scope.library
	e := store(c.storable(target), c.initial(v, t))
	if c.cpp {
		e.n = 1
	}
	return e
}

// update returns code for target op= v. Its value is the old one for x++ and x--.
func (c *checker) update(op string, target, v *expr, old bool) *expr {
	var code []*expr
	if last := len(target.args) - 1; target.op == series {
		code, target = target.args[:last:last], target.args[last]
	}
	c.checkPlace(target)
	if c.cpp && v.op != named { // C++ computes the right side first.
		save, again := c.once(v)
		code, v = append(code, save), again
	}
	save, target := c.placeOnce(target)
	code = append(code, save)
	current := target
	if old {
		save, current = c.once(temporary(target))
		code = append(code, save)
	}
	result := c.binary(op, current, v)
	if t := unboxed(target.t); t.isPrimitive() && !t.isEnum() && result.t.isPrimitive() && (t == target.t || t.bits < 32) {
		result = c.cast(result, t)
	}
	code = append(code, c.assignTo(target, result))
	if old {
		code = append(code, current)
	}
	return sequence(code...)
}

// checkPlace refuses to change what is not a variable, a field or an element here.
func (c *checker) checkPlace(e *expr) {
	if !e.lvalue && e.t == charType {
		c.unsupported("changing one character of a string")
	} else if !e.lvalue || c.cpp && e.t.kind == arrayKind {
		c.doubt("changing %s", e.node)
	}
}

// storable returns a place as a variable, a field or an element, which are what an instruction can write.
func (c *checker) storable(place *expr) *expr {
	if place.op == named || place.op == field || place.op == element {
		return place
	}
	return pointee(place.t, c.address(place))
}

// placeOnce is like once, but for a place: it evaluates only what leads to it.
func (c *checker) placeOnce(place *expr) (save, again *expr) {
	place = c.storable(place)
	out, saves := *place, []*expr(nil)
	out.args = nil
	for _, arg := range place.args {
		save, again := c.once(arg)
		saves, out.args = append(saves, save), append(out.args, again)
	}
	return sequence(saves...), &out
}

// promoted returns the type that arithmetic on t is done in.
func promoted(t *typ) *typ {
	if t.isEnum() {
		return promoted(t.decl.t)
	} else if t.kind == boolKind || t.kind == intKind && t.bits < 32 {
		return intType
	}
	return t
}

// folded computes an operation now if its operands are constant and it cannot fail.
func folded(e *expr) *expr {
	if e.args[0].op != constant || e.args[1].op != constant {
		return e
	}
	var v value
	m := machine.New(&machine.Program{})
	if fault.Catch(func() { v = e.operator(m, e.args[0].value, e.args[1].value) }) != nil || m.Wrapped != 0 {
		return e
	}
	return literal(e.t, v)
}

// compared makes a comparison. For != the operator must test ==.
func compared(op string, a, b *expr, test machine.Operator) *expr {
	if op == "!=" {
		return negated(compared("==", a, b, test))
	}
	return &expr{op: comparison, t: boolType, n: int32(machine.ModeOf(op)), operator: test, args: []*expr{a, b}}
}

func hasEffect(n *node) bool {
	return n.Kind == parse.Call || n.Kind == parse.Assign || oneOf(n.Text, "++ --")
}
