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

	"github.com/spf13/cobra"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
)

// A checkOutput prints the results of dungeon check, its progress and its counts.
type checkOutput struct {
	*checker
	cmd             *cobra.Command
	lines           []*checkLine // for each file; nil until it is judged
	judged, written int
}

// add takes one file's result, and writes those that are next in order. On a terminal, the
// progress stays on the last line. In a log it takes about ten lines in all.
func (o *checkOutput) add(i int, line checkLine) (err error) {
	stderr, files := o.cmd.ErrOrStderr(), len(o.lines)
	o.lines[i], o.judged = &line, o.judged+1
	if isTerminal(stderr) {
		fmt.Fprintf(stderr, "\r%40s\r", "")
	} else if files > 1 && o.judged*10/files > (o.judged-1)*10/files {
		note(o.cmd, "checked %d of %d files", o.judged, files)
	}
	for ; err == nil && o.written < files && o.lines[o.written] != nil; o.written++ {
		err = o.write(o.cmd.OutOrStdout(), o.lines[o.written])
	}
	if isTerminal(stderr) && o.judged < files {
		fmt.Fprintf(stderr, "Checked %d of %d files", o.judged, files)
	}
	return err
}

func (o *checkOutput) write(out io.Writer, line *checkLine) error {
	switch {
	case o.json:
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(line)
	case o.csv && o.written == 0:
		return csv.NewWriter(out).WriteAll([][]string{csvHeader, line.row()})
	case o.csv:
		return csv.NewWriter(out).WriteAll([][]string{line.row()})
	}
	_, err := fmt.Fprintln(out, line.text())
	return err
}

const unnamedMistake = "Wrong, with no known mistake"

// finish prints the counts for several files, and returns an error unless all are right.
func (o *checkOutput) finish() (err error) {
	verdicts, mistakes, files := map[judge.Verdict]int{}, map[string]int{}, len(o.lines)
	for _, line := range o.lines {
		verdicts[line.Verdict]++
		if line.Mistake != "" {
			mistakes[line.MistakeName]++
		} else if line.Fix != nil {
			mistakes[strings.ToUpper(line.Fix.Did[:1])+line.Fix.Did[1:]]++
		} else if line.Verdict == judge.Wrong {
			mistakes[unnamedMistake]++
		}
	}
	var counts []string
	for _, v := range []judge.Verdict{judge.Right, judge.Wrong, judge.Error, judge.Slow, judge.Invalid, judge.Unsupported} {
		if verdicts[v] > 0 {
			counts = append(counts, fmt.Sprint(verdicts[v], " ", v))
		}
	}
	summary := fmt.Sprintf("\n%s: %s\n", prose.Count(files, "file"), strings.Join(counts, ", "))
	for _, name := range slices.SortedFunc(maps.Keys(mistakes), func(a, b string) int { return cmp.Or(mistakes[b]-mistakes[a], cmp.Compare(a, b)) }) {
		summary += fmt.Sprintf("%5d  %s\n", mistakes[name], name)
	}
	out := o.cmd.OutOrStdout()
	if o.json || o.csv {
		out = o.cmd.ErrOrStderr()
	}
	if files > 1 {
		_, err = io.WriteString(out, summary)
	}
	switch right := verdicts[judge.Right]; {
	case err != nil, right == files:
		return err
	case files == 1:
		return errors.New("the solution did not pass")
	default:
		return fmt.Errorf("%d of %d files did not pass", files-right, files)
	}
}
