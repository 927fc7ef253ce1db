package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"dungeongame/solver"
)

// A solvedLine is one line of solve --json.
type solvedLine struct {
	Grid   [][]int `json:"grid"`
	Health int     `json:"health"`
	Route  string  `json:"route"`
	Need   [][]int `json:"need"`
}

func solveCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print the least starting health",
		Long: `Print the least starting health of each dungeon in FILE, a line for each.

Without FILE, or with -, it reads standard input. The text may be JSON, an array
in any common language, CSV, a table, judge input or a link from this app.`,
		Example: `  echo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' | dungeon solve
  dungeon solve --json week3.csv`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dungeons, err := readDungeons(cmd, args)
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for _, d := range dungeons {
				if err := writeSolution(out, d, asJSON); err != nil {
					return err
				}
			}
			return out.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the grid, the health, a best route and the table of needs as JSON")
	readFlag(cmd)
	return cmd
}

func writeSolution(out io.Writer, d solver.Dungeon, asJSON bool) error {
	if !asJSON {
		_, err := fmt.Fprintln(out, solver.Rolling(d))
		return err
	}
	return json.NewEncoder(out).Encode(solutionOf(d))
}

func solutionOf(d solver.Dungeon) solvedLine {
	table := solver.Solve(d)
	return solvedLine{d.Grid(), table.Health(), table.Route().String(), table.Grid()}
}
