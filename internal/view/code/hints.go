package code

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/judge/fix"
	"dungeongame/internal/text/link"
)

// hintNames are the hints about code that is not right, in the order in which they are given.
var hintNames = [...]string{"What happens", "Where", "The change"}

// scoredHints is how many of them an exercise gives.
const scoredHints = 2

// A Hint is one that the learner has asked for.
type Hint struct {
	Name, Says string
	Searching  bool    // it waits for the search for a fix
	Progress   float64 // of that, from 0 to 1
	Diff       []DiffLine
	Page       Page // where to read on
}

// Hints is the state of the hints.
type Hints struct {
	Open  []Hint
	Next  string // the label of the button that opens the next; "" when there is none
	Lines []int  // of the code on screen, to mark

	CanApply, CanUndo bool
}

// hinting is what a judging holds for its hints.
type hinting struct {
	advice      *job.Job[fix.Advice] // nil unless the search found a fault that a change could mend
	gaveUp      bool                 // the learner stopped that job
	observation *job.Job[string]     // the first hint, if it is asked for before there is advice
	hints       int                  // how many are open
}

// advising is the search for a fix, or for the first hint, that is under way; or nil.
func (j *judging) advising() interface{ Work(int) int } {
	switch {
	case j.advice == nil:
	case j.observation != nil && !j.observation.Done():
		return j.observation
	case !j.advice.Done():
		return j.advice
	}
	return nil
}

// advise starts the search for a fix.
func (j *judging) advise() {
	if report := j.search.Result(); fix.Applies(report) && !j.code.Entry.Empty {
		j.advice, j.gaveUp = fix.Find(j.code, j.text.Source, report), false
	}
}

// advised is what the search for a fix found, once it has run to its end.
func (j *judging) advised() (fix.Advice, bool) {
	if j.advice == nil || !j.advice.Done() || j.gaveUp {
		return fix.Advice{}, false
	}
	return j.advice.Result(), true
}

// named is a report's mistake, once the search for a fix has shown no other cause. If
// that search was stopped, it is named only where Why backward can show it on the dungeon.
func (j *judging) named(m *judge.Mistake) *judge.Mistake {
	advice, ended := j.advised()
	switch {
	case m == nil, !j.search.Done():
	case j.advice == nil, j.gaveUp && m.Why != "", ended && advice.Fix == nil:
		return m
	case advice.Mistake != nil && advice.Mistake.Key == m.Key:
		return m
	}
	return nil
}

// Hints is what the learner has asked for, and may ask for next.
func (r *Runner) Hints() (hints Hints) {
	if j := r.applied; j != nil && r.editor.text.Source == j.advice.Result().Fix.Source {
		applied := Hint{Name: "Applied", Diff: diffOf(j.advice.Result().Fix.Changes)}
		return Hints{Open: []Hint{applied}, CanUndo: true}
	}
	j := r.judging
	if j == nil || j.advice == nil || !r.judged() {
		return hints
	}
	advice, _ := j.advised()
	for i, say := range []func(*judging) Hint{r.whatHappens, r.where, theChange}[:j.hints] {
		hints.Open = append(hints.Open, say(j))
		hints.Open[i].Name = hintNames[i]
	}
	switch {
	case j.gaveUp && j.hints == 2:
		hints.Next = "Look again"
	case j.hints < scoredHints || j.hints < len(hintNames) && advice.Fix != nil && !r.task.isSet():
		hints.Next = "Hint " + strconv.Itoa(j.hints+1) + ": " + strings.ToLower(hintNames[j.hints])
	}
	if j.hints >= 2 && advice.Fix != nil && strings.Count(j.text.Source, "\n") == strings.Count(r.editor.text.Source, "\n") {
		hints.Lines = advice.Fix.Lines()
	}
	hints.CanApply = j.hints == len(hintNames) && !r.Stale()
	return hints
}

// NextHint opens the next hint.
func (r *Runner) NextHint() {
	if r.Hints().Next == "" {
		return
	}
	r.editor.c.Do(func() {
		j := r.judging
		if !j.gaveUp || j.hints < 2 {
			j.hints++
		}
		if _, ended := j.advised(); !ended && j.hints == 1 {
			j.observation = fix.Observe(j.code, j.search.Result())
		}
		if j.gaveUp && j.hints == 2 {
			j.advise()
		}
	})
}

func (r *Runner) whatHappens(j *judging) Hint {
	advice, ended := j.advised()
	says := advice.Observation
	if !ended && !j.observation.Done() {
		return Hint{Says: "Watching your code run…"}
	} else if !ended {
		says = j.observation.Result()
	}
	switch d, show := j.search.Result().Dungeon, r.playback.Show(); {
	case j.search.Result().Before.Rows() > 0:
		says = "From a fresh start your code is right on the " + prose.Size(d) + " dungeon. It goes wrong with what is left from its run on another."
	case says == "" && show != nil && show.FirstWrongValue() != "":
		says = show.FirstWrongValue()
	case says == "":
		says = "Nothing in the run stands out by itself. Go through its steps on the board, and check each value by hand."
	case !d.Equal(r.playback.sheet().Dungeon()):
		says = "On the " + prose.Size(d) + " dungeon: " + says
	}
	return Hint{Says: says}
}

func (r *Runner) where(j *judging) Hint {
	advice, ended := j.advised()
	report := j.search.Result()
	switch {
	case j.gaveUp:
		return Hint{Says: "The search for a small change was stopped."}
	case !ended:
		tried, share := j.advice.Progress()
		return Hint{Says: "Looking for a small change that makes it right: " + prose.Grouped(strconv.Itoa(tried)) + " tried…", Searching: true, Progress: share}
	case advice.Fix == nil && report.Verdict == judge.Wrong && report.Before.Rows() == 0:
		why := Page{"See why the table is filled backward", link.State{View: link.Why}}
		if m := advice.Mistake; m != nil && m.Why != "" {
			why = pageOf(m, report.Dungeon)
		}
		return Hint{Says: "No small change was found that makes this code right. The method itself may be wrong.", Page: why}
	case advice.Fix == nil:
		return Hint{Says: "No small change was found that makes this code right."}
	}
	var places []string
	for _, line := range advice.Fix.Lines() {
		place := "at line " + strconv.Itoa(line)
		if !slices.ContainsFunc(advice.Fix.Changes, func(c fix.Change) bool { return c.Line == line && c.Old != "" }) {
			place = "for something missing before line " + strconv.Itoa(line)
		}
		places = append(places, place)
	}
	return Hint{Says: "Look " + strings.Join(places, ", and ") + "."}
}

func theChange(j *judging) Hint {
	found := j.advice.Result().Fix
	return Hint{Says: "With this change no counterexample was found.", Diff: diffOf(found.Changes)}
}

// Apply makes the change of the last hint, and judges the result.
func (r *Runner) Apply() {
	if r.Hints().CanApply {
		r.editor.c.Do(func() {
			j := r.judging
			r.editor.Type(j.advice.Result().Fix.Source)
			r.start(false)
			r.applied = j
		})
	}
}

// UndoApply brings back the code as it was before Apply, with its verdict and hints.
func (r *Runner) UndoApply() {
	if r.Hints().CanUndo {
		r.editor.c.Do(func() {
			j := r.applied
			r.editor.Type(j.text.Source)
			r.set(j)
			r.runHere()
		})
	}
}
