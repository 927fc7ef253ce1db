package javascript

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// variable is what a name stands for.
type variable struct {
	name  string
	kind  string // the word that declares it, or parameter, catch, own (a function's name inside it) or undeclared
	scope *scope // nil if it is undeclared

	ready    int  // the offset in the source from which a let, const or class has its value
	inCell   bool // an inner function uses it, or a jump may pass its declaration
	assigned bool // the source assigns to it, apart from its declaration

	register register // set by the compiler, unless it is global
}

func (v *variable) isLexical() bool { return v.kind == "let" || v.kind == "const" || v.kind == "class" }

// isGlobal reports whether v is kept in a global of the machine.
func (v *variable) isGlobal() bool { return v.scope == nil || v.scope.parent == nil }

// scope holds the variables of a file, a function, a block or a loop.
type scope struct {
	parent    *scope
	function  *scope // the innermost scope of a function or of the file
	node      *node
	strict    bool
	variables map[string]*variable
	order     []*variable
	hoisted   []*node // the declarations of functions, which run first
}

// resolver finds the variable of each name, before any code is written.
type resolver struct {
	scopes     map[*node]*scope
	variables  map[*node]*variable
	undeclared map[string]*variable

	scope *scope
	depth int
	pause func()
}

func resolve(file *node, strict bool, pause func()) *resolver {
	r := &resolver{scopes: map[*node]*scope{}, variables: map[*node]*variable{}, undeclared: map[string]*variable{}, pause: pause}
	s := r.open(file)
	s.function, s.strict = s, strict
	r.body(file)
	return r
}

func (r *resolver) open(n *node) *scope {
	s := &scope{parent: r.scope, node: n, variables: map[string]*variable{}}
	if r.scope != nil {
		s.function, s.strict = r.scope.function, r.scope.strict
	}
	r.scope, r.scopes[n] = s, s
	return s
}

func (r *resolver) close() { r.scope = r.scope.parent }

func (s *scope) add(name, kind string) *variable {
	v := &variable{name: name, kind: kind, scope: s}
	s.variables[name], s.order = v, append(s.order, v)
	return v
}

// declare adds the names in a target to the innermost scope. They get their values at the end of declaration.
func (r *resolver) declare(target *node, kind string, declaration *node) {
	eachTarget(target, func(n *node) {
		if n.Kind != syntax.NameNode {
			fault.Raise(fault.Invalid, n.Line, "%s cannot be declared, because it is not a name", syntax.Shorten(n.Source))
		}
		v := r.scope.variables[n.Text]
		if v == nil {
			v = r.scope.add(n.Text, kind)
			v.ready = declaration.Offset + len(declaration.Source)
		} else if v.isLexical() || kind != "var" && kind != "function" && declaration.Kind != functionNode {
			refuseSecond(n)
		}
		if v.isLexical() && target != n && mentions(target, syntax.AssignNode) { // A default may use the names before it.
			v.ready, v.inCell = 0, true
		}
	})
}

func refuseSecond(name *node) {
	fault.Raise(fault.Invalid, name.Line, "%s is declared twice; leave out the second let, const or var, or choose another name", name.Text)
}

// declareInner adds the functions, classes and variables that belong to the innermost block.
func (r *resolver) declareInner(statements ...*node) {
	for _, n := range statements {
		switch {
		case n == nil:
		case n.Kind == groupNode, n.Kind == labelNode:
			r.declareInner(n.Kids...)
		case n.Kind == caseNode:
			first := len(r.scope.order)
			r.declareInner(n.Kids[1])
			for _, v := range r.scope.order[first:] {
				v.inCell = true
			}
		case n.Kind == declarationNode && n.Text != "var":
			r.declare(n.Kids[0], n.Text, n)
			if n.Text == "function" {
				r.scope.hoisted = append(r.scope.hoisted, n)
			}
		}
	}
}

// body resolves the statements of a function or of the file.
func (r *resolver) body(body *node) {
	s := r.scope
	if len(body.Kids) > 0 && body.Kids[0].Kind == expressionNode && body.Kids[0].Kids[0].Text == "use strict" {
		s.strict = true
	}
	r.declareInner(body.Kids...)
	syntax.Walk(body, func(n *node) bool {
		// Outside strict mode, a function in a block is also a var of the function around it.
		if n.Kind == declarationNode && (n.Text == "var" || n.Text == "function" && !s.strict && s.variables[n.Kids[0].Text] == nil) {
			r.declare(n.Kids[0], "var", n)
		}
		return n.Kind >= declarationNode
	})
	r.visit(body.Kids...)
}

func (r *resolver) function(n *node) {
	if name := n.Kids[2]; name != nil {
		r.open(name).add(name.Text, "own")
		defer r.close()
	}
	s := r.open(n)
	defer r.close()
	s.function = s
	for _, parameter := range n.Kids[0].Kids {
		r.declare(parameter, "parameter", n)
	}
	if n.Kids[1] == nil {
		fault.Raise(fault.Invalid, n.Line, "this function has no body")
	}
	r.body(n.Kids[1])
	r.visit(n.Kids[0])
}

func (r *resolver) visit(nodes ...*node) {
	r.depth++
	stack.Descend(r.depth)
	for _, n := range nodes {
		if n != nil {
			r.node(n)
		}
	}
	r.depth--
}

func (r *resolver) node(n *node) {
	switch n.Kind {
	case syntax.NameNode:
		r.variables[n] = r.find(n.Text)
	case functionNode, arrowNode, methodNode, constructorNode:
		r.function(n)
	case classNode:
		s := r.open(n)
		s.strict, s.variables[n.Text] = true, s.add(className, "const")
		s.order[0].inCell = true
		r.visit(n.Kids...)
		r.close()
	case blockNode, forNode, forEachNode, catchNode:
		r.pause()
		if n.Kind == forEachNode {
			r.visit(n.Kids[1])
		}
		r.open(n)
		r.declareInner(n.Kids...)
		if n.Kind == forEachNode {
			r.visit(n.Kids[0], n.Kids[2])
			r.noteAssigned(n.Kids[0])
		} else {
			r.visit(n.Kids...)
		}
		r.close()
	default:
		r.visit(n.Kids...)
		if n.Kind == syntax.AssignNode || n.Kind == updateNode {
			r.noteAssigned(n.Kids[0])
		} else if n.Kind == declarationNode && n.Text == "var" {
			eachTarget(n.Kids[0], func(name *node) {
				if r.variables[name].isLexical() {
					refuseSecond(name)
				}
			})
		}
	}
}

func (r *resolver) noteAssigned(target *node) {
	eachTarget(target, func(n *node) {
		if v := r.variables[n]; v != nil {
			v.assigned = true
		}
	})
}

// find returns the variable that a name stands for in the innermost scope.
func (r *resolver) find(name string) *variable {
	for s := r.scope; s != nil; s = s.parent {
		v := s.variables[name]
		if v == nil && s == s.function && s.node.Kind != arrowNode && (name == thisName || name == "arguments" && s.parent != nil) {
			v = s.add(name, name)
		}
		if v != nil {
			v.inCell = v.inCell || s.function != r.scope.function
			return v
		}
	}
	if r.undeclared[name] == nil {
		r.undeclared[name] = &variable{name: name, kind: "undeclared"}
	}
	return r.undeclared[name]
}
