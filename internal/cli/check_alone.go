package cli

import (
	"bytes"
	"context"
	"encoding/gob"
	"os"
	"os/exec"
	"runtime/debug"

	"github.com/spf13/cobra"

	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/solver"
)

// Code that needs more than a worker's share of memory is judged again with the
// engine's whole limit, so that its verdict does not depend on the number of cores.
// That is done in a new process, because Go never gives back address space: after a
// few such files, one process would pass a cap such as ulimit -v 2097152.
const (
	sharedMemory = lang.MaxMemory     // what the programs of all workers may hold together
	largestShare = lang.MaxMemory / 4 // what one of them may hold
	heapLimit    = lang.MaxMemory * 3 / 2
)

// aloneCommandName is the hidden command that the new process runs.
const aloneCommandName = "check-alone"

// An aloneRequest is a file and the flags of dungeon check, for the new process.
type aloneRequest struct {
	File, Source       string
	Language           lang.Language
	Function, Base, On string
	NoFix              bool
	Grids              [][][]int // from --on
}

// checkAlone judges source in a new process. Only one of those runs at a time.
func (c *checker) checkAlone(ctx context.Context, file, source string, language lang.Language) checkLine {
	c.alone.Lock()
	defer c.alone.Unlock()
	request := aloneRequest{File: file, Source: source, Language: language, Function: c.function, Base: c.base, On: c.on, NoFix: c.noFix}
	for _, d := range c.dungeons {
		request.Grids = append(request.Grids, d.Grid())
	}
	line, err := request.send(ctx)
	if err != nil {
		return checkLine{File: file, Language: string(language), Verdict: judge.Unsupported,
			Message: "The code uses much memory, and the separate process that judges such code failed (" + err.Error() + "). " +
				"This computer may allow too little memory."}
	}
	return line
}

func (r aloneRequest) send(ctx context.Context) (line checkLine, err error) {
	self, err := os.Executable()
	if err != nil {
		return line, err
	}
	var in bytes.Buffer
	if err := gob.NewEncoder(&in).Encode(r); err != nil {
		return line, err
	}
	process := exec.CommandContext(ctx, self, aloneCommandName)
	process.Stdin = &in
	out, err := process.Output()
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(out)).Decode(&line)
	}
	return line, err
}

// aloneCommand reads an aloneRequest, and writes its checkLine.
func aloneCommand() *cobra.Command {
	return &cobra.Command{Use: aloneCommandName, Hidden: true, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		var r aloneRequest
		if err := gob.NewDecoder(cmd.InOrStdin()).Decode(&r); err != nil {
			return err
		}
		c := &checker{function: r.Function, base: r.Base, on: r.On, noFix: r.NoFix}
		for _, grid := range r.Grids {
			d, err := solver.New(grid)
			if err != nil {
				return err
			}
			c.dungeons = append(c.dungeons, d)
		}
		defer limitHeap()()
		line, _ := c.checkSource(r.File, r.Source, r.Language)
		return gob.NewEncoder(cmd.OutOrStdout()).Encode(line)
	}}
}

// limitHeap makes Go collect garbage before its heap passes heapLimit, unless the user has set a limit.
func limitHeap() (restore func()) {
	if os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	before := debug.SetMemoryLimit(heapLimit)
	return func() { debug.SetMemoryLimit(before) }
}
