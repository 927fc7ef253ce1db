package cli

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"dungeongame/internal/text/link"
)

const (
	rightPython = `class Solution:
    def calculateMinimumHP(self, d):
        need = [inf] * (len(d[0]) - 1) + [1, inf]
        for row in reversed(d):
            for j in reversed(range(len(row))):
                need[j] = max(1, min(need[j], need[j+1]) - row[j])
        return need[0]
`
	unclampedMessage = "On this 2 × 2 dungeon your code returns 4. The answer is 5."
)

// TestMain lets the test binary be the process that judges one file alone.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == aloneCommandName {
		os.Exit(Run(fstest.MapFS{}, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	m.Run()
}

var unclampedPython = strings.Replace(rightPython, "max(1, ", "(", 1)

func checkLines(t *testing.T, got transcript) (lines []checkLine) {
	t.Helper()
	for text := range strings.Lines(got.stdout) {
		var line checkLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatalf("%v in %+v", err, got)
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		t.Fatalf("no lines in %+v", got)
	}
	return lines
}

func TestCheckExplainsAWrongSolution(t *testing.T) {
	got := runLine(unclampedPython, "check --base "+hostedAddress+" -")
	text, address, _ := strings.Cut(got.stdout, "  Open:    "+hostedAddress+"#")
	if got.code != failed || !strings.HasPrefix(text, "-: wrong\n  "+unclampedMessage+"\n  Dungeon: [[-4,4],[7,-6]]\n  Mistake: No max(1, …). ") {
		t.Errorf("%+v", got)
	}
	state, err := link.Decode(strings.TrimSpace(address))
	if err != nil || state.View != link.Code || state.Source != unclampedPython || state.Language != "python" || gridText(state.Dungeon.Grid()) != "[[-4,4],[7,-6]]" {
		t.Errorf("the link holds %+v, %v", state, err)
	}
	if json := runLine(unclampedPython, "check --json --no-fix -").stdout; !strings.HasPrefix(json,
		`{"file":"-","language":"python","verdict":"wrong","message":"`+unclampedMessage+`","grid":[[-4,4],[7,-6]],"expected":5,"got":4,"mistake":"No max(1, ...) clamp",`) {
		t.Error(json)
	}
	if got := runLine(rightPython, "check -"); got.code != succeeded || !strings.HasPrefix(got.stdout, "-: right\n  No counterexample in ") || got.stderr != "" {
		t.Errorf("%+v", got)
	}
}

func TestCheckGivesAFixAndRewritesNothing(t *testing.T) {
	const slipped = "(min(need[j], need[j+1]) - row[j])"
	inFolder(t, map[string]string{"a.py": unclampedPython})
	fixed := strings.Replace(unclampedPython, slipped, "max(1, "+slipped+")", 1)
	if f := checkLines(t, runLine("", "check --json a.py"))[0].Fix; f == nil || f.Source != fixed || !reflect.DeepEqual(f.Lines, []int{6}) {
		t.Errorf("the fix is %+v", f)
	}
	for flags, want := range map[string]string{
		"":      "Seen:    need[0] becomes 0, but a need is never below 1.\n  Fix:     With this change no counterexample was found.\n           6 - ",
		"--csv": `,6,"6 - `,
	} {
		if got := runLine("", "check a.py "+flags).stdout; !strings.Contains(got, want) || !strings.Contains(got, "need[j] = max(1, "+slipped) {
			t.Errorf("%q gives %s", flags, got)
		}
	}
	if got := runLine("", "check --no-fix a.py").stdout; strings.Contains(got, "Fix:") || !strings.Contains(got, unclampedMessage) {
		t.Errorf("--no-fix gives %s", got)
	}
	if now, _ := os.ReadFile("a.py"); string(now) != unclampedPython {
		t.Errorf("the file is now %s", now)
	}
}

func TestAnEmptyFunctionGetsNoWordOfAFix(t *testing.T) {
	got := runLine("def calculateMinimumHP(dungeon):\n    pass\n", "check -").stdout
	if !strings.Contains(got, "The function calculateMinimumHP is empty") || strings.Contains(got, "Fix:") {
		t.Error(got)
	}
}

func TestCheckAFolder(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(unclampedPython)
	inFolder(t, map[string]string{
		"=1+1.py":        "\ufeff" + strings.ReplaceAll(unclampedPython, "\n", "\r\n"),
		"ana/answer.txt": utf16,
		"bo.py":          "# caf\xe9\n" + rightPython,
		"cy.go":          "func calculateMinimumHP(d [][]int) int { return 1 }",
		"di.py":          "def f(d):\n    return -inf\n",
		"ed.py":          "",
		"flo.py":         strings.Repeat("x\n", 100_000),
		"notes.md":       rightPython,
		".git/x.py":      "",
	})
	got := runLine("", "check --csv .")
	rows, err := csv.NewReader(strings.NewReader(got.stdout)).ReadAll()
	if err != nil || got.code != failed {
		t.Fatalf("%v, %+v", err, got)
	}
	var summary []string
	for _, row := range rows {
		summary = append(summary, strings.Join([]string{filepath.ToSlash(row[0]), row[1], row[2], row[3], row[7]}, "|"))
	}
	if want := []string{
		"file|language|verdict|mistake|got",
		"'=1+1.py|python|wrong|No max(1, ...) clamp|4",
		"ana/answer.txt|python|wrong|No max(1, ...) clamp|4",
		"bo.py|python|right||",
		"cy.go|go|unsupported||",
		"di.py|python|wrong||'-inf",
		"ed.py|python|invalid||",
		"flo.py|python|unsupported||",
	}; !reflect.DeepEqual(summary, want) {
		t.Errorf("got %q", summary)
	}
	for _, part := range []string{"skipped 1 file with no source code:\n  notes.md", "checked 7 of 7 files",
		"7 files: 1 right, 3 wrong, 1 invalid, 2 unsupported\n    2  No max(1, …)\n    1  " + unnamedMistake, "6 of 7 files did not pass"} {
		if !strings.Contains(got.stderr, part) {
			t.Errorf("no %q in %s", part, got.stderr)
		}
	}
	if !strings.Contains(rows[4][4], "--run") {
		t.Errorf("Go gets %q", rows[4][4])
	}
}

func TestCheckOnGivenDungeons(t *testing.T) {
	inFolder(t, map[string]string{"grids.txt": "[[0]]\n[[-4]]\n[[0, 0]]", "a.py": "calls = []\ndef f(d):\n    calls.append(1)\n    return len(calls) + d[0][len(d[0]) * 2 - 2]\n"})
	line := checkLines(t, runLine("", "check --json --on grids.txt a.py"))[0]
	var got []any
	for _, c := range line.Cases {
		got = append(got, c.Expected, c.Got)
	}
	if line.Verdict != "wrong" || line.Expected != 5 || !reflect.DeepEqual(got, []any{1, 1.0, 5, -3.0, 1, nil}) {
		t.Errorf("%+v", line)
	}
}

func TestAVerdictDoesNotDependOnAWorkersShareOfMemory(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	files := map[string]string{"grid.csv": "0", "in/large.py": "def f(d):\n    return len([0] * 4_000_000) > 0 and 1\n"}
	for _, name := range "abcdefg" {
		files["in/"+string(name)+".py"] = rightPython
	}
	inFolder(t, files)
	if got := runLine("", "check --on grid.csv in"); got.code != succeeded {
		t.Errorf("%+v", got)
	}
}

// The files differ only in a list that is too large for any worker's share.
func TestAFileJudgedAloneGetsTheSameOutput(t *testing.T) {
	const list = "held = [0] * 5_000_000\n"
	source := strings.Replace(unclampedPython, "return need[0]", "return need[0] + held[0]", 1)
	inFolder(t, map[string]string{"grids.txt": "[[0]]\n[[-4,4],[7,-6]]", "large.py": list + source, "small.py": "held = [0]\n" + source})
	for _, flags := range []string{"", "--json", "--csv", "--on grids.txt", "--json --on grids.txt"} {
		output := func(file string) string {
			text := strings.ReplaceAll(runLine("", "check --no-fix "+flags+" "+file).stdout, file, "")
			return regexp.MustCompile(`#[^"\n]*`).ReplaceAllString(text, "#") // the links hold the sources
		}
		if large, small := output("large.py"), output("small.py"); large != small || !strings.Contains(large, unclampedMessage) {
			t.Errorf("check %s:\n%s\n%s", flags, large, small)
		}
	}
}

func TestCheckRefusals(t *testing.T) {
	inFolder(t, map[string]string{"empty/a.md": "", "a.py": rightPython})
	for line, want := range map[string]transcript{
		"check":                    {misused, "", "name a file"},
		"check --json --csv a.py":  {misused, "", "one of --json and --csv"},
		"check --language go a.py": {misused, "", "use --toolchain or --run"},
		"check --run node empty":   {misused, "", "put {} in the command"},
		"check a.py b.py":          {failed, "", "dungeon: b.py: "},
		"check empty":              {failed, "", "empty: the folder has no source files"},
		"check --on a.md a.py":     {failed, "", "dungeon: a.md: "},
	} {
		if got := runLine("", line); !got.matches(want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestStudentsTextCannotSteerTheTerminal(t *testing.T) {
	if got := runLine("def f(d):\n    raise ValueError('\\x1b[2J')\n    return 1\n", "check -"); strings.Contains(got.stdout, "\x1b") || !strings.Contains(got.stdout, "[2J") {
		t.Errorf("%q", got.stdout)
	}
}
