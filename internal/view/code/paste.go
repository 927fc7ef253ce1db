package code

import (
	"fmt"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// RefuseLongText says that a text was left out of the editor, because the engine would not run it.
func (e *Editor) RefuseLongText() {
	e.c.Messages.Report(fmt.Errorf("that text is past the limit of %d KiB for code, so your code is unchanged", lang.MaxSource>>10))
}

// IsSolution reports whether a pasted text or a dropped file belongs in the
// editor. A file of tests that only holds dungeons does not.
func (*View) IsSolution(name, text string) bool {
	if !lang.IsSource(text) {
		return false
	}
	program, err := lang.Compile(lang.Detect(name, text), text)
	if err == nil && judge.HasSolution(program) || err != nil && strings.Contains(strings.ToLower(text), "minimum") {
		return true
	}
	_, noDungeon := grid.Read([]byte(text))
	return noDungeon != nil
}

// OpenSolution makes a pasted text or a dropped file the newest draft, and judges it.
func (v *View) OpenSolution(name, source string) {
	v.c.Do(func() {
		if len(source) > lang.MaxSource {
			v.RefuseLongText()
			return
		}
		v.adopt(textOf(lang.Detect(name, source), source))
		v.startAfresh()
	})
}

// OpenListing shows code from elsewhere in the app, and judges it. The learner's own is kept.
func (v *View) OpenListing(language, source string) {
	v.c.Do(func() {
		v.show(textOf(lang.Language(language), source), "A listing")
		v.startAfresh()
	})
}

// A result is what LeetCode shows for a test that failed.
type result struct {
	dungeon solver.Dungeon
	output  string // "" when it has none
}

// readResult reads the sections Input and Output, in English or Chinese.
func readResult(text string) (r result, ok bool) {
	after := func(text string, headings ...string) (string, bool) {
		for _, heading := range headings {
			if _, rest, found := strings.Cut(text, heading); found {
				return strings.TrimLeft(rest, ":： \t\r\n\u00a0"), true
			}
		}
		return "", false
	}
	input, found := after(text, "Input", "输入")
	start := strings.Index(input, "[")
	if !found || start < 0 || lang.IsSource(text) {
		return r, false
	}
	rest := strings.TrimLeft(input[start:], "[],-−0123456789 \t\r\n\u00a0")
	readings, err := grid.Read([]byte(input[start : len(input)-len(rest)]))
	if err != nil {
		return r, false
	}
	r.dungeon = readings[0].Dungeons[0]
	if output, _ := after(rest, "Output", "输出"); output != "" {
		if n, err := strconv.Atoi(strings.Fields(output)[0]); err == nil {
			r.output = strings.Replace(strconv.Itoa(n), "-", "−", 1)
		}
	}
	return r, true
}

// PasteResult runs the code on the dungeon of LeetCode's result panel, and reports whether the text is one.
func (v *View) PasteResult(text string) bool {
	r, ok := readResult(text)
	if !ok {
		return false
	}
	v.pasted = r
	v.c.Do(func() {
		v.failing, v.follow = nil, false
		if v.c.Options.Lock || v.Task.set {
			v.failing = edit.NewSheet(r.dungeon, "")
		} else {
			v.c.Own.Replace(r.dungeon, "")
			v.c.OwnChosen = true
			v.c.Messages.Notice = "Your dungeon is now this " + prose.Size(r.dungeon) + " one. Undo brings back the one before."
		}
		if !v.text.Blank() {
			v.switchTo(v.failing)
		}
	})
	return true
}

// compare sets the pasted Output beside what the code returns, while that dungeon is on the board.
func (r result) compare(d solver.Dungeon, returned string) []string {
	switch {
	case r.output == "" || !r.dungeon.Equal(d):
		return nil
	case returned == "":
		return []string{"The Output that you pasted is " + r.output + "."}
	case returned == r.output:
		return []string{"The Output that you pasted is " + r.output + " too."}
	}
	return []string{"The Output that you pasted is " + r.output + ", but this code returns " + returned +
		" here. Either it is not the code that was submitted, or it keeps state from one test to the next."}
}
