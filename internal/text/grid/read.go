// Package grid reads dungeons from text in any common spelling, and writes
// them as text.
//
// Each spelling has a reader, which knows nothing of the others: links, tables in
// markup, brackets, assignments, judge input and delimited cells. A reader says what it
// found and how sure it is, and [best] ranks those findings. The rest of the text is then
// checked for numbers that could be rooms. Text is only ever overwritten in place, so an
// offset means the same to every reader and to the user.
package grid

import (
	"fmt"
	"strings"
	"unicode"

	"dungeongame/solver"
)

// MaxBytes is the size of the longest text that [Read] takes.
const MaxBytes = 32 << 20

// These limits bound the time and the memory that a text takes.
const (
	maxDungeons    = 100_000
	maxLines       = 2_000_000 // judge input may have a line for each room
	maxBrackets    = 2_000_000 // opening ones
	maxDepth       = 200       // of brackets
	maxLinkedRooms = 4_000_000
)

var (
	errNoRooms         = fmt.Errorf("%w: write rows of whole numbers, such as [[-2,-3],[5,1]], or a row on each line", solver.ErrEmpty)
	errSourceCode      = fmt.Errorf("%w: the text is source code with no dungeon written out in it, such as [[-2,-3],[5,1]]", solver.ErrEmpty)
	errTooManyDungeons = tooMany("100,000 dungeons")
	errTooManyLines    = tooMany("2,000,000 lines")
)

func tooMany(limit string) error {
	return fmt.Errorf("the text is %w of %s: keep only the dungeons, or split it into smaller files", solver.ErrLimit, limit)
}

// Read finds the dungeons in a text, as if the skipped lines were not there. The
// default reading comes first, and there are others only when the text is ambiguous.
// An error names the place, the cause and the fix. Lines, rows and columns count from 1.
func Read(data []byte, skipped ...LineRange) ([]Reading, error) {
	whole, err := plainText(data)
	if err != nil {
		return nil, err
	}
	number := 0
	text := editLines(whole, len(skipped) > 0, func(out []byte, at int, line string) {
		number++
		if AnyHas(skipped, number) { // it is joined to the line before, so that it leaves no gap
			overwrite(out[max(0, at-1):at+len(line)], "")
		}
	})
	readings := best(text, readLinks, readMarkup, readPlain).readings
	if r := readings[0]; r.err != nil && r.used != nil {
		return nil, fmt.Errorf("line %d: %w", lineOf(whole, r.used[0].start), r.err)
	} else if r.err != nil {
		return nil, r.err
	}
	text = respell(text)
	for i := range readings {
		if len(readings[i].Dungeons) > maxDungeons {
			return nil, errTooManyDungeons
		}
		readings[i].finish(whole, text)
	}
	return readings, nil
}

// readPlain reads a text without its markup. It looks in the comments only when the
// rest has no likely dungeon.
func readPlain(s source) finding {
	read := func(text string) finding { return best(text, readBrackets, readAssignments, readJudge, readCells) }
	text := respell(s.text)
	live := withoutComments(text, false)
	found := read(live)
	if found.rank < likely && live != text {
		opened := read(withoutComments(text, true))
		if found.rank == nothing || opened.rank >= likely && strings.ContainsFunc(live, unicode.IsLetter) {
			found = opened
		}
	}
	if found.rank == nothing && isProgram(live) {
		return sole(stray, refused(errSourceCode))
	}
	return found
}

// lineOf is the number of the line that holds an offset.
func lineOf(text string, at int) int { return 1 + strings.Count(text[:at], "\n") }
