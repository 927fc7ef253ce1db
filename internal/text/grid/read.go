// Package grid reads dungeons from text in any common spelling, and writes
// them as text.
//
// Each spelling has a reader, which knows nothing of the others: links, tables in
// markup, brackets, assignments, and lines of cells, which may be judge input. A reader says what it
// found and how sure it is, and [best] ranks those findings. The rest of the text is then
// checked for numbers that could be rooms. Text is only ever overwritten in place, so an
// offset means the same to every reader and to the user.
package grid

import (
	"errors"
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

// A Reading is one way to take a text.
type Reading struct {
	Name     string           // stable value for the command's flag --read
	Says     string           // for people, in lower case with no full stop
	Dungeons []solver.Dungeon // one or more
	Doubts   []Doubt          // in the order of their lines; none for plain input

	text, respelled string
	used            []extent // where the dungeons are in them
}

// An extent is a piece of the text that a reading accounts for: a row, a list or a link.
type extent struct {
	start, end int
	from, to   int // the part of it that holds rooms, which leaves out a row's label
}

func wholeExtent(start, end int) extent { return extent{start, end, start, end} }

// The names of the readings. People keep them in scripts.
const (
	asRooms   = "rooms"            // every number is a room, where it stands
	asHeader  = "header"           // some numbers give the size
	asLabels  = "labels"           // the first row numbers the columns
	asIndex   = "index"            // the first column numbers the rows
	asBoth    = "labels-and-index" // both of those
	asColumns = "columns"          // the numbers run down the columns
	asSplit   = "split"            // a gap starts another dungeon
	asJoined  = "joined"           // a gap or a line break means nothing
	asCells   = "cells"            // each line is a row's number, a column's number and a room
)

const everyNumber = "every number is a room"

// ReadingNames lists every Name that [Read] can give.
func ReadingNames() []string {
	return []string{asRooms, asHeader, asLabels, asIndex, asBoth, asColumns, asSplit, asJoined, asCells}
}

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
	text := withoutSkipped(whole, skipped)
	found := best(text, readLinks, readMarkup, readPlain)
	if placed, ok := errors.AsType[lineError](found.err); ok {
		return nil, fmt.Errorf("line %d: %w", lineOf(whole, placed.at), placed.error)
	} else if found.err != nil {
		return nil, found.err
	}
	text = respell(text)
	for i := range found.readings {
		if len(found.readings[i].Dungeons) > maxDungeons {
			return nil, errTooManyDungeons
		}
		found.readings[i].finish(whole, text)
	}
	return found.readings, nil
}

// withoutSkipped blanks each skipped line and joins it to the one before, so that it leaves no gap.
func withoutSkipped(text string, skipped []LineRange) string {
	number := 0
	return editLines(text, len(skipped) > 0, func(out []byte, at int, line string) {
		number++
		if AnyHas(skipped, number) {
			overwrite(out[max(0, at-1):at+len(line)], "")
		}
	})
}

// readPlain reads a text without its markup. It looks in the comments only when the
// rest has no likely dungeon.
func readPlain(text string) finding {
	text = respell(text)
	live := withoutComments(text, false)
	found := best(live, readBrackets, readAssignments, readCells)
	if found.rank < likely && live != text {
		opened := best(withoutComments(text, true), readBrackets, readAssignments, readCells)
		if found.rank == nothing || opened.rank >= likely && strings.ContainsFunc(live, unicode.IsLetter) {
			found = opened
		}
	}
	if found.rank == nothing && isProgram(live) {
		return finding{rank: stray, err: errSourceCode}
	}
	return found
}

func reading(name, says string, dungeons ...solver.Dungeon) Reading {
	return Reading{Name: name, Says: says, Dungeons: dungeons}
}

// add appends the dungeons of another reading, with their places and doubts.
func (r *Reading) add(other Reading) {
	r.Dungeons = append(r.Dungeons, other.Dungeons...)
	r.Doubts = append(r.Doubts, other.Doubts[:min(len(other.Doubts), MaxDoubts-len(r.Doubts))]...)
	r.used = append(r.used, other.used...)
}

// A lineError is about the line that holds an offset.
type lineError struct {
	error
	at int
}

func faultAt(at int, format string, args ...any) error {
	return lineError{fmt.Errorf(format, args...), at}
}

// lineOf is the number of the line that holds an offset.
func lineOf(text string, at int) int { return 1 + strings.Count(text[:at], "\n") }
