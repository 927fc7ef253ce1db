package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

// An input reads a command's dungeons, as its flags --read and --skip say.
type input struct {
	cmd     *cobra.Command
	reading string
	skipped []grid.LineRange
}

func inputFlags(cmd *cobra.Command) *input {
	in, names := &input{cmd: cmd}, strings.Join(grid.ReadingNames(), ", ")
	cmd.Flags().Func("skip", "leave these `LINES` of the text out, such as 1,4-6", in.skip)
	cmd.Flags().Func("read", "where the text has two readings, take the one with this `NAME`: "+names, func(name string) error {
		in.reading = name
		if !slices.Contains(grid.ReadingNames(), name) {
			return errors.New("the readings are " + names)
		}
		return nil
	})
	return in
}

func (in *input) skip(text string) error {
	for item := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(strings.ReplaceAll(item, "–", "-"), "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(strings.TrimSpace(from))
		last, lastErr := strconv.Atoi(strings.TrimSpace(to))
		if firstErr != nil || lastErr != nil || first < 1 || last < first {
			return errors.New("write line numbers from 1, or ranges of them, such as 1,4-6")
		}
		in.skipped = append(in.skipped, grid.LineRange{First: first, Last: last})
	}
	return nil
}

// dungeons reads every dungeon in the file that args names, or else on standard
// input. Where the text has several readings and --read picks none, it takes the
// first and says so. It also says what is doubtful in the reading.
func (in *input) dungeons(args []string) ([]solver.Dungeon, error) {
	var source string
	var readings []grid.Reading
	if err := readText(in.cmd, append(args, standardStream)[0], "a dungeon", grid.MaxBytes, func(name string, text []byte) (err error) {
		source = name
		readings, err = grid.Read(text, in.skipped...)
		return err
	}); err != nil {
		return nil, err
	}
	reading, err := in.pickReading(source, readings)
	if err != nil {
		return nil, err
	}
	if len(reading.Doubts) > 0 {
		var doubts string
		for _, doubt := range reading.Doubts {
			doubts += "\n  " + doubt.Says
		}
		if len(reading.Doubts) == grid.MaxDoubts {
			doubts += "\n  There may be more like these."
		}
		note(in.cmd, "%s: the rooms are from %s. Please check:%s\nTo leave lines out, use --skip LINES.", source, reading.Used(), doubts)
	}
	return reading.Dungeons, nil
}

// pickReading takes the reading that --read names, or else the first.
func (in *input) pickReading(source string, readings []grid.Reading) (grid.Reading, error) {
	if i := slices.IndexFunc(readings, func(r grid.Reading) bool { return r.Name == in.reading }); i >= 0 {
		return readings[i], nil
	}
	var choices string
	for _, reading := range readings {
		choices += fmt.Sprintf("\n  --read %s: %s", reading.Name, reading.Says)
	}
	switch {
	case len(readings) > 1 && in.reading != "":
		return grid.Reading{}, fmt.Errorf("%s has no reading %q. Pick one of these:%s", source, in.reading, choices)
	case len(readings) > 1:
		note(in.cmd, "%s can be read in %d ways. Taking the first:%s", source, len(readings), choices)
	case in.reading != "":
		note(in.cmd, "%s has only one reading, so --read %s does not apply.", source, in.reading)
	}
	return readings[0], nil
}

// dungeon is for a command that works on a single dungeon.
func (in *input) dungeon(args []string) (solver.Dungeon, error) {
	dungeons, err := in.dungeons(args)
	if err != nil {
		return solver.Dungeon{}, err
	}
	if len(dungeons) > 1 {
		return solver.Dungeon{}, fmt.Errorf("the text holds %d dungeons, and '%s' takes one", len(dungeons), in.cmd.CommandPath())
	}
	return dungeons[0], nil
}
