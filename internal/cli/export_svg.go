package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dungeongame/internal/export/picture"
	"dungeongame/internal/link"
	"dungeongame/internal/solution"
	"dungeongame/internal/trace"
)

func exportSVGCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "svg [FILE] -o X.svg",
		Short: "Write a picture of one step",
		Long: `Write a picture of one step on the dungeon in FILE: the board, the explanation
and, once it is known, the answer. A large dungeon is shown in part,
beside an overview of the whole.

Without FILE, or with -, it reads standard input.`,
		Example: `  dungeon export svg week3.csv -o problem.svg
  dungeon export svg week3.csv -o route.svg --step end --theme dark
  dungeon export svg week3.csv -o array.svg --step 5 --table row
  dungeon export svg week3.csv -o tree.svg --step end --table memo`,
		Args: cobra.MaximumNArgs(1),
	}
	out, state := outputFlags(cmd, "FILE"), stateFlags(cmd, "step", "table", "title", "theme")
	cmd.Flags().Lookup("theme").Usage = "use this `THEME`: light (default) or dark"
	readFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dungeon, err := readDungeon(cmd, args)
		if err != nil {
			return err
		}
		run, step := solution.New(state.Solution, trace.New(dungeon)), state.Step
		if step == link.End {
			step = run.Steps()
		} else if step > run.Steps() {
			return fmt.Errorf("there is no step %d: the last is %d, which --step end shows", step, run.Steps())
		}
		svg := picture.Step(run, step, picture.Options{Title: state.Title, Dark: state.Theme == link.Dark})
		return out.write(cmd, svg)
	}
	return cmd
}
