package cli

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/export/bundle"
	"dungeongame/internal/export/bundle/bundletest"
)

// runBuilt runs a command line with the real page, and wasm for its program.
func runBuilt(t *testing.T, wasm, stdin, line string, more ...string) transcript {
	var stdout, stderr strings.Builder
	code := Run(bundletest.Source(t, wasm), append(strings.Fields(line), more...), strings.NewReader(stdin), &stdout, &stderr)
	return transcript{code, stdout.String(), stderr.String()}
}

// filesIn is the text of every file under dir, by its path from there.
func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func putFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestACommandWithoutTheWasmSaysSo(t *testing.T) {
	source := bundletest.Source(t, "")
	delete(source, "web/app.wasm")
	out := filepath.Join(t.TempDir(), "out")
	for _, args := range [][]string{{"serve", "--addr", "127.0.0.1:0"}, {"export", "site", "-o", out}, {"export", "html", "-o", out}, {"export", "scorm", "-o", out}} {
		var said strings.Builder
		if code := Run(source, args, strings.NewReader(classicText), &said, &said); code != failed || !strings.Contains(said.String(), "make build") || !isAbsent(out) {
			t.Errorf("%v: exit %d, %q", args, code, &said)
		}
	}
}

func TestRefusedExportsChangeNothing(t *testing.T) {
	dir := t.TempDir()
	mine := map[string]string{"index.html": "my course"}
	putFiles(t, dir, mine)
	for _, c := range []struct {
		line, out, stdin string
		code             int
		says             string
	}{
		{"export html -o", "index.html", classicText, failed, "--force replaces it"},
		{"export scorm -o", "index.html", classicText, failed, "--force replaces it"},
		{"export html --force -o", "index.html", "[[1,2],[3]]", failed, "row 2"},
		{"export html --force -o", ".", classicText, failed, "not an ordinary file"},
		{"export html -o", "none/x.html", classicText, failed, "there is no folder"},
		{"export html -o", "x.html", twoDungeons, failed, "2 dungeons"},
		{"export scorm --view learn -o", "x.zip", classicText, failed, "have a score"},
		{"export scorm --view explore -o", "x.zip", classicText, failed, "have a score"},
		{"export scorm --pass-mark 101 -o", "x.zip", classicText, failed, "from 0 to 100"},
		{"export site -o", ".", "", failed, "is not empty"},
		{"export site --force -o", ".", "", failed, "not from an earlier export"},
		{"export site --force -o", "index.html", "", failed, "is a file"},
		{"export html", "x.csv", "", misused, `"output"`},
		{"export", "pdf", "", misused, "unknown command"},
	} {
		got := runBuilt(t, "program", c.stdin, c.line, filepath.Join(dir, c.out))
		if !got.matches(transcript{c.code, "", c.says}) || !maps.Equal(filesIn(t, dir), mine) {
			t.Errorf("%s %s: %+v, leaving %v", c.line, c.out, got, slices.Collect(maps.Keys(filesIn(t, dir))))
		}
	}
}

func TestExportHTMLReplacesAFileWhenForced(t *testing.T) {
	dir := t.TempDir()
	putFiles(t, dir, map[string]string{"x.html": "old"})
	path := filepath.Join(dir, "x.html")
	before, _ := os.Stat(path)
	got := runBuilt(t, "program", "[[-41]]", "export html --force --view puzzle --title Week3 --embed -o", path)
	files := filesIn(t, dir)
	if !got.matches(transcript{}) || len(files) != 1 || !strings.Contains(files["x.html"], "view=puzzle&amp;title=Week3&amp;embed=1&amp;grid=-41") {
		t.Errorf("%+v, leaving %d files and %.600q", got, len(files), files["x.html"])
	}
	if after, _ := os.Stat(path); after.Mode() != before.Mode() {
		t.Errorf("the file's mode went from %v to %v", before.Mode(), after.Mode())
	}
}

func TestExportSCORMDefaultsToPractice(t *testing.T) {
	path := filepath.Join(t.TempDir(), "x.zip")
	got := runBuilt(t, "program", "[[-41]]", "export scorm -o", path)
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(got, err)
	}
	defer archive.Close()
	page, _ := fs.ReadFile(archive, "index.html")
	for _, want := range []string{`view=practice&amp;embed=1&amp;grid=-41">`, `<meta name="dungeon-pass-mark" content="100">`} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestForceReplacesOnlyAnEarlierSite(t *testing.T) {
	dir, fresh := filepath.Join(t.TempDir(), "course", "dungeon"), t.TempDir()
	export := func(wasm, line, dir string) {
		if got := runBuilt(t, wasm, "", line, dir); !got.matches(transcript{}) {
			t.Fatalf("%s: %+v", line, got)
		}
	}
	export("old program", "export site -o", dir)
	mine := map[string]string{"CNAME": "example.edu", "web/notes.html": "notes", "web/chart.0123456789abcdef.js": "chart"}
	putFiles(t, dir, mine)
	export("new program", "export site --force -o", dir)

	export("new program", "export site -o", fresh)
	putFiles(t, fresh, mine)
	if got, want := filesIn(t, dir), filesIn(t, fresh); !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

func TestASiteThatFailsHalfwayIsUndone(t *testing.T) {
	parent := t.TempDir()
	// Pieces are written from the last name back, and no disk takes so long a name.
	site := bundle.Site{"index.html": {1}, "web/z.js": {2}, "web/" + strings.Repeat("a", 300): {3}}
	err := writeSite(t.Context(), filepath.Join(parent, "course", "dungeon"), site, false)
	if left, _ := os.ReadDir(parent); err == nil || len(left) > 0 {
		t.Errorf("the error is %v, and %v is left", err, left)
	}
}
