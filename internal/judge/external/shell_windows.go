package external

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"
)

// fileWord is how the shell reads the file's name as one word.
const fileWord = `"%` + fileVariable + `%"`

// shell passes the command to cmd.exe as it is, because that has its own rules for quotes.
func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + command + `"`}
	return cmd
}

// endGroup ends the command and the processes that it started. Once the command
// has ended, its id may belong to another process, so nothing is done.
func endGroup(cmd *exec.Cmd) error {
	if cmd.ProcessState != nil {
		return nil
	}
	return exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(cmd.Process.Pid)).Run()
}

// cannotStart reports whether the shell's exit code means "not found".
func cannotStart(code int) bool { return code == 9009 }

// UntilSignal is cancelled by a signal that would end this process, so that its programs can be ended first.
func UntilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}
