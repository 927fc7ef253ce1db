package cli

import (
	"bufio"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"dungeongame/solver"
)

// A solvedLine is one line of solve --json, or of deal.
type solvedLine struct {
	Student string  `json:"student,omitempty"`
	Date    string  `json:"date,omitempty"`
	Grid    [][]int `json:"grid"`
	Health  int     `json:"health"`
	Route   string  `json:"route"`
	Need    [][]int `json:"need"`
}

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print the least starting health",
		Long: `Print the least starting health of each dungeon in FILE, a line for each.

Without FILE, or with -, it reads standard input. The text may be JSON, an array
in any common language, CSV, a table, judge input or a link from this app.`,
		Example: `  echo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' | dungeon solve
  dungeon solve --json week3.csv`,
		Args: cobra.MaximumNArgs(1),
	}
	asJSON := cmd.Flags().Bool("json", false, "print the grid, the health, a best route and the table of needs as JSON")
	in := inputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dungeons, err := in.dungeons(args)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(cmd.OutOrStdout()) // Flush reports a failed write
		for _, d := range dungeons {
			if *asJSON {
				solvedLine{}.print(out, d)
			} else {
				fmt.Fprintln(out, solver.Rolling(d))
			}
		}
		return out.Flush()
	}
	return cmd
}

// print completes the line with a dungeon's solution. Flush reports a failed write.
func (line solvedLine) print(out *bufio.Writer, d solver.Dungeon) {
	table := solver.Solve(d)
	line.Grid, line.Health, line.Route, line.Need = d.Grid(), table.Health(), table.Route().String(), table.Grid()
	json.NewEncoder(out).Encode(line)
}
