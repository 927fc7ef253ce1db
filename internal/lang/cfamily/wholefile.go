package cfamily

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// A real compiler refuses a file for a mistake anywhere in it, so the parts that
// cannot run are checked too.

// note keeps err if it is a mistake that the real compiler refuses, or may be one.
func (c *checker) note(err *fault.Error) {
	if err != nil && (err.Kind == fault.Invalid || err.Class == parse.Doubt) {
		c.mistakes = append(c.mistakes, err)
	} else if err != nil && !c.scope.library && len(c.program.Notes) == 0 {
		c.program.Note("Line %d uses something that the judge lacks, so whether it compiles was not checked.", err.Line)
	}
}

func (c *checker) noteAt(line int, format string, args ...any) {
	c.note(&fault.Error{Kind: fault.Invalid, Line: line, Message: fmt.Sprintf(format, args...)})
}

// survey notes what must be known of n before the file is checked.
func (c *checker) survey(n *node) {
	c.pause()
	if n.Has(parse.Certain) {
		c.note(n.Fault())
	}
	c.hasOperators = c.hasOperators || n.Kind == parse.Function && strings.HasPrefix(n.Text, "operator") && n.Text != "operator()"
	c.hasWildcards = c.hasWildcards || n.Has(parse.Wildcard)
	if (n.Kind == parse.Class || n.Kind == parse.Typedef || n.Has(parse.Tagged)) && c.firstOfType[n.Text] == nil {
		c.firstOfType[n.Text] = n
	}
	for _, base := range n.Bases {
		c.extended[base.Text] = true
	}
	if n.Kind == parse.New && n.Body != nil {
		c.extended[n.Type.Text] = true
	}
	for _, member := range n.List {
		if n.Kind == parse.Class && member.Kind == parse.Function && (member.Has(parse.Friend) || n.Has(parse.Namespace)) {
			c.foundByArguments[member.Text] = true
		}
	}
}

// attempt runs a check at the line of n in the scope s, and notes its mistake.
func (c *checker) attempt(n *node, s *scope, check func()) {
	defer c.within(s)()
	c.note(fault.Catch(func() {
		defer c.enter(n)()
		check()
	}))
}

// replacedClasses returns the classes that the file declares again later. Each is an earlier attempt.
func replacedClasses(list []*node) (replaced []*node) {
	for i, n := range list {
		isTwin := func(other *node) bool {
			return other.Kind == parse.Class && !other.Has(parse.Namespace) && other.Text == n.Text
		}
		if isTwin(n) && slices.ContainsFunc(list[i+1:], isTwin) {
			replaced = append(replaced, n)
		}
	}
	return replaced
}

// reportMistakes raises the first mistake, or else the first doubt. One in an earlier attempt is raised only when that is called.
func (c *checker) reportMistakes() {
	slices.SortStableFunc(c.mistakes, func(a, b *fault.Error) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), a.Line-b.Line) })
	first := map[*node]*fault.Error{} // in each attempt
	for _, err := range slices.Backward(c.mistakes) {
		first[c.attemptAt(err.Line)] = err
	}
	if first[nil] != nil {
		panic(first[nil])
	}
	for _, entry := range c.program.Entries {
		if err := first[c.attemptAt(entry.Line)]; err != nil && entry.Call != nil {
			entry.Call = func(*machine.Machine, []value) value { panic(new(*err)) }
		}
	}
}

func (c *checker) attemptAt(line int) *node {
	for _, n := range c.replaced {
		if n.Line <= line && line <= n.LastLine {
			return n
		}
	}
	return nil
}

// checkUnreached checks the declarations of the file, and the code that no entry reaches.
// As in a real compiler, a template is checked only where it is used.
func (c *checker) checkUnreached() {
	c.checkMembersOf(c.file, nil)
	for classes, checked := 0, 0; classes < len(c.ownClasses) || checked < len(c.classes); c.checkReachable() {
		for ; classes < len(c.ownClasses); classes++ {
			if s := c.ownClasses[classes]; s.node.Generics == nil || !c.templates {
				c.attempt(s.node, s.scope, func() { c.classOf(c.typeOf(s, nil)) })
			}
		}
		for ; checked < len(c.classes); checked++ {
			if k := c.classes[checked]; !k.failed && !k.isLambda && !(c.templates && k.isInTemplate()) {
				c.checkMembersOf(k.scope, k)
				c.attempt(k.t.decl.node, k.scope, func() { c.checkClass(k) })
			}
		}
	}
	c.checkReachable()
}

func (k *class) isInTemplate() bool {
	return len(k.t.args) > 0 || k.t.decl.owner != nil && k.t.decl.owner.isInTemplate()
}

// checkMembersOf checks what a file or the class k declares in the scope s.
func (c *checker) checkMembersOf(s *scope, k *class) {
	for _, n := range s.imports {
		c.attempt(n, s, func() { c.checkImport(n) })
	}
	for _, n := range s.assertions {
		c.checkAssertion(n, s)
	}
	for _, name := range slices.Sorted(maps.Keys(s.names)) {
		switch member := s.names[name]; {
		case member.methods != nil:
			for i, f := range member.methods {
				c.attempt(f.node, s, func() { c.checkMethod(f, member.methods[:i]) })
			}
		case member.node == nil || member.node.Generics != nil && c.templates:
		case member.node.Kind == parse.Typedef:
			c.attempt(member.node, s, func() { c.typeOf(member, nil) })
		case member.node.Kind == parse.Variable:
			c.attempt(member.node, s, func() { c.checkField(member, k) })
		}
	}
}

// checkAssertion notes a static_assert that certainly fails.
func (c *checker) checkAssertion(n *node, s *scope) {
	c.attempt(n, s, func() {
		if truth, known := truthOf(c.condition(n.Condition)); known && !truth {
			c.invalid("the condition of this static_assert is false")
		} else if !known && c.isVariable(n.Condition) {
			c.invalid("static_assert needs a constant; assert checks a condition while the code runs")
		}
	})
}
