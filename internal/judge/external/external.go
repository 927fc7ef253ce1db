// Package external lets the judge run a program in any language, as a shell command.
// It can also make such a program of a function, with the installed toolchain.
//
// The program reads the number of dungeons, and then for each its numbers of rows
// and columns and its rooms. It prints one answer on each line.
package external

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
)

// A Program is a [judge.Solver] that starts its command once for each group of dungeons.
type Program struct {
	ctx     context.Context
	command string
	file    string
	limit   time.Duration
	folder  string // of a program that [Build] made, which leaves its answers in a file there

	groupSize int           // it grows, so that an early failure is found in a small group
	startup   time.Duration // how long the first run took
}

// New makes a program of a shell command, which gets this long for any one dungeon.
// If file is not empty, {} in the command stands for it. Cancelling ctx ends the command.
func New(ctx context.Context, command, file string, limit time.Duration) *Program {
	if file != "" {
		// The name travels in the environment, so that the shell never reads it as code.
		command = strings.NewReplacer(`'{}'`, fileWord, `"{}"`, fileWord, "{}", fileWord).Replace(command)
	}
	if strings.HasPrefix(file, "-") {
		file = "./" + file
	}
	return &Program{ctx: ctx, command: command, file: file, limit: limit, groupSize: 1}
}

const (
	fileVariable = "DUNGEON_FILE"
	maxGroup     = 2048
	mixedRooms   = 64      // a larger dungeon is grouped only with others of its size
	maxOutput    = 1 << 20 // bytes kept of each output stream

	// The judge budgets in steps, so a program is charged as if it were a table in the engine.
	stepsPerStart, stepsPerDungeon, stepsPerRoom = 300_000, 100, 20
	stepsPerTimeout                              = 10_000_000
)

// Reset does nothing, because every group gets a new process.
func (p *Program) Reset() {}

// Answer reads cases ahead to fill a group.
func (p *Program) Answer(m *judge.Meter, cases iter.Seq[judge.Case]) iter.Seq[judge.Outcome] {
	return func(yield func(judge.Outcome) bool) {
		var group []judge.Case
		flush := func() bool {
			_, more := p.answerGroup(m, group, yield)
			if len(group) == p.groupSize {
				p.groupSize = min(maxGroup, 8*p.groupSize)
			}
			group = nil
			return more
		}
		for c := range cases {
			if len(group) > 0 && max(c.RoomCount(), group[0].RoomCount()) > mixedRooms && c.RoomCount() != group[0].RoomCount() && !flush() {
				return
			}
			group = append(group, c)
			if len(group) == p.groupSize && !flush() {
				return
			}
		}
		flush()
	}
}

// answerGroup yields an outcome for each case. A program that fails may lose the
// output that it had buffered, so the group is halved until the dungeon is known.
// It reports whether every case was answered, and whether more outcomes are wanted.
func (p *Program) answerGroup(m *judge.Meter, group []judge.Case, yield func(judge.Outcome) bool) (answered, more bool) {
	group = slices.DeleteFunc(slices.Clone(group), func(c judge.Case) bool { return !m.Wants(c) })
	if len(group) == 0 {
		return true, true
	}
	m.Spend(stepsPerStart)
	lines, failure := p.run(group)
	if failure.Verdict == "" {
		for i, c := range group {
			if !yield(outcome(c, lines[i])) {
				return true, false
			}
		}
		return true, true
	}
	if len(group) == 1 || p.ctx.Err() != nil {
		if failure.Verdict == judge.Slow {
			m.Spend(stepsPerTimeout)
		}
		if failure.Verdict != judge.Invalid {
			failure.Case = group[0]
		}
		return false, yield(failure)
	}
	half := len(group) / 2
	first, more := p.answerGroup(m, group[:half], yield)
	if !more {
		return false, false
	}
	// If both halves work, the failure comes from running them together. It is
	// given as the outcome of the last case.
	left, second := len(group)-half, true
	_, more = p.answerGroup(m, group[half:], func(o judge.Outcome) bool {
		second = second && o.Returned() != ""
		left--
		if left == 0 && first && second && failure.Verdict != judge.Slow {
			if failure.Verdict != judge.Invalid {
				failure.Case = o.Case
			}
			o = failure
		}
		return yield(o)
	})
	return false, more
}

func outcome(c judge.Case, line string) judge.Outcome {
	o := judge.Outcome{Case: c, Verdict: judge.Wrong, GotText: "“" + clip(line) + "”"}
	if n, err := strconv.Atoi(line); err == nil {
		o = c.Answered(n)
	} else if f, err := strconv.ParseFloat(line, 64); err == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		o = c.Answered(int(f))
	}
	o.Steps = stepsPerDungeon + stepsPerRoom*c.RoomCount()
	return o
}

// run starts the command once. It returns a line for each case, or else an outcome that says why not.
func (p *Program) run(group []judge.Case) (lines []string, failure judge.Outcome) {
	limit := p.limit
	if len(group) > 1 { // running out of time only splits a group, so it need not wait long
		limit = min(limit, time.Second+3*p.startup)
	}
	ctx, cancel := context.WithTimeout(p.ctx, limit)
	defer cancel()
	var stdout, stderr capped
	cmd := shell(ctx, p.command)
	cmd.Dir, cmd.Env = p.folder, append(cmd.Environ(), fileVariable+"="+p.file)
	if p.folder != "" { // a build must not download anything
		cmd.Env = append(cmd.Env, "GOPROXY=off", "GOTOOLCHAIN=local", "GOFLAGS=", "GOWORK=off")
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input(group)), &stdout, &stderr
	cmd.Cancel = func() error { return endGroup(cmd) }
	cmd.WaitDelay = 200 * time.Millisecond // a process that it left behind may hold its output open

	started := time.Now()
	err := cmd.Run()
	if cmd.Process != nil {
		_ = endGroup(cmd) // an error means that nothing was left
	}
	if p.startup == 0 {
		p.startup = time.Since(started)
	}
	if p.folder != "" {
		answers := filepath.Join(p.folder, answersFile)
		stdout, _ = os.ReadFile(answers) // if there is none, the lines are too few
		_ = os.Remove(answers)
	}
	for line := range strings.Lines(strings.TrimPrefix(string(stdout), "\ufeff")) {
		line = strings.TrimSpace(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	fail := func(verdict judge.Verdict, format string, args ...any) ([]string, judge.Outcome) {
		return nil, judge.Outcome{Verdict: verdict, Problem: fmt.Sprintf(format, args...)}
	}
	cause, explained := explain(string(stderr))
	switch exit, exited := errors.AsType[*exec.ExitError](err); {
	case p.ctx.Err() != nil:
		return fail(judge.Invalid, "The check was stopped.")
	case err != nil && ctx.Err() != nil:
		return fail(judge.Slow, "It was stopped after %v.", limit)
	case exited && cannotStart(exit.ExitCode()):
		return fail(judge.Invalid, "The command cannot be started: %s", clip(string(stderr)))
	case exited && explained && p.folder != "":
		return nil, cause
	case exited && len(stderr) > 0:
		return fail(judge.Error, "It ends with %v, and says: %s", exit, clip(string(stderr)))
	case exited:
		return fail(judge.Error, "It ends with %v.", exit)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return fail(judge.Invalid, "The command cannot be started: %v.", err)
	case len(lines) != len(group) && p.folder != "":
		return fail(judge.Error, "It ends the program, and does not return an answer.")
	case len(lines) != len(group):
		return fail(judge.Invalid, "The program printed %s for %s. It must read the number of dungeons, then each one’s rows, columns and rooms, "+
			"and print one line for each. Other output belongs on standard error.", prose.Count(len(lines), "line"), prose.Count(len(group), "dungeon"))
	}
	return lines, judge.Outcome{}
}

func input(group []judge.Case) []byte {
	text := fmt.Appendln(nil, len(group))
	for _, c := range group {
		text = fmt.Appendln(text, c.Dungeon.Rows(), c.Dungeon.Cols())
		for _, row := range c.Dungeon.Grid() {
			for _, room := range row {
				text = append(strconv.AppendInt(text, int64(room), 10), ' ')
			}
			text[len(text)-1] = '\n'
		}
	}
	return text
}

// clip puts text on one line, and keeps the two ends of a long one.
func clip(text string) string {
	const most = 400
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= most {
		return string(runes)
	}
	return string(runes[:most/2]) + " … " + string(runes[len(runes)-most/2:])
}

// A capped keeps the first maxOutput bytes that are written to it.
type capped []byte

func (c *capped) Write(data []byte) (int, error) {
	*c = append(*c, data[:min(len(data), maxOutput-len(*c))]...)
	return len(data), nil
}
