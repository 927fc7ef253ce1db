package code

import (
	"fmt"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// Takes reports whether the editor takes a text of this many bytes, and says why if it does not.
// Test data may make a file long, but an answer to an exercise must fit in its saved progress.
func (e *Editor) Takes(length int) bool {
	limit, of := lang.MaxText, "code"
	if e.starter != nil {
		limit, of = link.MaxSource, "an answer, which is saved with your score"
	}
	if length > limit {
		e.c.Messages.Report(fmt.Errorf("your code is unchanged: with its test data, that text is past the limit of %s KiB for %s", prose.Number(limit>>10), of))
	}
	return length <= limit
}

// OpenSolution makes a pasted text or a dropped file the newest draft, and judges it.
func (v *View) OpenSolution(name, source string) {
	v.c.Do(func() {
		if v.Takes(len(source)) {
			v.c.Messages.Dismiss()
			v.adopt(textOf(lang.Detect(name, source), source))
			v.startAfresh()
		}
	})
}

// OpenListing shows code from elsewhere in the app, and judges it. The learner's own is kept.
func (v *View) OpenListing(language, source string) {
	v.c.Do(func() {
		v.show(textOf(lang.Language(language), source), listingCode)
		v.startAfresh()
	})
}

// A result is what LeetCode shows for a test that failed.
type result struct {
	dungeon solver.Dungeon
	output  string // "" when it has none
}

// OpenResult runs the code on the dungeon of a test that failed. output is what the result says that the code returned.
func (v *View) OpenResult(d solver.Dungeon, output string) {
	v.pasted = result{d, output}
	v.c.Do(func() {
		v.follow = false
		v.c.Messages.Dismiss()
		if v.c.Options.Lock || v.isSet() {
			v.showDungeon(d)
		} else {
			v.place.ShowOwn()
			v.c.SetOwn(d)
			v.c.Messages.Notice = "Your dungeon is now this " + prose.Size(d) + " one. Undo brings back the one before."
		}
		if !v.text.Blank() {
			v.runHere()
		}
	})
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
