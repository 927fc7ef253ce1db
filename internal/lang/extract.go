package lang

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// Extracted is the code that a text holds.
type Extracted struct {
	// Code is the text without its Markdown and its line numbers. Each line keeps its place.
	Code string

	removed []string // from the start of each line
}

// Extract reads a text that may be Markdown with fenced code, or have a number on each line.
func Extract(language Language, text string) Extracted {
	lines := strings.Split(text, "\n")
	code := slices.Clone(lines)
	removeNumbers(code)
	if removeMarkdown(language, code) {
		removeNumbers(code)
	}
	removed := make([]string, len(lines))
	for i, line := range lines {
		removed[i] = strings.TrimSuffix(line, code[i])
	}
	return Extracted{strings.Join(code, "\n"), removed}
}

// Restore returns the text with changed in place of its Code. A new line repeats the number above it.
func (e Extracted) Restore(changed string) string {
	before, after := strings.Split(e.Code, "\n"), strings.Split(changed, "\n")
	var text []string
	number := ""
	for i, j := 0, 0; j < len(after); {
		added := (len(after) - j) - (len(before) - i)
		switch differs := i == len(before) || before[i] != after[j]; {
		case added > 0 && differs && (i == len(before) || slices.Contains(after[j:j+added+1], before[i])):
			text = append(text, number+after[j])
			j++
		case added < 0 && differs && slices.Contains(before[i:i-added+1], after[j]):
			i++
		default:
			text = append(text, e.removed[i]+after[j])
			if before[i] != "" {
				number = e.removed[i]
			}
			i++
			j++
		}
	}
	return strings.Join(text, "\n")
}

// removeMarkdown empties the lines that are not in a fenced block of the language.
// It reports whether there were any fences.
func removeMarkdown(language Language, lines []string) bool {
	fences := fenceLines(language, lines)
	kept, keptAny := make([]bool, len(lines)), false
	for pair := range slices.Chunk(fences, 2) {
		start, end := pair[0]+1, append(pair, len(lines))[1]
		label, block := fenceLabel(lines[pair[0]]), strings.Join(lines[start:end], "\n")
		if byEnding(label) == language || IsSource(block) && (byEnding(label) == "" || len(fences) <= 2) {
			keptAny = true
			for i := start; i < end; i++ {
				kept[i] = true
			}
		}
	}
	for i := range lines {
		if keptAny && !kept[i] || !keptAny && slices.Contains(fences, i) {
			lines[i] = ""
		}
	}
	return len(fences) > 0
}

// fenceLines returns the indexes of the lines that open or close a block.
// It finds none if the first is in a comment or a string of the language.
func fenceLines(language Language, lines []string) (fences []int) {
	for i, line := range lines {
		if isFence(line) {
			fences = append(fences, i)
		}
	}
	if fences == nil {
		return nil
	}
	for t := range syntax.Tokens(language, strings.Join(lines, "\n")) {
		if t.Line > fences[0] {
			break
		} else if t.Kind != syntax.Bad && t.Line+strings.Count(t.Text, "\n") > fences[0] {
			return nil
		}
	}
	return fences
}

func isFence(line string) bool {
	line = strings.TrimLeft(line, " \t\ufeff")
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

// fenceLabel returns the word after a fence, such as "python".
func fenceLabel(line string) string {
	label, _, _ := strings.Cut(strings.Trim(line, "`~ \t\r\ufeff"), " ")
	return label
}

// removeNumbers takes the number off each line, if the lines are numbered.
func removeNumbers(lines []string) {
	first := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if first < 0 || numberEnd(lines[first]) == 0 {
		return
	}
	if !removeLeadingNumbers(lines) {
		// Some editors copy each number as a line of its own.
		next := 1
		for i, line := range lines {
			if strings.TrimSpace(line) == strconv.Itoa(next) {
				lines[i] = ""
				next++
			}
		}
	}
}

// removeLeadingNumbers does nothing and reports false, unless every line that is not blank starts with a number.
func removeLeadingNumbers(lines []string) bool {
	ends, widest := make([]int, len(lines)), 0
	for i, line := range lines {
		ends[i] = numberEnd(line)
		if ends[i] == 0 && strings.TrimSpace(line) != "" {
			return false
		}
		widest = max(widest, ends[i])
	}
	// A short number may be followed by spaces that line it up with the long ones.
	// The right reading is the one with fewer depths of indentation.
	var ragged, aligned []string
	for i, line := range lines {
		rest := line[ends[i]:]
		padding := min(widest-ends[i], len(rest)-len(strings.TrimLeft(rest, " ")))
		ragged, aligned = append(ragged, rest), append(aligned, rest[padding:])
	}
	copy(lines, ragged)
	if indentations(aligned) < indentations(ragged) {
		copy(lines, aligned)
	}
	return true
}

// numberEnd returns the length of a line's number, with the spaces before it and
// the separator after it. It is 0 if the line has no number.
func numberEnd(line string) int {
	number := strings.TrimLeft(line, " \t\ufeff")
	rest := strings.TrimLeft(number, "0123456789")
	if rest == number {
		return 0
	}
	for _, separator := range [...]string{".", ":", ")", "→"} {
		rest = strings.TrimPrefix(rest, separator)
	}
	for _, bar := range [...]string{"|", "│"} {
		if after, ok := strings.CutPrefix(strings.TrimLeft(rest, " "), bar); ok && !strings.HasPrefix(after, bar) {
			rest = after
		}
	}
	return len(line) - len(strings.TrimPrefix(rest, "\t"))
}

// indentations counts the different indentations of lines.
func indentations(lines []string) int {
	seen := map[int]bool{}
	for _, line := range lines {
		if text := strings.TrimLeft(line, " \t\r"); text != "" {
			seen[len(line)-len(text)] = true
		}
	}
	return len(seen)
}
