package cli

import (
	"regexp"
	"strings"
	"testing"

	"dungeongame/internal/export/bundle/bundletest"
)

func TestThePreviewPictureHasTheSitesAddress(t *testing.T) {
	source, tag := bundletest.Source(t, "program"), regexp.MustCompile(`property="og:image" content="([^"]*)(web/preview[^"]*)"`)
	for flag, want := range map[string]string{
		"":                                    "./",
		"--base https://example.edu":          "https://example.edu/",
		"--base https://example.edu/a&b/v1.2": "https://example.edu/a&amp;b/v1.2/",
		"--base https://example.edu/d/index.html?x#y": "https://example.edu/d/",
	} {
		dir := t.TempDir()
		got := runOn(source, "", "export site "+flag+" -o", dir)
		files := filesIn(t, dir)
		if found := tag.FindStringSubmatch(files["index.html"]); found == nil || found[1] != want || !strings.HasPrefix(files[found[2]], "\x89PNG") {
			t.Errorf("with %q the tag is %q: %+v", flag, found, got)
		}
	}
	for _, base := range []string{"example.edu/dungeon", "file:///dungeon/"} {
		if got := runOn(source, "", "export site --base "+base+" -o", t.TempDir()); !strings.Contains(got.stderr, "such as https://") {
			t.Errorf("%s: got %+v", base, got)
		}
	}
}
