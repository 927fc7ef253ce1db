package fix

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/judge/watch"
	"dungeongame/internal/lang"
	"dungeongame/internal/lang/machine"
)

// An observer compares the learner's run on the counterexample with that of the fixed program.
type observer struct {
	judge.Report
	program *lang.Program
	theirs  *watch.Run
	fixed   *watch.Run // nil without a fix, or where either run was too long to keep
}

// observe says the most telling thing that the code was seen to do. Right code does some of
// these things too, so with a fix it says only what the fixed program does not do.
func observe(m *job.Meter, code, fixed *judge.Code, r judge.Report) string {
	if r.Before.Rows() > 0 { // the verdict has said it, and a run from fresh state would not show it
		return ""
	}
	o := observer{Report: r, program: code.Program, theirs: code.Watch(m, r.Case)}
	if fixed != nil && !o.theirs.Cut {
		o.fixed = fixed.Watch(m, r.Case)
		if o.fixed.Cut || o.fixed.Result.Err != nil {
			o.fixed = nil
		}
	}
	observations := []func() string{o.sharedRows, o.sharedEntry, o.repeatedWork, o.stopped}
	if o.theirs.Result.Err == nil && !o.theirs.Cut {
		observations = append(observations, o.unstoredEntry, o.wrongCell, o.readTooEarly, o.neverWritten, o.belowOne, o.firstDifference)
	}
	for _, observation := range observations {
		if sentence := observation(); sentence != "" {
			return sentence
		}
	}
	return ""
}

func (o observer) show(v lang.Value) string {
	if n, whole := v.Whole(); whole {
		return prose.Health(n)
	}
	return o.program.Describe(v)
}

func (o observer) sharedRows() string {
	if table := o.theirs.SharedRows; table != "" && (o.fixed == nil || o.fixed.SharedRows == "") {
		return table + "[0] and " + table + "[1] are one list, so writing to one row changes the other too."
	}
	return ""
}

func (o observer) sharedEntry() string {
	read, writer := o.theirs.SharedEntry()
	if writer == nil {
		return ""
	}
	return "Two calls share one memo entry: " + read.Call.String() + " returns " + read.Element.String() + ", which " + writer.String() + " stored."
}

// unstoredEntry finds a call that returns a memo's entry before anything has stored it.
func (o observer) unstoredEntry() string {
	if o.fixed == nil {
		return ""
	}
	isEntry, stored := written(o.fixed), map[watch.Element]bool{}
	for _, e := range o.theirs.Events {
		stored[e.Element] = stored[e.Element] || e.Writes()
		if e.Action == watch.Read && !stored[e.Element] && isEntry[e.Element].Call != nil && e.Call.Parent != nil && !e.Call.Worked && e.Call.Result == e.Value {
			return e.Call.String() + " returns " + e.Element.String() + " before any result is stored there. It still holds " + o.show(e.Value) + "."
		}
	}
	return ""
}

func (o observer) repeatedWork() string {
	if o.Verdict != judge.Slow {
		return ""
	}
	counts, most := map[string]int{}, ""
	for _, e := range o.theirs.Events {
		if e.Action == watch.Return && e.Call.Worked && e.Call.Recursive() {
			call := e.Call.String()
			counts[call]++
			if counts[call] > counts[most] {
				most = call
			}
		}
	}
	if counts[most] < 3 {
		return ""
	}
	return "The same subproblem is solved again and again: " + most + " is worked out at least " + prose.Count(counts[most], "time") + "."
}

// stopped gives the numbers where an error or an endless loop left the code.
func (o observer) stopped() string {
	const mostVariables = 6
	var values []string
	for _, v := range o.theirs.AtEnd {
		if _, whole := v.Value.Whole(); whole && len(values) < mostVariables {
			values = append(values, v.Name+" = "+o.show(v.Value))
		}
	}
	switch {
	case len(values) == 0:
	case o.Verdict == judge.Error && o.theirs.Result.Err.Kind != lang.StepLimit:
		return "When the error happens, " + strings.Join(values, ", ") + "."
	case o.Endless:
		return "Long after it should have ended, it is still running, with " + strings.Join(values, ", ") + "."
	}
	return ""
}

// lastRead is the element that a run read last, if it wrote nothing after that.
func lastRead(run *watch.Run) (read watch.Event, ok bool) {
	for _, e := range slices.Backward(run.Events) {
		if e.Action != watch.Return || e.Call.Parent != nil {
			return e, e.Action == watch.Read
		}
	}
	return read, false
}

// written is the last value that a run wrote to each element.
func written(run *watch.Run) map[watch.Element]watch.Event {
	last := map[watch.Element]watch.Event{}
	for _, e := range run.Events {
		if e.Writes() {
			last[e.Element] = e
		}
	}
	return last
}

func (o observer) wrongCell() string {
	read, ok := lastRead(o.theirs)
	if !ok || read.Element.Col < 0 {
		return ""
	}
	first := watch.Element{Table: read.Element.Table, Row: min(0, read.Element.Row)}
	want := machine.IntValue(o.Want)
	if o.fixed != nil {
		right, _ := lastRead(o.fixed)
		first, want = right.Element, right.Value
	}
	if held, ok := written(o.theirs)[first]; !ok || first == read.Element || held.Value != want {
		return ""
	}
	return "The result is taken from " + read.Element.String() + ", which holds " + o.show(read.Value) + ". But " + first.String() + " holds " + o.show(want) + "."
}

// earlyRead finds an element of a table that is used for another, and is worked out only later.
func earlyRead(run *watch.Run) (read, use, write watch.Event) {
	type usage struct{ read, use watch.Event }
	used, done := map[watch.Element]usage{}, map[watch.Element]bool{}
	var reads []watch.Event
	for _, e := range run.Events {
		switch {
		case e.Action == watch.Read:
			reads = append(reads, e)
		case e.Action == watch.Compute && !e.Call.Recursive():
			if early, ok := used[e.Element]; ok && !done[e.Element] && early.read.Value != e.Value {
				return early.read, early.use, e
			}
			done[e.Element] = true
			for _, r := range reads {
				if r.Element.Table == e.Element.Table && r.Element != e.Element && r.Call == e.Call {
					used[r.Element] = usage{r, e}
				}
			}
			fallthrough
		default:
			reads = reads[:0]
		}
	}
	return
}

func (o observer) readTooEarly() string {
	read, use, write := earlyRead(o.theirs)
	if write.Call == nil || o.fixed == nil && write.Element.Row < 0 { // one row is meant to be used before it is overwritten
		return ""
	}
	if o.fixed != nil {
		if _, _, also := earlyRead(o.fixed); also.Call != nil && also.Element == write.Element {
			return ""
		}
	}
	return read.Element.String() + " is read before it is final. It still holds " + o.show(read.Value) + " when " + use.Element.String() +
		" is worked out, and becomes " + o.show(write.Value) + " only later."
}

func (o observer) neverWritten() string {
	wrote := written(o.theirs)
	var missing []watch.Element
	if o.fixed != nil {
		for _, e := range o.fixed.Events {
			if _, ok := wrote[e.Element]; !ok && e.Writes() && !e.Call.Recursive() && !slices.Contains(missing, e.Element) {
				missing = append(missing, e.Element)
			}
		}
	} else if read, ok := lastRead(o.theirs); ok && wrote[read.Element].Call == nil && read.Value == o.theirs.Result.Value {
		missing = append(missing, read.Element)
	}
	// An element can also get its value with its whole row, which is not seen as a write.
	missing = slices.DeleteFunc(missing, func(e watch.Element) bool {
		return e.Table != missing[0].Table || e.Col < 0 || o.theirs.Replaced[e.Table]
	})
	if len(missing) == 0 {
		return ""
	}
	first := missing[0]
	whole := func(same func(watch.Element) bool) bool {
		for e := range wrote {
			if e.Table == first.Table && same(e) {
				return false
			}
		}
		return len(missing) > 1 && first.Row >= 0 && !slices.ContainsFunc(missing, func(e watch.Element) bool { return !same(e) })
	}
	switch {
	case whole(func(e watch.Element) bool { return e.Col == first.Col }):
		return "Your code never fills column " + strconv.Itoa(first.Col) + " of " + first.Table + ", so it keeps its starting values."
	case whole(func(e watch.Element) bool { return e.Row == first.Row }):
		return "Your code never fills row " + strconv.Itoa(first.Row) + " of " + first.Table + ", so it keeps its starting values."
	}
	return "Your code never fills " + first.String() + ", so it keeps its starting value."
}

// results are the values that a run worked out: those it wrote, and those that its recursion returned.
func results(run *watch.Run) []watch.Event {
	return slices.DeleteFunc(slices.Clone(run.Events), func(e watch.Event) bool { return !e.Writes() && !(e.Action == watch.Return && e.Call.Parent != nil) })
}

func (o observer) describe(e watch.Event) string {
	if e.Action == watch.Return {
		return e.Call.String() + " returns " + o.show(e.Value)
	}
	return e.Element.String() + " becomes " + o.show(e.Value)
}

// belowOne speaks of needs only where the table is known to hold them: the fixed
// program's results are all at least 1, and the last of them is the answer.
func (o observer) belowOne() string {
	low := func(e watch.Event) bool {
		n, whole := e.Value.Whole()
		return whole && n < 1 && e.Action != watch.Set
	}
	const rule = ", but a need is never below 1."
	if o.fixed != nil {
		right, theirs := results(o.fixed), results(o.theirs)
		at := slices.IndexFunc(theirs, low)
		if at >= 0 && len(right) > 0 && right[len(right)-1].Value == o.fixed.Result.Value && !slices.ContainsFunc(right, low) && at <= o.parting(theirs, right) {
			return o.describe(theirs[at]) + rule
		}
	} else if o.Verdict == judge.Wrong && o.GotText == "" && o.Got < 1 {
		return "Your code returns " + o.Returned() + rule
	}
	return ""
}

// parting is the number of results that two runs have in common at their start.
func (o observer) parting(a, b []watch.Event) (same int) {
	for same < min(len(a), len(b)) && o.describe(a[same]) == o.describe(b[same]) {
		same++
	}
	return same
}

func (o observer) firstDifference() string {
	if o.fixed == nil {
		return ""
	}
	theirs, right := results(o.theirs), results(o.fixed)
	at := o.parting(theirs, right)
	if at == len(theirs) {
		if at == 0 || at < len(right) {
			return ""
		}
		return "Every value that your code works out on the way is right, but what it returns is not."
	}
	wrong := theirs[at]
	same := slices.IndexFunc(right[at:], func(e watch.Event) bool { return e.Element == wrong.Element && e.Call.String() == wrong.Call.String() })
	if same < 0 || right[at+same].Value == wrong.Value {
		return ""
	}
	should := right[at+same].Value
	if n, whole := should.Whole(); whole && max(n, -n) > highestNeed {
		return o.describe(wrong) + ", where it should stand for infinity. That is the first value that goes wrong."
	}
	return o.describe(wrong) + ", where it should be " + o.show(should) + ". That is the first value that goes wrong."
}

// highestNeed is above any need within the problem's limits. A larger number stands for infinity.
const highestNeed = 400_000
