package grid

import (
	"slices"
	"strings"
)

// A vocabulary is a list of lower-case words, each with a space on both sides.
type vocabulary string

func (v vocabulary) has(word string) bool {
	return word != "" && len(word) < 20 && strings.Contains(string(v), " "+strings.ToLower(word)+" ")
}

// The words that start a heading. Text copied from a web page may have the word Copy,
// from a button, joined to them.
const (
	inputWords   vocabulary = " input inputcopy dungeon grid matrix case test example sample "
	headingWords vocabulary = inputWords + "level map table sheet row rows col cols column columns enter name m n t "
	outputWords  vocabulary = " output outputcopy stdout dp "
	resultWords  vocabulary = outputWords + "expected answer result explanation constraints need "
	totals       vocabulary = " total totals sum "
	sizeWords    vocabulary = totals + "size shape dimensions "
)

// headsResult reports whether a line announces an answer, as "Output: 7" and
// "Your code's output is:" do.
func headsResult(line string) bool {
	line = strings.TrimLeft(line, titleMarks)
	first := firstWord(line)
	if resultWords.has(first) || inputWords.has(first) && resultWords.has(firstWord(strings.TrimSpace(line[len(first):]))) {
		return true
	}
	line = strings.TrimSuffix(strings.TrimRight(line, spaces+"*:"), " is")
	return !strings.ContainsAny(line, ",;|\t"+digits) && outputWords.has(afterLast(line, " "))
}

// titleMarks may stand before the first word of a title.
const titleMarks = spaces + `"*|,;=-`

// A name is what the text calls a list.
type name struct {
	mark  int // the offset of the "=" or ":" after the name, or 0
	label label
}

// A label is what the name of a list says that it holds.
type label uint8

const (
	unlabelled   label = iota
	dungeonLabel       // a dungeon
	otherLabel         // an answer, or a part of a program
	stepsLabel         // the ways from a room to its neighbours
)

// labelNames has the names that give each label.
var labelNames = [...]vocabulary{
	dungeonLabel: " dungeon dungeons grid grids ",
	otherLabel:   outputWords + "need needs memo expected want result path route size shape start end ",
	stepsLabel:   " dir dirs directions moves deltas offsets ",
}

func labelOf(word string) label {
	return label(max(0, slices.IndexFunc(labelNames[:], func(names vocabulary) bool { return names.has(word) })))
}

// variable is the left side of the assignment that gives a name, or "" for any other name.
func (n name) variable(text string) string {
	if n.mark == 0 || text[n.mark] == ':' {
		return ""
	}
	return strings.TrimSpace(afterLast(text[max(0, n.mark-100):n.mark], ";{\n"))
}

// isKey reports whether a name is in quotes, as in JSON.
func (n name) isKey(text string) bool { return isOneOf(byteAt(text, n.mark-1), `"'`) }

const statements vocabulary = " return fn func def void public function class include "

// isProgram reports whether a text is source code. A sentence may start with "Return",
// but a statement is in lower case, and has a semicolon or a round bracket near it.
func isProgram(text string) bool {
	if countAny(text, ";(") == 0 {
		return false
	}
	for word := range wordsOf(text, "") {
		if word[0] >= 'a' && statements.has(word) {
			return true
		}
	}
	return false
}

// isUnderResult reports whether an offset starts the line after a heading, of at most so
// many words, that announces an answer.
func isUnderResult(text string, at, words int) bool {
	before := text[max(0, at-80):at]
	heading := strings.Trim(afterLast(strings.TrimRight(before, spaces+"`\"'*"), "\n"), spaces+":*")
	return strings.Trim(afterLast(before, "\n"), spaces+"`\"'*") == "" && strings.Count(heading, " ") < words &&
		!strings.ContainsAny(heading, ":=([{") && headsResult(heading)
}

// A role is what the name before a round bracket does with what the bracket holds.
type role uint8

const (
	unnamed       role = iota // a tuple, or another kind of bracket
	listsElements             // listOf(1, 2): the arguments are the elements
	wraps                     // rows.add(row), new ArrayList<>(row)
	computes                  // zeros((2, 3)): the numbers are not the rooms
	uses                      // any other call, such as solve(dungeon)
)

const (
	wrapping  vocabulary = " add push push_back emplace_back append insert arraylist linkedlist "
	computing vocabulary = " zeros ones full empty rand randint repeat repmat tile fill cbind hcat t transpose flip rot90 negative column_stack "
	listing   vocabulary = " c of from row rbind tensor "
)

func roleOf(name string) role {
	name, _, typed := strings.Cut(name[:nextAny(name, 0, "[")], "<")
	name = strings.ToLower(name[:min(len(name), 40)])
	has := func(part string) bool { return strings.Contains(name, part) }
	switch {
	case wrapping.has(name):
		return wraps
	case computing.has(name):
		return computes
	case typed && !strings.HasSuffix(name, "of"): // vector<int>(3, 0) is three zeros
		return uses
	case listing.has(name), has("list"), has("array"), has("vec"), has("seq"), has("tuple"):
		return listsElements
	}
	return uses
}
