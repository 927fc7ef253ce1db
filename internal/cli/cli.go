// Package cli is the dungeon command. Results go to standard output, and notes
// and errors to standard error, so that a result can be piped.
package cli

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"
)

// defaultAddr is where serve listens, and so where links point, unless told otherwise.
const defaultAddr = "127.0.0.1:8080"

// version is the tag or the commit of this build. The Makefile sets it.
var version = "devel"

// The exit codes.
const (
	succeeded = 0
	failed    = 1
	misused   = 2 // the command line itself is wrong
)

// Run runs the command line args and returns its exit code. The site holds
// index.html and all that it loads.
func Run(site fs.FS, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand(site)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Cobra calls this once it has found the command and accepted its flags and arguments.
	understood := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmd.ValidateRequiredFlags()
		understood = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return succeeded
	}
	note(root, "%s", strings.TrimSpace(err.Error()))
	if understood {
		return failed
	}
	fmt.Fprintf(stderr, "Run '%s --help' to see how it is used.\n", cmd.CommandPath())
	return misused
}

func rootCommand(site fs.FS) *cobra.Command {
	root := &cobra.Command{
		Use:   "dungeon",
		Short: "Watch backward dynamic programming solve the Dungeon Game",
		Long: `Watch backward dynamic programming solve the Dungeon Game.

A knight crosses a grid of rooms, moving only right or down. Each room adds its
value to his health, which must never drop below 1. What is the least he can
start with?`,
		Example: `  dungeon serve
  echo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' | dungeon solve
  dungeon link --base https://example.edu/dungeon/ --view puzzle week3.csv
  dungeon export html week3.csv -o week3.html`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("dungeon {{.Version}}\n")
	root.AddCommand(solveCommand(), checkCommand(), aloneCommand())
	root.AddCommand(linkCommand(), dealCommand(), reportCommand())
	root.AddCommand(serveCommand(site), exportCommand(site))
	return root
}

// note tells the user something that is not the command's result.
func note(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), "dungeon: %s\n", fmt.Sprintf(format, args...))
}
