package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/internal/judge/fix"
	"dungeongame/solver"
)

// A checkLine is the result of one file, and one line of check --json.
type checkLine struct {
	File        string        `json:"file"`
	Language    string        `json:"language"`
	Verdict     judge.Verdict `json:"verdict"`
	Message     string        `json:"message"`
	Grid        [][]int       `json:"grid,omitempty"`
	Expected    int           `json:"expected,omitempty"`
	Got         any           `json:"got,omitempty"`
	Line        int           `json:"line,omitempty"`
	Mistake     string        `json:"mistake,omitempty"`
	MistakeName string        `json:"-"` // for people
	Explanation string        `json:"explanation,omitempty"`
	Observation string        `json:"observation,omitempty"`
	Fix         *checkFix     `json:"fix,omitempty"`
	Searched    bool          `json:"-"` // for a fix
	Before      [][]int       `json:"before,omitempty"`
	Function    string        `json:"function,omitempty"`
	Tried       int           `json:"tried,omitempty"`
	Link        string        `json:"link,omitempty"`
	Cases       []checkCase   `json:"cases,omitempty"`
}

// A checkFix is a change after which no counterexample was found.
type checkFix struct {
	Lines  []int    `json:"lines"`
	Source string   `json:"source"`
	Slips  []string `json:"slips"`
	Did    string   `json:"-"` // the first slip, for people
	Diff   []string `json:"-"` // a line for each line that is removed or added
}

// advise adds what the search for a fix found.
func (line *checkLine) advise(advice fix.Advice) {
	line.Observation, line.Searched = advice.Observation, true
	if advice.Mistake == nil {
		line.Mistake, line.MistakeName, line.Explanation = "", "", ""
	}
	f := advice.Fix
	if f == nil {
		return
	}
	line.Fix = &checkFix{Lines: f.Lines(), Source: f.Source, Did: f.Slips[0].Did}
	for _, slip := range f.Slips {
		line.Fix.Slips = append(line.Fix.Slips, slip.Key)
	}
	for _, c := range f.Changes {
		for i, text := range [...]string{c.Old, c.New} {
			if text != "" {
				line.Fix.Diff = append(line.Fix.Diff, fmt.Sprintf("%d %c %s", c.Line, "-+"[i], strings.ReplaceAll(text, "\t", "    ")))
			}
		}
	}
}

// A checkCase is one dungeon of --on.
type checkCase struct {
	Grid     [][]int       `json:"grid"`
	Expected int           `json:"expected"`
	Got      any           `json:"got"`
	Verdict  judge.Verdict `json:"verdict"`
	Message  string        `json:"message"`
}

// got is what was returned: a number, the text of another value, or nil for nothing.
func got(o judge.Outcome) any {
	switch {
	case o.Returned() == "":
		return nil
	case o.GotText != "":
		return o.GotText
	}
	return o.Got
}

// shownRooms is the largest dungeon that is printed for people or put in a cell of CSV.
const shownRooms = 400

// gridText is "" for no dungeon.
func gridText(grid [][]int) string {
	d, err := solver.New(grid)
	switch {
	case err != nil:
		return ""
	case d.RoomCount() > shownRooms:
		return prose.Size(d) + ", too large to show; --json gives its rooms"
	}
	text, _ := json.Marshal(grid) // numbers cannot fail
	return string(text)
}

// text is the result for people.
func (line checkLine) text() string {
	lines := []string{line.File + ": " + string(line.Verdict), line.Message}
	add := func(applies bool, text string) {
		if applies {
			lines = append(lines, text)
		}
	}
	add(len(line.Before) > 0, "First:   "+gridText(line.Before))
	add(len(line.Grid) > 0, "Dungeon: "+gridText(line.Grid))
	add(line.Mistake != "", "Mistake: "+line.MistakeName+". "+line.Explanation)
	add(line.Observation != "", "Seen:    "+line.Observation)
	if line.Fix != nil {
		add(true, "Fix:     With this change no counterexample was found.")
		for _, changed := range line.Fix.Diff {
			add(true, "         "+changed)
		}
	}
	add(line.Searched && line.Fix == nil, "Fix:     No small change was found that makes this code right.")
	for i, c := range line.Cases {
		lines = append(lines, fmt.Sprintf("Case %d:  %s. %s", i+1, c.Verdict, c.Message))
	}
	add(line.Link != "" && line.Verdict != judge.Right, "Open:    "+line.Link)
	return printable(lines)
}

// printable joins lines of students' text, which must not be able to steer the terminal.
// All but the first are indented.
func printable(lines []string) string {
	safe := make([]string, len(lines))
	for i, line := range lines {
		safe[i] = strings.Map(func(r rune) rune {
			if unicode.IsGraphic(r) {
				return r
			}
			return unicode.ReplacementChar
		}, line)
	}
	return strings.Join(safe, "\n  ")
}

var csvHeader = []string{"file", "language", "verdict", "mistake", "message", "grid", "expected", "got", "line", "link", "fix_line", "fix"}

// row is the result under csvHeader.
func (line checkLine) row() []string {
	cell := func(value any) string {
		switch value := value.(type) {
		case string:
			return prose.NotAFormula(value)
		case int:
			return strconv.Itoa(value)
		}
		return ""
	}
	positive := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	const maxCell = 32_767 // in Excel
	if len(line.Link) > maxCell {
		line.Link = ""
	}
	fixLine, change := 0, ""
	if line.Fix != nil {
		fixLine, change = line.Fix.Lines[0], strings.Join(line.Fix.Diff, "\n")
	}
	return []string{cell(line.File), line.Language, string(line.Verdict), line.Mistake,
		cell(line.Message), gridText(line.Grid), positive(line.Expected), cell(line.Got), positive(line.Line), line.Link, positive(fixLine), cell(change)}
}
