package cfamily_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/langtest"
)

var classic = [][]int{{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}}

func instance(t testing.TB, language lang.Language, source string, options lang.Options) *lang.Instance {
	t.Helper()
	return langtest.Instance(t, language, source, options)
}

func answer(t testing.TB, in *lang.Instance, grid [][]int) int64 {
	t.Helper()
	result := in.Call([]any{grid}, 10_000_000)
	n, ok := result.Value.Whole()
	if result.Err != nil || !ok {
		t.Fatalf("got %v, %v", result.Value, result.Err)
	}
	return n
}

// Some listings are wrong on purpose, so each is compared with its Python version.
func TestListings(t *testing.T) {
	answers := func(language lang.Language, file string) (all []int64) {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		in := instance(t, language, string(source), lang.Options{})
		for _, grid := range [][][]int{classic, {{0, -1, 2, -1}, {0, 0, 0, -2}}, {{5}, {-900}}, {{0}}} {
			all = append(all, answer(t, in, grid))
		}
		return all
	}
	const folder = "../../algorithm/listing/_source/"
	if got := answers(lang.Python, folder+"table.py"); !slices.Equal(got, []int64{7, 2, 896, 1}) {
		t.Fatalf("the table gives %v", got)
	}
	files, _ := filepath.Glob(folder + "*.py")
	for _, file := range files {
		if filepath.Base(file) == "capped.py" { // It takes a cap as well as a grid.
			continue
		}
		for _, language := range []lang.Language{lang.Java, lang.CPP} {
			twin := strings.TrimSuffix(file, "py") + string(language)
			if got, want := answers(language, twin), answers(lang.Python, file); !slices.Equal(got, want) {
				t.Errorf("%s gives %v, want %v", twin, got, want)
			}
		}
	}
}

func TestEntries(t *testing.T) {
	for _, test := range []struct {
		language lang.Language
		source   string
		want     string // each entry, and its answer for the classic dungeon
	}{
		{lang.Java, "int last(int[][] g) { return g[2][2]; }", ".last -5"},
		{lang.Java, "int main(int[][] g) { return 1; }", ".main 1"},
		{lang.Java, "class A { static Long f(List<List<Integer>> g) { return g.get(2).get(1) * 1000L; } int g(int[] a) { return 0; } }", "A.f 30000"},
		{lang.Java, "class A { int n = 4; class Solution { int f(long[][] g) { return n; } } double e(double[][] g) { return g[0][0]; } }", "A.e -2.0, Solution.f 4"},
		{lang.CPP, "#define int long long\nint f(vector<vector<int>> g) { return g[0][0] * 3000000000; }", ".f -6000000000"},
		{lang.CPP, "int calculateMinimumHP(int** g, int rows, int* widths) { return g[rows - 1][widths[0] - 1]; }", ".calculateMinimumHP -5"},
		{lang.CPP, "int calculateMinimumHP(vector<vector<int>>& g, int i = 2, int j = 1) { return g[i][j]; }", ".calculateMinimumHP 30"},
		{lang.CPP, "namespace a { struct Solution { int f(vector<vector<int>>&); }; int Solution::f(vector<vector<int>>& g) { return 1; } }", "Solution.f 1"},
		{lang.CPP, "struct Solution { int f(vector<vector<int>>& g) { return 1; } };\nstruct Solution { int f(vector<vector<int>>& g) { return 2; } };", "Solution.f 1, Solution.f 2"},
		{lang.CPP, "#include <gtest/gtest.h>\nTEST(a, b) { EXPECT_EQ(1, 2); }\nint f(vector<vector<int>>& g) { return 3; }", ".f 3"},
		{lang.Java, "class S { int f(int[][] g) { return g +; } }\nclass S { int f(int[][] g) { return 2; } }", "S.f Line 1: a value is missing between + and ;, S.f 2"},
		{lang.Java, "class S { private int f(int[][] g) { return 1; } }", "S.f Line 1: f is private, so nothing outside S can call it; make it public"},
		{lang.Java, "class S { private static int f(int[][] g) { return 1; } public static void main(String[] a) { f(null); } }", "S.f 1"},
		{lang.CPP, "class S { int f(vector<vector<int>>& g) { return 1; } };", "S.f Line 1: f is private, so nothing outside S can call it; write public: before it"},
		{lang.CPP, "int f(int g[][5], int m, int* n) { return g[1][0] + (sizeof g[0]); }", ".f 15"},
	} {
		p, err := lang.Compile(test.language, test.source)
		if err != nil {
			t.Fatal(test.source, err)
		}
		var got []string
		for _, e := range p.Functions() {
			if e.Call != nil && e.Parameters[0].Shape == lang.Table {
				args := []any{classic, 3, []int{3, 3, 3}}[:len(e.Parameters)]
				result := p.NewInstance(e, lang.Options{}).Call(args, 1000)
				got = append(got, e.Class+"."+e.Name+" "+result.Value.String())
				if result.Err != nil {
					got[len(got)-1] = e.Class + "." + e.Name + " " + result.Err.Error()
				}
			}
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s\ngot %q, want %q", test.source, got, test.want)
		}
	}
}

func TestOnlyStaticsOutliveACall(t *testing.T) {
	for language, source := range map[lang.Language]string{
		lang.Java: "class S { static int kept = 10; int fresh = 100; int f(int[][] g) { return ++kept + ++fresh + g[0][0]++; } }",
		lang.CPP:  "struct S { int fresh = 100; int f(vector<vector<int>>& g) { static int kept = 10; return ++kept + ++fresh + g[0][0]++; } };",
	} {
		in := instance(t, language, source, lang.Options{})
		if first, second := answer(t, in, classic), answer(t, in, classic); first != 110 || second != 111 {
			t.Errorf("%s: got %d and then %d, want 110 and 111", language, first, second)
		}
	}
}

// LeetCode makes its object with Solution(), which zeroes it unless the class has a constructor.
func TestFieldsOfTheSolutionObject(t *testing.T) {
	for constructor, want := range map[string]string{"": "", "S() = default;": "", "S() {}": "dp[1][1] is read before it has a value"} {
		source := "struct S { int dp[201][201]; " + constructor + " int f(vector<vector<int>>& g) { return dp[1][1]; } };"
		result := instance(t, lang.CPP, source, lang.Options{}).Call([]any{classic}, 10_000)
		if failed := result.Err != nil; failed != (want != "") || failed && result.Err.Message != want || !failed && result.Value.N != 0 {
			t.Errorf("with %q: got %v, %v", constructor, result.Value, result.Err)
		}
	}
}

func TestNoResultRestsOnAGuessedOrder(t *testing.T) {
	for _, test := range []struct {
		language lang.Language
		fill     string
		guessed  bool
	}{
		{lang.CPP, "unordered_set<int> s = {1, 2, 3};", true},
		{lang.CPP, "set<int> s = {1, 2, 3};", false},
		{lang.Java, "Set<Integer> s = new HashSet<>(List.of(1, 2, 3));", false},
		{lang.Java, "Set<Integer> s = Set.of(1, 2, 3);", true},
		{lang.Java, "Set<Integer> s = new HashSet<>(2); s.addAll(List.of(1, 2, 3));", true},
		{lang.Java, "Set<Integer> s = new HashSet<>(List.of(1, 2, 3, 4)); s.remove(4);", true},
		{lang.Java, "Set<Integer> s = new HashSet<>(); for (int i = 0; i < 9; i++) s.add(64 * i + 1); s.add(-2307);", true},
		{lang.Java, "Map<Integer, Integer> m = new HashMap<>(); for (int i = 1; i < 4; i++) m.merge(i, 1, Integer::sum); var s = m.keySet();", true},
	} {
		call := func(step string) lang.Result {
			head := map[lang.Language]string{lang.CPP: "int f(vector<vector<int>>& g) {", lang.Java: "int f(int[][] g) {"}[test.language]
			return instance(t, test.language, head+test.fill+" int n = 0;\nfor (int x : s) "+step+"; return n; }", lang.Options{}).Call([]any{classic}, 100_000)
		}
		if sum := call("n += x"); sum.Err != nil || sum.Value.N != 6 {
			t.Errorf("%s: the sum is %v, %v", test.fill, sum.Value, sum.Err)
		}
		if middle := call("n = n == 0 ? -1 : n < 0 ? x : n"); test.guessed && middle.Err == nil {
			t.Errorf("%s: the second is %v, which is not certain", test.fill, middle.Value)
		}
		last := call("n = x")
		if refused := last.Err != nil && last.Err.Kind == lang.Unsupported; refused != test.guessed || !refused && last.Value.N != 3 {
			t.Errorf("%s: the last is %v, %v", test.fill, last.Value, last.Err)
		}
	}
}

func TestWrappingIsReported(t *testing.T) {
	in := instance(t, lang.Java, `int f(int[][] g) {
  int hash = "a long text".hashCode();
  return Integer.MAX_VALUE - g[0][0];
}`, lang.Options{})
	if wrapped, not := in.Call([]any{classic}, 1000).Wrapped, in.Call([]any{[][]int{{1}}}, 1000).Wrapped; wrapped != 3 || not != 0 {
		t.Errorf("got lines %d and %d, want 3 and 0", wrapped, not)
	}
}

func TestClearingALargeTableIsCheap(t *testing.T) {
	for language, source := range map[lang.Language]string{
		lang.Java: "int f(int[][] g) { int[][] dp = new int[1009][1009]; for (int[] r : dp) Arrays.fill(r, -1); return dp[1][1]; }",
		lang.CPP:  "struct S { int dp[1009][1009]; int f(vector<vector<int>>& g) { memset(dp, -1, sizeof dp); return dp[1][1]; } };",
	} {
		if result := instance(t, language, source, lang.Options{}).Call([]any{classic}, 25_000); result.Err != nil || result.Value.N != -1 {
			t.Errorf("%s: got %v, %v", language, result.Value, result.Err)
		}
	}
}

// recorder writes down what an observer hears, naming each container as the code does.
type recorder struct {
	in     *lang.Instance
	events []string
}

func (r *recorder) Line(line int) { r.events = append(r.events, fmt.Sprint("line ", line)) }
func (r *recorder) Call(name string, args []lang.Value) {
	r.events = append(r.events, fmt.Sprint("call ", name, " ", args[len(args)-1]))
}
func (r *recorder) Return(v lang.Value)                { r.events = append(r.events, fmt.Sprint("return ", v)) }
func (r *recorder) Read(container, key, v lang.Value)  { r.element("read", container, key, v) }
func (r *recorder) Write(container, key, v lang.Value) { r.element("write", container, key, v) }

func (r *recorder) element(verb string, container, key, v lang.Value) {
	for _, local := range r.in.Locals(0) {
		if local.Value == container {
			r.events = append(r.events, fmt.Sprint(verb, " ", local.Name, key.Indexes(), " ", v))
		}
	}
}

func TestObserver(t *testing.T) {
	want := []string{
		"call f [[5]]", "line 2", "line 2", "line 3", "call twice 4", "line 1", "return 8", "write row[1] 8",
		"line 4", "read row[1] 8", "write memo[2 3] 8", "line 5", "read memo[2 3] 8", "return 8",
	}
	for language, source := range map[lang.Language]string{
		lang.Java: `int twice(int x) { return 2 * x; }
int f(int[][] g) { int[] row = new int[500]; Map<String, Integer> memo = new HashMap<>();
  row[1] = twice(4);
  memo.put(2 + "," + 3, row[1]);
  return memo.get("2,3"); }`,
		lang.CPP: `int twice(int x) { return 2 * x; }
int f(vector<vector<int>>& g) { vector<int> row(500); map<pair<int, int>, int> memo;
  row.at(1) = twice(4);
  memo[{2, 3}] = row[1];
  return memo[{2, 3}]; }`,
	} {
		r := &recorder{}
		r.in = instance(t, language, source, lang.Options{Observer: r})
		answer(t, r.in, [][]int{{5}})
		if !slices.Equal(r.events, want) {
			t.Errorf("%s:\n got %q\nwant %q", language, r.events, want)
		}
	}
}

func TestLocalsShowValues(t *testing.T) {
	in := instance(t, lang.CPP, `int f(vector<vector<int>>& g) {
  int shared = 1;
  { int gone = 0; }
  auto inner = [&](int& reference, int n) { return g[shared + reference + n][0]; };
  return inner(g[0][2], 2);
}`, lang.Options{})
	in.Call([]any{classic}, 1000)
	got := fmt.Sprint(in.Locals(0), in.Locals(1)[1:])
	if want := "[{reference 3} {n 2} {g [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]} {shared 1}] [{shared 1} {inner object}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLimits(t *testing.T) {
	cpp := func(body string) string { return "int main() { " + body + " }" }
	java := func(body string) string { return "class A { public static void main(String[] a) { " + body + " } }" }
	numbered := func(format string, count int) (text string) {
		for i := range count {
			text += fmt.Sprintf(format, i+1, i)
		}
		return text
	}
	for _, test := range []struct {
		language lang.Language
		source   string
		kind     fault.Kind
		message  string
	}{
		{lang.CPP, cpp("return " + strings.Repeat("(", 300) + "1" + strings.Repeat(")", 300) + ";"), lang.Unsupported, "200 deep"},
		{lang.CPP, cpp("return " + strings.Repeat("- ", 9000) + "1;"), lang.Unsupported, "200 deep"},
		{lang.CPP, cpp("return 1" + strings.Repeat("+1", 30000) + ";"), lang.Unsupported, "200 deep"},
		{lang.CPP, cpp(strings.Repeat("a<", 9000) + "b" + strings.Repeat(">", 9000) + " x;"), lang.Unsupported, "is not supported"},
		{lang.Java, java(strings.Repeat("if (true) ", 5000) + ";"), lang.Unsupported, "200 deep"},
		{lang.Java, java("int x = " + strings.Repeat("(", 80) + "a" + strings.Repeat(strings.Repeat(".b", 100)+")", 80) + ";"), lang.Unsupported, "is not supported"},
		{lang.CPP, "#define A0 1\n" + numbered("#define A%d A%[2]d + A%[2]d\n", 40) + cpp("return A40;"), lang.Unsupported, "macros"},
		{lang.CPP, "#define D(x) x x\n" + cpp(strings.Repeat("D(", 60)+";"+strings.Repeat(")", 60)), lang.Unsupported, "macros"},
		{lang.CPP, "typedef int T0;" + numbered("typedef pair<T%[2]d, T%[2]d> T%[1]d;", 60) + cpp("T60 x;"), lang.Unsupported, "is not supported"},
		{lang.CPP, "template<class T> void f(T x) { f(vector<T>{}); }" + cpp("f(1);"), lang.Unsupported, "this many parts"},
		{lang.CPP, "template<int N> int f() { return f<N + 1>() + f<-N>(); }" + cpp("f<1>();"), lang.Unsupported, "this long to compile"},
		{lang.CPP, "typedef B A; typedef A B;" + cpp("A x;"), lang.Unsupported, "this deep"},
		{lang.Java, "class B extends C {} class C extends B {}" + java("new B();"), lang.Unsupported, "is not supported"},
		{lang.CPP, "struct N { vector<N> in; };" + cpp("N a; for (;;) { N b; b.in.push_back(a); a = b; }"), lang.Unsupported, "200 deep"},
		{lang.CPP, cpp("vector<int> v(1e9);"), lang.MemoryLimit, "256 MiB"},
		{lang.CPP, "int dp[1000][1000][1000];" + cpp(""), lang.MemoryLimit, "256 MiB"},
		{lang.Java, java("int[][] dp = new int[100000][100000];"), lang.MemoryLimit, "256 MiB"},
		{lang.Java, java(`String s = "x"; while (true) s += s;`), lang.MemoryLimit, "256 MiB"},
		{lang.Java, java("List<Object> l = new ArrayList<>(); l.add(l); l.hashCode();"), lang.DepthLimit, "calls deep"},
		{lang.CPP, "int f(int n) { return f(n + 1); }" + cpp("f(0);"), lang.DepthLimit, "calls deep"},
		{lang.CPP, cpp("vector<vector<int>> a(100, vector<int>(100)); for (;;) auto b = a;"), lang.StepLimit, "still running"},
		{lang.CPP, cpp("top: goto top;"), lang.StepLimit, "still running"},
	} {
		p, err := lang.Compile(test.language, test.source)
		if err == nil {
			steps := int64(2_000_000)
			if test.kind == lang.MemoryLimit {
				steps *= 20
			}
			_, err = p.RunMain(steps)
		}
		if err == nil || err.Kind != test.kind || !strings.Contains(err.Message, test.message) {
			t.Errorf("%.90s\ngot %#v, want kind %d with %q", test.source, err, test.kind, test.message)
		}
	}
}

func TestFilesThatCannotBeRead(t *testing.T) {
	for source, want := range map[string]string{
		"int f() {\n/* x":            "Line 2: this comment is never closed",
		"int f() {\n` }":             "Line 2: the character ` is not allowed here",
		"int f() {\n) }":             "Line 2: this ) closes nothing",
		"int f() { (\n] }":           "Line 1: this ( is never closed",
		"int f() {}\n}":              "Line 2: this } closes nothing",
		"int f() {\n":                "Line 1: this { is never closed",
		"#define F(x) x\nint a = F(": "Line 2: this ( is never closed",
		"\n#else":                    "Line 2: this #else has no #if",
		"#include <vectors>":         "Line 1: there is no header <vectors>",
		"#include <bits/stdc++>":     "Line 1: there is no header <bits/stdc++>; did you mean <bits/stdc++.h>?",
	} {
		if _, err := lang.Compile(lang.CPP, source); err == nil || err.Kind != lang.Invalid || err.Error() != want {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}

// In wasm this also shows that the browser's own stack is enough.
func TestNestingWithinTheLimitRuns(t *testing.T) {
	nested := func(before, middle, after string) string {
		return strings.Repeat(before, 190) + middle + strings.Repeat(after, 190)
	}
	for _, body := range []string{
		"x = " + nested("(1 + ", "0", ")") + ";",
		"x = " + nested("Math.max(0, ", "190", ")") + ";",
		"x = " + nested("", "0", " + one") + ";",
		"x = " + nested("one < 0 ? 0 : ", "190", "") + ";",
		nested("{ x++; ", "", "}"),
		nested("if (one < 0) x = 0; else ", "x = 190;", ""),
	} {
		for language, source := range map[lang.Language]string{
			lang.Java: "int f(int[][] g) { int x = 0, one = 1; " + body + " return x; }",
			lang.CPP:  "int f(vector<vector<int>>& g) { int x = 0, one = 1; " + strings.ReplaceAll(body, "Math.", "") + " return x; }",
		} {
			if got := answer(t, instance(t, language, source, lang.Options{}), classic); got != 190 {
				t.Errorf("%s: %.40s gives %d, want 190", language, body, got)
			}
		}
	}
}

// The search for a fix compiles hundreds of programs like these.
func BenchmarkCompile(b *testing.B) {
	for _, language := range []lang.Language{lang.Java, lang.CPP} {
		programs := readPrograms(b, language, "programs")
		table := programs[slices.IndexFunc(programs, func(p program) bool { return p.name == "solution with a table" })]
		b.Run(string(language), func(b *testing.B) {
			for b.Loop() {
				if _, err := lang.Compile(language, strings.TrimSuffix(table.source, solutionMains[language])); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzJava(f *testing.F) { fuzz(f, lang.Java) }

func FuzzCPP(f *testing.F) { fuzz(f, lang.CPP) }

// fuzz checks that no source makes the parser or the compiler panic or hang.
func fuzz(f *testing.F, language lang.Language) {
	for _, p := range append(readPrograms(f, language, "programs"), readPrograms(f, language, "faults")...) {
		f.Add(p.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		p, err := lang.Compile(language, source)
		if err == nil {
			_, err = p.RunMain(100_000)
		}
		if err != nil && strings.HasPrefix(err.Message, fault.Internal) {
			t.Fatal(err)
		}
	})
}
