package langtest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/fault"
)

// Run runs a whole program, and returns what it prints.
func Run(language lang.Language, source string) (string, *lang.Error) {
	p, err := lang.Compile(language, source)
	if err != nil {
		return "", err
	}
	return p.RunMain(20_000_000)
}

// Read returns the text of a file.
func Read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Files returns the files that match a pattern. There must be some.
func Files(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	return paths
}

// Prints checks what a whole program prints.
func Prints(t *testing.T, language lang.Language, source, want string) {
	t.Helper()
	got, err := Run(language, source)
	if err != nil {
		t.Error(err)
	}
	SameLines(t, got, want)
}

// Faults checks that each program in a file fails on the line that has a comment, which
// starts with marker. The comment gives the kind of fault and the start of its message.
func Faults(t *testing.T, language lang.Language, path, marker string) {
	kinds := map[string]fault.Kind{
		"invalid": lang.Invalid, "unsupported": lang.Unsupported, "error": lang.Runtime,
		"steps": lang.StepLimit, "memory": lang.MemoryLimit, "depth": lang.DepthLimit,
	}
	for source := range strings.SplitSeq(Read(t, path), "\n\n") {
		before, comment, _ := strings.Cut(source, marker)
		comment, _, _ = strings.Cut(comment, "\n")
		name, message, _ := strings.Cut(comment, ": ")
		kind, known := kinds[name]
		_, err := Run(language, source)
		if !known || err == nil || err.Kind != kind || err.Line != 1+strings.Count(before, "\n") || !strings.HasPrefix(err.Message, message) {
			t.Errorf("%s\ngot %#v", source, err)
		}
	}
}

// RandomGrid returns a dungeon with small rooms.
func RandomGrid(r *rand.Rand, rows, columns int) [][]int {
	grid := make([][]int, rows)
	for i := range grid {
		for range columns {
			grid[i] = append(grid[i], r.IntN(41)-25)
		}
	}
	return grid
}

func answer(grid [][]int) int64 {
	columns := len(grid[0])
	need := slices.Repeat([]int{1 << 40}, columns+1)
	need[columns-1] = 1
	for _, row := range slices.Backward(grid) {
		for j, room := range slices.Backward(row) {
			need[j] = max(1, min(need[j], need[j+1])-room)
		}
	}
	return int64(need[0])
}

// Solves checks the answer of a solution on a dungeon.
func Solves(t testing.TB, in *lang.Instance, grid [][]int) bool {
	t.Helper()
	r := in.Call([]any{grid}, 1e9)
	got, ok := r.Value.Whole()
	ok = ok && got == answer(grid)
	if !ok {
		t.Errorf("on %d × %d got %v and the error %v, want %d", len(grid), len(grid[0]), r.Value, r.Err, answer(grid))
	}
	return ok
}

// Survives checks that the engine itself does not fail on source, or on any of its functions.
func Survives(t *testing.T, language lang.Language, source string) {
	check := func(err *lang.Error) {
		if err != nil && strings.HasPrefix(err.Message, fault.Internal) {
			t.Fatal(err)
		}
	}
	p, err := lang.Compile(language, source)
	check(err)
	if err != nil {
		return
	}
	_, err = p.RunMain(20_000)
	check(err)
	for _, f := range p.Functions() {
		check(p.NewInstance(f, lang.Options{MaxMemory: 1 << 20}).Call([]any{[][]int{{-2, 3}, {0, -1}}}, 20_000).Err)
	}
}
