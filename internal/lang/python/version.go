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

// versions is what a file shows of its version.
type versions struct {
	python3     bool // it uses something that Python 2 lacks
	oldTemplate bool // it has class Solution(object), as LeetCode's Python 2 does

	// The first syntax in it that Python 3 lacks.
	oldLine   int
	oldSyntax string
}

func (v *versions) needsPython2(line int, what string) {
	if v.oldLine == 0 {
		v.oldLine, v.oldSyntax = line, what
	}
}

// version decides which Python the file is for. Globals are the names that it defines itself.
func (v *versions) version(source string, tokens []syntax.Token, globals names) version {
	oldNames := false
	for i, t := range tokens {
		if t.Kind == syntax.Name && !globals[t.Text] {
			oldNames = oldNames || syntax.HasWord("xrange maxint raw_input iteritems itervalues iterkeys has_key izip imap", t.Text)
			v.python3 = v.python3 || syntax.HasWord("lru_cache typing dataclass", t.Text) ||
				i > 0 && syntax.HasWord("@cache .inf", tokens[i-1].Text+t.Text)
		}
	}
	switch {
	case v.python3 && v.oldLine > 0:
		fault.Raise(fault.Invalid, v.oldLine, "Python 3 does not allow %s", v.oldSyntax)
	case v.python3:
	case v.oldLine > 0 || oldNames:
		return python2
	case v.oldTemplate || strings.Contains(source, "# @param"): // as in LeetCode's first template
		return eitherPython
	}
	return python3
}
