package langtest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Require skips the test if a program is not installed. In CI it fails instead.
func Require(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("CI must have every toolchain: %v", err)
	} else if err != nil {
		t.Skip(err)
	}
}

// Output runs a command with this input, and returns what it prints.
func Output(t testing.TB, input, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return strings.ReplaceAll(string(output), "\r\n", "\n")
}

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
