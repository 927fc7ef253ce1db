package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"os"
	"os/exec"
	"runtime/debug"

	"github.com/spf13/cobra"

	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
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

// checkAlone judges a submission in a new process.
func (s submission) checkAlone(ctx context.Context) (line checkLine) {
	var in, out bytes.Buffer
	self, err := os.Executable()
	process := exec.CommandContext(ctx, self, aloneCommandName)
	process.Stdin, process.Stdout = &in, &out
	if err := cmp.Or(err, gob.NewEncoder(&in).Encode(s), process.Run(), gob.NewDecoder(&out).Decode(&line)); err != nil {
		return checkLine{File: s.File, Language: string(s.Language), Verdict: judge.Unsupported,
			Message: "The code uses much memory, and the separate process that judges such code failed (" + err.Error() + "). " +
				"This computer may allow too little memory."}
	}
	return line
}

// aloneCommand reads a submission, and writes its checkLine.
func aloneCommand() *cobra.Command {
	return &cobra.Command{Use: aloneCommandName, Hidden: true, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		var s submission
		if err := gob.NewDecoder(cmd.InOrStdin()).Decode(&s); err != nil {
			return err
		}
		limitHeap()
		line, _ := s.check(0)
		return gob.NewEncoder(cmd.OutOrStdout()).Encode(line)
	}}
}

// limitHeap makes Go collect garbage before its heap passes heapLimit, unless the user has set a limit.
func limitHeap() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(heapLimit)
	}
}
