package code

import (
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/solver"
)

// The states of a verdict besides the judge's own.
const (
	NotRun  judge.Verdict = "none"
	Running judge.Verdict = "running"
	Stopped judge.Verdict = "stopped"
	Edited  judge.Verdict = "edited" // the verdict is about the code before its latest edits
)

// A Verdict is all that is said about the code.
type Verdict struct {
	State    judge.Verdict
	Sentence string
	Progress float64 // from 0 to 1, while the state is Running
	Line     int     // the line of an error, or 0

	Mistake   *judge.Mistake
	Explained Page     // where the mistake is explained
	Remarks   []string // on LeetCode's output, and on what to try next
	Growth    []judge.Growth
	Prints    string
	Failing   string // the size of the dungeon that the search found, while another is on the board

	CanShowFault, CanShrink, CanTryOwn bool
}

// A Page is a link to another view. The zero Page is none.
type Page struct {
	Label string
	link.State
}

// readableRooms is the most rooms of a failing dungeon for which shrinking is not offered.
const readableRooms = 4

// Verdict is what there is to say now.
func (r *Runner) Verdict() Verdict {
	j, p, d := r.judging, r.playback, r.playback.sheet().Dungeon()
	switch {
	case j == nil && r.stopped:
		return Verdict{State: Stopped, Sentence: "The run was stopped, so there is no verdict."}
	case j == nil && r.task.Exercise() != nil:
		return Verdict{State: NotRun, Sentence: r.task.Exercise().Note().Body[0].String()}
	case j == nil:
		return Verdict{State: NotRun, Remarks: r.pasted.compare(d, ""), CanTryOwn: !r.editor.text.Blank() && !r.task.isSet(),
			Sentence: "Write or paste a solution, and press Run. If it is wrong, you see a small dungeon on which it fails, and why."}
	case !r.judged():
		return j.progress()
	}

	found := j.found()
	here := found
	if p.run != nil {
		here = p.run.Result()
	}
	here.Mistake, found.Mistake = j.named(here.Mistake), j.named(found.Mistake)
	verdict := verdictOf(here)
	searchFailed := found.Verdict != judge.Right
	switch {
	case here.Verdict != judge.Right:
		if verdict.Mistake == nil && here.Verdict == judge.Wrong && found.Verdict == judge.Wrong && found.Mistake != nil && found.Before.Rows() == 0 {
			verdict.Remarks = append(verdict.Remarks, "On a "+prose.Size(found.Dungeon)+" dungeon it shows a known mistake: "+found.Mistake.Name+".")
		}
	case searchFailed && found.HasDungeon():
		verdict.State = found.Verdict
		verdict.Sentence += " But it fails on a " + prose.Size(found.Dungeon) + " dungeon."
	default:
		verdict = verdictOf(found)
		verdict.Prints = here.Prints
	}
	if verdict.State == judge.Right {
		verdict.Remarks = append(verdict.Remarks, nextToTry(found.Growth))
	}
	verdict.Remarks = append(r.pasted.compare(d, here.Returned()), verdict.Remarks...)
	verdict.Explained = pageOf(verdict.Mistake, d)
	if r.Stale() {
		verdict.State, verdict.Line = Edited, 0
	}
	failsHere := here.HasDungeon() && (here.Verdict == judge.Wrong || here.Verdict == judge.Error)
	verdict.CanShowFault = failsHere || here.Verdict == judge.Slow && j.subject.Fixed != nil
	verdict.CanShrink = failsHere && p.run != nil && p.run != j.search && p.run != j.shrink && p.truth.Fills() > readableRooms
	verdict.CanTryOwn = !p.place.OnOwn() && j.code.Program != nil && !r.task.isSet()
	if searchFailed && found.HasDungeon() && !found.Dungeon.Equal(d) && !r.Stale() {
		verdict.Failing = prose.Size(found.Dungeon)
	}
	return verdict
}

func verdictOf(r judge.Report) Verdict {
	verdict := Verdict{State: r.Verdict, Sentence: r.Message, Mistake: r.Mistake, Growth: r.Growth, Prints: r.Prints}
	if r.Verdict != judge.Slow || r.Endless {
		verdict.Line = r.Line
	}
	return verdict
}

func (j *judging) progress() Verdict {
	job := j.searching()
	if job == nil {
		return Verdict{State: Running, Sentence: "Running your code on this dungeon…"}
	}
	tried, share := job.Progress()
	doing := "Looking for a dungeon on which it fails: "
	if job == j.shrink {
		doing = "Looking for a smaller dungeon: "
	}
	return Verdict{State: Running, Sentence: doing + prose.Grouped(strconv.Itoa(tried)) + " tried…", Progress: share}
}

// pageOf is the page that explains a mistake on a dungeon.
func pageOf(m *judge.Mistake, d solver.Dungeon) Page {
	learn := func(label string, page int) Page {
		return Page{label, link.State{View: link.Learn, Page: page, Lesson: d}}
	}
	switch {
	case m == nil, m.Key == "kept-state":
		return Page{}
	case m.Why != "":
		return Page{"See why this method fails here", link.State{View: link.Why, Method: m.Why, Lesson: d, Step: link.End}}
	case m.Key == "zero-alive", m.Key == "zero-answer", m.Key == "first-room", m.Key == "last-room":
		return learn("See the rules on this dungeon", lesson.RulesPage)
	case strings.Contains(m.Key, "clamp"), strings.HasPrefix(m.Key, "border"), strings.HasSuffix(m.Key, "overflow"), m.Key == "small-infinity":
		page := learn("See the recurrence on this dungeon", lesson.RecurrencePage)
		page.Step = 1
		return page
	}
	return learn("See what each room needs here", lesson.NeedPage)
}

// nextToTry suggests a step on from a right solution, by what it cost on the largest dungeon.
func nextToTry(growth []judge.Growth) string {
	const farMore = 4
	var last judge.Growth
	if len(growth) > 0 {
		last = growth[len(growth)-1]
	}
	switch {
	case last.Code.Unfinished || last.Code.Steps > farMore*last.Table.Steps:
		return "Next, try it in fewer steps: compare it with the table in Explore, which does only a little for each room."
	case last.Code.Memory-last.Row.Memory > (last.Table.Memory-last.Row.Memory)/2:
		return "Next, try it with less memory: a room needs only its own row and the one below, so one row is enough."
	}
	return "Next, try to print the route as well, or solve it in another way, with a binary search on the starting health."
}

// Figures writes a cost's steps and memory for a table.
func Figures(cost judge.Cost) (steps, memory string) {
	steps = prose.Grouped(strconv.Itoa(cost.Steps))
	if cost.Unfinished {
		steps = "over " + steps
	}
	if cost.Memory == 0 {
		return steps, "–"
	}
	return steps, prose.Grouped(strconv.Itoa((cost.Memory+512)>>10)) + " KiB"
}
