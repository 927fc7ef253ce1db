//go:build unix

package external

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// fileWord is how the shell reads the file's name as one word.
const fileWord = `"$` + fileVariable + `"`

// shell prepares the command in a process group of its own.
func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

// endGroup ends the command and the processes that it started.
func endGroup(cmd *exec.Cmd) error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }

// cannotStart reports whether the shell's exit code means "not found" or "not executable".
func cannotStart(code int) bool { return code == 126 || code == 127 }

// UntilSignal is cancelled by a signal that would end this process, so that its programs can be ended first.
func UntilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	// With SIGPIPE caught, a write to a closed pipe is an ordinary error.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
