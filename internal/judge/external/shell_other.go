//go:build !unix && !windows

package external

import (
	"context"
	"os/exec"
)

// These let the project be vetted for wasm, where no command can be started.

const fileWord = ""

func shell(ctx context.Context, command string) *exec.Cmd { return exec.CommandContext(ctx, command) }
func endGroup(cmd *exec.Cmd) error                        { return cmd.Process.Kill() }
func cannotStart(int) bool                                { return false }

// UntilSignal is cancelled by a signal that would end this process, so that its programs can be ended first.
func UntilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}
