package javascript

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// signature is the Data of a compiled function. Its registers start with the named
// parameters, and then have the rest, arguments and this if it uses them.
type signature struct {
	kind                             syntax.NodeKind
	named                            []origin // why each is undefined, if it is not given
	hasRest, hasArguments, takesThis bool
	strict                           bool
}

func (c *compiler) begin(name string, s *scope) {
	c.function = &function{Builder: machine.NewBuilder(name, s.node.Line), top: s, cells: map[*variable]register{}}
	c.Hidden, c.Data = c.inLibrary, &signature{kind: s.node.Kind, strict: s.strict}
}

// functionCode compiles a function, and returns the variables that it captures.
func (c *compiler) functionCode(n *node) (*machine.Function, []*variable) {
	outer, s, parameters, body := c.function, c.scopes[n], n.Kids[0].Kids, n.Kids[1]
	defer func() { c.function = outer }()
	c.begin(cmp.Or(n.Text, "<anonymous>"), s)
	c.Inline = c.callbacks[n] && body.Kind == groupNode // as in rows.map(() => …)

	// given holds the variable that each register starts with, or nil for a pattern.
	sig := c.Data.(*signature)
	var given []*variable
	for _, parameter := range parameters {
		if parameter.Kind == spreadNode {
			sig.hasRest = true
		} else {
			sig.named = append(sig.named, c.origin(noArgument, parameter.Source, n.Line))
		}
		given = append(given, c.variables[parameter])
	}
	if v := s.variables["arguments"]; v != nil && v.kind == "arguments" {
		sig.hasArguments, given = true, append(given, v)
	}
	if v := s.variables[thisName]; v != nil {
		sig.takesThis, given = true, append(given, v)
	}
	for _, v := range given {
		if v == nil {
			c.Variable("", false)
		} else {
			v.register = c.Variable(v.name, v.inCell)
		}
	}
	c.Params, c.Special = len(given), len(given) > len(sig.named) || n.Kind == constructorNode
	for _, v := range s.order {
		if isGiven := slices.Contains(given, v); isGiven && v.inCell {
			c.Operate(machine.Apply, v.register, v.register, 0, newCell)
		} else if !isGiven && v.kind == "parameter" {
			c.allocate(v, c.Constant(undefined))
		}
	}
	c.start(s)
	for i, parameter := range parameters {
		if parameter.Kind == spreadNode {
			c.store(parameter.Kids[0], register(i), true)
		} else if given[i] == nil {
			c.store(parameter, register(i), true)
		}
	}
	if sig.hasArguments && !s.strict && slices.ContainsFunc(given, func(v *variable) bool { return v != nil && v.assigned }) {
		c.Refuse("arguments in a function that assigns to its parameters")
	}
	c.statements(body.Kids...)
	c.Return(c.undefined(noResult, c.Name, body.Line+strings.Count(body.Source, "\n")))
	return c.Finish(), c.captured
}

// closure makes a function value. Its items are its captures, and then its properties.
func (c *compiler) closure(n *node, result register) {
	var own *variable
	if name := n.Kids[2]; name != nil && c.scopes[name].order[0].inCell {
		own = c.scopes[name].order[0]
		c.allocate(own, c.Constant(machine.Unset))
	}
	code, captured := c.functionCode(n)
	first := c.Temps(len(captured) + 1)
	for i, v := range captured {
		c.Move(first+register(i), c.cell(v))
	}
	c.Move(first+register(len(captured)), c.Constant(value{}))
	c.Native(result, first, len(captured)+1, func(m *vm, items []value) value {
		v := m.NewList(machine.Func, items...)
		v.Object.Data = code
		return v
	})
	if own != nil {
		c.Emit(machine.Store, own.register, result, 0)
	}
}

func (c *compiler) class(n *node, result register) {
	c.inScope(n, func() {
		class := c.Temps(0)
		parts := []*node{n.Kids[classConstructor], n.Kids[classFields], n.Kids[classBase]}
		parts[0].Text = n.Text
		if len(parts[1].Kids[1].Kids) == 0 {
			parts[1] = nil
		}
		c.gather(n, class, class, parts, func(m *vm, args []value) value { return newClass(m, args[0], args[1], args[2]) })
		c.Emit(machine.Store, c.scopes[n].order[0].register, class, 0)
		for _, method := range n.Kids[classMethods:] {
			owner := c.Temps(1)
			c.Move(owner, class)
			if !strings.HasPrefix(method.Text, "static") {
				c.Operate(machine.Apply, owner, class, c.Constant(prototypeKey), get)
			}
			c.properties([]*node{method}, owner)
		}
		if statics := n.Kids[classStatics]; len(statics.Kids[1].Kids) > 0 {
			c.Operate(machine.Apply, c.Temps(1), c.value(statics), class, func(m *vm, f, class value) value { return call(m, f, class, nil) })
		}
		c.Move(result, class)
	})
}
