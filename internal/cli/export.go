package cli

import (
	"errors"
	"fmt"
	"io/fs"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/export/bundle"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/text/link"

	"github.com/spf13/cobra"
)

func exportCommand(site fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write a site, a single file, a SCORM package or a picture",
		Long: `Write a site, a single file, a SCORM package or a picture.

An export never overwrites without --force, and is written whole or not at all.`,
		Example: `  dungeon export site -o public
  dungeon export html week3.csv -o week3.html
  dungeon export scorm week3.csv -o week3.zip`,
		// Cobra would take a missing or misspelt kind for a request for help, and succeed.
		Args: func(cmd *cobra.Command, args []string) error {
			if err := cobra.NoArgs(cmd, args); err != nil {
				return err
			}
			return errors.New("say what to export")
		},
		Run: func(*cobra.Command, []string) {},
	}
	cmd.AddCommand(exportSiteCommand(site), exportHTMLCommand(site), exportSCORMCommand(site), exportSVGCommand())
	return cmd
}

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
	in, out, state := inputFlags(cmd), outputFlags(cmd, "FILE"), stateFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return out.writeSingle(site, in, args, state, bundle.Single.HTML)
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
	in, out := inputFlags(cmd), outputFlags(cmd, "FILE")
	state := stateFlags(cmd, "view", "task", "ask", "title", "theme", "embed", "lock", "no-code", "deal", "seed", "tries", "lang", "starter")
	state.View, state.Embed = link.Practice, true
	embed := cmd.Flags().Lookup("embed")
	embed.Usage, embed.DefValue = "use the compact page; with --embed=false the other views, and so the answer, are a click away", "true"
	cmd.Flags().Lookup("view").Usage = "open this `VIEW`: practice (default), puzzle or code"
	passMark := cmd.Flags().Int("pass-mark", bundle.FullMarks, "pass with this `SCORE`, from 0 to 100")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// Bad flags are refused before anyone has pasted a dungeon.
		if err := bundle.CheckExercise(*state, *passMark); err != nil {
			return fmt.Errorf("can't make a SCORM package: %w", err)
		}
		return out.writeSingle(site, in, args, state, func(single bundle.Single, s link.State) ([]byte, error) { return single.SCORM(s, *passMark) })
	}
	return cmd
}

// writeSingle gives the state its dungeon if it needs one, gathers the site into one file, and writes what pack makes of those.
func (out *output) writeSingle(source fs.FS, in *input, args []string, state *link.State, pack func(bundle.Single, link.State) ([]byte, error)) error {
	site, err := bundle.Release(source, nil)
	if err == nil && needsRooms(*state, args) {
		state.Dungeon, err = in.dungeon(args)
	}
	if err != nil {
		return err
	}
	single, err := bundle.Inline(site.Read, nil)
	if err != nil {
		return err
	}
	data, err := pack(single, *state)
	if err != nil {
		return err
	}
	return out.write(in.cmd, data)
}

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
	in, out, state := inputFlags(cmd), outputFlags(cmd, "FILE"), stateFlags(cmd, "step", "table", "title", "theme")
	cmd.Flags().Lookup("theme").Usage = "use this `THEME`: light (default) or dark"
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dungeon, err := in.dungeon(args)
		if err != nil {
			return err
		}
		run, step := algorithm.New(state.Solution, trace.New(dungeon)), state.Step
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
