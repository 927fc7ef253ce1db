//go:build unix

package cli

import (
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

// awkTable is the right method, where FLOOR is 1.
const awkTable = `NR == 1 { next }
!m { m = $1; n = $2; i = 0; next }
{ line[++i] = $0 }
i == m {
	for (j = 1; j <= n + 1; j++) need[j] = j == n ? 1 : 1e9
	for (; i; i--) for (j = split(line[i], room); j; j--) {
		best = (need[j] < need[j+1] ? need[j] : need[j+1]) - room[j]
		need[j] = best < FLOOR ? FLOOR : best
	}
	print need[1]; m = 0
}
`

func TestCheckRunsOtherLanguages(t *testing.T) {
	right := strings.ReplaceAll(awkTable, "FLOOR", "1")
	cases := []struct{ file, program, verdict, says string }{
		{"a right; $(x).awk", right, "right", "No counterexample"},
		{"b.awk", strings.ReplaceAll(awkTable, "FLOOR", "-1e9"), "wrong", "returns 0. The answer is 1.No max(1, ...) clamp"},
		{"c.awk", `m * n == 6 { exit 3 }` + "\n" + right, "error", "exit status 3"},
		{"d.awk", `BEGIN { print "debug" }` + "\n" + right, "invalid", "printed 2 lines for 1 dungeon"},
		{"e.awk", strings.Replace(right, "m = 0", "exit", 1), "invalid", "printed 1 line for 2 dungeons"},
		{"f.awk", strings.Replace(right, "print need[1]", `print "undefined"`, 1), "wrong", "returns “undefined”"},
	}
	files := map[string]string{}
	args := []string{"--run", "awk -f {}"}
	for _, c := range cases {
		files[c.file], args = c.program, append(args, c.file)
	}
	inFolder(t, files)
	for i, line := range checkLines(t, runLine("", "check --json", args...)) {
		if c := cases[i]; line.File != c.file || string(line.Verdict) != c.verdict || !strings.Contains(line.Message+line.Mistake, c.says) {
			t.Errorf("%s: %s, %s %s", c.file, line.Verdict, line.Message, line.Mistake)
		}
	}
	if line := checkLines(t, runLine("", "check --json --run ./missing"))[0]; line.Verdict != "invalid" || !strings.Contains(line.Message, "cannot be started") {
		t.Errorf("%+v", line)
	}
}

// The program's child holds a pipe open, so reading it ends only when the child has.
func TestATimeOutEndsTheProgramsChildren(t *testing.T) {
	inFolder(t, nil)
	if err := syscall.Mkfifo("pipe", 0o600); err != nil {
		t.Fatal(err)
	}
	read := make(chan string)
	go func() {
		pipe, _ := os.Open("pipe")
		defer pipe.Close()
		text, _ := io.ReadAll(pipe)
		read <- string(text)
	}()
	line := checkLines(t, runLine("", "check --json --timeout 1s --run", "(sleep 20; echo survived) > pipe & wait"))[0]
	if text := <-read; line.Verdict != "slow" || text != "" {
		t.Errorf("%s %q", line.Message, text)
	}
}
