package cfamily

import (
	"maps"
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// createBuiltIns notes the classes whose objects need no "new", and the classes that file extends.
func (c *compiler) createBuiltIns(file *parse.File) {
	c.tagged = []*class{c.create(c.classOf(c.libraryType("Object")))}
	c.library.add("Entry", c.member(c.classOf(c.libraryType("Map")), "Entry")) // for import java.util.Map.Entry
	c.stringClass = c.create(c.classOf(c.stringType()))
	for i, box := range boxes {
		c.boxClasses[i] = c.create(c.classOf(c.libraryType(box.class)))
	}
	(&node{List: file.List}).Walk(func(n *node) {
		if n.Kind == parse.Class {
			for _, base := range n.A.Items() {
				c.extended[base.Text] = true
			}
		} else if n.Kind == parse.New && n.D != nil {
			c.extended[n.A.Text] = true
		}
	})
}

// create notes that objects of a Java class can exist.
func (c *compiler) create(k *class) *class {
	if !k.created {
		k.created, c.created = true, append(c.created, k)
		if k.storage != machine.Record {
			k.tag, c.tagged = uint8(len(c.tagged)), append(c.tagged, k)
		}
	}
	return k
}

// needs makes the named methods of Object, Comparable and Comparator callable from Go.
func (c *compiler) needs(names ...string) {
	for _, name := range names {
		owner := "Object"
		switch name {
		case "compare":
			owner = "Comparator"
		case "compareTo":
			owner = "Comparable"
		}
		if !c.cpp {
			c.protocol[name] = c.selector(c.methodsOf(c.libraryType(owner), name)[0])
		}
	}
}

func (k *class) extends(other *class) bool { return k == other || k.ancestors[other] }

// inherit makes base, whose class is parent, a base class of k.
func (k *class) inherit(base *typ, parent *class) {
	k.bases, k.ancestors[parent] = append(k.bases, base), true
	maps.Copy(k.ancestors, parent.ancestors)
}

// newJava makes an object. With <>, its type arguments come from want and args.
func (c *compiler) newJava(t *typ, args []*expr, outer *expr, want *typ, diamond bool) *expr {
	if number := unboxed(t); number.kind == intKind && len(args) == 1 { // new Integer(n) is never shared.
		tag := boxTag(number)
		return apply(t, func(_ *machine.Machine, v, _ value) value {
			return value{N: v.N, Object: &machine.Object{Kind: machine.Int, Tag: tag}}
		}, c.convert(args[0], number))
	}
	k := c.classOf(t)
	if c.checkMembers(k); t.decl.node.Has(parse.Virtual) || t != unboxed(t) || t.is("String") {
		c.unsupported("new %s(…)", t.name)
	}
	if diamond {
		t = c.inferred(k, want)
	}
	var values []*expr
	save := sequence()
	if outer != nil {
		save, outer = c.once(outer)
		values = []*expr{outer}
	}
	return c.startClass(k, sequence(save, c.initialise(c.newObject(k, values).as(t), args)))
}

// inferred returns k's type with the type arguments that want implies, and autoType for the others.
func (c *compiler) inferred(k *class, want *typ) *typ {
	b := bindings{}
	for _, v := range k.t.args {
		b[v] = nil
	}
	if want != nil && want.kind == classKind {
		if seen := c.asSuper(k.t, want.decl); seen != nil {
			c.unify(seen, want, b)
		}
	}
	return c.substitute(k.t, b, autoType)
}

// anonymous checks "new Base() {…}".
func (c *compiler) anonymous(n *node, base, want *typ) *expr {
	if n.A.Has(parse.Generic) && n.A.List == nil {
		base = c.substitute(c.inferred(c.classOf(base), want), bindings{autoType: c.libraryType("Object")}, nil)
	}
	defer c.within(c.scope.inner())()
	c.scope.addType("__base", base)
	body := *n.D
	body.A = &node{List: []*node{{Kind: parse.Name, Text: "__base"}}}
	return c.newJava(c.localClass(base.name, &body).t, c.arguments(n.B.List), nil, nil, false)
}

func (c *compiler) javaArray(n *node, t *typ) *expr {
	if t == nil || t.kind != arrayKind || n.Kind != parse.Braces {
		c.unsupported("{…} that is not an array")
	}
	var items []*expr
	for _, item := range n.List {
		items = append(items, c.convert(c.wanted(item, t.elem), t.elem))
	}
	return listOf(t, machine.List, items)
}

// javaTable checks "new int[m][n]".
func (c *compiler) javaTable(n *node, t *typ) *expr {
	var lengths []*expr
	elem := t
	for ; n.Kind == parse.Array && n.B != nil; n, elem = n.A, elem.elem {
		lengths = append(lengths, c.convert(c.expression(n.B), intType))
	}
	if lengths == nil {
		c.invalid("this array has no length")
	}
	return native(t, func(m *machine.Machine, lengths []value) value {
		v, held := zero(elem), elem
		if !elem.isPrimitive() {
			held = nullType
		}
		for _, length := range slices.Backward(lengths) {
			if length.N < 0 {
				m.Fail("NegativeArraySizeException", "an array cannot have %d elements", length.N)
			}
			v, held = newArray(m, length.N, v, held), &typ{kind: arrayKind, elem: held, n: javaRows}
		}
		return v
	}, lengths...)
}

func (c *compiler) instanceOf(n *node) *expr {
	save, object := c.once(c.expression(n.A))
	t := c.known(c.resolve(n.B))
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
		return machine.BoolValue(v != machine.Null && c.classOfValue(v).extends(k))
	}, object))...)
}

// throw raises an exception. In Java the object is kept for a handler.
func (c *compiler) throw(n *node) *expr {
	if c.cpp {
		if c.program.Catches {
			c.unsupported("throw in a file that has a try")
		}
		return c.trap(&fault.Error{Kind: fault.Runtime, Line: c.line, Message: "the code throws an exception", Class: "throw"})
	}
	thrown := c.convert(c.expression(n.A), c.libraryType("Throwable"))
	return apply(voidType, func(m *machine.Machine, v, _ value) value {
		name := c.classOfValue(notNull(m, v, v)).t.name
		if m.State = v; v.Object.Items[0] != machine.Null {
			m.Fail("throw", "the code throws %s: %s", name, v.Object.Items[0].Text())
		}
		m.Fail("throw", "the code throws %s", name)
		return v
	}, thrown)
}

// tryStatement checks a try statement. Its handler gets what runtime.Exception makes.
func (c *compiler) tryStatement(n *node) *expr {
	if n.C != nil {
		c.unsupported("finally")
	}
	c.program.Catches = true
	for name, s := range c.library.names {
		if !c.cpp && s.isType && name != "Exception" && strings.HasSuffix(name, "Exception") {
			c.exceptions[name] = c.create(c.classOf(c.libraryType(name)))
		}
	}
	caught, handler, done := c.scratch(voidType), c.fn.NewLabel(), c.fn.NewLabel()
	body := labelled(guarded, handler, c.statement(n.A))
	body.v = caught
	code := []*expr{body, labelled(jump, done), labelled(label, handler)}
	for _, clause := range n.List {
		var classes []*class
		t := voidType
		for _, name := range clause.List {
			if t = c.resolve(name).value(); !c.cpp {
				classes = append(classes, c.classOf(c.known(t)))
			}
		}
		matches := apply(boolType, func(m *machine.Machine, v, _ value) value {
			err := v.Object.Data.(*fault.Error)
			if c.cpp && err.Class == "throw" {
				m.Unsupported("catching a thrown value")
			}
			// In C++, of all the faults only that of at() is an exception.
			return machine.BoolValue(c.cpp && err.Class == "out_of_range" && (t == voidType || oneOf(t.name, "exception logic_error out_of_range")) ||
				slices.ContainsFunc(classes, func(k *class) bool { return c.classOfValue(v.Object.Items[0]).extends(k) }))
		}, caught.read())
		next := c.fn.NewLabel()
		code = append(code, labelled(jump, next, negated(matches)), c.scoped(func() *expr {
			v := c.newLocal(clause.Text, t)
			c.scope.addVariable(v)
			return sequence(declare(v, fieldOf(t, caught.read(), 0)), c.statement(clause.B))
		}), labelled(jump, done), labelled(label, next))
	}
	again := apply(voidType, func(_ *machine.Machine, v, _ value) value { panic(v.Object.Data) }, caught.read())
	return sequence(append(code, again, labelled(label, done))...)
}
