package javascript_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/langtest"
)

func TestProgramsAgreeWithNode(t *testing.T) {
	langtest.Require(t, "node")
	for _, path := range langtest.Files(t, "testdata/node/*.js") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source := langtest.Read(t, path)
			want := langtest.Output(t, "", "node", path)
			langtest.Prints(t, lang.JavaScript, source, want)
			langtest.Prints(t, lang.TypeScript, source, want)
		})
	}
}

func TestGeneratedProgramsAgreeWithNode(t *testing.T) {
	langtest.Require(t, "node")
	fromJava := strings.NewReplacer(
		"public class Main", "", "public static void main(String[] args)", "", "static int", "function", "(int a, int b)", "(a, b)",
		"int[] t = new int[5]", "const t = new Int32Array(5)", "int ", "let ", "System.out.println", "console.log")
	for seed := range uint64(2) {
		for _, source := range []string{fromJava.Replace(langtest.Generate(lang.Java, seed, 30)), looseProgram(seed, 200)} {
			langtest.Prints(t, lang.JavaScript, source, langtest.Output(t, source, "node", "-"))
		}
	}
}

func TestTypesAreSkipped(t *testing.T) {
	const want = "6 Down 34 7 [ 2, 2 ] [ [ 1, 1 ], [ 1, 1 ] ] 0 4 true true 1 [ 1 ] 2\n"
	langtest.Prints(t, lang.TypeScript, langtest.Read(t, "testdata/types.ts"), want)
}

func TestFaults(t *testing.T) { langtest.Faults(t, lang.JavaScript, "testdata/faults.txt", "  // ") }

func TestRightSolutionsPass(t *testing.T) {
	for i, source := range strings.Split(langtest.Read(t, "testdata/solutions.txt"), "\n\n") {
		r, in := rand.New(rand.NewPCG(1, 2)), langtest.Instance(t, lang.JavaScript, source, lang.Options{})
		for range 40 {
			if !langtest.Solves(t, in, langtest.RandomGrid(r, 1+r.IntN(6), 1+r.IntN(6))) {
				t.Fatal(source)
			}
		}
		if i == 0 { // A route through 1000 × 1000 rooms is as long as this one.
			langtest.Solves(t, in, langtest.RandomGrid(r, 2, 1998))
		}
	}
}

func TestTheOriginOfNaNAndUndefined(t *testing.T) {
	for body, want := range map[string]string{
		"const unused = g[5] ?? 1\nconst a = g[0][1]\nreturn Math.max(1, a - 2)": "The NaN came from line 3, where g[0][1] does not exist, and so is undefined.",
		"const a = Infinity\nreturn 2 * (a - a)":                                 "The NaN came from line 3, where a - a gives NaN.",
		"return\n5":                                                              "The undefined came from line 2, where f ends without returning a value, and so gives undefined.",
		"const h = (i, j) => i + j\nreturn h(1)":                                 "The NaN came from line 2, where the parameter j is given no argument, and so is undefined.",
		"return new Map().get(1)":                                                "The undefined came from line 2, where new Map().get does not have the key that is looked up, and so gives undefined.",
		"return g[0][-1] < 1 ? 1 : 2":                                            "The first NaN in this run came from line 2, where g[0][-1] does not exist, and so is undefined.",
		"return Math.pow(2)":                                                     "",
		"return g[0][-1] ?? 1":                                                   "",
	} {
		in := langtest.Instance(t, lang.JavaScript, "function f(g) {\n"+body+"\n}", lang.Options{})
		if got := in.Call([]any{[][]int{{0}}}, 1000).Origin; got != want {
			t.Errorf("%s\ngot %q", body, got)
		}
	}
}

func TestLocalsAreInTheOrderOfTheirDeclarations(t *testing.T) {
	in := langtest.Instance(t, lang.JavaScript, "function f(g) { const m = 1, n = 2, h = () => n; { let gone = 3 } null.x; let later }", lang.Options{})
	in.Call([]any{[][]int{{0}}}, 1000)
	if got := fmt.Sprint(in.Locals(0)); got != "[{g [[0]]} {m 1} {n 2} {h function h}]" {
		t.Errorf("got %s", got)
	}
}

func TestSortingIsToldApartFromOtherLongWork(t *testing.T) {
	for work, want := range map[string]bool{"queue.sort((a, b) => a - b)": true, "queue.forEach((a, b) => a - b)": false} {
		in := langtest.Instance(t, lang.JavaScript, "function f(g) { for (const queue = Array(100).fill(1); ; ) "+work+" }", lang.Options{})
		if err := in.Call([]any{[][]int{{0}}}, 100_000).Err; err == nil || err.Kind != lang.StepLimit || err.MostlySorts != want {
			t.Errorf("%s: got %#v", work, err)
		}
	}
}

func TestDeepSource(t *testing.T) {
	for _, parts := range [][2]string{{"(", ")"}, {"[", "][0]"}, {"- - ", ""}, {"(() => ", ")()"}, {"0 + ", ""}, {"1 ** ", ""}, {"0 ? 0 : ", ""}, {"`${", "}`"}, {"x = ", ""}, {"{ a: ", "}.a"}} {
		nest := func(n int) string {
			return "x = " + strings.Repeat(parts[0], n) + "1" + strings.Repeat(parts[1], n) + "\nconsole.log(x)"
		}
		langtest.Prints(t, lang.TypeScript, nest(60), "1\n")
		if _, err := langtest.Run(lang.TypeScript, nest(4000)); err == nil || err.Kind != lang.Unsupported {
			t.Errorf("%q: got %v", parts, err)
		}
	}
}

func FuzzRun(f *testing.F) {
	for _, path := range langtest.Files(f, "testdata/*.t*") {
		for part := range strings.SplitSeq(langtest.Read(f, path), "\n\n") {
			f.Add(part)
		}
	}
	for _, path := range langtest.Files(f, "testdata/node/*.js") {
		for line := range strings.Lines(langtest.Read(f, path)) {
			f.Add("log = console.log; attempt = (f) => f(); a = o = t = [1, 2]; w = 'a,b';" + line)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		langtest.Survives(t, lang.JavaScript, source)
		langtest.Survives(t, lang.TypeScript, source)
	})
}

func TestAnUndefinedNameAtTheTopLevelStopsTheSolution(t *testing.T) {
	for before, fails := range map[string]bool{"const INF = infinity": true, "const INF = Infinity": false, "beforeEach(() => {})": false} {
		err := langtest.Instance(t, lang.JavaScript, before+"\nfunction f(g) { return 1 }", lang.Options{}).Call([]any{[][]int{{0}}}, 1000).Err
		if fails != (err != nil) {
			t.Errorf("%s: got %v", before, err)
		}
	}
}
