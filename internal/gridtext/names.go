package gridtext

import "strings"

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

// A label is what the name of a list says that it holds.
type label uint8

const (
	unlabelled   label = iota
	dungeonLabel       // a dungeon
	otherLabel         // an answer, or a part of a program
	steps              // the ways from a room to its neighbours
)

const (
	dungeonNames vocabulary = " dungeon dungeons grid grids "
	otherNames   vocabulary = outputWords + "need needs memo expected want result path route size shape start end "
	stepNames    vocabulary = " dir dirs directions moves deltas offsets "
)

func labelOf(name string) label {
	switch {
	case dungeonNames.has(name):
		return dungeonLabel
	case otherNames.has(name):
		return otherLabel
	case stepNames.has(name):
		return steps
	}
	return unlabelled
}
