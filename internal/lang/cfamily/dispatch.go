package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// dispatcher builds the tables by which a Java object's class chooses its methods.
type dispatcher struct {
	created   []*class        // the classes whose objects can exist
	extended  map[string]bool // the names of the classes that the file extends
	selectors []*method       // the methods that are chosen by an object's class

	at        *position
	rt        *runtime
	names     *resolver
	classes   *classTable
	functions *functionChecker
}

// createBuiltIns notes the classes whose objects need no "new", and the classes that file extends.
func (d *dispatcher) createBuiltIns(file *parse.File) {
	d.rt.tagged = []*class{d.noteCreated(d.classes.classOf(d.names.libraryType("Object")))}
	d.names.library.add("Entry", d.classes.member(d.classes.classOf(d.names.libraryType("Map")), "Entry")) // for import java.util.Map.Entry
	d.rt.stringClass = d.noteCreated(d.classes.classOf(d.names.stringType()))
	for i, box := range boxes {
		d.rt.boxClasses[i] = d.noteCreated(d.classes.classOf(d.names.libraryType(box.class)))
	}
	(&node{List: file.List}).Walk(func(n *node) {
		if n.Kind == parse.Class {
			for _, base := range n.A.Items() {
				d.extended[base.Text] = true
			}
		} else if n.Kind == parse.New && n.D != nil {
			d.extended[n.A.Text] = true
		}
	})
}

// noteCreated notes that objects of a Java class can exist.
func (d *dispatcher) noteCreated(k *class) *class {
	if !k.created {
		k.created, d.created = true, append(d.created, k)
		if k.storage != machine.Record {
			k.tag, d.rt.tagged = uint8(len(d.rt.tagged)), append(d.rt.tagged, k)
		}
	}
	return k
}

// makeCallable makes the named methods of Object, Comparable and Comparator callable from Go.
func (d *dispatcher) makeCallable(names ...string) {
	for _, name := range names {
		owner := "Object"
		switch name {
		case "compare":
			owner = "Comparator"
		case "compareTo":
			owner = "Comparable"
		}
		if !d.at.cpp {
			d.rt.protocol[name] = d.selector(d.classes.methodsOf(d.names.libraryType(owner), name)[0])
		}
	}
}

// javaDispatch calls an instance method, choosing it by the object's class if
// another class may override it.
func (d *dispatcher) javaDispatch(f *method, fn *function, result *typ, list []*expr) *expr {
	self, owner := list[0], f.owner.t.decl
	receiver := &node{Kind: parse.Member, A: self.node}
	if !owner.node.Has(parse.Virtual) && !d.isExtended(owner) || self.node.Is("super") {
		if self.op != named || shownName(self.v.name) != "this" {
			list[0] = apply(self.t, notNull, self)
			list[0].node = receiver
		}
		return callOf(result, literal(voidType, fn.pointer), list)
	}
	selector := d.selector(f)
	save, object := d.at.once(self)
	callee := apply(voidType, func(m *machine.Machine, v, _ value) value { return d.rt.virtual(m, v, selector) }, object)
	list[0], callee.node = object, receiver
	return sequence(save, callOf(result, callee, list))
}

// isExtended reports whether some class may extend the class s.
func (d *dispatcher) isExtended(s *symbol) bool {
	return s.scope.library && !s.node.Has(parse.Const) || d.extended[s.name]
}

func (d *dispatcher) selector(f *method) int {
	if !slices.Contains(d.selectors, f) {
		d.names.signature(f)
		d.selectors = append(d.selectors, f)
	}
	return slices.Index(d.selectors, f)
}

// fillVirtuals gives each class that has objects its function for each selector.
func (d *dispatcher) fillVirtuals() {
	for _, k := range d.created {
		for len(k.virtuals) < len(d.selectors) {
			k.virtuals = append(k.virtuals, d.override(k, d.selectors[len(k.virtuals)]))
		}
	}
}

// override returns the function that an object of k runs for the method f.
func (d *dispatcher) override(k *class, f *method) (pointer value) {
	if !f.owner.t.is("Object") && d.classes.asSuper(k.t, f.owner.t.decl) == nil {
		return value{}
	}
	if k.lambda != nil && f.node.B == nil && !f.node.Has(parse.Native) {
		return k.lambda.pointer
	}
	var best *method
	for _, g := range d.classes.methodsOf(k.t, f.node.Text) {
		if g.static || len(g.node.List) != len(f.parameters) || g.node.B == nil && !g.node.Has(parse.Native) {
			continue
		}
		d.names.signature(g)
		same := slices.EqualFunc(f.parameters, g.parameters, func(a, b *typ) bool {
			return a == b || a.kind == classKind && a.decl == b.decl || a.kind == variableKind && !b.isPrimitive() || a.kind == arrayKind && a.elem.kind == variableKind
		})
		if same && (best == nil || best.owner.t.is("Object") || d.classes.asSuper(g.owner.t, best.owner.t.decl) != nil && g.owner != best.owner) {
			best = g
		}
	}
	if best == nil {
		return value{}
	}
	return d.functions.instantiate(best, nil).pointer
}
