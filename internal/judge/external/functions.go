package external

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
	"dungeongame/solver"
)

// A declaration is a function that was found by its tokens alone, because the engine may be unable to read the code.
type declaration struct {
	lang.Function
	types    string // of its parameters
	isStatic bool
}

// callOf chooses the function to judge, and writes the driver's call of it. If there
// is none the call is "0", so that the toolchain can still report a syntax error.
func callOf(language lang.Language, source string, tokens []lang.Token, choice string) (judge.Entry, string) {
	declarations := declarationsOf(language, source, tokens)
	var functions []*lang.Function
	for _, d := range declarations {
		// Where there are no types, a helper such as clamp(x) may be taken for the solution.
		isHelper := choice == "" && d.Name != judge.Function && !d.takesTable() && slices.ContainsFunc(declarations, func(other *declaration) bool {
			return other.takesTable() && !slices.Contains(d.Calls, other.Name)
		})
		if !isHelper {
			functions = append(functions, &d.Function)
		}
	}
	entry, found := judge.ChooseEntry(functions, choice)
	if !found {
		return entry, "0"
	}
	d := declarations[slices.IndexFunc(declarations, func(d *declaration) bool { return d.Line == entry.Line && d.Name == entry.Name })]
	grid := "driverGrid"
	if language == lang.Java && strings.Contains(d.types, "List") {
		grid = "lists(driverGrid)"
	} else if language == lang.CPP && !strings.Contains(d.types, "<") && strings.Contains(d.types, "*") {
		grid = "driverPointers"
	}
	var arguments []string
	oneByTwo, _ := solver.New([][]int{{0, 0}})
	for _, argument := range entry.Arguments(oneByTwo) {
		size, _ := argument.(int)
		arguments = append(arguments, [...]string{grid, "driverRows", "driverColumns"}[size])
	}
	object := ""
	switch {
	case language == lang.Java:
		object = "new " + cmp.Or(d.Class, "Solution") + "()."
	case d.Class == "":
	case language == lang.CPP: // an object with large arrays would not fit on the stack
		object = "std::make_unique<" + d.Class + ">()->"
	case language == lang.Python:
		object = d.Class + "()."
	case d.isStatic:
		object = d.Class + "."
	default:
		object = "new " + d.Class + "()."
	}
	return entry, object + d.Name + "(" + strings.Join(arguments, ", ") + ")"
}

// declarationsOf lists the functions that are inside no other function.
func declarationsOf(language lang.Language, source string, tokens []lang.Token) (all []*declaration) {
	var class lang.Token // the name of the class that is open
	for i, level := range levels(language, source, tokens) {
		t, before := tokens[i], textAt(tokens, i-1)
		if level == 0 && (t.Text == "}" || language == lang.Python && t.Text == "def") {
			class = lang.Token{}
		}
		if t.Kind != syntax.Name {
			continue
		}
		if level == 0 && (before == "class" || before == "struct") && language != "go" {
			class = t
		} else if level > 1 || level == 1 && class.Text == "" {
			if len(all) > 0 {
				all[len(all)-1].addUse(t.Text, textAt(tokens, i+1))
			}
		} else if d := declaredAt(language, tokens, i); d != nil {
			if level == 1 {
				d.Class, d.ClassLine = class.Text, class.Line
			}
			all = append(all, d)
		}
	}
	return all
}

// addUse notes a name in the function's body, and the token after it.
func (d *declaration) addUse(name, next string) {
	if i := slices.Index(d.Parameters, lang.Parameter{Name: name}); i >= 0 && next == "[" {
		d.Parameters[i].Shape = lang.Table
	} else if next == "(" {
		d.Calls = append(d.Calls, name)
	}
}

func (d *declaration) takesTable() bool {
	return slices.ContainsFunc(d.Parameters, func(p lang.Parameter) bool { return p.Shape == lang.Table })
}

// levels gives each token the number of blocks around it.
func levels(language lang.Language, source string, tokens []lang.Token) (all []int) {
	depth, indents := 0, []int{0}
	for i, t := range tokens {
		if language == lang.Python && depth == 0 && (i == 0 || t.Line > tokens[i-1].Line) {
			indent := t.Offset - 1 - strings.LastIndexByte(source[:t.Offset], '\n')
			indents = append(slices.DeleteFunc(indents, func(outer int) bool { return outer >= indent }), indent)
		}
		depth = max(0, depth+nesting(t))
		all = append(all, depth+len(indents)-1)
	}
	return all
}

func nesting(t lang.Token) int {
	switch t.Text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// closing is the index of the bracket that closes the one at an index, or -1.
func closing(tokens []lang.Token, at int) int {
	for depth := 0; at < len(tokens); at++ {
		depth += nesting(tokens[at])
		if depth == 0 {
			return at
		}
	}
	return -1
}

// declaredAt is the function whose name is at an index, or nil.
func declaredAt(language lang.Language, tokens []lang.Token, at int) *declaration {
	before, open := textAt(tokens, at-1), at+1
	d := &declaration{Function: lang.Function{Name: tokens[at].Text, Line: tokens[at].Line}, isStatic: before == "static"}
	assigned := (language == lang.JavaScript || language == lang.TypeScript) && textAt(tokens, open) == "=" && before != "."
	if assigned {
		open++
		if textAt(tokens, open) == "function" {
			open += 1 + max(0, slices.IndexFunc(tokens[open+1:], func(t lang.Token) bool { return t.Text == "(" }))
		} else if textAt(tokens, open+1)+textAt(tokens, open+2) == "=>" || textAt(tokens, open+1) == "=>" {
			d.addParameter(language, tokens[open:open+1])
			return d
		}
	}
	end := closing(tokens, open)
	if textAt(tokens, open) != "(" || end < 0 {
		return nil
	}
	switch after := textAt(tokens, end+1); {
	case language == lang.Python && before != "def", language == "go" && before != "func", d.Name == "main":
		return nil
	case language == lang.Python, language == "go", assigned && strings.HasPrefix(after, "="), language == lang.TypeScript && after == ":":
	case !slices.Contains([]string{"{", "const", "noexcept", "throws", "->"}, after):
		return nil
	}
	if before == "void" {
		d.Result = machine.Other
	}
	start, depth := open+1, 0
	for i := start; i <= end; i++ {
		depth += nesting(tokens[i]) + strings.Count(tokens[i].Text, "<") - strings.Count(tokens[i].Text, ">")
		if i == end || depth == 0 && tokens[i].Text == "," {
			d.addParameter(language, tokens[start:i])
			start = i + 1
		}
	}
	return d
}

// addParameter leaves out self, and a parameter that has a default value.
func (d *declaration) addParameter(language lang.Language, tokens []lang.Token) {
	var text string
	var names []string
	for _, t := range tokens {
		text += t.Text + " "
		if t.Kind == syntax.Name {
			names = append(names, t.Text)
		}
	}
	if len(names) == 0 || strings.Contains(text, "=") || language == lang.Python && (names[0] == "self" || names[0] == "cls") {
		return
	}
	p := lang.Parameter{Name: names[0]}
	if language == lang.Java || language == lang.CPP {
		p.Name = names[len(names)-1]
	}
	if depth := strings.Count(text, "[") + strings.Count(text, "<") + strings.Count(text, "*"); depth > 1 {
		p.Shape = lang.Table
	} else if depth == 1 && language != lang.Python {
		p.Shape = lang.Numbers
	} else if strings.Contains(" "+text, " int ") && depth == 0 {
		p.Shape = lang.Number
	}
	d.Parameters, d.types = append(d.Parameters, p), d.types+text
}
