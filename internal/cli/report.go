package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/report"
	"dungeongame/internal/job"
)

func reportCommand() *cobra.Command {
	var asCSV, noFix bool
	var rosterFile string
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
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 {
				files = []string{standardStream}
			}
			var codes []report.Code
			for _, file := range files {
				found, err := readCodes(cmd, file)
				if err != nil {
					return err
				}
				codes = append(codes, found...)
			}
			r := job.New(func(m *job.Meter) report.Report { return report.Make(m, codes) }).Finish()
			if rosterFile != "" {
				roster, err := readRoster(cmd, rosterFile)
				if err != nil {
					return err
				}
				r.Check(roster)
			}
			if n := r.WrongPrograms(); n > 0 && !noFix {
				note(cmd, "looking for the slips in %s. --no-fix skips this.", prose.Count(n, "program"))
				job.New(func(m *job.Meter) bool {
					r.FindSlips(m)
					return true
				}).Finish()
			}
			text := r.Text
			if asCSV {
				text = r.CSV
			}
			_, err := io.WriteString(cmd.OutOrStdout(), text())
			return err
		},
	}
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print a row for each student instead")
	cmd.Flags().BoolVar(&noFix, "no-fix", false, "do not search wrong code for its slips, which can take seconds for each program")
	cmd.Flags().StringVar(&rosterFile, "roster", "", "list who in this `FILE` has not handed in: a person on each line, or CSV")
	return cmd
}

func readCodes(cmd *cobra.Command, file string) (codes []report.Code, err error) {
	source, data, err := readText(cmd, file, "the codes", report.MaxBytes)
	if err == nil {
		err = job.New(func(m *job.Meter) error {
			codes, err = report.Read(m, source, data)
			return err
		}).Finish()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return codes, nil
}

func readRoster(cmd *cobra.Command, file string) (roster report.Roster, err error) {
	source, data, err := readText(cmd, file, "the roster", report.MaxBytes)
	if err == nil {
		roster, err = report.ReadRoster(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return roster, nil
}
