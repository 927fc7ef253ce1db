package quiz

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

type texts = [len(Fields)]string

const rightFormula = "max(1, min(down, right) - room)"

func classicRecurrence() *Recurrence { return NewRecurrence(trace.New(dungeontest.Classic())) }

func set(r *Recurrence, fields texts) *Recurrence {
	for _, f := range Fields {
		r.Set(f, fields[f])
	}
	return r
}

func check(r *Recurrence, fields texts) *Recurrence {
	if !set(r, fields).Check() {
		panic(r.Note().String())
	}
	finish(r)
	return r
}

// finish runs any search to its end, and returns how many slices that took.
func finish(e Exercise) (slices int) {
	for r, ok := e.(*Recurrence); ok && r.Searching(); slices++ {
		r.Search(job.Slice)
	}
	return slices
}

// wrapped is x as a 32-bit integer that has overflowed upwards would hold it.
func wrapped(x string) string { return x + "-4294967296*min(1,max(0," + x + "-2147483647))" }

var expressible = map[string]texts{
	"Best total sum":                     {"-inf", "0", "max(down, right) + room", "max(1, 1 - start)"},
	"Minimum path sum":                   {"inf", "0", "min(down, right) + room", "max(1, 1 - start)"},
	"Forward need only, potions ignored": {"inf", "1", "min(down, right) + max(0, -room)", "start"},
	"No max(1, ...) clamp":               {"inf", "1", "min(down, right) - room", "start"},
	"Zero counts as alive":               {"inf", "0", "max(0, min(down, right) - room)", "start"},
	"Clamp to 0, exit value 1":           {"inf", "1", "max(0, min(down, right) - room)", "max(1, start)"},
	"Returns 0 when no damage is taken":  {"inf", "1", rightFormula, "start * min(1, start - 1)"},
	"Whole border set to 1":              {"1", "1", rightFormula, "start"},
	"Border left at 0":                   {"0", "1", rightFormula, "start"},
	"INT_MAX overflow":                   {"2147483647", "1", "max(1,min(" + wrapped("down-room") + "," + wrapped("right-room") + "))", "start"},
	// Only the princess's room reads a 0.
	"Last room not counted": {"inf", "0", "max(1, min(down, right) - room * min(1, down, right))", "start"},
}

const (
	twoValues = "it keeps a sum and a need for each room, and the table holds one value"
	twoTables = "it needs two tables"
)

var inexpressible = map[string]string{
	"Forward pair, richest route wins":                         twoValues,
	"Forward pair, lowest need wins, compared before the cell": twoValues,
	"Forward pair, lowest need wins, compared after the cell":  twoValues,
	"Forward pair, lowest need wins, more health breaks ties":  twoValues,
	"Forward list of pairs, pruned too hard":                   twoValues,
	"Two independent forward tables":                           twoTables,
	"Best-sum table, then widest path over it":                 twoTables,
	"Right recurrence, run from the top-left":                  "the table is always filled from the princess back",
	"Greedy larger neighbour":                                  "a formula sees its neighbours' entries, not their rooms",
	"First room not counted":                                   "a formula cannot tell the first room from the others",
}

// mistakes.json is model-labelled.
func TestEveryMistakeIsCaught(t *testing.T) {
	data, err := os.ReadFile("../../judge/testdata/mistakes.json")
	if err != nil {
		t.Fatal(err)
	}
	var mistakes []struct {
		Name         string
		Grid         [][]int
		Says, Health int
	}
	if err := json.Unmarshal(data, &mistakes); err != nil || len(mistakes) != len(expressible)+len(inexpressible) {
		t.Fatalf("%d mistakes, %v", len(mistakes), err)
	}
	for _, m := range mistakes {
		fields, ok := expressible[m.Name]
		if !ok {
			if inexpressible[m.Name] == "" {
				t.Errorf("%s is in neither list", m.Name)
			}
			continue
		}
		d := dungeontest.Of(m.Grid...)
		if got := answerOn(fields, d); got != prose.Number(m.Says) {
			t.Errorf("%s: these fields say %s on %v, the mistake says %d", m.Name, got, m.Grid, m.Says)
		}
		r := check(classicRecurrence(), fields)
		found := r.Run().dungeon
		got, want := r.Run().Answers()
		if r.Done() || r.Best() != 0 || found.RoomCount() > d.RoomCount() || got == want || got != answerOn(fields, found) || want != prose.Number(solver.Solve(found).Health()) {
			t.Errorf("%s: found %v, with %s for %s", m.Name, found.Grid(), got, want)
		}
		wantNote(t, r, "says "+got, "true answer is "+want)
	}
}

func answerOn(fields texts, d solver.Dungeon) string {
	return job.New(func(m *job.Meter) string {
		filled := &RecurrenceRun{method: readMethod(fields), dungeon: d}
		filled.fill(m, 1)
		got, _ := filled.Answers()
		return got
	}).Finish()
}

func TestRightConventionsPass(t *testing.T) {
	for _, fields := range []texts{
		solution,
		{"∞", "0", "max(0, min(down, right) − room)", "start + 1"},
		{"-inf", "-1", "min(-1, max(down, right) + room)", "-start"},
		{"-inf", "0", "min(0, room + max(down, right))", "abs(start) + 1"},
		{"-inf", "inf", "room + min(0, max(down, right))", "max(1, 1 - start)"},
		{"inf", "1", "min(max(1, down - room), max(1, right - room))", "start"},
		{"1000000000", "1", rightFormula, "start"},
		{"2147483647", "1", "max(1, min(down - room, right - room))", "start"},
		{"199001", "1", rightFormula, "start"}, // the lowest wall that is right within the problem's limits
	} {
		r := check(classicRecurrence(), fields)
		tried, share := r.Progress()
		if r.Score() != 1 || share != 1 || !r.Run().dungeon.Equal(dungeontest.Classic()) || strings.Contains(r.Note().String(), "proved") {
			t.Errorf("%q: %s", fields, r.Note())
		}
		wantNote(t, r, "No counterexample in "+prose.Count(tried, "dungeon"))
	}
}

func TestLowLimitsAreCaughtBySmallDungeons(t *testing.T) {
	// The learner's own dungeon defeats them all too, and must not be the one shown.
	run := trace.New(dungeontest.Uniform(250, 250, -1000))
	for wall, rooms := range map[string]int{"100": 2, "999": 2, "9999": 11, "99999": 101, "199000": 200} {
		r := check(NewRecurrence(run), texts{wall, "1", rightFormula, "start"})
		if found := r.Run().dungeon; r.Done() || found.RoomCount() != rooms {
			t.Errorf("a wall of %s: found %s, want %d rooms", wall, prose.Size(found), rooms)
		}
	}
	if got := check(classicRecurrence(), texts{"100", "1", rightFormula, "start"}).Run().dungeon; got.Room(at(0, 0)) != 0 || got.Room(got.Princess()) != -100 {
		t.Errorf("a wall of 100: %v is not the mildest", got.Grid())
	}
	r := check(classicRecurrence(), texts{"inf", "1", rightFormula, "min(start, 300000)"})
	if found := r.Run().dungeon; r.Done() || found.Rows()+found.Cols()-1 != 300 {
		t.Errorf("a cap that no corridor reaches: found %s", prose.Size(found))
	}
}

func TestTheLearnersOwnDungeonCounts(t *testing.T) {
	d := dungeontest.Uniform(201, 1000, -solver.MaxRoom)
	r := check(NewRecurrence(trace.New(d)), texts{"1000000", "1", rightFormula, "start"})
	if r.Done() || !r.Run().dungeon.Equal(d) {
		t.Errorf("found %s", prose.Size(r.Run().dungeon))
	}
	wantNote(t, r, "your own dungeon")
}

func TestAFaultOnADungeonIsAFinding(t *testing.T) {
	for field, fields := range map[Field]texts{
		Formula: {"inf", "1", "max(1, min(down, right) - room) + 0*down", "start"},
		Answer:  {"inf", "1", rightFormula, "start + (start - 1) * inf"},
	} {
		r := check(classicRecurrence(), fields)
		filled, column := r.Run(), strings.Index(fields[field], "*")+1
		if got, _ := filled.Answers(); got != "none" || r.Done() || r.Fault(field) == nil || r.Fault(field).Column != column {
			t.Fatalf("%q: %s", fields, r.Note())
		}
		wantNote(t, r, fmt.Sprintf("%s, column %d: 0 * ∞ has no value", field.Label(), column))
		for step := range filled.Steps() + 1 {
			if faulty := strings.Contains(filled.Note(step).String(), "no value"); faulty != (step == filled.Steps()) {
				t.Errorf("step %d: %s", step, filled.Note(step))
			}
		}
		if first := r.Scene().Mark(at(0, 0)); (first.Style == board.Pending) != (field == Formula) || first.Ring != prose.Here {
			t.Errorf("%q: the first room ends as %+v", fields, first)
		}
	}
}

func TestFieldFaults(t *testing.T) {
	r := classicRecurrence()
	if r.Fault(Wall) != nil || r.Check() || r.Fault(Wall) == nil || r.Searching() {
		t.Error("an empty field is a fault only once Check is pressed")
	}
	set(r, texts{"∞ − ∞", "room", "start", "1 + down"})
	for f, column := range map[Field]int{Wall: 3, Exit: 1, Formula: 1, Answer: 5} {
		if fault := r.Fault(f); fault == nil || fault.Column != column {
			t.Errorf("%s: %v", f.Label(), fault)
		}
	}
	wantNote(t, r, "Fix “Beyond the walls” first", "Your formula fills")
	r.Set(Wall, "99")
	if scene := r.Scene(); scene.Mark(at(3, 0)).Badge != "99" || scene.Mark(at(3, 2)).Badge != "?" {
		t.Error("the border shows the fields that can be read")
	}
	for wall, want := range map[string]string{"INT_MAX": "2.1e9", "-1e18": "−1e18", "999999": "999999"} {
		r.Set(Wall, wall)
		if r.Scene().Mark(at(3, 0)).Badge != want {
			t.Errorf("a wall of %s shows as %+v", wall, r.Scene().Mark(at(3, 0)))
		}
	}
}

func TestAnEditDropsTheVerdict(t *testing.T) {
	r := check(classicRecurrence(), solution)
	r.Set(Exit, "1")
	if !r.Done() {
		t.Error("the same text is no edit")
	}
	r.Set(Exit, "0")
	if r.Done() || r.Run() != nil || r.Score() != 0 || r.Best() != 1 {
		t.Errorf("score %v, best %v", r.Score(), r.Best())
	}
	set(r, solution).Check()
	r.Search(job.Slice)
	r.Set(Exit, "0")
	if r.Searching() {
		t.Error("the search outlived its texts")
	}
}

func TestTheLearnersTableStepByStep(t *testing.T) {
	run := trace.New(dungeontest.Classic())
	filled := check(NewRecurrence(run), solution).Run()
	for step := range run.Fills() + 1 {
		if !slices.EqualFunc(marks(filled.Scene(step)), marks(run.Scene(step)), func(a, b board.Mark) bool { return a.Badge == b.Badge && a.Ring == b.Ring }) {
			t.Errorf("step %d differs from the solver's table", step)
		}
		if got, want := filled.Note(step).Formula.String(), run.Note(step).Formula.String(); got != want {
			t.Errorf("step %d: %s, want %s", step, got, want)
		}
	}
	filled = check(NewRecurrence(run), texts{"inf", "0", "max(0, min(down, right) - room)", "start+1"}).Run()
	if got := filled.Note(10).Formula.String(); filled.Steps() != 10 || got != "answer = 6 + 1 = 7" {
		t.Errorf("%d steps, ending with %s", filled.Steps(), got)
	}
}

func TestSlicesAreBoundedAndChangeNothing(t *testing.T) {
	run := trace.New(dungeontest.Random(300, 300, 1000))
	for _, fields := range []texts{solution, {"9999", "1", rightFormula, "start"}} {
		whole := check(NewRecurrence(run), fields)
		for _, budget := range []int{0, 977, job.Slice} {
			r := set(NewRecurrence(run), fields)
			r.Check()
			for before := 0.0; r.Searching(); {
				spent := r.search.Work(budget)
				_, share := r.Progress()
				if spent > budget+4*judge.ProblemSide*judge.ProblemSide || share < before || share > 1 {
					t.Fatalf("budget %d: spent %d, and went from %v to %v", budget, spent, before, share)
				}
				before = share
			}
			if r.Note().String() != whole.Note().String() || !r.Run().dungeon.Equal(whole.Run().dungeon) {
				t.Errorf("budget %d: %s", budget, r.Note())
			}
		}
	}
}

// At 60 frames a second, 120 slices are two seconds.
func TestARightAnswerTakesFewSlices(t *testing.T) {
	r := set(NewRecurrence(trace.New(dungeontest.Random(1000, 1000, 1000))), texts{"inf", "1", "min(max(1, down - room), max(1, right - room))", "start"})
	r.Check()
	if finish(r) > 120 || !r.Done() {
		t.Errorf("too many slices, or: %s", r.Note())
	}
}

// BenchmarkSearch times a whole search and its slices. For the browser's figures,
// run it with GOOS=js GOARCH=wasm.
func BenchmarkSearch(b *testing.B) {
	classic, largest := trace.New(dungeontest.Classic()), trace.New(dungeontest.Random(1000, 1000, 1000))
	for _, c := range []struct {
		name   string
		run    trace.Run
		fields texts
	}{
		{"right", classic, solution},
		{"right on 1000x1000", largest, solution},
		{"longest right formula", classic, texts{"inf", "1", rightFormula + strings.Repeat("*1", 64), "start"}},
		{"wall 99999", classic, texts{"99999", "1", rightFormula, "start"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := set(NewRecurrence(c.run), c.fields)
			var count int
			var slowest time.Duration
			for b.Loop() {
				for r.Check(); r.Searching(); count++ {
					start := time.Now()
					r.Search(job.Slice)
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(float64(count)/float64(b.N), "slices")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(count), "ms/slice")
			b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
		})
	}
}
