package script

import "slices"

// Variable is what a name stands for.
type Variable struct {
	Name     string
	Kind     string // the front end's word for it, or "" for a global that nothing declares
	Scope    *Scope
	Register register // or the number of a global

	InCell   bool // its register holds a Cell, as when an inner function uses it
	Assigned bool
	ReadOnly bool // only its declaration may assign to it
	Late     bool // it is not shown, and must not be used, before its declaration

	declaredAt     int // in Compiler.uses
	isShown, isSet bool
}

// IsGlobal reports whether v is kept in a global of the machine.
func (v *Variable) IsGlobal() bool { return v.Scope.Parent == nil }

// Scope holds the variables of a file, of a function, or of a part of one.
type Scope struct {
	Node       *node
	Parent     *Scope
	Function   *Scope // the innermost scope of a function or of the file
	Names      map[string]*Variable
	Order      []*Variable // those that it declares
	Parameters []*Variable

	InOrder bool // before its declaration, a name means an outer variable
	Private bool // the functions inside it cannot see its variables

	captured []*Variable // the variables of outer functions that a function uses
	cells    map[*Variable]register
}

// use is a name in a scope. It is looked up when every variable has been declared.
type use struct {
	name  *node
	scope *Scope
}

// Visit resolves nodes, which may be nil.
func (c *Compiler) Visit(nodes ...*node) {
	c.Descend()
	for _, n := range nodes {
		if n != nil {
			c.language.Resolve(n)
		}
	}
	c.Ascend()
}

// Within runs visit in a new scope for n.
func (c *Compiler) Within(n *node, isFunction bool, visit func(*Scope)) {
	s := &Scope{Node: n, Parent: c.Scope, Names: map[string]*Variable{}}
	if isFunction {
		s.Function, s.cells = s, map[*Variable]register{}
	} else {
		s.Function = s.Parent.Function
	}
	c.Scope, c.Scopes[n] = s, s
	visit(s)
	c.Scope = s.Parent
}

// Declare returns the variable that s has for name, which it adds if there is none.
func (c *Compiler) Declare(s *Scope, name, kind string) *Variable {
	if s.Names[name] == nil {
		v := &Variable{Name: name, Kind: kind, Scope: s, declaredAt: len(c.uses)}
		if v.IsGlobal() {
			v.Register, c.Program.Globals = register(len(c.Program.Globals)), append(c.Program.Globals, shownName(name))
		}
		s.Names[name], s.Order = v, append(s.Order, v)
	}
	return s.Names[name]
}

// Use notes that the innermost scope reads or writes the variable that the Text of n names.
func (c *Compiler) Use(n *node, writes bool) {
	c.uses = append(c.uses, use{n, c.Scope})
	if writes {
		c.writes[n] = true
	}
}

// HasUsed reports whether the innermost scope has read or written a name so far.
func (c *Compiler) HasUsed(name string) bool {
	return slices.ContainsFunc(c.uses, func(u use) bool { return u.scope == c.Scope && u.name.Text == name })
}

// FindVariables makes the first pass over a file. A name that nothing declares becomes a global.
func (c *Compiler) FindVariables(file *node) {
	c.Visit(file)
	for i, u := range c.uses {
		c.pause()
		s, name := u.scope, u.name.Text
		for s.Parent != nil && (s.Names[name] == nil || s.InOrder && i < s.Names[name].declaredAt || s.Private && s.Function != u.scope.Function) {
			s = s.Parent
		}
		v := c.Declare(s, name, "")
		c.Variables[u.name] = v
		v.Assigned = v.Assigned || c.writes[u.name]
		if i < v.declaredAt {
			c.Early[u.name], v.InCell = true, v.InCell || v.Late // A cell notices that it has no value yet.
		}
		for f := u.scope.Function; !v.IsGlobal() && f != v.Scope.Function; f = f.Parent.Function {
			if _, has := f.cells[v]; !has {
				v.InCell, f.cells[v], f.captured = true, 0, append(f.captured, v)
			}
		}
	}
}

// IsLibraryName reports whether n is a name that can only stand for something in the library.
func (c *Compiler) IsLibraryName(n *node) bool {
	v := c.Variables[n]
	return v != nil && v.IsGlobal() && (c.InLibrary || v.Kind == "" && !v.Assigned)
}
