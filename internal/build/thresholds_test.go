package build

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestStyleSheetsShareFourThresholds(t *testing.T) {
	allowed := []string{"36rem", "45rem", "64rem", "38rem"} // layout.css says what each is for
	query, length := regexp.MustCompile(`@(media|container)[^{]*`), regexp.MustCompile(`[\d.]+[a-z]+`)
	sheets, _ := filepath.Glob("../../web/*.css")
	if len(sheets) == 0 {
		t.Fatal("no style sheets")
	}
	for _, sheet := range sheets {
		text, err := os.ReadFile(sheet)
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range query.FindAllString(string(text), -1) {
			for _, threshold := range length.FindAllString(rule, -1) {
				if !slices.Contains(allowed, threshold) {
					t.Errorf("%s: %suses a threshold that is not one of %v", sheet, rule, allowed)
				}
			}
		}
	}
}
