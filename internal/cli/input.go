package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dungeongame/internal/gridtext"
	"dungeongame/solver"
)

// readFlag adds --read and --skip to a command that calls readDungeons or readDungeon.
func readFlag(cmd *cobra.Command) {
	cmd.Flags().Var(&skippedLines{}, "skip", "leave these lines of the text out, such as 1,4-6")
	names := gridtext.ReadingNames()
	cmd.Flags().Var(&readingName{known: names}, "read", "where the text has two readings, take this one: "+strings.Join(names, ", "))
}

// A readingName is the value of --read.
type readingName struct {
	known []string
	name  string
}

func (r *readingName) String() string { return r.name }
func (r *readingName) Type() string   { return "NAME" }

func (r *readingName) Set(name string) error {
	if !slices.Contains(r.known, name) {
		return fmt.Errorf("the readings are %s", strings.Join(r.known, ", "))
	}
	r.name = name
	return nil
}

// skippedLines is the value of --skip.
type skippedLines struct {
	text   string
	ranges []gridtext.LineRange
}

func (s *skippedLines) String() string { return s.text }
func (s *skippedLines) Type() string   { return "LINES" }

func (s *skippedLines) Set(text string) error {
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
		s.ranges = append(s.ranges, gridtext.LineRange{First: first, Last: last})
	}
	s.text = text
	return nil
}

// readDungeons reads every dungeon in the file that args names, or else on
// standard input. Where the text has several readings and --read picks none, it
// takes the first and says so. It also says what is doubtful in the reading.
func readDungeons(cmd *cobra.Command, args []string) ([]solver.Dungeon, error) {
	source, text, err := readText(cmd, args, "a dungeon")
	if err != nil {
		// The message starts with the path already.
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	readings, err := gridtext.Read(text, cmd.Flags().Lookup("skip").Value.(*skippedLines).ranges...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	reading, err := pickReading(cmd, source, readings)
	if err != nil {
		return nil, err
	}
	if len(reading.Doubts) > 0 {
		var doubts string
		for _, doubt := range reading.Doubts {
			doubts += "\n  " + doubt.Says
		}
		if len(reading.Doubts) == gridtext.MaxDoubts {
			doubts += "\n  There may be more like these."
		}
		note(cmd, "%s: the rooms are from %s. Please check:%s\nTo leave lines out, use --skip LINES.", source, reading.Used(), doubts)
	}
	return reading.Dungeons, nil
}

// pickReading takes the reading that --read names, or else the first.
func pickReading(cmd *cobra.Command, source string, readings []gridtext.Reading) (gridtext.Reading, error) {
	wanted := cmd.Flags().Lookup("read").Value.String()
	if i := slices.IndexFunc(readings, func(r gridtext.Reading) bool { return r.Name == wanted }); i >= 0 {
		return readings[i], nil
	}
	var choices string
	for _, reading := range readings {
		choices += fmt.Sprintf("\n  --read %s: %s", reading.Name, reading.Says)
	}
	switch {
	case len(readings) > 1 && wanted != "":
		return gridtext.Reading{}, fmt.Errorf("%s has no reading %q. Pick one of these:%s", source, wanted, choices)
	case len(readings) > 1:
		note(cmd, "%s can be read in %d ways. Taking the first:%s", source, len(readings), choices)
	case wanted != "":
		note(cmd, "%s has only one reading, so --read %s does not apply.", source, wanted)
	}
	return readings[0], nil
}

// readDungeon is readDungeons for a command that works on a single dungeon.
func readDungeon(cmd *cobra.Command, args []string) (solver.Dungeon, error) {
	dungeons, err := readDungeons(cmd, args)
	if err != nil {
		return solver.Dungeon{}, err
	}
	if len(dungeons) > 1 {
		return solver.Dungeon{}, fmt.Errorf("the text holds %d dungeons, and '%s' takes one", len(dungeons), cmd.CommandPath())
	}
	return dungeons[0], nil
}

// readText stops one byte past the limit, which is enough for the text to be refused.
func readText(cmd *cobra.Command, args []string, what string) (source string, text []byte, err error) {
	source, in := "standard input", cmd.InOrStdin()
	if len(args) > 0 && args[0] != "-" {
		source = args[0]
		file, err := os.Open(source)
		if err != nil {
			return source, nil, err
		}
		defer file.Close()
		in = file
	} else if isTerminal(in) {
		note(cmd, "paste %s, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).", what)
	}
	text, err = io.ReadAll(io.LimitReader(in, gridtext.MaxBytes+1))
	return source, text, err
}

// isTerminal reports whether reading would wait for someone to type.
func isTerminal(in io.Reader) bool {
	file, ok := in.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	if err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}
