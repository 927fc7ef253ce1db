package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/judge/external"
	"dungeongame/internal/judge/fix"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// A checker holds the flags of dungeon check, and what its workers share.
type checker struct {
	judging
	json, csv, toolchain bool
	run, language        string
	timeout              time.Duration
	in                   *input
	alone                sync.Mutex // held while a file is judged in a process of its own
}

// judging is the flags that decide a file's result in the engine.
type judging struct {
	Function, Base, On string
	NoFix              bool
	Grids              [][][]int // from --on
}

func checkCommand() *cobra.Command {
	c := new(checker)
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Judge solutions in " + lang.Titles("or"),
		Long: `Judge each solution, and show the smallest dungeon found on which it fails, what
the code does there, and a small change that makes it right. No file is rewritten.

FILE is a solution in ` + lang.Titles("or") + `
as it is written for LeetCode, a folder of them, or - for standard input. No
toolchain is needed, and the code can touch nothing on this computer. The exit
code is 0 only if every solution is right.

--toolchain builds such a solution in any of those, or in Go, with the
tools that you have installed. --run judges a whole program in any language: it
reads the number of dungeons, and then for each its numbers of rows and columns
and its rooms, and prints one answer on each line. With either flag the code runs
with your own rights: use them only for code that you trust, or in a container.`,
		Example: `  dungeon check solution.py
  dungeon check --csv submissions/ > marks.csv
  dungeon check --json --on week3.txt Solution.java
  dungeon check --toolchain solution.go
  dungeon check --run 'node {}' submissions/`,
		Args: func(_ *cobra.Command, args []string) error { return c.validate(args) },
		RunE: c.check,
	}
	flags := cmd.Flags()
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each file")
	flags.BoolVar(&c.csv, "csv", false, "print a row of CSV for each file")
	flags.BoolVar(&c.NoFix, "no-fix", false, "do not search for a change that makes the code right")
	flags.StringVar(&c.On, "on", "", "run only the dungeons in the file `DUNGEONS`, each from fresh state")
	flags.StringVar(&c.Function, "function", "", "judge the function with this `NAME`, Class.name or line number")
	flags.StringVar(&c.language, "language", "", "take the code as this `LANGUAGE`: "+lang.Keys())
	flags.BoolVar(&c.toolchain, "toolchain", false, "build and run each FILE with the installed tools, and with your own rights")
	flags.StringVar(&c.run, "run", "", "judge this shell `COMMAND`, in which {} stands for each FILE")
	flags.DurationVar(&c.timeout, "timeout", 10*time.Second, "the `TIME` that --run and --toolchain allow for one dungeon")
	flags.StringVar(&c.Base, "base", "http://"+defaultAddr+"/", "the `URL` where the app is hosted, for the links")
	c.in = inputFlags(cmd)
	return cmd
}

func (c *checker) validate(args []string) error {
	switch {
	case len(args) == 0 && c.run == "":
		return errors.New("name a file or a folder to check, or a program with --run")
	case c.json && c.csv:
		return errors.New("choose one of --json and --csv")
	case c.toolchain && c.run != "":
		return errors.New("choose one of --toolchain and --run")
	case c.toolchain && c.language != "" && !external.HasToolchain(lang.Language(c.language)):
		return errors.New("with --toolchain, --language takes go or one of " + lang.Keys())
	case !c.toolchain && c.language != "" && !lang.Runnable(lang.Language(c.language)):
		return errors.New("--language takes one of " + lang.Keys() + "; for another language, use --toolchain or --run")
	case c.timeout <= 0:
		return errors.New("--timeout must be more than 0")
	case c.run != "" && c.Function+c.language != "":
		return errors.New("--function and --language do not apply to --run")
	case c.run != "" && len(args) > 0 && !strings.Contains(c.run, "{}"):
		// The command may name the one file itself, or the program built from it.
		name := filepath.Base(args[0])
		if info, err := os.Stat(args[0]); len(args) > 1 || err == nil && info.IsDir() || !strings.Contains(c.run, strings.TrimSuffix(name, filepath.Ext(name))) {
			return errors.New("put {} in the command of --run, where the name of each file goes")
		}
	}
	return nil
}

func (c *checker) check(cmd *cobra.Command, args []string) (err error) {
	c.Base, err = link.Address(c.Base, link.State{})
	if err != nil {
		return fmt.Errorf("--base: %w", err)
	}
	files, err := findSubmissions(cmd, args)
	if err != nil {
		return err
	}
	if c.On != "" {
		dungeons, err := c.in.dungeons([]string{c.On})
		if err != nil {
			return err
		}
		for _, d := range dungeons {
			c.Grids = append(c.Grids, d.Grid())
		}
	}
	return c.checkAll(cmd, files)
}

// checkAll judges the files on every core, and prints the results in the files' order.
func (c *checker) checkAll(cmd *cobra.Command, files []string) error {
	start := context.WithCancel
	if c.run != "" || c.toolchain { // the programs are in their own process groups, which Ctrl+C does not reach
		start = external.UntilSignal
	}
	ctx, cancel := start(cmd.Context())
	limitHeap()
	workers := min(runtime.GOMAXPROCS(0), len(files))
	lines, done := make([]checkLine, len(files)), make(chan int, len(files))
	var next atomic.Int64
	var group sync.WaitGroup
	defer group.Wait()
	defer cancel()
	for range workers {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(files) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				lines[i] = c.checkFile(ctx, cmd, files[i], min(largestShare, sharedMemory/int64(workers)))
				done <- i
			}
		})
	}
	out := &checkOutput{checker: c, cmd: cmd, lines: make([]*checkLine, len(files))}
	for range files {
		var i int
		select {
		case i = <-done:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return errors.New("the check was stopped")
		} else if err := out.add(i, lines[i]); err != nil {
			return err
		}
	}
	return out.finish()
}

func (c *checker) checkFile(ctx context.Context, cmd *cobra.Command, file string, memory int64) checkLine {
	if c.run != "" {
		line := c.checkProgram(external.New(ctx, c.run, file, c.timeout))
		line.File, line.Language = cmp.Or(file, c.run), string(lang.Detect(file, ""))
		return line
	}
	source, err := readSource(cmd, file)
	if err != nil {
		return checkLine{File: file, Verdict: judge.Invalid, Message: "The file cannot be read: " + err.Error() + "."}
	}
	language := cmp.Or(lang.Language(c.language), lang.Detect(file, source))
	if c.toolchain {
		return c.checkBuilt(ctx, file, source, language)
	}
	s := submission{c.judging, file, source, language}
	if line, fits := s.check(memory); fits {
		return line
	}
	c.alone.Lock()
	defer c.alone.Unlock()
	return s.checkAlone(ctx)
}

func (c *checker) checkProgram(program *external.Program) checkLine {
	line, _ := c.judge(link.State{}, func() judge.Report { return judge.Check(program).Finish() },
		func(d solver.Dungeon) judge.Report { return judge.Run(program, d).Finish() })
	return line
}

// checkBuilt judges source with its own toolchain.
func (c *checker) checkBuilt(ctx context.Context, file, source string, language lang.Language) checkLine {
	built := external.Build(ctx, language, source, c.Function, c.timeout)
	defer built.Remove()
	line := checkLine{Verdict: built.Refusal.Verdict, Message: built.Refusal.Sentence(), Line: built.Refusal.Line}
	if built.Program != nil {
		line = c.checkProgram(built.Program)
	}
	line.File, line.Language, line.Function = file, string(language), built.Entry.Name
	if line.Function != "" && line.Function != judge.Function {
		line.Message += " The function that was judged is " + judge.Label(built.Entry) + "."
	}
	return line
}

// A submission is a file to judge in the engine.
type submission struct {
	Flags        judging
	File, Source string
	Language     lang.Language
}

// check gives up as soon as the code needs more than some memory. With 0 it has the engine's own limit.
func (s submission) check(memory int64) (line checkLine, fits bool) {
	code := judge.NewCode(s.Language, s.Source, s.Flags.Function)
	code.MaxMemory = memory
	tooLarge := func() bool { return code.OutOfMemory && memory > 0 }
	finish := func(j *job.Job[judge.Report]) judge.Report {
		for !j.Done() && !tooLarge() {
			j.Work(job.Slice)
		}
		return j.Result()
	}
	var inPage link.State
	if lang.Runnable(s.Language) && s.Source != "" && len(s.Source) <= lang.MaxSource {
		inPage = link.State{View: link.Code, Source: s.Source, Language: string(s.Language), Function: s.Flags.Function}
	}
	line, report := s.Flags.judge(inPage, func() judge.Report { return finish(code.Check()) }, func(d solver.Dungeon) judge.Report { return finish(code.Run(d)) })
	line.File, line.Language = s.File, string(s.Language)
	if inPage.Source != "" {
		line.Function = code.Entry.Name
	}
	if line.Verdict != judge.Invalid {
		line.Message = strings.TrimSpace(line.Message + " " + code.Choice())
	}
	if !s.Flags.NoFix && !tooLarge() && fix.Applies(report) && !code.Entry.Empty {
		line.advise(fix.Find(code, s.Source, report).Finish())
	}
	return line, !tooLarge()
}

// judge gives the result of the search, or with --on that of the first dungeon that is not right.
// Its link opens inPage, which has the code if the page can run it, on the result's dungeon.
func (c judging) judge(inPage link.State, search func() judge.Report, run func(solver.Dungeon) judge.Report) (line checkLine, r judge.Report) {
	if c.On == "" {
		r = search()
	} else {
		r, line.Cases = c.judgeGiven(run)
	}
	line.Verdict, line.Message, line.Line, line.Tried = r.Verdict, r.Message, r.Line, r.Tried
	if r.HasDungeon() {
		line.Grid, line.Expected, line.Got = r.Dungeon.Grid(), r.Want, got(r.Outcome)
	}
	if r.Mistake != nil {
		line.Mistake, line.MistakeName = r.Mistake.StableName, r.Mistake.Name
		line.Explanation, line.Before = r.Mistake.Explanation, r.Before.Grid()
	}
	inPage.Dungeon = r.Dungeon
	if inPage.Source != "" || r.HasDungeon() {
		line.Link, _ = link.Address(c.Base, inPage) // "" when it is too much for a link
	}
	return line, r
}

// judgeGiven runs the dungeons of --on.
func (c judging) judgeGiven(run func(solver.Dungeon) judge.Report) (result judge.Report, cases []checkCase) {
	result.Verdict, result.Message = judge.Right, "Your code is right on "+prose.Count(len(c.Grids), "dungeon")+" from "+c.On+"."
	for _, grid := range c.Grids {
		d, _ := solver.New(grid) // it was a dungeon
		r := run(d)
		if result.Verdict == judge.Right && r.Verdict != judge.Right {
			result = r
		}
		if r.Verdict == judge.Invalid {
			break
		}
		cases = append(cases, checkCase{grid, solver.Rolling(d), got(r.Outcome), r.Verdict, r.Message})
	}
	result.Tried = len(cases)
	return result, cases
}
