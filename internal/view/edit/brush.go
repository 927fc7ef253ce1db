package edit

import (
	"fmt"
	"math"
	"strings"

	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

// Tools names the second row of tools that is open above the board.
type Tools int

// The rows of tools.
const (
	NoTools Tools = iota
	SizeTools
	PaintTools
)

// Tools is the row that is open.
func (e *Editor) Tools() Tools { return e.tools }

// ShowTools opens a row of tools. Only the paint tools come with a brush.
func (e *Editor) ShowTools(tools Tools) {
	e.SetBrush(NoBrush)
	e.tools = tools
	if tools == PaintTools {
		e.brush = Monsters
	}
}

// ToggleTools opens a row of tools, or closes it if it is open.
func (e *Editor) ToggleTools(tools Tools) {
	if e.tools == tools {
		tools = NoTools
	}
	e.ShowTools(tools)
}

// A Brush is what a drag does.
type Brush int

// The brushes.
const (
	NoBrush Brush = iota // a drag pans
	Monsters
	Potions
	Empty
)

// Brush is the chosen brush, and how much its monsters take and its potions give.
func (e *Editor) Brush() (brush Brush, strength int) {
	if !e.Editable {
		return NoBrush, e.strength
	}
	return e.brush, e.strength
}

// SetBrush chooses a brush, or none.
func (e *Editor) SetBrush(b Brush) {
	e.KeepEntry()
	e.brush = b
}

// SetStrength sets the brush's strength from typed text. A monster's may be typed with its minus.
func (e *Editor) SetStrength(text string) {
	strength, err := grid.Field{Name: "the strength", Min: 1, Max: solver.MaxRoom, Example: 5}.Read(strings.TrimLeft(text, "-−"))
	if err == nil {
		e.strength = strength
	} else {
		err = fmt.Errorf("the brush keeps its strength of %d: %w", e.strength, err)
	}
	e.messages.Outcome("strength", err)
}

// Painting reports whether a drag paints.
func (e *Editor) Painting() bool { return e.Editable && e.brush != NoBrush }

// Paint is the value that the brush gives to a room.
func (e *Editor) Paint() int {
	return [...]int{Monsters: -1, Potions: 1, Empty: 0}[e.brush] * e.strength
}

// Stroke paints the line between two rooms, because a quick drag skips some.
func (e *Editor) Stroke(from, to solver.Pos) {
	down, across := float64(to.Row-from.Row), float64(to.Col-from.Col)
	length := max(1, math.Abs(down), math.Abs(across))
	rooms := map[solver.Pos]int{}
	for i := 0.0; i <= length; i++ {
		rooms[solver.Pos{Row: from.Row + int(math.Round(down*i/length)), Col: from.Col + int(math.Round(across*i/length))}] = e.Paint()
	}
	e.Cursor.Room, e.Cursor.Hovering = to, false
	e.messages.Report(e.Sheet.Draft(rooms))
}
