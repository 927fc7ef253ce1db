package cli

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/export/bundle"
	"dungeongame/internal/export/bundle/bundletest"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/generate/dungeontest"
)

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

// putFiles writes files of these names and contents under dir.
func putFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

// inFolder makes a new folder with these files the working one.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	putFiles(t, ".", files)
}

func TestACommandWithoutTheWasmSaysSo(t *testing.T) {
	source := bundletest.Source(t, "")
	delete(source, "web/app.wasm")
	inFolder(t, nil)
	for _, line := range []string{"serve --addr 127.0.0.1:0", "export site -o out", "export html -o out", "export scorm -o out"} {
		if got := runOn(source, classicText, line); !got.matches(transcript{failed, "", "make build"}) || !isAbsent("out") {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestRefusedExportsChangeNothing(t *testing.T) {
	site, mine := bundletest.Source(t, "program"), map[string]string{"index.html": "my course", "two": twoDungeons, "ragged": "[[1,2],[3]]"}
	inFolder(t, mine)
	for line, want := range map[string]transcript{
		"html -o index.html":                       {failed, "", "--force replaces it"},
		"scorm -o index.html":                      {failed, "", "--force replaces it"},
		"svg -o index.html":                        {failed, "", "--force replaces it"},
		"html --force -o index.html ragged":        {failed, "", "row 2"},
		"html --force -o .":                        {failed, "", "not an ordinary file"},
		"html -o none/x.html":                      {failed, "", "there is no folder"},
		"html -o x.html two":                       {failed, "", "2 dungeons"},
		"scorm --view learn -o x.zip":              {failed, "", "have a score"},
		"scorm --view explore -o x.zip":            {failed, "", "have a score"},
		"scorm --pass-mark 101 -o x.zip":           {failed, "", "from 0 to 100"},
		"site -o .":                                {failed, "", "is not empty"},
		"site --force -o .":                        {failed, "", "not from an earlier export"},
		"site --force -o index.html":               {failed, "", "is a file"},
		"site -o -":                                {failed, "", "a site is a folder"},
		"svg -o two --force --step 15":             {failed, "", "there is no step 15: the last is 14"},
		"svg -o two --force --step 10 --table row": {failed, "", "the last is 9"},
		"svg -o x.svg ragged":                      {failed, "", "ragged: "},
		"svg -o x.svg --step soon":                 {misused, "", "soon"},
		"svg -o x.svg --view puzzle":               {misused, "", "--view"},
		"svg":                                      {misused, "", `"output"`},
		"html x.csv":                               {misused, "", `"output"`},
		"pdf":                                      {misused, "", "unknown command"},
	} {
		if got := runOn(site, classicText, "export "+line); !got.matches(want) || !maps.Equal(filesIn(t, "."), mine) {
			t.Errorf("%s: %+v, leaving %v", line, got, slices.Collect(maps.Keys(filesIn(t, "."))))
		}
	}
}

func TestExportHTMLReplacesAFileWhenForced(t *testing.T) {
	dir := t.TempDir()
	putFiles(t, dir, map[string]string{"x.html": "old"})
	path := filepath.Join(dir, "x.html")
	before, _ := os.Stat(path)
	got := runOn(bundletest.Source(t, "program"), "[[-41]]", "export html --force --view puzzle --title Week3 --embed -o", path)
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
	got := runOn(bundletest.Source(t, "program"), "[[-41]]", "export scorm -o", path)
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
		if got := runOn(bundletest.Source(t, wasm), "", line, dir); !got.matches(transcript{}) {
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

func TestExportSVG(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		flags string
		kind  algorithm.Kind
		step  int
		opts  picture.Options
	}{
		{"", algorithm.Table, 0, picture.Options{}},
		{"--force --step 14 --theme auto", algorithm.Table, 14, picture.Options{}},
		{"--force --step end --theme dark --title Q&A", algorithm.Table, 14, picture.Options{Title: "Q&A", Dark: true}},
		{"--force --step end --table row", algorithm.OneRow, 9, picture.Options{}},
		{"--force --step 5 --table column -", algorithm.OneColumn, 5, picture.Options{}},
		{"--force --step end --table memo", algorithm.Memo, 21, picture.Options{}},
		{"--force --step 11 --table recursion", algorithm.Recursion, 11, picture.Options{}},
		{"--force --step 3 --table search", algorithm.Search, 3, picture.Options{}},
	} {
		if got := runLine(classicText, "export svg -o step.svg "+c.flags); got.code != succeeded {
			t.Fatalf("%s: %+v", c.flags, got)
		}
		run := trace.New(dungeontest.Classic())
		if got, err := os.ReadFile("step.svg"); !bytes.Equal(got, picture.Step(algorithm.New(c.kind, run), c.step, c.opts)) {
			t.Errorf("%s: the file is not step %d with %+v (%v)", c.flags, c.step, c.opts, err)
		}
	}
}

func TestExportToStandardOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	got := runLine(classicText, "export svg -o -")
	if got.code != succeeded || got.stderr != "" || len(filesIn(t, ".")) > 0 {
		t.Fatalf("got %+v and the files %v", got, filesIn(t, "."))
	}
	runLine(classicText, "export svg -o picture.svg")
	if want := filesIn(t, ".")["picture.svg"]; got.stdout != want || !strings.Contains(want, "<svg") {
		t.Errorf("standard output has %.80q, and the file %.80q", got.stdout, want)
	}
}

// An interruptedAfter is a context that is cancelled once it has been asked so many times.
type interruptedAfter struct {
	context.Context
	checks *int
}

func (c interruptedAfter) Err() error {
	*c.checks--
	if *c.checks < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnInterruptedSiteLeavesNothingAndCanBeRetried(t *testing.T) {
	site := bundle.Site{bundle.Index: []byte("page"), bundle.Worker: []byte("worker"), bundle.Pieces + "/a.js": []byte("a"), bundle.Pieces + "/b.css": []byte("b")}
	for written := range len(site) - 1 {
		root := t.TempDir()
		dir := filepath.Join(root, "course", "public")
		if err := writeSite(interruptedAfter{t.Context(), new(written)}, dir, site, false); !errors.Is(err, errInterrupted) {
			t.Fatalf("after %d files: got %v", written, err)
		}
		if left, _ := os.ReadDir(root); len(left) > 0 {
			t.Errorf("after %d files, %v is left", written, left)
		}
		err := writeSite(t.Context(), dir, site, false)
		if got := filesIn(t, dir); err != nil || !maps.EqualFunc(got, site, func(text string, data []byte) bool { return text == string(data) }) {
			t.Errorf("the retry after %d files gives %v, %v", written, got, err)
		}
	}
}
