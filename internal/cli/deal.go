package cli

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"dungeongame/internal/generate/deal"
	"dungeongame/internal/generate/puzzles"
	"dungeongame/internal/text/link"
)

const (
	maxDeals = 100_000
	lastYear = 9999 // a link has four digits for it
)

func dealCommand() *cobra.Command {
	var spec deal.Spec
	var count, try int
	var firstDay *time.Time
	cmd := &cobra.Command{
		Use:   "deal --size 4x5 --seed TEXT ID...",
		Short: "Print each student's dealt dungeon and its answer",
		Long: `Print the dungeon that a link with deal1=SIZE&seed=TEXT gives each student, with
its answer, a best route and the table of needs: a line of JSON for each.

With --daily it prints the daily puzzles instead, from that date on.`,
		Example: `  dungeon deal --size 4x5 --seed 'week 3' ann bob
  dungeon deal --size 4x5 --seed 'week 3' --count 120
  dungeon deal --size 4x5 --seed 'week 3' --try 2 ann
  dungeon deal --daily 2027-01-01 --count 7`,
		Args: func(cmd *cobra.Command, students []string) error {
			daily := firstDay != nil
			switch counted := cmd.Flags().Changed("count"); {
			case daily && (len(students) > 0 || slices.ContainsFunc([]string{"size", "seed", "try"}, cmd.Flags().Changed)):
				return errors.New("the daily puzzle is the same for everyone, so --daily takes no IDs, --size, --seed or --try")
			case daily && firstDay.AddDate(0, 0, min(count, maxDeals)-1).Year() > lastYear:
				return fmt.Errorf("the daily puzzles end with the year %d", lastYear)
			case !daily && !spec.Dealt():
				return errors.New(`required flag "size" not set`)
			case !daily && spec.Seed == "":
				return errors.New(`required flag "seed" not set`)
			case !daily && counted == (len(students) > 0):
				return errors.New("give either the students' IDs or --count")
			case counted && (count < 1 || count > maxDeals):
				return fmt.Errorf("--count must be from 1 to %d", maxDeals)
			case try < 1:
				return errors.New("--try must be 1 or more")
			}
			for i, student := range students {
				if _, err := linkText("ID", student, link.MaxStudent); err != nil {
					return fmt.Errorf("student %d: %w", i+1, err)
				}
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, students []string) error {
			out := bufio.NewWriter(cmd.OutOrStdout())
			if firstDay != nil {
				for day := range max(1, count) {
					date := firstDay.AddDate(0, 0, day)
					solvedLine{Date: date.Format(time.DateOnly)}.print(out, puzzles.Daily(date))
				}
				return out.Flush()
			}
			for i := range count {
				students = append(students, strconv.Itoa(i+1))
			}
			for _, student := range students {
				solvedLine{Student: student}.print(out, spec.Dungeon(link.OneLine(student, link.MaxStudent), try))
			}
			return out.Flush()
		},
	}
	cmd.Flags().Func("size", "deal dungeons of this `SIZE`, from 2x3 to 20x20", spec.SetSize)
	cmd.Flags().Func("seed", "deal from this `TEXT`, as in the link", func(text string) (err error) {
		spec.Seed, err = linkText("seed", text, link.MaxSeed)
		return err
	})
	cmd.Flags().IntVar(&count, "count", 0, "deal for the students 1 to `N`, in place of IDs; with --daily, N days")
	cmd.Flags().Func("daily", "print the daily puzzle of this `DATE`, such as 2027-01-31", func(text string) error {
		date, ok := puzzles.ReadDate(text)
		if !ok {
			return errors.New("give a date in the calendar, such as 2027-01-31")
		}
		firstDay = &date
		return nil
	})
	cmd.Flags().IntVar(&try, "try", 1, "deal the rooms of try number `N`")
	return cmd
}

// linkText is a seed or a student as a link holds it. It refuses one that a link would cut or drop.
func linkText(what, text string, most int) (string, error) {
	line := link.OneLine(text, most)
	if line == "" || utf8.RuneCountInString(text) > most {
		return "", fmt.Errorf("the %s must have from 1 to %d characters", what, most)
	}
	return line, nil
}
