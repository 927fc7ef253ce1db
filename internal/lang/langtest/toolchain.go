//go:build !js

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
