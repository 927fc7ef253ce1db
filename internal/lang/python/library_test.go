package python

import (
	"strings"
	"testing"

	"dungeongame/internal/lang/machine/machinetest"
)

func TestEveryLibraryFunctionCompiles(t *testing.T) {
	libraryOnce.Do(buildLibrary)
	machinetest.CompileAll(t, library, strings.Count(librarySource, "\ndef "))
}
