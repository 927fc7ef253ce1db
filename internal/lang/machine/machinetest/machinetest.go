// Package machinetest helps the tests inside a front end, which cannot import langtest.
package machinetest

import (
	"testing"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// CompileAll checks that a library has this many functions, and that each compiles. A function
// is compiled only when it is used, so a mistake in it would otherwise wait for a learner.
func CompileAll(t *testing.T, library machine.Library, want int) {
	t.Helper()
	compiled := map[*machine.Function]bool{}
	for name, v := range library {
		if v.Kind() != machine.Func {
			continue
		}
		if err := fault.Catch(func() { compiled[v.Object.Code()] = true }); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if len(compiled) != want {
		t.Errorf("%d functions were compiled, but the source has %d", len(compiled), want)
	}
}
