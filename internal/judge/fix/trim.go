package fix

import "slices"

// trimmed is the source with spaces in place of the functions that take no part in a run, such as
// the other solutions that a file often holds. Compiling is most of a search, and this shortens it.
func (p *program) trimmed() string {
	type function struct {
		span
		name string
		used bool
	}
	var functions []function
	for i := range p.tokens {
		if p.word(i) != "(" || !p.isName(i-1) || p.indents || !p.outsideFunctions(i) {
			continue
		}
		body := p.group(i).to
		if p.word(body) != "{" {
			continue
		}
		f := function{span: span{i, p.group(body).to}, name: p.word(i - 1)}
		for f.from > 0 && !oneOf(p.word(f.from-1), "; { } :") && p.line(f.from-1) >= p.line(i)-1 {
			f.from--
		}
		for at := body; at < f.to; at++ {
			f.used = f.used || p.function[p.line(at)] != ""
		}
		functions = append(functions, f)
	}
	// A function that did not run is kept if one that is kept names it, and none of that name ran.
	ran := slices.Clone(functions)
	for grew := true; grew; {
		grew = false
		for i, f := range functions {
			names := func(caller function) bool {
				return caller.used && slices.ContainsFunc(p.tokens[caller.from:caller.to], func(t token) bool { return t.Text == f.name })
			}
			replaced := slices.ContainsFunc(ran, func(other function) bool { return other.used && other.name == f.name })
			if !f.used && !replaced && slices.ContainsFunc(functions, names) {
				functions[i].used, grew = true, true
			}
		}
	}
	text := []byte(p.source)
	for _, f := range functions {
		for at := p.start(f.from); !f.used && at < p.stop(f.to); at++ {
			if text[at] != '\n' {
				text[at] = ' '
			}
		}
	}
	return string(text)
}
