package fix

import (
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// A style is how a language spells the code that a fix adds. In each pattern, $1 to $3 are its parts.
type style struct {
	and, or, end string
	elseIf       string
	math         string   // before min and max
	returnIf     string   // a condition and a value
	length       string   // of a list
	infinities   []string // the usual one, then one that can be added to
	textKey      string   // a memo's key from two indexes
	copyRow      string
	fill         [3][]string // by rank: a table and a value
	indents      bool        // indentation makes blocks
	nests        bool        // a function may be inside another, and use its variables
}

func styleOf(language lang.Language) style {
	s := style{and: "&&", or: "||", end: ";", elseIf: "else if", math: "Math.", returnIf: "if ($1) return $2;", length: "$1.length", textKey: `$1 + "," + $2`}
	switch language {
	case lang.Python:
		return style{and: "and", or: "or", elseIf: "elif", returnIf: "if $1: return $2", length: "len($1)", infinities: []string{"float('inf')", "10**9"},
			textKey: "($1, $2)", copyRow: "$1[:]", indents: true, nests: true}
	case lang.Java:
		s.infinities, s.copyRow = []string{"Integer.MAX_VALUE", billion}, "$1.clone()"
		s.fill = [3][]string{1: {"Arrays.fill($1, $2);"}, 2: {"for (int[] row : $1) Arrays.fill(row, $2);"}}
	case lang.CPP:
		s.math, s.length, s.infinities = "", "(int)$1.size()", []string{"INT_MAX", billion}
		s.textKey = `to_string($1) + "," + to_string($2)`
		s.fill = [3][]string{1: {"fill(begin($1), end($1), $2);"}, 2: {"memset($1, $2, sizeof($1));", "for (auto& row : $1) fill(begin(row), end(row), $2);"}}
	default: // JavaScript and TypeScript
		s.infinities, s.copyRow, s.nests = []string{"Infinity", "1e9"}, "$1.slice()", true
		s.fill = [3][]string{1: {"$1.fill($2);"}, 2: {"for (const row of $1) row.fill($2);"}}
	}
	return s
}

const billion = "1000000000"

// spell fills a pattern.
func spell(pattern string, parts ...string) string {
	parts = append(parts, "", "")
	return strings.NewReplacer("$1", parts[0], "$2", parts[1], "$3", parts[2]).Replace(pattern)
}

// oneOf reports whether word is one of words, which are separated by spaces.
func oneOf(word, words string) bool { return syntax.HasWord(words, word) }
