package paste

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/grid"
)

// A Kind is what a pasted text is. It does not depend on where the text was pasted.
type Kind int

// The kinds.
const (
	Rooms    Kind = iota // any other text, in which the grid reader looks for dungeons
	Number               // one room's value
	Solution             // source code that solves the problem, or tries to
	Result               // what LeetCode or pytest shows for a test that failed
)

var errCutShort = errors.New("the Input of this result is cut short with “...”: show all of it, and copy it again")

// decide sets the text's kind, and reads the dungeons in it.
func (t *Text) decide(text string) {
	const longestNumber = 100
	if before, input, ok := cutAtInput(text); ok && !solves(before) {
		t.Kind = Result
		t.readPanel(input)
		return
	}
	t.read()
	switch {
	case strings.Contains(text, "\n>  ") && strings.Contains(text, "\nE  "):
		t.Kind = Result // pytest marks the line that failed, and its error
	case lang.IsSource(text) && (solves(text) || t.Err != nil && !strings.Contains(text, "assert")):
		t.Kind, t.Source = Solution, text
	case len(text) <= longestNumber:
		if value, err := grid.Room(text); err == nil {
			t.Kind, t.Value = Number, value
		}
	}
}

// solves reports whether source code, in any language, works on a dungeon. A test only holds
// one and passes it on. A solution defines the problem's function, takes a minimum or a
// maximum, or reads a table at a place that it has worked out.
func solves(text string) bool {
	if !lang.IsSource(text) {
		return false
	}
	words := []string{""}
	for _, token := range lang.Scan(lang.Java, lang.WithoutData(text)) {
		words = append(words, strings.ToLower(token.Text))
	}
	for i := 1; i+2 < len(words); i++ {
		before, word, next, after := words[i-1], words[i], words[i+1], words[i+2]
		problemsName := strings.Contains(word, "minimum") && !strings.ContainsAny(word, ` "'`) && !strings.Contains(word, "test")
		switch {
		case problemsName && next == "(" && after != ")" && slices.Contains([]string{"def", "func", "fn", "fun", "function", "int", "long"}, before),
			problemsName && next == "=" && slices.Contains([]string{"function", "lambda", "("}, after),
			(word == "min" || word == "max") && next == "(",
			word == "]" && next == "[" && after[0] >= 'a' && after[0] <= 'z':
			return true
		}
	}
	return false
}

const spaces = " \t\r\n\u00a0"

// afterHeading is what follows a heading's colon and spaces.
func afterHeading(rest string) string { return strings.TrimLeft(rest, ":："+spaces) }

// cutAtInput finds the section Input of LeetCode's result panel, in English or Chinese.
// The input starts at its first bracket.
func cutAtInput(text string) (before, input string, ok bool) {
	for _, heading := range []string{"Input", "executed input", "输入"} {
		before, rest, found := strings.Cut(text, heading)
		if !found || inCode(before) {
			continue
		}
		input = afterHeading(rest)
		if value, named := strings.CutPrefix(input, "dungeon"); named {
			input = strings.TrimLeft(value, "="+spaces)
		}
		firstRoom := strings.TrimLeft(input, "["+spaces)
		if strings.Count(input[:len(input)-len(firstRoom)], "[") == 2 && !strings.HasPrefix(firstRoom, "]") {
			return before, input, true
		}
	}
	return "", "", false
}

// inCode reports whether the end of a text is inside a comment, a string or an expression.
func inCode(text string) bool {
	line := text[strings.LastIndex(text, "\n")+1:]
	return strings.ContainsAny(line, `#"*{=`) || strings.Contains(line, "//") ||
		strings.Count(text, `"""`)%2 == 1 || strings.Count(text, "'''")%2 == 1 ||
		strings.LastIndex(text, "/*") > strings.LastIndex(text, "*/")
}

// readPanel reads the dungeon at the start of input and the Output after it. The other
// sections may hold any numbers, such as what the code printed, so they are left out.
func (t *Text) readPanel(input string) {
	rest := strings.TrimLeft(input, "[],-−0123456789"+spaces)
	rooms := input[:strings.LastIndex(input[:len(input)-len(rest)], "]")+1]
	closed := rooms != "" && strings.Count(rooms, "[") == strings.Count(rooms, "]")
	_, _, several := cutAtInput(rest)
	if !closed && (strings.HasPrefix(rest, "..") || strings.HasPrefix(rest, "…")) {
		t.Err = errCutShort
		return
	}
	if closed && !several {
		t.data, t.Output = []byte(rooms), outputOf(rest)
	}
	t.read()
}

// outputOf is the number in the section Output, or "".
func outputOf(sections string) string {
	for _, heading := range []string{"Output", "输出"} {
		_, rest, _ := strings.Cut(strings.ReplaceAll(sections, "标准输出", "Stdout"), heading)
		rest = afterHeading(rest)
		if n, err := strconv.Atoi(rest[:strings.IndexAny(rest+" ", spaces)]); err == nil {
			return prose.Health(int64(n))
		}
	}
	return ""
}
