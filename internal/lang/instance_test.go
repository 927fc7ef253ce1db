package lang_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/langtest"
)

func instance(t *testing.T, source string, options lang.Options) *lang.Instance {
	t.Helper()
	return langtest.Instance(t, lang.Python, source, options)
}

// log is an observer that writes down what it hears, with the names of containers.
type log struct {
	in   *lang.Instance
	text strings.Builder
}

func (l *log) name(container lang.Value) string {
	for _, v := range l.in.Locals(0) {
		if v.Value == container {
			return v.Name
		}
	}
	return "?"
}

func (l *log) Line(line int)                       { fmt.Fprint(&l.text, "\n", line, ":") }
func (l *log) Call(name string, args []lang.Value) { fmt.Fprint(&l.text, " ", name, args) }
func (l *log) Return(result lang.Value)            { fmt.Fprint(&l.text, " return ", result, l.in.Locals(0)) }
func (l *log) Read(container, key, v lang.Value) {
	fmt.Fprint(&l.text, " ", l.name(container), key.Indexes(), "→", v)
}
func (l *log) Write(container, key, v lang.Value) {
	fmt.Fprint(&l.text, " ", l.name(container), key.Indexes(), "←", v)
}

const observed = `def f(grid):
    memo = {}
    def g(j):
        memo[f'0,{j}'] = grid[0][j]
        return sum([j])
    for j in range(2):
        grid[0][-1] += g(j)
    return memo['0,1']
`

func TestObserver(t *testing.T) {
	l := new(log)
	l.in = instance(t, observed, lang.Options{Observer: l})
	watched := l.in.Call([]any{[][]int{{5, 6}}}, 1000)
	const want = ` f[[[5, 6]]]
2:
3:
6:
6:
7: grid[0]→[5, 6] ?[1]→6 g[0]
4: grid[0]→[5, 6] ?[0]→5 memo[0 0]←5
5: return 0 [{j 0} {grid [[5, 6]]} {memo {"0,0": 5}}] ?[1]←6
6:
7: grid[0]→[5, 6] ?[1]→6 g[1]
4: grid[0]→[5, 6] ?[1]→6 memo[0 1]←6
5: return 1 [{j 1} {grid [[5, 6]]} {memo {"0,0": 5, "0,1": 6}}] ?[1]←7
6:
8: memo[0 1]→6 return 6 [{grid [[5, 7]]} {memo {"0,0": 5, "0,1": 6}} {g function g} {j 1}]`
	if l.text.String() != want {
		t.Errorf("got\n%s", &l.text)
	}
	if plain := instance(t, observed, lang.Options{}).Call([]any{[][]int{{5, 6}}}, 1000); plain != watched {
		t.Errorf("without an observer got %+v, and with one %+v", plain, watched)
	}
}

func TestSlicesAreShortInsideTheLibrary(t *testing.T) {
	const source = `def f(grid):
    table = [[0] * 1009 for _ in range(200)]
    values = sorted([n * 7919 % 10007 for n in range(20000)] + [0] * 300000)
    print(len({n: n for n in values}))
    return values[-1]`
	whole := instance(t, source, lang.Options{}).Call([]any{[][]int{{0}}}, 1e8)
	in := instance(t, source, lang.Options{})
	in.Start([]any{[][]int{{0}}}, 1e8)
	for before, done := int64(0), false; !done; {
		done = in.Run(10_000)
		steps := in.Result().Steps
		if steps-before > 100_000 {
			t.Fatalf("a slice on line %d took %d steps", in.Line(), steps-before)
		}
		before = steps
	}
	if sliced := in.Result(); sliced != whole || whole.Output != "10007\n" {
		t.Errorf("in slices got %+v, and at once %+v", sliced, whole)
	}
}

func TestStopEndsTheGoroutine(t *testing.T) {
	in := instance(t, "def f(grid):\n while True:\n  try: sorted(grid, key=f)\n  except: pass", lang.Options{})
	before := runtime.NumGoroutine()
	for range 20 {
		in.Start([]any{[][]int{{0}}}, 1e9)
		if in.Run(1000) {
			t.Fatal(in.Result().Err)
		}
	}
	in.Stop()
	if runtime.NumGoroutine() > before {
		t.Errorf("%d goroutines are left", runtime.NumGoroutine()-before)
	}
}

func TestMemoryTellsATableFromARow(t *testing.T) {
	peak := func(body string) int64 {
		return instance(t, "def f(grid):\n "+body+"\n return 1", lang.Options{MeasureMemory: true}).Call([]any{[][]int{{0}}}, 1e6).Memory
	}
	const row = 100 * 16
	if got := peak("t = [[0] * 100 for _ in range(100)]"); got < 100*row || got > 120*row {
		t.Errorf("a table takes %d bytes", got)
	}
	if got := peak("for _ in range(100): t = [0] * 100"); got < row || got > 4*row {
		t.Errorf("a row takes %d bytes", got)
	}
}

func TestOutputIsCapped(t *testing.T) {
	r := instance(t, "def f(grid):\n for _ in range(9999): print(list(range(20)))\n return 1", lang.Options{}).Call([]any{[][]int{{0}}}, 1e7)
	if r.Err != nil || len(r.Output) != lang.MaxOutput {
		t.Errorf("got %d bytes and the error %v", len(r.Output), r.Err)
	}
}
