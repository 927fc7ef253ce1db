package judge

import (
	"fmt"
	"regexp"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/solver"
)

func TestTheLikeliestFunctionComesFirst(t *testing.T) {
	code := NewCode(lang.Python, `
def show(grid): print(grid)
def halve(n): return n // 2
def width(grid): return 5
def outside(grid): return width(grid) - 1
class Solution:
    def attempt(self, grid): return 3
    def calculateMinimumHP(self, grid): return 2
    def calculateMinimumHP(self, grid): return 1
    def helper(self, grid, m, n): return 0
`, "")
	const want = "Solution.calculateMinimumHP (line 9), Solution.calculateMinimumHP (line 8), Solution.attempt (line 7), outside (line 5), width (line 4)"
	if got := labels(code.Entries); got != want {
		t.Errorf("got %s", got)
	}
	const twice = "class Solution { public int calculateMinimumHP(int[][] g) { return 1; } }\n"
	if got := NewCode(lang.Java, twice+twice, "").Entry.Line; got != 2 {
		t.Errorf("of two classes, the one on line %d is judged", got)
	}
}

func TestSizesAreGivenInAnyOrder(t *testing.T) {
	d, _ := solver.New([][]int{{1, 2, 3}, {4, 5, 6}})
	for language, sources := range map[lang.Language][]string{
		lang.Python: {
			"def minPoints(m, n, points): return points[m-1][n-1]",
			"def minPoints(points, n, m): return points[m-1][n-1]",
			"def minPoints(points, n, m): return points[n-1][m-1]",
			"def minPoints(a, points, b): return points[a-1][b-1]",
			"def f(cols, rows, points): return len(points) * cols * (rows - 1)",
		},
		lang.JavaScript: {"class Solution { minPoints(m, n, points) { return points[m-1][n-1] } }", "function calculateMinimumHP(d, seen, depth) { return depth ?? d[1][2] }"},
		lang.Java:       {"class A { long minPoints(long n, List<List<Integer>> p, int m) { return p.get(m-1).get((int) n-1); } }"},
		lang.CPP: {
			"int minPoints(int** p, int m, int n) { return p[m-1][n-1]; }",
			"int minPoints(int n, int m, vector<vector<int>> p) { return p[m-1][n-1]; }",
			"int calculateMinimumHP(int** p, int size, int* sizes) { return p[size-1][sizes[1]-1]; }",
		},
	} {
		for _, source := range sources {
			if r := NewCode(language, source, "").Run(d).Finish(); r.Got != 6 {
				t.Errorf("%s: %s", source, r.Message)
			}
		}
	}
}

func TestWhatIsSaidOfTheFunction(t *testing.T) {
	for _, test := range []struct {
		language     lang.Language
		source, want string
	}{
		{lang.Python, "def calculateMinimumHp(d): return 0", "wrong: .* is called calculateMinimumHp, but LeetCode calls"},
		{lang.Python, "def calcualteMinimumHP(d): return 0", "wrong: .* Check the spelling"},
		{lang.Python, "def f(d, m, n): return d[m-1][n-1]", "wrong: .* rows as m and the number of columns as n"},
		{lang.Python, "def need(d, i, j): return d[i][j]", "invalid: .*There is no function"},
		{lang.Python, "def calculateMinimumHP(d, n): return d[n][n]", "unsupported: .* cannot fill"},
		{lang.Python, "print(int(input()))", "unsupported: .* --run"},
		{lang.Python, "def f(d): return eval('1')", "unsupported: .* --toolchain"},
		{lang.Java, "class A { int calculateMinimumHP(String s) { return 1; } }", "invalid: .* must take a grid"},
		{lang.Java, "class A { public static void main(String[] a) { } }", "unsupported: .* --run"},
		{lang.CPP, "int main() { int n; cin >> n; }", "unsupported: .* --run"},
		{lang.Python, "import helpers\ndef f(d): return 0\nhelpers.test(f)", "wrong: .* The import on line 1 was left out"},
		{lang.Java, "class Solution { static final int A;\n static { A = 1; A = 2; }\n int f(int[][] d) { return 0; } }", "wrong: .* Line 2 uses .* whether it compiles was not checked"},
		{lang.Python, "from os import paths\ndef f(d): return 0", "wrong: .* Whether os has the name that line 1 imports was not checked"},
		{lang.Python, "import helpers\ndef f(d): return 0", "unsupported: Line 1: helpers is not part of Python"},
		{lang.Python, "def f(d): return d == d or 1", "wrong: .* returns True"},
		{lang.JavaScript, "const f = (d) => 1 - d[0][-1]", `wrong: .* returns NaN.* The NaN came from line 1, where d\[0\]\[-1\] does not exist`},
		{lang.JavaScript, "(() => { function f(d) { return d[0][0] } })()", "unsupported: .* not at the top level"},
		{lang.TypeScript, "const f = (d: string): Map => 0", "wrong: .* The types were not checked"},
		{"go", "package main", "unsupported: .* --toolchain"},
	} {
		r := NewCode(test.language, test.source, "").Check().Finish()
		if got := fmt.Sprint(r.Verdict, ": ", r.Message); !regexp.MustCompile(test.want).MatchString(got) {
			t.Errorf("%s\ngot %s", test.source, got)
		}
	}
}
