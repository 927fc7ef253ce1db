package script

import (
	"maps"
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// Only the top-level statements that a function depends on are run before it is
// called, so tests, examples and input cannot change its result. One that may fail
// is run too, because it would stop the real program.

// Statement is a statement at the top level.
type Statement struct {
	*syntax.Node
	Defines   string          // the name of the function or class, if it is a definition
	Binds     []string        // the variables that it sets
	Uses      map[string]bool // the variables that it uses, also inside its functions
	Functions []*syntax.Node  // the functions and methods that it defines, with their names in Text
	Assigns   []string        // the variables that those set when they are called
	Changes   string          // the variable that it changes a part of, as in Solution.memo = {}
	MayFail   bool            // it uses a name that nothing defines, outside the bodies of its functions
}

// Plan says what is left out of a run.
type Plan struct {
	Skipped   map[*syntax.Node]bool
	TestLines map[string]int // for each variable that a skipped test would have set
}

// tests returns the statements that read input, or call a function like entry,
// directly or through a few other functions.
func (script *Script) tests(entry *machine.Entry) map[*syntax.Node]bool {
	marked := map[string]bool{entry.Name: true}
	for name := range strings.FieldsSeq(script.inputNames) {
		marked[name] = true
	}
	for _, other := range script.program.Entries {
		marked[other.Name] = marked[other.Name] || entry.Resembles(other)
	}
	isMarked := func(n *syntax.Node) bool {
		return (n.Kind == syntax.NameNode || n.Kind == syntax.MemberNode) && marked[n.Text]
	}
	tests := map[*syntax.Node]bool{}
	for range 4 {
		for _, s := range script.Statements {
			for _, f := range s.Functions {
				marked[f.Text] = marked[f.Text] || syntax.Contains(f, isMarked)
			}
			tests[s.Node] = s.Defines == "" && syntax.Contains(s.Node, isMarked)
		}
	}
	return tests
}

// Plan leaves out what a call of entry does not depend on. Definition is the statement that defines it.
func (script *Script) Plan(entry *machine.Entry, definition Statement) Plan {
	plan := Plan{map[*syntax.Node]bool{}, map[string]int{}}
	tests, needed, data := script.tests(entry), map[string]bool{definition.Defines: true}, map[string]bool{}
	bound, withMembers := map[string]bool{}, map[string]bool{} // A class or a function may have data as its members.
	for _, s := range script.Statements {
		plan.Skipped[s.Node] = true
		for _, name := range s.Binds {
			bound[name] = true
			if tests[s.Node] {
				plan.TestLines[name] = s.Line
			} else if s.Defines == "" {
				data[name] = true
			}
		}
		for _, name := range s.Assigns {
			data[name] = true
		}
		syntax.Walk(s.Node, func(n *syntax.Node) bool {
			if n.Kind == syntax.AssignNode && n.Kids[0].Kind == syntax.MemberNode {
				withMembers[changed(n)] = true
			}
			return true
		})
	}
	// touches holds the functions that use a needed variable.
	touches := map[string]bool{}
	for changed := true; changed; {
		changed = false
		for _, s := range script.Statements {
			binds, uses := slices.ContainsFunc(s.Binds, func(name string) bool { return needed[name] }), false
			for name := range s.Uses {
				uses = uses || needed[name] && (data[name] || bound[name] && withMembers[name]) || touches[name]
			}
			changes := needed[s.Changes] && bound[s.Changes]
			if uses && len(s.Functions) == 1 && s.Functions[0].Text == s.Defines && !touches[s.Defines] {
				touches[s.Defines], changed = true, true
			}
			switch {
			case !plan.Skipped[s.Node]:
				continue
			case s.Node == definition.Node, s.MayFail && !tests[s.Node]:
			case s.Defines != "":
				if !binds && !changes || s.Defines == definition.Defines && s.Line > definition.Line {
					continue
				}
			case s.Changes == definition.Defines && slices.Contains(s.Binds, definition.Defines): // as in f = cache(f)
			case tests[s.Node] || !binds && !uses && !changes:
				continue
			}
			plan.Skipped[s.Node], changed = false, true
			maps.Copy(needed, s.Uses)
			for _, name := range s.Binds {
				needed[name] = true
			}
		}
	}
	return plan
}

// changed returns the variable that a statement assigns to, assigns to a part of, or calls a method of. It may be "".
func changed(target *syntax.Node) string {
	if target.Kind == syntax.AssignNode || target.Kind == syntax.CallNode && target.Kids[0].Kind == syntax.MemberNode {
		target = target.Kids[0]
	}
	for target.Kind == syntax.MemberNode || target.Kind == syntax.IndexNode {
		target = target.Kids[0]
	}
	if target.Kind != syntax.NameNode {
		return ""
	}
	return target.Text
}

// CheckNotSetByTest refuses a variable that has no value because a test was skipped.
func (p Plan) CheckNotSetByTest(m *machine.Machine, name string) {
	if line := p.TestLines[name]; line > 0 {
		m.Raise(fault.Unsupported, "%s gets its value on line %d, which reads input or tests the solution, and is not run", name, line)
	}
}
