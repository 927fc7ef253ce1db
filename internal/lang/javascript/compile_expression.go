package javascript

import (
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// KnownValue implements script.Language.
func (c *compiler) KnownValue(n *node) (value, bool) {
	switch {
	case n.Kind == syntax.NumberNode:
		f, _ := parseNumber(n.Text)
		return number(f), true
	case n.Kind == syntax.UnaryNode && n.Text == "-" && n.Kids[0].Kind == syntax.NumberNode:
		f, _ := parseNumber(n.Kids[0].Text)
		return number(-f), true
	case n.Kind == syntax.StringNode:
		return stringValue(n.Text), true
	case n.Kind == noResultNode:
		return c.undefined(noResult, c.Name, n.Line), true
	case n.Kind == syntax.LibraryNode, c.InLibrary && c.IsLibraryName(n):
		return library.Get(n.Text), true
	case c.IsLibraryName(n):
		return libraryValue("", n.Text)
	case n.Kind == syntax.MemberNode && c.IsLibraryName(n.Kids[0]) && n.Kids[0].Text != thisName:
		return libraryValue(n.Kids[0].Text, n.Text)
	}
	return value{}, false
}

// Operator implements script.Language.
func (c *compiler) Operator(symbol string) machine.Operator {
	name, isMember := strings.CutPrefix(symbol, ".")
	name, assigns := strings.CutSuffix(name, "=")
	if !isMember && operators[symbol] != nil {
		return operators[symbol]
	} else if !isMember {
		return operators[name]
	}
	key := machine.Share(stringValue(name))
	switch {
	case assigns:
		return func(m *vm, object, v value) value {
			set(m, object, key, v)
			m.NoteWrite(object, key, v)
			return v
		}
	case name == "length":
		return func(m *vm, object, _ value) value { return getLength(m, object, key) }
	}
	return func(m *vm, object, _ value) value { return get(m, object, key) }
}

// WriteEffect implements script.Language.
func (c *compiler) WriteEffect(n *node) {
	if n.Kind != sequenceNode && n.Kind != postfixNode {
		c.Compiler.WriteEffect(n)
		return
	}
	for _, kid := range n.Kids {
		c.WriteEffect(kid)
	}
}

// WriteExpression implements script.Language.
func (c *compiler) WriteExpression(n *node, result register) {
	switch n.Kind {
	case syntax.CallNode:
		c.call(n, result)
	case syntax.FunctionNode:
		c.closure(n, result)
	case classNode:
		c.InScope(n, func() { c.class(n, result) })
	case objectNode:
		object := c.Temps(1)
		c.Native(object, object, 0, func(m *vm, _ []value) value { return newObject(m) })
		for _, part := range n.Kids {
			c.property(part, object)
		}
		c.Move(result, object)
	case nullishNode:
		r := c.Values(n.Kids[:1])
		c.unlessDecided("??=", r, func() { c.Into(n.Kids[1], r) })
		c.Move(result, r)
	case lazyNode:
		source := n.Kids[0].Kids[1]
		r, target := c.Temps(1), c.Refer(n.Kids[0].Kids[0], source)
		c.Move(r, c.Load(target, r))
		c.unlessDecided(n.Text, r, func() {
			c.Into(source, r)
			c.Save(target, r)
		})
		c.Move(result, r)
	case postfixNode:
		step := n.Kids[0]
		old, r, target := c.Temps(1), c.RegisterFor(step.Kids[0]), c.Refer(step.Kids[0], nil)
		c.Apply("-", n, old, c.Load(target, old), c.Constant(value{}))
		c.Apply("-", n, r, old, c.Value(step.Kids[1]))
		c.Save(target, r)
		c.Move(result, old)
	case sequenceNode:
		last := len(n.Kids) - 1
		c.WriteEffect(&node{Kind: sequenceNode, Kids: n.Kids[:last]})
		c.Into(n.Kids[last], result)
	case chainNode:
		outer, end := c.chainEnd, c.NewLabel()
		c.chainEnd = c.NewLabel()
		c.Into(n.Kids[0], result)
		c.Jump(end)
		c.Place(c.chainEnd)
		c.Move(result, c.Constant(c.undefined(noValue, n.Source, n.Line)))
		c.Place(end)
		c.chainEnd = outer
	case optionalNode:
		c.Move(result, c.endChainIfMissing(c.Value(n.Kids[0])))
	default:
		if n.Kind == syntax.UnaryNode && n.Text == "typeof" && n.Kids[0].Kind == syntax.NameNode && c.Variables[n.Kids[0]].Kind == "" {
			c.Write(machine.Apply, n, result, c.Constant(stringValue(n.Kids[0].Text)), 0, typeOfUndeclared)
		} else {
			c.Compiler.WriteExpression(n, result)
		}
	}
}

func (c *compiler) endChainIfMissing(r register) register {
	c.JumpIf(machine.Branch, machine.Equal, r, c.Constant(machine.Null), c.chainEnd, operators["=="])
	return r
}

// unlessDecided writes the right side of &&=, ||=, ??= or a default's =. It is skipped if r already has the result.
func (c *compiler) unlessDecided(operator string, r register, write func()) {
	end := c.NewLabel()
	switch operator {
	case "=":
		c.JumpIf(machine.Branch, machine.Less|machine.Greater, r, c.Constant(undefined), end, operators["!=="])
	case "??=":
		c.JumpIf(machine.Branch, machine.Less|machine.Greater, r, c.Constant(machine.Null), end, operators["!="])
	default:
		c.JumpIf(machine.Test, machine.When(operator == "||="), r, 0, end, nil)
	}
	write()
	c.Place(end)
}

func (c *compiler) call(n *node, result register) {
	callee, args, first := n.Kids[0], n.Kids[1:], c.Temps(0)
	known, _ := c.KnownValue(callee)
	member := callee
	if callee.Kind == optionalNode {
		member = callee.Kids[0]
	}
	switch isPlain := script.ArePlain(args); {
	case isPlain && len(args) >= 2 && (known == library.Get("Math.min") || known == library.Get("Math.max")):
		c.Fold(callee.Text, n, result)
	case known.Tag() == builtinTag && isCallable(known):
		b := known.Object.Data.(*builtin)
		c.Gather(n, result, first, args, func(m *vm, args []value) value { return b.call(m, undefined, args) })
		if callee.Kind == syntax.LibraryNode && len(args) > 0 {
			n = args[0]
		}
		c.About(n)
	case member.Kind == syntax.MemberNode || member.Kind == syntax.IndexNode:
		this := c.Temps(2) + 1
		reference := c.Refer(member, nil)
		c.Move(this, reference.Container)
		c.Load(reference, first)
		c.Release(this + 1)
		if member != callee {
			c.endChainIfMissing(first)
		}
		for _, arg := range args {
			c.callbacks[arg] = true
		}
		c.Gather(n, result, first, args, func(m *vm, values []value) value { return call(m, values[0], values[1], values[2:]) })
		c.About(callee)
	case isPlain:
		c.Write(machine.Call, callee, result, c.Values(n.Kids), int32(len(args)), nil)
	default:
		c.Gather(n, result, first, n.Kids, func(m *vm, values []value) value { return call(m, values[0], undefined, values[1:]) })
		c.About(callee)
	}
}

// closure makes a function value. Its last item is for its properties.
func (c *compiler) closure(n *node, result register) {
	own := n.Kids[2]
	c.InScope(own, func() {
		c.Closure(n, result, []*node{{Kind: syntax.NumberNode, Text: "0"}})
		if own != nil {
			c.Set(c.Scopes[own].Order[0], result)
		}
	})
}

// property adds a property to an object, or a method to a class or its prototype.
func (c *compiler) property(part *node, object register) {
	first, modifiers := c.Temps(1), part.Text
	c.Move(first, object)
	switch {
	case part.Kind == syntax.SpreadNode:
		c.Gather(part, first, first, part.Kids, func(m *vm, args []value) value { return call(m, library.Get("Object.assign"), undefined, args) })
	case modifiers == "=":
		fault.Raise(fault.Invalid, part.Line, "a property gets its value with a colon, not with =")
	default:
		c.Gather(part, first, first, part.Kids, func(m *vm, args []value) value { return define(m, modifiers, args[0], args[1], args[2]) })
	}
	c.Release(first)
}

func (c *compiler) class(n *node, result register) {
	class := n.Kids[2].Kids[0]
	for _, part := range n.Kids {
		switch {
		case part.Kind == declarationNode:
			c.Store(part, c.Value(part.Kids[1]))
		case part.Kind != propertyNode:
			c.Value(part)
		case syntax.HasWord(part.Text, "static"):
			c.property(part, c.Value(class))
		default:
			c.property(part, c.Value(&node{Kind: syntax.MemberNode, Text: "prototype", Kids: []*node{class}}))
		}
	}
	c.Into(class, result)
}
