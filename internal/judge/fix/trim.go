package fix

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// leastData is the fewest tokens of a list of numbers that is taken for test data.
const leastData = 100

// trim is the source without its test data and the functions that take no part in a run, such as the
// other solutions that a file often holds. Compiling is most of a search, and this shortens it.
func (s *search) trim(source string) version {
	o, shortest := newOutline(s.code.Language, source), version{source: source}
	try := func(v version) {
		if v.source == shortest.source {
			return
		}
		code := s.compile(v)
		if code != nil && code.Entry.Line == s.code.Entry.Line && s.scored(v, code).behaviour == s.scored(v, s.code).behaviour {
			shortest = v
		}
	}
	try(o.without(nil))
	if o.indents {
		return shortest
	}
	if p := s.study(shortest); p != nil {
		try(o.without(o.unusedFunctions(p.function)))
	}
	return shortest
}

// without leaves out the data, and each span that unused has by its start. Lines keep their numbers.
func (o *outline) without(unused map[int]int) (v version) {
	at := 0
	for i := 0; i < len(o.tokens); i++ {
		part := span{i, unused[i]}
		if o.isData(i - 1) {
			part = o.inside(i - 1)
		}
		if part.to > i {
			v.source += o.source[at:o.start(i)]
			lines := " " + strings.Repeat("\n", strings.Count(o.text(part), "\n"))
			v.restore.splices = append(v.restore.splices, splice{len(v.source), len(v.source) + len(lines), o.text(part)})
			v.source, at, i = v.source+lines, o.stop(part.to), part.to-1
		}
	}
	v.source += o.source[at:]
	return v
}

// isData reports whether token i is a bracket round many numbers, and nothing else.
func (o *outline) isData(i int) bool {
	return i >= 0 && o.partner[i] > i+leastData && !slices.ContainsFunc(o.tokens[i:o.partner[i]], func(t token) bool {
		return t.Kind != syntax.Number && !oneOf(t.Text, "[ ] { } , -")
	})
}

// unusedFunctions gives the end of each function that no run needs, by its first token. running has the lines that ran.
func (o *outline) unusedFunctions(running map[int]string) map[int]int {
	type function struct {
		span
		name string
		used bool
	}
	var functions []function
	for i := range o.tokens {
		if o.word(i) != "(" || !o.isName(i-1) || !o.outsideFunctions(i) {
			continue
		}
		body := o.group(i).to
		if o.word(body) != "{" {
			continue
		}
		f := function{span: span{i, o.group(body).to}, name: o.word(i - 1)}
		for f.from > 0 && !oneOf(o.word(f.from-1), "; { } :") && o.line(f.from-1) >= o.line(i)-1 {
			f.from--
		}
		for at := body; at < f.to; at++ {
			f.used = f.used || running[o.line(at)] != ""
		}
		functions = append(functions, f)
	}
	// A function that did not run is kept if one that is kept names it, and none of that name ran.
	ran := slices.Clone(functions)
	for grew := true; grew; {
		grew = false
		for i, f := range functions {
			names := func(caller function) bool {
				return caller.used && slices.ContainsFunc(o.tokens[caller.from:caller.to], func(t token) bool { return t.Text == f.name })
			}
			replaced := slices.ContainsFunc(ran, func(other function) bool { return other.used && other.name == f.name })
			if !f.used && !replaced && slices.ContainsFunc(functions, names) {
				functions[i].used, grew = true, true
			}
		}
	}
	unused := map[int]int{}
	for _, f := range functions {
		if !f.used {
			unused[f.from] = f.to
		}
	}
	return unused
}
