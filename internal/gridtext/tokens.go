package gridtext

import (
	"strings"
	"unicode"
)

type tokenKind uint8

const (
	filler   tokenKind = iota // spaces, quotes and other marks that mean nothing here
	word                      // with its type arguments, as in vector<int>
	number                    // with its sign, and any letters directly after it
	opener                    // ( [ {
	closer                    // ) ] }
	divider                   // , ;
	naming                    // =, : or <- after a name
	operator                  // arithmetic or "...": the rooms are not all written out
)

// tokenAt is the kind and the end of the token that starts at i.
func tokenAt(text string, i int) (tokenKind, int) {
	c, end := text[i], i+1
	switch {
	case isSpace(c):
		return filler, skip(text, end, isSpace)
	case c == ',' || c == ';':
		return divider, end
	case startsNumber(text, i):
		for end < len(text) && (isDigit(text[end]) || isLetter(text[end]) || text[end] == '.' ||
			text[end-1]|0x20 == 'e' && isOneOf(text[end], "+-")) {
			end++
		}
		return number, end
	case isLetter(c):
		return word, wordEnd(text, end)
	case isOneOf(c, "([{"):
		return opener, end
	case isOneOf(c, ")]}"):
		return closer, end
	case c == ':' && byteAt(text, end) == ':', c == '-' && byteAt(text, end) == '>':
		return filler, end + 1
	case c == '=' || c == ':':
		return naming, end
	case c == '<' && byteAt(text, end) == '-':
		return naming, end + 1
	case isOneOf(c, "+-*/^"), c == '.' && byteAt(text, end) == '.':
		return operator, end
	}
	return filler, end
}

func wordEnd(text string, i int) int {
	for isLetter(byteAt(text, i)) || isDigit(byteAt(text, i)) || byteAt(text, i) == '-' && isLetter(byteAt(text, i+1)) {
		i++
	}
	if byteAt(text, i) == '!' {
		return i + 1
	}
	// Type arguments are short, and hold nothing but names, sizes and other type arguments.
	for j := i; byteAt(text, i) == '<' && j < min(len(text), i+80) && (isLetter(text[j]) || isOneOf(text[j], digits+" ,:[]<>")); j++ {
		if text[j] == '>' && strings.Count(text[i:j], "<") == strings.Count(text[i:j+1], ">") {
			return j + 1
		}
	}
	return i
}

// A role is what the name before a round bracket does with what the bracket holds.
type role uint8

const (
	unnamed  role = iota // a tuple, or another kind of bracket
	lists                // listOf(1, 2): the arguments are the elements
	copies               // new ArrayList<>(row)
	appends              // rows.add(row)
	converts             // int64(5)
	computes             // zeros((2, 3)): the numbers are not the rooms
	uses                 // any other call, such as solve(dungeon)
)

const (
	appending vocabulary = " add push push_back emplace_back append insert "
	computing vocabulary = " zeros ones full empty rand randint repeat repmat tile fill cbind hcat t transpose flip rot90 negative column_stack "
	listing   vocabulary = " c of from row rbind tensor "
)

func roleOf(name string) role {
	name, _, typed := strings.Cut(name, "<")
	name = strings.ToLower(name[:min(len(name), 40)])
	has := func(part string) bool { return strings.Contains(name, part) }
	switch {
	case numberTypes.has(name):
		return converts
	case appending.has(name):
		return appends
	case computing.has(name):
		return computes
	case name == "arraylist", name == "linkedlist":
		return copies
	case typed && !strings.HasSuffix(name, "of"): // vector<int>(3, 0) is three zeros
		return uses
	case listing.has(name), has("list"), has("array"), has("vec"), has("seq"), has("tuple"):
		return lists
	}
	return uses
}

// isComputed reports whether a group, now closed, is an operand, or is transposed or
// sliced, so that its numbers are not the rooms as they stand. Beside a bare list, a
// dash or a star may be prose; beside a call such as np.array(…) it is arithmetic.
func (b *brackets) isComputed(g *group, end int) bool {
	text, called, whole := b.text, g.role == lists, len(b.literals) > g.literals
	before := text[max(0, g.at-40):g.at]
	if called {
		before = strings.TrimRightFunc(before, func(r rune) bool { return r == '.' || unicode.IsLetter(r) })
	}
	if lead := strings.TrimRight(before, " "); strings.HasSuffix(lead, "*") || strings.HasSuffix(lead, "-") {
		sign, last := lastByte(lead), lastByte(strings.TrimRight(lead[:len(lead)-1], " "))
		if isDigit(last) && (sign == '*' || called) || sign == '-' && (isOneOf(last, "=([,") || called && lead == before) {
			return true
		}
	}
	at := skipBlanks(text, end)
	operand := skipBlanks(text, min(at+1, len(text)))
	switch c := byteAt(text, at); c {
	case '*':
		// A star with a space on one side only is Markdown's emphasis.
		return startsNumber(text, operand) || (at == end) == (operand == at+1) && isLetter(byteAt(text, operand))
	case '+', '-', '/':
		return c == '+' && byteAt(text, operand) == '[' || called && whole && startsNumber(text, operand)
	case '.':
		return at == end && computing.has(firstWord(text[at+1:]))
	case '[':
		return at == end && (byteAt(text, operand) == ':' || whole && startsNumber(text, operand))
	case '\'':
		return at == end && !strings.Contains(text[max(0, g.at-200):g.at], "'")
	}
	return false
}
