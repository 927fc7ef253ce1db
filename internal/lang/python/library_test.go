package python

import (
	"strings"
	"testing"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// A function is compiled only when it is used, so a mistake in it would otherwise wait for a learner.
func TestEveryLibraryFunctionCompiles(t *testing.T) {
	libraryOnce.Do(buildLibrary)
	compiled := map[*machine.Function]bool{}
	for name, v := range library {
		if v.Kind() != machine.Func {
			continue
		}
		if err := fault.Catch(func() { compiled[v.Object.Code()] = true }); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if want := strings.Count(librarySource, "\ndef "); len(compiled) != want {
		t.Errorf("%d functions were compiled, but the source has %d", len(compiled), want)
	}
}
