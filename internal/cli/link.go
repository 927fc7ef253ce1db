package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

func linkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "link [FILE]",
		Short: "Print a link that opens a dungeon",
		Long: `Print a link that opens each dungeon in FILE, a line for each.

Without FILE, or with -, it reads standard input. The link holds the dungeon
itself, so nothing is stored anywhere.`,
		Example: `  echo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' | dungeon link --step end
  dungeon link --base https://example.edu/dungeon/ --view puzzle --title 'Week 3' week3.csv
  dungeon link --base https://example.edu/dungeon/ --deal 4x5 --seed 'week 3' --tries 3`,
		Args: cobra.MaximumNArgs(1),
	}
	base := cmd.Flags().String("base", "http://"+defaultAddr+"/", "the `URL` where the app is hosted")
	state, in := stateFlags(cmd), inputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// A bad address is refused before anyone has pasted a dungeon.
		home, err := link.Address(*base, link.State{})
		if err != nil {
			return fmt.Errorf("--base: %w", err)
		}
		dungeons := []solver.Dungeon{{}} // for a link that has no rooms
		if needsRooms(*state, args) {
			dungeons, err = in.dungeons(args)
			if err != nil {
				return err
			}
		}
		addresses := make([]string, len(dungeons))
		longest := 0
		for i, d := range dungeons {
			state.Dungeon = d
			addresses[i], err = link.Address(home, *state)
			if err != nil {
				return fmt.Errorf("dungeon %d (%s): %w", i+1, prose.Size(d), err)
			}
			longest = max(longest, len(addresses[i]))
		}
		if link.Local(home) {
			note(cmd, "others can't reach %s. To share the link, give --base the address where the app is hosted.", home)
		}
		if longest > link.MailLength {
			note(cmd, "a link of %s may be cut short in mail or chat.", prose.Count(longest, "character"))
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(addresses, "\n"))
		return err
	}
	return cmd
}
