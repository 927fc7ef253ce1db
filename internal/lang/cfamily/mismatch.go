package cfamily

import (
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// Our types are simpler than the real ones. So values that do not fit together here
// are the learner's mistake only if their types are exact, and are otherwise a doubt.

// isExact reports whether t converts and combines here in all the ways that it really does.
func (c *checker) isExact(t *typ) bool {
	switch t.kind {
	case boolKind, intKind, floatKind, constantKind, stringKind, voidKind:
		return !t.isEnum()
	case nullKind:
		return !c.cpp // NULL is also a number.
	case arrayKind, pointerKind, referenceKind:
		return c.isExact(t.elem) && (!c.cpp || t.elem != voidType && (t.elem != charType || t.kind == referenceKind))
	case classKind:
		if t.decl.scope.library {
			return oneOf(t.name, c.exactClasses) && (!c.templates || c.areExact(t.args[:1]...))
		}
		return !c.cpp && len(c.classOf(t).bases) > len(t.decl.node.Bases) || c.isWhollyKnown(c.classOf(t)) && t.decl.node.Text != "" && !c.hasOperators
	case tupleKind:
		return c.areExact(t.args...)
	}
	return false
}

func (c *checker) areExact(types ...*typ) bool {
	return !slices.ContainsFunc(types, func(t *typ) bool { return !c.isExact(t) })
}

// isExactValue is isExact for the type of e, which our library may have given it.
func (c *checker) isExactValue(e *expr) bool {
	if c.cpp && e.t == voidType && e.node != nil && e.node.Kind == parse.Call { // Some functions here lack their real results.
		name := e.node.Callee.Text
		return !strings.HasPrefix(name, "emplace") && !strings.HasPrefix(name, "insert") && name != "erase" && !c.mayExist(name)
	}
	return c.isExact(e.t)
}

// mismatch reports values that do not fit together: as a mistake if that is certain.
func (c *checker) mismatch(certain bool, feature, format string, args ...any) *expr {
	if certain {
		return c.invalid(format, args...)
	}
	return c.doubt("%s", feature)
}

// cannotConvert reports that e does not fit where a t must be.
func (c *checker) cannotConvert(e *expr, t *typ) {
	from := c.supported(e.t)
	certain := c.isExactValue(e) && c.isExact(c.supported(t))
	switch {
	case c.cpp && (t == cppString || t.isOwnClass() && c.constructors(t) != nil):
		certain = certain && t == cppString && from.isAggregate()
	case from == cppString && !t.isNumber() && !t.isAggregate():
		certain = false // It may be a pointer to characters.
	case from == bracesType || c.cpp && from.kind == classKind && from.decl.node.Text == "": // or a function
		certain = t.isNumber() && !c.constructing
	case leafType(from).is("Object") && leafType(from).n == 0 || from.is("__cursor") && t.isPrimitive():
		certain = c.isExact(t)
	case from == pendingType:
		certain = t.isPrimitive() || t.kind == arrayKind
	case t.kind == functionKind:
		certain = c.isExactValue(e) && from.kind != classKind && e.op != constant
	}
	if certain && from == voidType {
		c.invalid("%s gives no value, but a value of type %s must come here", e.node, t)
	} else if certain && from.isNumber() && t.isNumber() {
		c.invalid("a value of type %s cannot be used as %s without a cast such as (%[2]s)", from, t)
	}
	c.mismatch(certain, fmt.Sprintf("using %s as %s", from, t), "a value of type %s cannot be used as %s", from, t)
}

// cannotCombine reports that a binary operator has no meaning for a and b.
func (c *checker) cannotCombine(op string, a, b *expr) {
	x, y := c.supported(a.t), c.supported(b.t)
	certain := c.isExactValue(a) && c.isExactValue(b)
	if c.cpp && y == nullType {
		certain = x.is(c.exactClasses)
	} else if c.cpp && oneOf(op, "+ - == != < > <= >=") { // Text may be a pointer, and containers compare.
		areAlike := x.isAggregate() && x.kind == y.kind && x.decl == y.decl && (x.decl == nil || x.decl.scope.library)
		certain = certain && x != cppString && y != cppString && (!areAlike || op == "+" || op == "-")
	} else if x.is("ostream") && (op == ">>" && a.node.Is("cout") || y.is("vector") || y.kind == tupleKind || y == voidType && c.isExactValue(b)) {
		certain = !c.hasOperators && c.isWhollyRead()
	}
	c.mismatch(certain, fmt.Sprintf("%s on %s and %s", op, x, y), "%s cannot be used on %s and %s", op, x, y)
}

// cannotCall reports that none of the methods takes these arguments. Messages call them name.
func (c *checker) cannotCall(name string, methods []*method, receiver *typ, args []*expr) {
	var types []*typ
	certain := true
	for _, arg := range args {
		types, certain = append(types, c.supported(arg.t)), certain && c.isExactValue(arg)
	}
	if len(methods) == 0 {
		c.mismatch(certain && receiver != nil && c.isExact(receiver) && receiver != cppString, name, "%s is not possible", name)
	}
	f, feature := methods[0], fmt.Sprintf("%s with (%s)", name, typeList(types))
	if c.mayHaveOtherOverloads(methods, receiver) {
		c.doubt("%s", feature)
	}
	fitting := slices.DeleteFunc(slices.Clone(methods), func(f *method) bool { return !f.takes(len(args), false) && !f.takes(len(args), true) })
	switch {
	case c.cpp && oneOf(name, "min max") && len(args) == 2 && types[0].isPrimitive() && types[1].isPrimitive() && !slices.Contains(types, floatType) && f.scope.library:
		c.invalid("%s needs two values of one type, but has %s and %s; cast one of them", name, types[0], types[1])
	case len(fitting) == 0 && len(methods) == 1:
		c.invalid("%s takes %s, not %d", name, machine.Plural(len(f.node.List), "argument"), len(args))
	case len(fitting) == 0:
		c.invalid("%s cannot take %s", name, machine.Plural(len(args), "argument"))
	case len(fitting) == 1 && len(fitting[0].variables) == 0 && !fitting[0].takes(len(args), true) && fitting[0].node.Text != parse.Constructor:
		b := bindings{}
		if !c.templates && receiver != nil && !fitting[0].static {
			b = c.bindingsOf(c.asSuper(receiver, fitting[0].owner.t.decl))
		}
		for i, arg := range args { // One of these says what is wrong.
			if t := c.substitute(fitting[0].parameters[i], b, nil); !c.fits(arg, t) {
				c.cannotConvert(arg, t.value())
			} else if reason := c.cannotBind(arg, t); reason != "" {
				c.invalid("%s", reason)
			}
		}
	}
	for _, f := range fitting {
		mayConvert := c.cpp && slices.ContainsFunc(f.parameters, func(t *typ) bool { return t.value() == cppString || t.value().isOwnClass() })
		certain = certain && (f.scope.library || len(f.variables) == 0 && c.areExact(f.parameters...) && !mayConvert)
	}
	c.mismatch(certain && (receiver == nil || !c.cpp || c.areExact(receiver.args...)), feature, "%s cannot take (%s)", name, typeList(types))
}

// mayHaveOtherOverloads reports whether the real program may have more functions of the name that methods have.
func (c *checker) mayHaveOtherOverloads(methods []*method, receiver *typ) bool {
	f := methods[0]
	switch {
	case c.incomplete && c.cpp || len(c.gaps) > 0 || f.node.Text == parse.Constructor && f.owner.t.decl.node.Text == "":
		return true
	case !f.scope.library && f.owner == nil:
		return c.mayExist(f.node.Text)
	case !f.scope.library:
		return f.node.Text != parse.Constructor && !c.isWhollyKnown(f.owner) || f.node.Text == parse.Constructor && c.cpp && len(f.owner.bases) > 0
	case f.node.Text == parse.Constructor:
		return !c.cpp || !receiver.is("vector")
	}
	return !oneOf(f.node.Text, c.completeFunctions) || c.cpp && f.owner != nil && (receiver == nil || !c.isExact(receiver))
}

// checkLibraryCall refuses the uses of C++ templates that the real ones, unlike ours, cannot compile.
func (c cpp) checkLibraryCall(name string, args []*expr) {
	switch {
	case len(args) != 3 || !args[2].t.isPrimitive():
	case name == "min" || name == "max":
		c.invalid("%s compares two values; for three, put them in { }, as in %[1]s({a, b, c})", name)
	case name == "fill" && c.decay(args[0].t).kind == pointerKind && (args[0].t.elem.kind == arrayKind || args[0].t.elem.is("vector array")):
		c.invalid("fill would put a number where a row must be; fill each row by itself")
	}
}

// checkComparable refuses a class of the file that the library's less or greater cannot compare.
func (c *checker) checkComparable(order, t *typ) {
	if !order.is("less greater") || t.kind != classKind || !c.isWhollyKnown(c.classOf(t)) {
		return
	}
	op := map[string]string{"less": "operator<", "greater": "operator>"}[order.name]
	methods := c.methodsOf(t, op)
	isUsable := func(f *method) bool { return f.static || f.node.Has(parse.Const) || order.args[0] == voidType }
	if !slices.ContainsFunc(methods, isUsable) && c.file.names[op+"()"] == nil && !c.foundByArguments[op] {
		c.noteAt(t.decl.node.Line, "the library must compare values of %s, so it needs bool %s(const %[1]s& other) const", t, op)
	}
}

// checkSubtype refuses Java conversions that our library allows and the real one does not.
func (c java) checkSubtype(e *expr, t *typ) {
	from := e.t
	seen := c.asSuper(from, t.decl)
	if seen == nil || t.kind != classKind || c.scope.library {
		return
	}
	fits := !t.is("Queue Deque") || !from.is("List ArrayList Stack")
	isWritten := e.node != nil && e.node.Kind == parse.New && e.node.Type.List != nil && t.is(c.exactClasses) && !c.hasWildcards
	isDeclared := isWritten && c.declaring != nil && c.declaring.Value == e.node && c.declaring.Type.List != nil // so an Object is not that of a raw type
	for i, arg := range seen.args {
		a, b := &expr{t: arg}, &expr{t: t.args[i]}
		fits = fits && (!c.areExact(a.t, b.t) || c.fits(a, b.t) || c.fits(b, a.t))
		fits = fits && !(isWritten && c.isExact(a.t) && (c.isExact(b.t) || isDeclared && b.t.is("Object")) && a.t.decl != b.t.decl)
	}
	if !fits {
		c.invalid("a value of type %s cannot be used as %s", from, t)
	}
}

// areUnrelated reports whether no Java object can have both types.
func (c java) areUnrelated(a, b *typ) bool {
	isFinal := func(t *typ) bool {
		return t.kind == arrayKind || t.is("String") || unboxed(t).isPrimitive() || t == voidType
	}
	return c.areExact(a, b) && (isFinal(a) || isFinal(b)) && !c.fits(&expr{t: a}, b) && !c.fits(&expr{t: b}, a)
}

// checkNarrowing refuses a constant with a fraction's type among C++ braces that hold integers.
func (c *checker) checkNarrowing(args []*expr, elem *typ) {
	for _, arg := range args {
		if arg.op == constant && arg.t.kind == floatKind && elem.kind == intKind {
			c.invalid("inside { }, the %s %s cannot become %s without a cast such as (%s)", arg.t, arg.node, withArticle(elem), elem)
		}
	}
}
