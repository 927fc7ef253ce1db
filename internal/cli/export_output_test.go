package cli

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeongame/internal/export/bundle"
)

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
	if err := writeSite(t.Context(), "-", nil, false); err == nil || !strings.Contains(err.Error(), "a site is a folder") {
		t.Errorf("a site: got %v", err)
	}
}

// An interruptedAfter is a context that is cancelled once it has been asked so many times.
type interruptedAfter struct {
	context.Context
	checks *int
}

func (c interruptedAfter) Err() error {
	if *c.checks--; *c.checks < 0 {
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
