package judge

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
	"dungeongame/internal/lang"
	"dungeongame/solver"
)

// A solution is one part of a file in testdata. Its heading is
// "=== name | verdict | the mistake's key | a part of the message".
type solution struct {
	name, verdict, key, says string
	code                     *Code
}

func solutions(t testing.TB) (all []solution) {
	for _, language := range []lang.Language{lang.Python, lang.Java, lang.CPP} {
		text, err := os.ReadFile("testdata/" + string(language) + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range strings.Split(string(text), "=== ")[1:] {
			heading, source, _ := strings.Cut(part, "\n")
			fields := append(strings.Split(heading, "|"), "", "")
			for i := range fields {
				fields[i] = strings.TrimSpace(fields[i])
			}
			all = append(all, solution{string(language) + "/" + fields[0], fields[1], fields[2], fields[3], NewCode(language, source, "")})
		}
	}
	return all
}

func codeNamed(t testing.TB, name string) *Code {
	all := solutions(t)
	return all[slices.IndexFunc(all, func(s solution) bool { return s.name == name })].code
}

func TestSolutions(t *testing.T) {
	all := solutions(t)
	for _, known := range knownMistakes() {
		if !slices.ContainsFunc(all, func(s solution) bool { return s.key == known.Key }) {
			t.Errorf("no solution makes the mistake %s", known.Key)
		}
	}
	for _, s := range all {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			r := s.code.Check().Finish()
			if string(r.Verdict) != s.verdict || keyOf(r) != s.key || !strings.Contains(r.Message, s.says) {
				t.Fatalf("%s, %q: %s", r.Verdict, keyOf(r), r.Message)
			}
			if !r.failed() {
				return
			}
			// The learner must be able to repeat what the report says.
			again := s.code.Run(r.Dungeon).Finish()
			if kept := s.key == "kept-state"; r.Want != solver.Solve(r.Dungeon).Health() || kept != (r.Before.RoomCount() > 0) ||
				kept != (again.Verdict == Right) || !kept && again.Sentence() != r.Sentence() {
				t.Errorf("%s\nalone: %s", r.Message, again.Message)
			}
		})
	}
}

func TestSlicesChangeNothing(t *testing.T) {
	for _, name := range []string{"python/lowest need", "python/default argument", "cpp/bound of 100000"} {
		wantSameInSlices(t, codeNamed(t, name).Check)
	}
}

func TestACounterexampleComesBeforeItsName(t *testing.T) {
	code := codeNamed(t, "python/lowest need")
	j := code.Check()
	j.Work(3 * job.Slice)
	early := code.Counterexample
	if early == nil || j.Done() {
		t.Fatalf("after three slices the counterexample is %v, and done is %v", early, j.Done())
	}
	if r := j.Finish(); r.Message != early.Message || r.Mistake == nil {
		t.Errorf("first %s\nthen %s, named %q", early.Message, r.Message, keyOf(r))
	}
}

// At 60 frames a second, 30 slices are half a second.
func TestThePageNeedsFewSlices(t *testing.T) {
	for name, want := range map[string]struct {
		verdict Verdict
		slices  int
	}{"python/lowest need": {Wrong, 10}, "python/table": {Right, 45}} {
		j, slices, longest := codeNamed(t, name).Check(), 0, 0
		for ; !j.Done(); slices++ {
			longest = max(longest, j.Work(job.Slice))
		}
		if j.Result().Verdict != want.verdict || 4*slices > 5*want.slices || 4*slices < 3*want.slices {
			t.Errorf("%s is %s after %d slices, not %s after about %d", name, j.Result().Verdict, slices, want.verdict, want.slices)
		}
		// Making the largest dungeon is the longest piece of work that cannot be divided.
		if longest > job.Slice+caseCost+roomCost*ProblemSide*ProblemSide {
			t.Errorf("%s has a slice of %d steps", name, longest)
		}
	}
}

func TestCompilingIsDoneInSlices(t *testing.T) {
	for language, source := range map[lang.Language]string{
		lang.Python: "def f(grid):\n" + strings.Repeat("    a = 1\n", 500) + "    return a\n",
		lang.Java:   "class A { int f(int[][] grid) { int a;" + strings.Repeat(" a = 1;", 500) + " return a; } }",
		lang.CPP:    "int f(vector<vector<int>>& grid) { int a;" + strings.Repeat(" a = 1;", 500) + " return a; }",
	} {
		code, j := CheckSource(language, source, "a function that was edited away")
		j.Work(job.Slice)
		if code.Program != nil {
			t.Errorf("%s was compiled in one slice", language)
		}
		// The paused job must not hold up another.
		want := NewCode(language, source, "").Check().Finish()
		if got := j.Finish(); got.Verdict != Wrong || got.Message != want.Message || got.Tried != want.Tried {
			t.Errorf("%s: %s, but at once: %s", language, got.Message, want.Message)
		}
	}
}

func TestTheCostOfARightSolution(t *testing.T) {
	growth := codeNamed(t, "python/table").Check().Finish().Growth
	half, last := growth[len(growth)-2], growth[len(growth)-1]
	if ratio := float64(last.Code.Steps) / float64(half.Code.Steps); ratio < 3.5 || ratio > 4.1 {
		t.Errorf("twice the side takes %.1f times the steps", ratio)
	}
	if last.Code.Unfinished || 3*last.Row.Memory > 2*last.Table.Memory || 3*last.Row.Memory > 2*last.Code.Memory {
		t.Errorf("one row does not hold less than a table: %+v", last)
	}
}

func TestRunShowsPrints(t *testing.T) {
	r := NewCode(lang.Python, "def f(grid):\n    print(len(grid), 'rows')\n    return 7\n", "").Run(dungeontest.Classic()).Finish()
	if r.Verdict != Right || r.Prints != "3 rows\n" || r.Message != "On this 3 × 3 dungeon your code returns 7, which is the answer." {
		t.Errorf("%q, %s", r.Prints, r.Message)
	}
}

func TestShrinkMakesALargeCaseReadable(t *testing.T) {
	mixed := dungeontest.Random(ProblemSide, ProblemSide, 700)
	large := build(ProblemSide, ProblemSide, func(p solver.Pos) int { return mixed.Room(p) - 300 })
	for _, name := range []string{"python/richest", "python/greedy"} {
		code := codeNamed(t, name)
		if r := code.Shrink(large).Finish(); r.Verdict != Wrong || r.Dungeon.RoomCount() > 30 || r.Mistake == nil || code.Run(r.Dungeon).Finish().Got != r.Got {
			t.Errorf("%s: %s %q", name, r.Message, keyOf(r))
		}
	}
	if r := codeNamed(t, "python/table").Shrink(dungeontest.Classic()).Finish(); r.Verdict != Right || !r.Dungeon.Equal(dungeontest.Classic()) {
		t.Errorf("a dungeon that passes: %s", r.Message)
	}
}

func TestChoosingTheFunction(t *testing.T) {
	const source = "def first(grid):\n    return 5\nclass Solution:\n    def calculateMinimumHP(self, grid):\n        return 6\n"
	for choice, want := range map[string]int{"": 6, "first": 5, "1": 5, "Solution.calculateMinimumHP": 6} {
		code := NewCode(lang.Python, source, choice)
		if r := code.Run(dungeontest.Classic()).Finish(); r.Got != want || !strings.Contains(code.Choice(), "judged is "+Label(code.Entry)) {
			t.Errorf("%q: %s %s", choice, r.Message, code.Choice())
		}
	}
	if r := NewCode(lang.Python, source, "third").Check().Finish(); r.Verdict != Invalid || !strings.Contains(r.Message, "first (line 1)") {
		t.Error(r.Message)
	}
}

// BenchmarkCheck times a whole check and its slices. For the browser's figures,
// run it with GOOS=js GOARCH=wasm.
func BenchmarkCheck(b *testing.B) {
	for _, name := range []string{"python/lowest need", "python/table", "java/table", "cpp/clears a huge array"} {
		b.Run(name, func(b *testing.B) {
			code := codeNamed(b, name)
			var count int
			var slowest time.Duration
			for b.Loop() {
				for j := code.Check(); !j.Done(); count++ {
					start := time.Now()
					j.Work(job.Slice)
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(float64(count)/float64(b.N), "slices")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(count), "ms/slice")
			b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
		})
	}
}
