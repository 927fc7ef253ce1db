// Package board describes what the one board shows, whichever view is using it:
// a dungeon, the marks on its rooms, and the window through which it is seen.
package board

import (
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Scene is a dungeon with marks on it. It is cheap to make, and Mark is asked
// only about the places in sight, so neither may do work that grows with the
// number of rooms.
type Scene struct {
	Dungeon solver.Dungeon
	// Border adds a row below the dungeon and a column to its right. Mark is
	// asked about those places too, and its Badge is their text.
	Border bool
	// BorderBefore does the same for a row above and a column to the left, which count as −1.
	BorderBefore bool
	// Beside is drawn next to the rooms, which must all be in sight; or nil.
	Beside *Table
	// Badges keeps space for a badge under each room's value.
	Badges bool
	// Pictures draws each monster and potion above its number.
	Pictures bool
	// Unit is what the badges count. Each has a mark of its own.
	Unit Unit
	// Digits is the length of the longest badge at any step, when that is over
	// 3, so that rooms keep one size throughout.
	Digits int
	// Focus is the room that the step is about. A window follows it.
	Focus solver.Pos
	// Knight is the room he is drawn in. Health, if set, is written beside him,
	// and Dead draws him crossed out.
	Knight solver.Pos
	Health string
	Dead   bool
	// Second is another knight, who walks the Rival.
	Second Figure
	// Route is drawn bold and Rival dashed, on the board and on the overview.
	// Each starts at the first room and may stop anywhere.
	Route, Rival Path
	// Front is how far the work has come, for the overview.
	Front Front
	// Mark says what is drawn on a place.
	Mark func(solver.Pos) Mark
	// Legend is the line under the board that says what a badge means.
	Legend string
}

// A Table has a value for each room and each place on the border.
type Table struct {
	Title string
	Cell  func(solver.Pos) (text string, marked bool)
}

// TableShare is the part of the window's width that a [Table] takes.
const TableShare = 0.48

// A Figure is a knight with his health. The zero Figure is not drawn.
type Figure struct {
	At     solver.Pos
	Health string
	Dead   bool
}

// First is the knight who walks the Route.
func (s Scene) First() Figure { return Figure{s.Knight, s.Health, s.Dead} }

// A Unit is one of the quantities that a badge can hold. Its value is the style sheet's name for it.
type Unit string

// The units. The whole app uses each word for one thing only.
const (
	Need   Unit = ""       // a heart: the least health with which the knight can enter a room and go on to the end
	Health Unit = "health" // a helmet: what the knight has now
	Dip    Unit = "dip"    // a triangle: how far he has been below his starting health
	Other  Unit = "other"  // no mark: a sum or a count
)

// A Mark is what a view adds to one place. The zero Mark is a bare room.
type Mark struct {
	Badge  string      // the text of the pill under the value; "" for none
	Style  Style       // how the pill is drawn
	Tone   prose.Tone  // the pill's colour
	Ring   prose.Tone  // a ring round the place; Plain for none
	Dashed bool        // the ring is dashed: read, but not chosen
	Arrow  solver.Move // an arrow on the edge that the best way leaves by; 0 for none
	Dim    bool        // the whole room is faded
	Says   string      // the mark in words, for a screen reader: "needs 11"

	Overwritten bool // the room's value is crossed out, because the badge has replaced it
}

// A Place is all that a scene draws at one position.
type Place struct {
	Pos              solver.Pos
	Room             int
	Mark             Mark
	Badges           bool // there is space for a badge
	Below, Beside    bool // it is on the border, not a room; the corner is both
	OnRoute, OnRival bool
	Knight, Princess bool
	Leads            bool // the mark's arrow is the route's next move
}

// Place gathers what is drawn at p.
func (s Scene) Place(p solver.Pos) Place {
	place := Place{
		Pos: p, Room: s.Dungeon.Room(p), Badges: s.Badges, OnRoute: s.Route.Has(p), OnRival: s.Rival.Has(p),
		Below: p.Row == s.Dungeon.Rows(), Beside: p.Col == s.Dungeon.Cols(),
		Knight: p == s.Knight, Princess: p == s.Dungeon.Princess(),
	}
	if !place.Below || !place.Beside {
		place.Mark = s.Mark(p)
	}
	if move := s.Route.Leaves(p); move != 0 && place.Mark.Ring != prose.Here {
		place.Mark.Arrow, place.Leads = move, true
	}
	return place
}

// Label is a room's name for a screen reader. It begins with the text that the
// room shows, so that someone who uses voice control can say what they see.
func (p Place) Label() string {
	shown := prose.Signed(p.Room)
	if p.Badges && p.Mark.Badge != "" {
		shown += " " + p.Mark.Badge
	}
	mark := p.Mark
	if p.Knight && !strings.Contains(mark.Says, "knight") {
		mark.Say("the knight is here")
	}
	if p.Princess {
		mark.Say("the princess is here")
	}
	if p.Leads {
		mark.Say("the route goes " + prose.Way(mark.Arrow).Text)
	} else if mark.Arrow != 0 {
		mark.Say("arrow " + prose.Way(mark.Arrow).Text)
	}
	return shown + ": " + Describe(p.Pos, p.Room, mark)
}

// A Style is a way to draw a badge.
type Style string

// The styles. Their values are the style sheet's names for them.
const (
	Solid   Style = ""        // the unit's mark and a number
	Bare    Style = "bare"    // a number with no mark
	Pending Style = "pending" // an outline: not worked out yet
	Faded   Style = "faded"   // worked out, then forgotten
)

// Unknown is the mark of a room whose need is not worked out yet.
var Unknown = Mark{Badge: "?", Style: Pending}

// A Front says which rooms are done when they are taken line by line.
type Front struct {
	Done      int  // how many rooms
	Forward   bool // from the first room on, rather than from the princess back
	ByColumns bool
}

// A Path is rooms in the order walked, from (0, 0).
type Path []solver.Pos

// PathOf is the rooms of a route.
func PathOf(route solver.Route) Path {
	path := make(Path, len(route))
	for i, visit := range route {
		path[i] = visit.Pos
	}
	return path
}

// Has reports whether the path crosses p. Only its room at index row+col can be p.
func (path Path) Has(p solver.Pos) bool {
	i := p.Row + p.Col
	return i >= 0 && i < len(path) && path[i] == p
}

// Leaves is the move by which the path leaves p, or 0.
func (path Path) Leaves(p solver.Pos) solver.Move { return MoveFrom(p, path.Has) }

// MoveFrom is [Path.Leaves] for any route, given the rooms that it has.
func MoveFrom(p solver.Pos, has func(solver.Pos) bool) solver.Move {
	for _, move := range Moves {
		if has(p) && has(p.Next(move)) {
			return move
		}
	}
	return 0
}

// Describe is a room in words, for a screen reader: "room (1, 1), monster 10, needs 11".
func Describe(p solver.Pos, value int, mark Mark) string {
	text := "room (" + strconv.Itoa(p.Row) + ", " + strconv.Itoa(p.Col) + "), "
	switch {
	case value < 0:
		text += "monster " + strconv.Itoa(-value)
	case value > 0:
		text += "potion " + strconv.Itoa(value)
	default:
		text += "empty"
	}
	if mark.Says != "" {
		text += ", " + mark.Says
	}
	return text
}

// Strength is which of three pictures a monster has: 0 up to −3, 1 up to −6, and else 2.
func Strength(value int) int { return max(0, min((-value-1)/3, 2)) }

// Depths is how many tints a monster or a potion can have.
const Depths = 4

// Depth is how deep a room's tint is, from 0 to Depths−1. It depends on the
// room alone, so that editing one room never recolours another.
func Depth(value int) int {
	switch size := max(value, -value); {
	case size < 5:
		return 0
	case size < 25:
		return 1
	case size < 250:
		return 2
	}
	return 3
}
