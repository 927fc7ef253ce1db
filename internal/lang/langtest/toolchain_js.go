package langtest

import (
	"syscall/js"
	"testing"
)

// In wasm Go cannot start a program, so Node.js is asked to.
func spawn(input, program string, args ...string) js.Value {
	list := make([]any, len(args))
	for i, arg := range args {
		list[i] = arg
	}
	options := map[string]any{"input": input, "encoding": "utf8"}
	return js.Global().Call("require", "node:child_process").Call("spawnSync", program, list, options)
}

// Require skips the test if a program is not installed.
func Require(t testing.TB, program string) {
	t.Helper()
	if spawn("", program, "--version").Get("error").Truthy() {
		t.Skipf("%s is not installed", program)
	}
}

// Output runs a command with this input, and returns what it prints.
func Output(t testing.TB, input, program string, args ...string) string {
	t.Helper()
	result := spawn(input, program, args...)
	if !result.Get("status").Equal(js.ValueOf(0)) {
		t.Fatalf("%s: %s", program, result.Get("stderr"))
	}
	return result.Get("stdout").String()
}
