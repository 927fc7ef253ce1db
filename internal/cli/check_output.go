package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/spf13/cobra"

	"dungeongame/internal/judge"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// A checkOutput prints the results of dungeon check, its progress and its counts.
type checkOutput struct {
	flags          *checker
	stdout, stderr io.Writer
	terminal       bool // standard error is one, so progress can stay on one line

	mu            sync.Mutex // workers report progress while results are written
	files, judged int
	written       int
	verdicts      map[judge.Verdict]int
	mistakes      map[string]int
}

func newCheckOutput(cmd *cobra.Command, flags *checker, files int) *checkOutput {
	stderr, _ := cmd.ErrOrStderr().(io.Reader)
	return &checkOutput{flags: flags, stdout: cmd.OutOrStdout(), stderr: cmd.ErrOrStderr(), terminal: isTerminal(stderr),
		files: files, verdicts: map[judge.Verdict]int{}, mistakes: map[string]int{}}
}

// progress counts one more file as judged. In a log it writes about ten lines in all.
func (o *checkOutput) progress() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.judged++; o.terminal {
		o.showProgress()
	} else if o.files > 1 && o.judged*10/o.files > (o.judged-1)*10/o.files {
		fmt.Fprintf(o.stderr, "dungeon: checked %d of %d files\n", o.judged, o.files)
	}
}

// showProgress replaces the terminal's last line, and leaves it empty at the end.
func (o *checkOutput) showProgress() {
	if o.clearProgress(); o.terminal && o.judged < o.files {
		fmt.Fprintf(o.stderr, "Checked %d of %d files", o.judged, o.files)
	}
}

func (o *checkOutput) clearProgress() {
	if o.terminal {
		fmt.Fprintf(o.stderr, "\r%40s\r", "")
	}
}

// A checkLine is one line of check --json.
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
	Before      [][]int       `json:"before,omitempty"`
	Function    string        `json:"function,omitempty"`
	Tried       int           `json:"tried,omitempty"`
	Link        string        `json:"link,omitempty"`
	Cases       []checkCase   `json:"cases,omitempty"`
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

func (c *checker) line(r checked) checkLine {
	line := checkLine{File: r.file, Language: string(r.language), Verdict: r.Verdict, Message: r.Message,
		Line: r.Line, Function: r.function, Tried: r.Tried, Link: c.link(r)}
	if r.HasDungeon() {
		line.Grid, line.Expected, line.Got = r.Dungeon.Grid(), r.Want, got(r.Outcome)
	}
	if r.Mistake != nil {
		line.Mistake, line.MistakeName = r.Mistake.StableName, r.Mistake.Name
		line.Explanation, line.Before = r.Mistake.Explanation, r.Before.Grid()
	}
	for _, one := range r.cases {
		line.Cases = append(line.Cases, checkCase{one.Dungeon.Grid(), one.Want, got(one.Outcome), one.Verdict, one.Message})
	}
	return line
}

// link opens the code on its dungeon, or the dungeon alone where the page cannot
// run the code. It is "" when there is nothing to open, or too much for a link.
func (c *checker) link(r checked) string {
	state := link.State{Dungeon: r.Dungeon}
	if r.source != "" {
		state.View, state.Source, state.Language, state.Function = link.Code, r.source, string(r.language), c.function
	} else if !r.HasDungeon() {
		return ""
	}
	address, err := link.Address(c.base, state)
	if err != nil {
		return ""
	}
	return address
}

func (o *checkOutput) write(line checkLine) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.clearProgress()
	defer o.showProgress()
	o.written++
	if o.verdicts[line.Verdict]++; line.Mistake != "" {
		o.mistakes[line.MistakeName]++
	} else if line.Verdict == judge.Wrong {
		o.mistakes[unnamedMistake]++
	}
	switch {
	case o.flags.json:
		encoder := json.NewEncoder(o.stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(line)
	case o.flags.csv:
		return o.writeCSV(line)
	}
	return o.writeText(line)
}

const unnamedMistake = "Wrong, with no known mistake"

// shownRooms is the largest dungeon that is printed for people or put in a cell of CSV.
const shownRooms = 400

// gridText is "" for no dungeon.
func gridText(grid [][]int) string {
	d, err := solver.New(grid)
	switch {
	case err != nil:
		return ""
	case d.Rows()*d.Cols() > shownRooms:
		return prose.Size(d) + ", too large to show; --json gives its rooms"
	}
	text, _ := json.Marshal(grid) // numbers cannot fail
	return string(text)
}

func (o *checkOutput) writeText(line checkLine) error {
	lines := []string{line.File + ": " + string(line.Verdict), line.Message}
	add := func(applies bool, text string) {
		if applies {
			lines = append(lines, text)
		}
	}
	add(len(line.Before) > 0, "First:   "+gridText(line.Before))
	add(len(line.Grid) > 0, "Dungeon: "+gridText(line.Grid))
	add(line.Mistake != "", "Mistake: "+line.MistakeName+". "+line.Explanation)
	for i, c := range line.Cases {
		lines = append(lines, fmt.Sprintf("Case %d:  %s. %s", i+1, c.Verdict, c.Message))
	}
	add(line.Link != "" && line.Verdict != judge.Right, "Open:    "+line.Link)
	_, err := fmt.Fprintln(o.stdout, printable(lines, "\n  "))
	return err
}

// printable joins lines of students' text, which must not be able to steer the terminal.
func printable(lines []string, between string) string {
	safe := make([]string, len(lines))
	for i, line := range lines {
		safe[i] = strings.Map(func(r rune) rune {
			if unicode.IsGraphic(r) {
				return r
			}
			return unicode.ReplacementChar
		}, line)
	}
	return strings.Join(safe, between)
}

func (o *checkOutput) writeCSV(line checkLine) error {
	var rows [][]string
	if o.written == 1 {
		rows = append(rows, []string{"file", "language", "verdict", "mistake", "message", "grid", "expected", "got", "line", "link"})
	}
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
	return csv.NewWriter(o.stdout).WriteAll(append(rows, []string{cell(line.File), line.Language, string(line.Verdict), line.Mistake,
		cell(line.Message), gridText(line.Grid), positive(line.Expected), cell(line.Got), positive(line.Line), line.Link}))
}

// finish prints the counts for several files, and returns an error unless all are right.
func (o *checkOutput) finish() error {
	right := o.verdicts[judge.Right]
	if o.files > 1 {
		var counts []string
		for _, v := range []judge.Verdict{judge.Right, judge.Wrong, judge.Error, judge.Slow, judge.Invalid, judge.Unsupported} {
			if o.verdicts[v] > 0 {
				counts = append(counts, fmt.Sprint(o.verdicts[v], " ", v))
			}
		}
		summary := fmt.Sprintf("\n%s: %s\n", prose.Count(o.files, "file"), strings.Join(counts, ", "))
		for _, name := range slices.SortedFunc(maps.Keys(o.mistakes), func(a, b string) int {
			return cmp.Or(o.mistakes[b]-o.mistakes[a], cmp.Compare(a, b))
		}) {
			summary += fmt.Sprintf("%5d  %s\n", o.mistakes[name], name)
		}
		out := o.stdout
		if o.flags.json || o.flags.csv {
			out = o.stderr
		}
		if _, err := io.WriteString(out, summary); err != nil {
			return err
		}
	}
	switch {
	case right == o.files:
		return nil
	case o.files == 1:
		return errors.New("the solution did not pass")
	}
	return fmt.Errorf("%d of %d files did not pass", o.files-right, o.files)
}
