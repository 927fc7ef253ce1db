package python_test

import (
	"path/filepath"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/langtest"
)

func TestProgramsAgreeWithPython3(t *testing.T) {
	langtest.Require(t, "python3")
	for _, path := range langtest.Files(t, "testdata/python3/*.py") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			langtest.Prints(t, lang.Python, langtest.Read(t, path), langtest.Output(t, "", "python3", "-I", "-X", "utf8", path))
		})
	}
}

func TestGeneratedProgramsAgreeWithPython3(t *testing.T) {
	langtest.Require(t, "python3")
	for seed := range uint64(3) {
		source := langtest.Generate(lang.Python, seed, 40)
		langtest.Prints(t, lang.Python, source, langtest.Output(t, source, "python3", "-I", "-"))
	}
}

// Few machines have Python 2 or numpy, so each of these programs has its output
// beside it, as Python 2.7.18 or numpy 1.24 printed it.
func TestProgramsGiveRecordedOutput(t *testing.T) {
	for _, path := range langtest.Files(t, "testdata/recorded/*.py") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			langtest.Prints(t, lang.Python, langtest.Read(t, path), langtest.Read(t, strings.TrimSuffix(path, ".py")+".txt"))
		})
	}
}

func TestFaults(t *testing.T) { langtest.Faults(t, lang.Python, "testdata/faults.txt", "  # ") }

func TestDeepSourceIsRefused(t *testing.T) {
	for _, part := range []string{"(", "[", "-", "not ", "lambda:", "1+", "1**", "1 if 1 else ", "f(", "a.", "x[", "0 for x in (", "1<"} {
		closing := map[byte]string{'(': ")", '[': "]"}[part[len(part)-1]]
		const n = 4000
		_, err := langtest.Run(lang.Python, "x = f = a = 0\nx = ("+strings.Repeat(part, n)+"x"+strings.Repeat(closing, n)+")")
		if part == "1<" { // a chain of comparisons is flat
			if err != nil {
				t.Errorf("%q: %v", part, err)
			}
		} else if err == nil || !strings.Contains(err.Message, "nested more than 200") {
			t.Errorf("%q: got %v", part, err)
		}
	}
}

// In wasm this checks that the browser's stack is enough.
func TestNestingWithinTheLimitRuns(t *testing.T) {
	const n = 190
	nest := func(open, inside, close string) string {
		return strings.Repeat(open, n) + inside + strings.Repeat(close, n)
	}
	var blocks string
	for i := range n {
		blocks += strings.Repeat(" ", i) + "for _ in [1]:\n"
	}
	for _, source := range []string{
		blocks + strings.Repeat(" ", n) + "x = 1",
		nest("[", "x", "]") + " = " + nest("[", "1", "]"),
		"x = " + nest("abs(", "1", ")"),
		"x = " + nest("lambda: ", "1", "") + "\nx = x" + nest("", "", "()"),
		"x = 1" + strings.Repeat(" * 1", 3*n),
		"x = 1 if 1" + strings.Repeat(" and 1", 3*n) + " else 0",
		"a = b = ()\nfor _ in range(800): a, b = (a, 1), (b, 1)\nx = len({a, b}) * (a <= b) * len(str(deepcopy(a))[0])",
	} {
		langtest.Prints(t, lang.Python, source+"\nprint(x)", "1\n")
	}
}

func TestGarbageIsNotCounted(t *testing.T) {
	p, err := lang.Compile(lang.Python, "def f(grid):\n for i in range(300): row = [i] * 10000\n return len(row)")
	if err != nil {
		t.Fatal(err)
	}
	// It allocates 48 MB in all.
	if r := p.NewInstance(p.Functions()[0], lang.Options{MaxMemory: 1 << 20}).Call([]any{[][]int{{0}}}, 1e7); r.Err != nil {
		t.Error(r.Err)
	}
}

func FuzzRun(f *testing.F) {
	for _, path := range langtest.Files(f, "testdata/*/*.py") {
		for part := range strings.SplitSeq(langtest.Read(f, path), "\n\n\n") {
			f.Add(part)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := lang.ParseLine(source); err != nil && strings.HasPrefix(err.Message, fault.Internal) {
			t.Fatal(err)
		}
		langtest.Survives(t, lang.Python, source)
	})
}
