package python_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/langtest"
)

func instance(t testing.TB, source string) *lang.Instance {
	t.Helper()
	return langtest.Instance(t, lang.Python, source, lang.Options{})
}

func TestRightSolutionsPass(t *testing.T) {
	for source := range strings.SplitSeq(langtest.Read(t, "testdata/solutions.txt"), "\n\n") {
		r, in := rand.New(rand.NewPCG(1, 2)), instance(t, source)
		for range 60 {
			if !langtest.Solves(t, in, langtest.RandomGrid(r, 1+r.IntN(6), 1+r.IntN(6))) {
				t.Fatal(source)
			}
		}
	}
}

// Some listings show a wrong method, so python3 gives the expected answers.
func TestListingsAgreeWithPython3(t *testing.T) {
	langtest.Require(t, "python3")
	r := rand.New(rand.NewPCG(1, 2))
	var script, got strings.Builder
	for _, path := range langtest.Files(t, "../../algorithm/listing/_source/*.py") {
		source := langtest.Read(t, path)
		if !strings.Contains(source, "def calculateMinimumHP(self, room)") {
			continue // it solves another problem
		}
		in := instance(t, source)
		script.WriteString(source + "\n")
		for range 40 {
			grid := langtest.RandomGrid(r, 1+r.IntN(6), 1+r.IntN(6))
			literal := strings.ReplaceAll(fmt.Sprint(grid), " ", ",")
			fmt.Fprintf(&script, "print(%q, Solution().calculateMinimumHP(%s))\n", filepath.Base(path), literal)
			result := in.Call([]any{grid}, 1e7)
			fmt.Fprintln(&got, result.Output+filepath.Base(path), result.Value)
		}
	}
	langtest.SameLines(t, got.String(), langtest.Output(t, script.String(), "python3", "-I", "-"))
}

// A route through 1000 × 1000 rooms is as long as one through 2 × 1998.
func TestRecursionAsDeepAsTheLargestDungeon(t *testing.T) {
	for _, source := range strings.Split(langtest.Read(t, "testdata/solutions.txt"), "\n\n")[:2] {
		langtest.Solves(t, instance(t, source), langtest.RandomGrid(rand.New(rand.NewPCG(1, 2)), 2, 1998))
	}
}

func TestStateIsKeptAsOnLeetCode(t *testing.T) {
	in := instance(t, `
calls = []
class Solution:
    shared = []
    def __init__(self):
        self.own = []
    def calculateMinimumHP(self, grid, default=[]):
        lists = calls, self.shared, default, self.own, grid[0]
        for x in lists:
            x.append(0)
        return [len(x) for x in lists]
print(calls, Solution().calculateMinimumHP([[]]))
`)
	grid := [][]int{{0}}
	for _, want := range []string{"[1, 1, 1, 1, 2]", "[2, 2, 2, 1, 2]"} {
		if r := in.Call([]any{grid}, 1000); r.Value.String() != want || r.Output != "" {
			t.Errorf("got %+v, want %s", r, want)
		}
	}
}

func TestAVariableFromInputIsUnsupported(t *testing.T) {
	r := instance(t, "n = int(input())\ndef f(grid):\n return grid[n][0]").Call([]any{[][]int{{0}}}, 1000)
	if r.Err == nil || r.Err.Kind != lang.Unsupported || !strings.Contains(r.Err.Error(), "Line 3: n gets its value on line 1") {
		t.Errorf("got %v", r.Err)
	}
}

func TestAnUndefinedNameAtTheTopLevelStopsTheSolution(t *testing.T) {
	const solution = "\nclass Solution:\n def calculateMinimumHP(self, grid): return 1\n"
	for source, want := range map[string]string{
		"sys.setrecursionLimit(9999)" + solution:             "nothing called setrecursionLimit. Perhaps you mean setrecursionlimit",
		"INF = Float('inf')" + solution:                      "Float is not defined",
		"class Room(Base): pass" + solution:                  "Base is not defined",
		solution + " @cached\n def unused(self): pass":       "cached is not defined",
		"if False: print(nothing)" + solution:                "",
		"with a as b: pass\nprint(b)" + solution:             "",
		solution + "print(Solution().calculateMinimumHP(g))": "",
	} {
		err := instance(t, source).Call([]any{[][]int{{0}}}, 1000).Err
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Message, want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}
