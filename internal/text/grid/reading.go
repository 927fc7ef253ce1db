package grid

import (
	"cmp"
	"fmt"
	"slices"

	"dungeongame/solver"
)

// A Reading is one way to take a text.
type Reading struct {
	Name     string           // stable value for the command's flag --read
	Says     string           // for people, in lower case with no full stop
	Dungeons []solver.Dungeon // one or more
	Doubts   []Doubt          // in the order of their lines; none for plain input

	err             error // why the text cannot be taken in this way; used then has its place, if it has one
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

// refused is a reading that has failed. Its one dungeon has no rooms.
func refused(err error, place ...extent) Reading {
	return Reading{err: err, Dungeons: []solver.Dungeon{{}}, used: place}
}

// failure is the reading that fails because of the line that holds an offset.
func failure(at int, format string, args ...any) Reading {
	return refused(fmt.Errorf(format, args...), extent{start: at})
}

// build is the reading of one dungeon, whose rooms are in some pieces of the text.
func build(rows, cols int, room func(solver.Pos) int, used ...extent) Reading {
	d, err := solver.Build(rows, cols, room)
	if err != nil {
		return failure(used[0].start, "%w", err)
	}
	return Reading{Name: asRooms, Says: everyNumber, Dungeons: []solver.Dungeon{d}, used: used}
}

func (r Reading) as(name, says string) Reading {
	r.Name, r.Says = name, says
	return r
}

// turned is the reading in which the rows are columns.
func (r Reading) turned(says string) Reading {
	d := r.Dungeons[0]
	turned := build(d.Cols(), d.Rows(), func(p solver.Pos) int { return d.Room(solver.Pos{Row: p.Col, Col: p.Row}) }, r.used...)
	turned.err = cmp.Or(r.err, turned.err)
	return turned.as(asColumns, says)
}

// together has the dungeons of all the parts, with their places and doubts. It fails as the first of them does.
func together(name, says string, parts ...Reading) Reading {
	r := Reading{Name: name, Says: says}
	for _, part := range parts {
		if part.err != nil {
			return part
		}
		r.Dungeons, r.used, r.Doubts = append(r.Dungeons, part.Dungeons...), append(r.used, part.used...), append(r.Doubts, part.Doubts...)
	}
	return r
}

// choice leaves out the readings that have failed, or that repeat an earlier one. If none is left, it keeps the first.
func choice(readings ...Reading) (kept []Reading) {
	for _, r := range readings {
		repeats := slices.ContainsFunc(kept, func(other Reading) bool { return slices.EqualFunc(r.Dungeons, other.Dungeons, solver.Dungeon.Equal) })
		if r.err == nil && !repeats {
			kept = append(kept, r)
		}
	}
	if kept == nil {
		return readings[:1]
	}
	return kept
}
