package langtest

import (
	"strings"
	"testing"
)

// SameLines reports each line on which the engine's output differs from the toolchain's.
func SameLines(t testing.TB, got, want string) {
	t.Helper()
	g, w := strings.Split(got, "\n"), strings.Split(want, "\n")
	if want == "" || len(g) != len(w) {
		t.Errorf("the engine printed %d lines, and the toolchain %d", len(g)-1, len(w)-1)
	}
	for i := range min(len(g), len(w)) {
		if g[i] != w[i] {
			t.Errorf("line %d of the output:\n   engine: %s\ntoolchain: %s", i+1, g[i], w[i])
		}
	}
}
