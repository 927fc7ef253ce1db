package cli

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/link"
)

const (
	classicText   = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]"
	twoDungeons   = classicText + "\n[[-4]]\n"
	twoReadings   = "2 2\n-1 -2\n-3 -4\n"
	hostedAddress = "https://example.edu/dungeon/"
)

// A transcript is all that a run of the command gave back.
type transcript struct {
	code           int
	stdout, stderr string
}

// runOn runs a command line with this site.
func runOn(site fs.FS, stdin, line string, more ...string) transcript {
	var stdout, stderr strings.Builder
	code := Run(site, append(strings.Fields(line), more...), strings.NewReader(stdin), &stdout, &stderr)
	return transcript{code, stdout.String(), stderr.String()}
}

// runLine runs a command line that needs no site.
func runLine(stdin, line string, more ...string) transcript { return runOn(nil, stdin, line, more...) }

// In want, stderr is a part of the real one, or empty when that must be.
func (got transcript) matches(want transcript) bool {
	return got.code == want.code && got.stdout == want.stdout &&
		strings.Contains(got.stderr, want.stderr) && (got.stderr == "") == (want.stderr == "")
}

func TestCommandLines(t *testing.T) {
	for _, c := range []struct {
		line, stdin string
		want        transcript
	}{
		{"solve", classicText, transcript{0, "7\n", ""}},
		{"solve -", "[[100]]", transcript{0, "1\n", ""}},
		{"solve", twoDungeons, transcript{0, "7\n5\n", ""}},
		{"solve", hostedAddress + "#grid=-3,-4", transcript{0, "8\n", ""}},
		{"solve --json", twoDungeons, transcript{0, `{"grid":` + classicText + `,"health":7,"route":"RRDD","need":[[7,5,2],[6,11,5],[1,1,6]]}` + "\n" +
			`{"grid":[[-4]],"health":5,"route":"","need":[[5]]}` + "\n", ""}},
		{"solve", "[[1,2],[3,4,5]]", transcript{1, "", "row 2 has 3 rooms, row 1 has 2"}},
		{"solve", "", transcript{1, "", "dungeon: standard input: "}},

		{"solve", twoReadings, transcript{0, "8\n", "--read rooms: "}},
		{"solve --read header", twoReadings, transcript{0, "8\n", ""}},
		{"solve --read rooms", twoReadings, transcript{0, "3\n", ""}},
		{"solve --read labels", twoReadings, transcript{1, "", "--read header: "}},
		{"solve --read header", classicText, transcript{0, "7\n", "only one reading"}},
		{"solve", "-1,-2\n-3,-4\nTotal,-4,-6\n", transcript{0, "8\n", "the rooms are from lines 1–2. Please check:\n  line 3, “Total,-4,-6”, has numbers that are left out"}},
		{"solve --skip 1,4-5", "9,9\n-1,-2\n-3,-4\n-4,-6\nx\n", transcript{0, "8\n", ""}},
		{"solve --skip 3-2", classicText, transcript{2, "", "such as 1,4-6"}},
		{"solve --read sideways", classicText, transcript{2, "", "the readings are "}},

		{"link", "[[0]]", transcript{0, "http://127.0.0.1:8080/#check=2cda8a9e&view=explore&grid=0\n", "others can't reach"}},
		{"link --base example.edu", "[[0]]", transcript{1, "", "--base: "}},
		{"link --view quiz", "[[0]]", transcript{2, "", "view must be explore, learn"}},
		{"link --method lucky", "[[0]]", transcript{2, "", "the methods are greedy, "}},
		{"link --step -1", "[[0]]", transcript{2, "", "step must be"}},
		{"link --title " + strings.Repeat("x", link.MaxTitle+1), "[[0]]", transcript{2, "", "at most 120 characters"}},

		{"--version", "", transcript{0, "dungeon devel\n", ""}},
		{"slove", "", transcript{2, "", "Did you mean this?\n\tsolve"}},
		{"solve a b", "", transcript{2, "", "Run 'dungeon solve --help'"}},
		{"solve --jsno", "", transcript{2, "", "unknown flag: --jsno"}},
	} {
		if got := runLine(c.stdin, c.line); !got.matches(c.want) {
			t.Errorf("dungeon %s < %q\n got %+v\nwant %+v", c.line, c.stdin, got, c.want)
		}
	}
}

func TestSolveReadsAFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "week 3.json")
	if got := runLine("", "solve", path); got.code != failed || strings.Count(got.stderr, path) != 1 {
		t.Errorf("a missing file: %+v", got)
	}
	if got := runLine("", "solve", dir); got.code != failed || strings.Count(got.stderr, dir) != 1 {
		t.Errorf("a folder: %+v", got)
	}
	putFiles(t, dir, map[string]string{"week 3.json": classicText})
	if got := runLine("[[0]]", "solve", path); !got.matches(transcript{0, "7\n", ""}) {
		t.Errorf("got %+v", got)
	}
}

// An endlessText is a dungeon and then spaces for ever.
type endlessText struct{ read int }

func (e *endlessText) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	if e.read == 0 {
		copy(p, classicText)
	}
	e.read += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	var in endlessText
	if code := Run(nil, []string{"solve"}, &in, io.Discard, io.Discard); code != failed || in.read != grid.MaxBytes+1 {
		t.Errorf("exit code %d after %d bytes", code, in.read)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestLostOutputIsAFailure(t *testing.T) {
	for _, name := range []string{"solve", "solve --json", "link", "deal --size 2x3 --seed a ann"} {
		var stderr strings.Builder
		code := Run(nil, strings.Fields(name), strings.NewReader(classicText), fullDisk{}, &stderr)
		if code != failed || !strings.Contains(stderr.String(), "the disk is full") {
			t.Errorf("%s: exit code %d, %q", name, code, &stderr)
		}
	}
}

func TestLinkFlags(t *testing.T) {
	for flags, want := range map[string]link.State{
		"":                                 {},
		"--step end --table row":           {Step: link.End, Solution: algorithm.OneRow},
		"--table memo --step 9":            {Step: 9, Solution: algorithm.Memo},
		"--task recurrence":                {View: link.Practice, Task: link.Recurrence},
		"--page 2":                         {View: link.Learn, Page: 2},
		"--method greedy":                  {View: link.Why, Method: "greedy"},
		"--view puzzle --task table":       {View: link.Puzzle},
		"--task table --view puzzle":       {View: link.Puzzle},
		"--title C++&100%25) --theme dark": {Title: "C++&100%25)", Theme: link.Dark},
		"--embed --lock --no-code":         {Embed: true, Lock: true, NoCode: true},
	} {
		want.Dungeon = dungeontest.Classic()
		got := runLine(classicText, "link "+flags, "--base", hostedAddress+"#old")
		if !got.matches(transcript{0, hostedAddress + "#" + link.Encode(want) + "\n", ""}) {
			t.Errorf("%s: %+v", flags, got)
		}
	}
}

func TestLinksOfEverySize(t *testing.T) {
	if got := runLine(twoDungeons, "link"); strings.Count(got.stdout, "\n") != 2 {
		t.Errorf("two dungeons: %+v", got)
	}
	text := func(side int) string {
		line, _ := json.Marshal(dungeontest.Random(side, side, 1000).Grid())
		return string(line)
	}
	long := runLine(text(200), "link --base "+hostedAddress)
	if !strings.Contains(long.stderr, "may be cut short") || runLine(long.stdout, "solve --json") != runLine(text(200), "solve --json") {
		t.Errorf("a long link does not come back: %s", long.stderr)
	}
	if got := runLine(text(600), "link"); !got.matches(transcript{1, "", "too large for a link"}) {
		t.Errorf("exit code %d, %q", got.code, got.stderr)
	}
}

func TestEveryCommandIsExplained(t *testing.T) {
	manual, err := os.ReadFile("../../docs/command.md")
	if err != nil {
		t.Fatal(err)
	}
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		help := runLine("", strings.TrimPrefix(cmd.CommandPath(), "dungeon"), "--help")
		if help.code != 0 || !strings.Contains(help.stdout, "Examples:") {
			t.Errorf("%s --help has no examples: %+v", cmd.CommandPath(), help)
		}
		_, flags, _ := strings.Cut(help.stdout, "Flags:")
		for _, word := range append(regexp.MustCompile(`--[a-z-]+`).FindAllString(flags, -1), cmd.CommandPath()) {
			if !strings.Contains(string(manual), word) {
				t.Errorf("docs/command.md does not mention %s", word)
			}
		}
		for _, child := range cmd.Commands() {
			if !child.Hidden {
				visit(child)
			}
		}
	}
	visit(rootCommand(nil))
}
