package cli

import (
	"io"

	"github.com/spf13/cobra"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/report"
	"dungeongame/internal/job"
)

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report [FILE...]",
		Short: "Mark a class's hand-in codes, and count the mistakes",
		Long: `Mark again every hand-in code and saved progress in the files. Print the spread
of scores, the mistakes by count with an example of each, and the codes that are
damaged or duplicates.

A file can be mail, a form's results, a gradebook's export or Moodle's
Interactions report: any text, a workbook (.xlsx or .ods), or a zip of those.
Without FILE, or with -, it reads standard input.`,
		Example: `  dungeon report responses.csv
  dungeon report --csv responses.xlsx > scores.csv`,
	}
	asCSV := cmd.Flags().Bool("csv", false, "print a row for each student instead")
	noFix := cmd.Flags().Bool("no-fix", false, "do not search wrong code for its slips, which can take seconds for each program")
	rosterFile := cmd.Flags().String("roster", "", "list who in this `FILE` has not handed in: a person on each line, or CSV")
	run := func(m *job.Meter, files []string) error {
		if len(files) == 0 {
			files = []string{standardStream}
		}
		var codes []report.Code
		for _, file := range files {
			if err := readText(cmd, file, "the codes", report.MaxBytes, func(source string, text []byte) error {
				found, err := report.Read(m, source, text)
				codes = append(codes, found...)
				return err
			}); err != nil {
				return err
			}
		}
		r := report.Make(m, codes)
		if *rosterFile != "" {
			if err := readText(cmd, *rosterFile, "the roster", report.MaxBytes, func(_ string, text []byte) error {
				roster, err := report.ReadRoster(text)
				r.Check(roster)
				return err
			}); err != nil {
				return err
			}
		}
		if n := r.WrongPrograms(); n > 0 && !*noFix {
			note(cmd, "looking for the slips in %s. --no-fix skips this.", prose.Count(n, "program"))
			r.FindSlips(m)
		}
		text := r.Text
		if *asCSV {
			text = r.CSV
		}
		_, err := io.WriteString(cmd.OutOrStdout(), text())
		return err
	}
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		return job.New(func(m *job.Meter) error { return run(m, files) }).Finish()
	}
	return cmd
}
