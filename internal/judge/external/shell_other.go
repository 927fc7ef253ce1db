//go:build !unix && !windows

package external

import (
	"context"
	"os"
	"os/exec"
)

// These let the project be vetted for wasm, where no command can be started.

const fileWord = ""

func shell(ctx context.Context, command string) *exec.Cmd { return exec.CommandContext(ctx, command) }
func endGroup(cmd *exec.Cmd) error                        { return cmd.Process.Kill() }
func cannotStart(int) bool                                { return false }

// StopSignals is the signals on which running programs must be ended.
func StopSignals() []os.Signal { return []os.Signal{} }
