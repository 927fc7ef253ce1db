package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
)

// A checkOutput prints the results of dungeon check, its progress and its counts.
type checkOutput struct {
	flags          *checker
	stdout, stderr io.Writer
	terminal       bool // standard error is one, so progress can stay on one line

	mu            sync.Mutex // workers report progress while results are written
	files, judged int
	written       int
	verdicts      map[judge.Verdict]int
	mistakes      map[string]int
}

func newCheckOutput(cmd *cobra.Command, flags *checker, files int) *checkOutput {
	stderr, _ := cmd.ErrOrStderr().(io.Reader)
	return &checkOutput{flags: flags, stdout: cmd.OutOrStdout(), stderr: cmd.ErrOrStderr(), terminal: isTerminal(stderr),
		files: files, verdicts: map[judge.Verdict]int{}, mistakes: map[string]int{}}
}

// progress counts one more file as judged. In a log it writes about ten lines in all.
func (o *checkOutput) progress() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.judged++
	if o.terminal {
		o.showProgress()
	} else if o.files > 1 && o.judged*10/o.files > (o.judged-1)*10/o.files {
		fmt.Fprintf(o.stderr, "dungeon: checked %d of %d files\n", o.judged, o.files)
	}
}

// showProgress replaces the terminal's last line, and leaves it empty at the end.
func (o *checkOutput) showProgress() {
	o.clearProgress()
	if o.terminal && o.judged < o.files {
		fmt.Fprintf(o.stderr, "Checked %d of %d files", o.judged, o.files)
	}
}

func (o *checkOutput) clearProgress() {
	if o.terminal {
		fmt.Fprintf(o.stderr, "\r%40s\r", "")
	}
}

func (o *checkOutput) write(line checkLine) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.clearProgress()
	defer o.showProgress()
	o.written++
	o.verdicts[line.Verdict]++
	if line.Mistake != "" {
		o.mistakes[line.MistakeName]++
	} else if line.Fix != nil {
		o.mistakes[strings.ToUpper(line.Fix.Did[0][:1])+line.Fix.Did[0][1:]]++
	} else if line.Verdict == judge.Wrong {
		o.mistakes[unnamedMistake]++
	}
	switch {
	case o.flags.json:
		encoder := json.NewEncoder(o.stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(line)
	case o.flags.csv && o.written == 1:
		return csv.NewWriter(o.stdout).WriteAll([][]string{csvHeader, line.row()})
	case o.flags.csv:
		return csv.NewWriter(o.stdout).WriteAll([][]string{line.row()})
	}
	_, err := fmt.Fprintln(o.stdout, line.text())
	return err
}

const unnamedMistake = "Wrong, with no known mistake"

// finish prints the counts for several files, and returns an error unless all are right.
func (o *checkOutput) finish() error {
	right := o.verdicts[judge.Right]
	if o.files > 1 {
		var counts []string
		for _, v := range []judge.Verdict{judge.Right, judge.Wrong, judge.Error, judge.Slow, judge.Invalid, judge.Unsupported} {
			if o.verdicts[v] > 0 {
				counts = append(counts, fmt.Sprint(o.verdicts[v], " ", v))
			}
		}
		summary := fmt.Sprintf("\n%s: %s\n", prose.Count(o.files, "file"), strings.Join(counts, ", "))
		for _, name := range slices.SortedFunc(maps.Keys(o.mistakes), func(a, b string) int {
			return cmp.Or(o.mistakes[b]-o.mistakes[a], cmp.Compare(a, b))
		}) {
			summary += fmt.Sprintf("%5d  %s\n", o.mistakes[name], name)
		}
		out := o.stdout
		if o.flags.json || o.flags.csv {
			out = o.stderr
		}
		if _, err := io.WriteString(out, summary); err != nil {
			return err
		}
	}
	switch {
	case right == o.files:
		return nil
	case o.files == 1:
		return errors.New("the solution did not pass")
	}
	return fmt.Errorf("%d of %d files did not pass", o.files-right, o.files)
}
