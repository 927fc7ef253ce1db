package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"dungeongame/internal/dungeontest"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/solution"
	"dungeongame/internal/trace"
)

// exportSVG runs the command with the classic dungeon on standard input.
func exportSVG(flags string) (code int, output string) {
	var said strings.Builder
	stdin := strings.NewReader("[[-2,-3,3],[-5,-10,1],[10,30,-5]]")
	code = Run(fstest.MapFS{}, strings.Fields("export svg "+flags), stdin, &said, &said)
	return code, said.String()
}

func TestExportSVG(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		flags string
		kind  solution.Kind
		step  int
		opts  picture.Options
	}{
		{"", solution.Table, 0, picture.Options{}},
		{"--force --step 14 --theme auto", solution.Table, 14, picture.Options{}},
		{"--force --step end --theme dark --title Q&A", solution.Table, 14, picture.Options{Title: "Q&A", Dark: true}},
		{"--force --step end --table row", solution.OneRow, 9, picture.Options{}},
		{"--force --step 5 --table column -", solution.OneColumn, 5, picture.Options{}},
		{"--force --step end --table memo", solution.Memo, 21, picture.Options{}},
		{"--force --step 11 --table recursion", solution.Recursion, 11, picture.Options{}},
		{"--force --step 3 --table search", solution.Search, 3, picture.Options{}},
	} {
		if code, output := exportSVG("-o step.svg " + c.flags); code != succeeded {
			t.Fatalf("%s: exit %d: %s", c.flags, code, output)
		}
		run := trace.New(dungeontest.Classic())
		if got, err := os.ReadFile("step.svg"); !bytes.Equal(got, picture.Step(solution.New(c.kind, run), c.step, c.opts)) {
			t.Errorf("%s: the file is not step %d with %+v (%v)", c.flags, c.step, c.opts, err)
		}
	}
}

func TestExportSVGRefusesAndLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	const mine = "1 2\n3 x\n"
	if err := os.WriteFile("mine", []byte(mine), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		flags string
		code  int
		says  string
	}{
		{"-o mine", failed, "--force"},
		{"-o mine --force --step 15", failed, "there is no step 15: the last is 14"},
		{"-o mine --force --step 10 --table row", failed, "the last is 9"},
		{"-o new.svg mine", failed, "mine: "},
		{"-o new.svg --step soon", misused, "soon"},
		{"-o new.svg --view puzzle", misused, "--view"},
		{"", misused, "output"},
	} {
		if code, output := exportSVG(c.flags); code != c.code || !strings.Contains(output, c.says) {
			t.Errorf("%s: exit %d: %s\nwant exit %d and %q", c.flags, code, output, c.code, c.says)
		}
		files, _ := os.ReadDir(".")
		if kept, _ := os.ReadFile("mine"); len(files) != 1 || string(kept) != mine {
			t.Fatalf("%s left %v, and %q in the file", c.flags, files, kept)
		}
	}
}
