package notices

import (
	"strings"
	"testing"
)

func TestNoticesFollowTheTarget(t *testing.T) {
	t.Chdir("../../..")
	for _, system := range []string{"linux", "windows"} {
		text, err := Text(Page, Target{".", system, "amd64"})
		if err != nil {
			t.Fatal(err)
		}
		for part, want := range map[string]bool{
			"Dungeon Game\n============\n\nMIT": true, "wasm_exec.js": true, "The Go Authors": true, "go-app/v10 v10.": true, "spf13/cobra v": true, "Apache License": true,
			"mousetrap":          system == "windows",
			"pgregory.net/rapid": false,
		} {
			if strings.Contains(string(text), part) != want {
				t.Errorf("%s: mentions %q is %v", system, part, !want)
			}
		}
	}
}

func TestNoLicenceIsAnError(t *testing.T) {
	if _, err := licences(t.TempDir()); err == nil {
		t.Error("a module without a licence would be shipped")
	}
}
