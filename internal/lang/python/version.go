package python

import (
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// version is the Python that a file is written for.
type version uint8

const (
	python3 version = iota
	python2
	eitherPython // runs as Python 3, and is unsupported where the two differ
)

// needsPython2 notes syntax that Python 3 lacks.
func (p *parser) needsPython2(line int, what string) {
	if p.notPython3 == nil {
		p.notPython3 = &fault.Error{Kind: fault.Invalid, Line: line, Message: "Python 3 does not allow " + what}
	}
}

// findVersion decides which Python the file is for. A name that it defines itself shows nothing.
func (p *parser) findVersion() version {
	defined, oldNames := map[string]bool{}, false
	for i, t := range p.Tokens[min(1, len(p.Tokens)):] {
		if before := p.Tokens[i].Text; t.Text == "=" {
			defined[before] = true
		} else if before == "def" {
			defined[t.Text] = true
		}
	}
	for i, t := range p.Tokens {
		if t.Kind == syntax.Name && (!defined[t.Text] || strings.HasSuffix(p.Source[:t.Offset], "sys.") || strings.HasSuffix(p.Source[:t.Offset], "math.")) {
			oldNames = oldNames || syntax.HasWord("xrange maxint raw_input iteritems itervalues iterkeys has_key izip imap", t.Text)
			p.python3 = p.python3 || syntax.HasWord("lru_cache typing dataclass", t.Text) ||
				i > 0 && syntax.HasWord("@cache .inf", p.Tokens[i-1].Text+t.Text)
		}
	}
	switch {
	case p.python3 && p.notPython3 != nil:
		panic(p.notPython3)
	case p.python3:
	case p.notPython3 != nil || oldNames:
		return python2
	case p.oldTemplate || strings.Contains(p.Source, "# @param"): // as in LeetCode's first template
		return eitherPython
	}
	return python3
}
