package cli

import (
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"dungeongame/internal/export/bundle"
	"dungeongame/internal/link"
)

func exportHTMLCommand(site fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "html [FILE] -o X.html",
		Short: "Write one file that needs no network",
		Long: `Write one HTML file that opens on the dungeon in FILE, from a disk or an upload,
with no network.

Without FILE, or with -, it reads standard input.`,
		Example: `  dungeon export html week3.csv -o week3.html
  dungeon export html week3.csv -o puzzle.html --view puzzle --title 'Week 3' --embed`,
		Args: cobra.MaximumNArgs(1),
	}
	out, state := outputFlags(cmd, "FILE"), stateFlags(cmd)
	readFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		single, err := inline(site)
		if err != nil {
			return err
		}
		if err := readRooms(cmd, args, state); err != nil {
			return err
		}
		page, err := single.HTML(*state)
		if err != nil {
			return err
		}
		return out.write(cmd, page)
	}
	return cmd
}

func exportSCORMCommand(site fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scorm [FILE] -o X.zip",
		Short: "Write an exercise that reports to a gradebook",
		Long: `Write a SCORM 1.2 package of an exercise on the dungeon in FILE. It records
score, status and progress in Moodle, Canvas or Blackboard.

Without FILE, or with -, it reads standard input. Scores are computed in the
student's browser: good for homework, not for exams.`,
		Example: `  dungeon export scorm week3.csv -o week3.zip
  dungeon export scorm week3.csv -o week3.zip --view puzzle --pass-mark 80
  dungeon export scorm --deal 4x5 --seed 'week 3' --tries 3 -o week3.zip`,
		Args: cobra.MaximumNArgs(1),
	}
	out := outputFlags(cmd, "FILE")
	state := stateFlags(cmd, "view", "task", "title", "theme", "embed", "lock", "no-code", "deal", "seed", "tries", "lang", "starter")
	state.View, state.Embed = link.Practice, true
	embed := cmd.Flags().Lookup("embed")
	embed.Usage, embed.DefValue = "use the compact page; with --embed=false the other views, and so the answer, are a click away", "true"
	cmd.Flags().Lookup("view").Usage = "open this `VIEW`: practice (default), puzzle or code"
	passMark := cmd.Flags().Int("pass-mark", bundle.FullMarks, "pass with this `SCORE`, from 0 to 100")
	readFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// Bad flags are refused before anyone has pasted a dungeon.
		if err := bundle.CheckExercise(*state, *passMark); err != nil {
			return fmt.Errorf("can't make a SCORM package: %w", err)
		}
		single, err := inline(site)
		if err != nil {
			return err
		}
		if err := readRooms(cmd, args, state); err != nil {
			return err
		}
		archive, err := single.SCORM(*state, *passMark)
		if err != nil {
			return err
		}
		return out.write(cmd, archive)
	}
	return cmd
}

func inline(source fs.FS) (bundle.Single, error) {
	site, err := bundle.Release(source)
	if err != nil {
		return "", err
	}
	return bundle.Inline(site.Read, nil)
}
