// Package grid reads dungeons from text in any common spelling, and writes
// them as text.
//
// Reading has five stages. The bytes are decoded; other characters and markup
// are respelled as plain ones; comments are blanked; the rectangle of numbers is
// looked for, first as rows in brackets and then as lines of a table; and the rest
// of the text is checked for numbers that could be rooms. Everything inside the
// rectangle must be a room. Every stage keeps the line numbers, so that a message
// can name its place.
package grid

import (
	"cmp"
	"fmt"
	"slices"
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

	text string   // after respelling
	used []extent // where the dungeons are in text
}

// An extent is a piece of the text that a reading accounts for: a row, a list or a link.
type extent struct {
	start, end int32
	from, to   int32 // the part of it that holds rooms, which leaves out a row's label
}

func wholeExtent(start, end int32) extent { return extent{start, end, start, end} }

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

// ReadingNames lists every Name that [Read] can give.
func ReadingNames() []string {
	return []string{asRooms, asHeader, asLabels, asIndex, asBoth, asColumns, asSplit, asJoined, asCells}
}

var errNoRooms = fmt.Errorf("%w: write rows of whole numbers, such as [[-2,-3],[5,1]], or a row on each line", solver.ErrEmpty)

func tooMany(limit string) error {
	return fmt.Errorf("the text is %w of %s: keep only the dungeons, or split it into smaller files", solver.ErrLimit, limit)
}

func tooManyDungeons() error { return tooMany("100,000 dungeons") }

// Read finds the dungeons in a text, as if the skipped lines were not there. The
// default reading comes first, and there are others only when the text is ambiguous.
// An error names the place, the cause and the fix. Lines, rows and columns count from 1.
func Read(data []byte, skipped ...LineRange) ([]Reading, error) {
	text, err := plainText(data)
	if err != nil {
		return nil, err
	}
	// A link with no rooms has no digit either, but it has its own message.
	text = withoutSkipped(text, skipped)
	if !strings.ContainsAny(text, digits+"=") {
		return nil, errNoRooms
	}
	if err := checkUnreadable(text); err != nil {
		return nil, err
	}
	readings, err := readLinks(text)
	if linkErr := err; readings == nil && (err == nil || err == errNoLinkedRooms) {
		text = withoutMarkup(text)
		readings, err = readText(text)
		if err != nil {
			err = cmp.Or(linkErr, err)
		}
	}
	if err != nil {
		return nil, err
	}
	for i := range readings {
		if len(readings[i].Dungeons) > maxDungeons {
			return nil, tooManyDungeons()
		}
		readings[i].finish(text)
	}
	return readings, nil
}

// plainText decodes and normalises a text, and refuses one that is past a limit.
func plainText(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", tooMany("32 MiB")
	}
	text, err := Decode(data)
	if err != nil {
		return "", err
	}
	text = normalise(text)
	if countAny(strings.TrimSuffix(text, "\n"), "\n") >= maxLines {
		return "", tooMany("2,000,000 lines")
	}
	if countAny(text, "([{") > maxBrackets {
		return "", tooMany("2,000,000 opening brackets")
	}
	return text, nil
}

// withoutSkipped replaces each skipped line by a lineEnd, so that it leaves no gap
// and the other lines keep their numbers.
func withoutSkipped(text string, skipped []LineRange) string {
	if len(skipped) == 0 {
		return text
	}
	lines := strings.SplitAfter(text, "\n")
	for i := range lines {
		if AnyHas(skipped, i+1) {
			lines[i] = lineEnd
		}
	}
	return strings.Join(lines, "")
}

// readText looks in the comments only when the rest has no clear dungeon.
func readText(text string) ([]Reading, error) {
	live := withoutComments(text, false)
	readings, clear, err := readLive(live)
	if clear || live == text {
		return readings, err
	}
	opened, openedClear, openedErr := readLive(withoutComments(text, true))
	if openedClear && strings.ContainsFunc(live, unicode.IsLetter) || err == errNoRooms {
		return opened, openedErr
	}
	return readings, err
}

// readLive reads a text that has no comments. The result is clear when the text has
// something that is certainly meant as a dungeon, even a faulty one.
func readLive(text string) (readings []Reading, clear bool, err error) {
	found, listed, err := readLists(text)
	if err != nil || listed.Dungeons != nil && found.outside < 4 { // too few for a table
		return []Reading{listed}, true, err
	}
	t, readings, err := readTable(found.withoutLists(), listed.Dungeons != nil)
	if listed.Dungeons != nil {
		return withTables(listed, readings, t), true, nil
	}
	clear = len(t.rooms) > 1 && len(t.rows) > 0
	isComputed := !clear && !found.program && slices.ContainsFunc(found.lists, func(l list) bool { return l.fault.why == computed })
	if rows, numbers := found.looseRows(); numbers > 0 && !isComputed && !found.prefersTable(rows[0], numbers, t, err == nil) {
		if loose, err := found.readLoose(rows); loose != nil || err != nil {
			return loose, err != nil || numbers > 1, err
		}
	}
	switch {
	case found.program && !t.isRectangle() && (!clear || t.rows[0].named || t.rows[0].rooms == 1 && t.rows[0].sep != '|'):
		return nil, false, fmt.Errorf("%w: the text is source code with no dungeon written out in it, such as [[-2,-3],[5,1]]", solver.ErrEmpty)
	case len(found.lists) > 0 && (isComputed || err != nil && !clear): // what is wrong with the first list says more
		_, listErr := found.readList(found.lists[0])
		return nil, isComputed, cmp.Or(listErr, err, errNoRooms)
	case err != nil && !clear && strings.Contains(text, "{") && hasPattern(strings.ReplaceAll(text, "-", ""), `":_@`):
		err = fault{at: strings.Index(text, "{"), why: byKey}.inList(text)
	}
	return readings, clear, err
}

const everyNumber = "every number is a room"

func reading(name, says string, dungeons ...solver.Dungeon) Reading {
	return Reading{Name: name, Says: says, Dungeons: dungeons}
}

// add appends the dungeons of another reading, with their places and doubts.
func (r *Reading) add(other Reading) {
	r.Dungeons = append(r.Dungeons, other.Dungeons...)
	r.Doubts = append(r.Doubts, other.Doubts[:min(len(other.Doubts), MaxDoubts-len(r.Doubts))]...)
	r.used = append(r.used, other.used...)
}
