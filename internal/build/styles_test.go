package build

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// Chromium pools what follows :has() in all selectors. If one of them can end at any
// element, each step restyles the whole page, which takes a third of the step's time.
func TestSelectorsWithHasNameWhatTheyStyle(t *testing.T) {
	anyElement := regexp.MustCompile(`(?m)^.*:has\(.*\s(\*|:not\(|:[a-z]+-child)\S*(, [^{\n]*\))?(,| \{)$`)
	sheets, _ := filepath.Glob("../../web/*.css")
	if len(sheets) == 0 || !anyElement.MatchString("body:has(#paper) > :not(.a, .b) {") {
		t.Fatal("nothing would be found")
	}
	for _, sheet := range sheets {
		text, err := os.ReadFile(sheet)
		if err != nil {
			t.Fatal(err)
		}
		for _, selector := range anyElement.FindAll(text, -1) {
			t.Errorf("%s: %s", sheet, selector)
		}
	}
}
