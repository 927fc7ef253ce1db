package javascript

import (
	"regexp"
	"testing"

	"dungeongame/internal/lang/machine/machinetest"
)

func TestEveryLibraryFunctionCompiles(t *testing.T) {
	libraryOnce.Do(buildLibrary)
	machinetest.CompileAll(t, library, len(regexp.MustCompile(`(?m)^[\w.]+ = `).FindAllString(librarySource, -1)))
}
