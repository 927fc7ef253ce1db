package cfamily

import (
	"cmp"
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// noteCreated notes that objects of a Java class can exist.
func (c *checker) noteCreated(k *class) *class {
	if !slices.Contains(c.created, k) {
		c.created = append(c.created, k)
		if k.storage != machine.Record {
			k.tag, c.rt.tagged = uint8(len(c.rt.tagged)), append(c.rt.tagged, k)
		}
	}
	return k
}

// makeCallable makes the named methods of Object, Comparable and Comparator callable from Go.
func (c *checker) makeCallable(names ...string) {
	for _, name := range names {
		owner := cmp.Or(map[string]string{"compare": "Comparator", "compareTo": "Comparable"}[name], "Object")
		if !c.cpp {
			c.rt.protocol[name] = c.selector(c.methodsOf(c.libraryType(owner), name)[0])
		}
	}
}

// javaDispatch calls an instance method, choosing it by the object's class if
// another class may override it.
func (c *checker) javaDispatch(f *method, fn *function, result *typ, list []*expr) *expr {
	self, owner := list[0], f.owner.t.decl
	receiver := &node{Kind: parse.Member, Owner: self.node}
	mayBeExtended := owner.node.Has(parse.Virtual) || owner.scope.library && !owner.node.Has(parse.Const) || c.extended[owner.name]
	if !mayBeExtended || self.node.Is("super") {
		if self.op != named || shownName(self.v.name) != "this" {
			list[0] = apply(self.t, notNull, self)
			list[0].node = receiver
		}
		return callOf(result, literal(voidType, fn.pointer), list)
	}
	selector := c.selector(f)
	save, object := c.once(self)
	callee := apply(voidType, func(m *machine.Machine, v, _ value) value { return c.rt.virtual(m, v, selector) }, object)
	list[0], callee.node = object, receiver
	return sequence(save, callOf(result, callee, list))
}

func (c *checker) selector(f *method) int {
	if !slices.Contains(c.selectors, f) {
		c.signature(f)
		c.selectors = append(c.selectors, f)
	}
	return slices.Index(c.selectors, f)
}

// fillVirtuals gives each class that has objects its function for each selector.
func (c *checker) fillVirtuals() {
	for _, k := range c.created {
		for len(k.virtuals) < len(c.selectors) {
			var pointer value // A method that cannot be checked is refused when it is called.
			c.note(fault.Catch(func() { pointer = c.override(k, c.selectors[len(k.virtuals)]) }))
			k.virtuals = append(k.virtuals, pointer)
		}
	}
}

// override returns the function that an object of k runs for the method f.
func (c *checker) override(k *class, f *method) value {
	if !f.owner.t.is("Object") && c.asSuper(k.t, f.owner.t.decl) == nil {
		return value{}
	}
	if k.lambda != nil && f.node.Body == nil && !f.node.Has(parse.Native) {
		return k.lambda.pointer
	}
	if best := c.overrider(k, f); best != nil {
		return c.instantiate(best, nil).pointer
	}
	return value{}
}

// overrider returns the method with a body that an object of k has for f, or nil.
func (c *checker) overrider(k *class, f *method) (best *method) {
	for _, g := range c.methodsOf(k.t, f.node.Text) {
		if g.static || g.node.Body == nil && !g.node.Has(parse.Native) || !c.overrides(g, f) {
			continue
		}
		if best == nil || best.owner.t.is("Object") || c.asSuper(g.owner.t, best.owner.t.decl) != nil && g.owner != best.owner {
			best = g
		}
	}
	return best
}

// overrides reports whether g has the parameters of f, a method of the same name in a base class.
func (c *checker) overrides(g, f *method) bool {
	if len(g.node.List) != len(f.node.List) {
		return false
	}
	c.signature(f)
	c.signature(g)
	return slices.EqualFunc(f.parameters, g.parameters, func(a, b *typ) bool {
		return a == b || a.kind == classKind && a.decl == b.decl || a.kind == variableKind && !b.isPrimitive() || a.kind == arrayKind && a.elem.kind == variableKind ||
			a.kind == unknownKind && b.kind == unknownKind || a.kind == arrayKind && b.kind == arrayKind && leafType(a).kind >= classKind
	})
}
