// Package solver finds the least health a knight needs to cross a dungeon.
//
// The knight starts in the top-left room and moves right or down to the
// princess in the bottom-right. Each room adds its value to his health, the
// first and last included, and his health must never drop below 1.
//
// Make a [Dungeon] with [New] or [Build]. [Solve] gives its whole [Table] and a
// best route; [Rolling] gives the answer alone in one row of memory. Bad input
// is an error when the dungeon is made, and nothing here panics afterwards.
// Values never change once made, so goroutines may share them.
package solver

import (
	"errors"
	"fmt"
	"slices"
)

// The limits of a dungeon. Within them every need fits an int32.
const (
	MaxSide = 1000      // the most rows, and the most columns
	MaxRoom = 1_000_000 // the largest potion; -MaxRoom is the largest monster
)

// Every error from this package wraps one of these. Its message counts rows and
// columns from 1, as editors do.
var (
	ErrEmpty  = errors.New("the dungeon has no rooms")
	ErrRagged = errors.New("every row needs the same number of rooms")
	ErrLimit  = errors.New("past the limit")
)

// Pos is a room's place: its row, then its column, both from 0.
type Pos struct{ Row, Col int }

// String writes the place as "(1, 2)".
func (p Pos) String() string { return fmt.Sprintf("(%d, %d)", p.Row, p.Col) }

// A Dungeon is a rectangle of rooms within the limits. The zero Dungeon has no
// rooms; it needs 1 health and has an empty route.
type Dungeon struct {
	// Four words in all, which the compiler keeps in registers: a larger Dungeon
	// is copied on every call of Room, and that is most of an edit's cost.
	height, width int32
	rooms         []int32 // row by row
}

// New copies rows of rooms into a dungeon.
func New(grid [][]int) (Dungeon, error) {
	if len(grid) == 0 {
		return Dungeon{}, ErrEmpty
	}
	cols := len(grid[0])
	for i, row := range grid {
		if len(row) != cols {
			rooms := "rooms"
			if len(row) == 1 {
				rooms = "room"
			}
			return Dungeon{}, fmt.Errorf("row %d has %d %s, row 1 has %d: %w", i+1, len(row), rooms, cols, ErrRagged)
		}
	}
	return Build(len(grid), cols, func(p Pos) int { return grid[p.Row][p.Col] })
}

// Build makes a dungeon of the given size. It calls room once for each place,
// row by row, and not at all when the size is refused.
func Build(rows, cols int, room func(Pos) int) (Dungeon, error) {
	switch {
	case rows < 1 || cols < 1 || room == nil:
		return Dungeon{}, ErrEmpty
	case rows > MaxSide:
		return Dungeon{}, fmt.Errorf("%d rows are %w of %d", rows, ErrLimit, MaxSide)
	case cols > MaxSide:
		return Dungeon{}, fmt.Errorf("%d columns are %w of %d", cols, ErrLimit, MaxSide)
	}
	d := Dungeon{int32(rows), int32(cols), make([]int32, 0, rows*cols)}
	for i := range rows {
		for j := range cols {
			value := room(Pos{i, j})
			if value < -MaxRoom || value > MaxRoom {
				return Dungeon{}, roomLimitError(Pos{i, j}, value)
			}
			d.rooms = append(d.rooms, int32(value))
		}
	}
	return d, nil
}

// With returns a copy of the dungeon in which the given rooms have new values.
func (d Dungeon) With(rooms map[Pos]int) (Dungeon, error) {
	changed := Dungeon{d.height, d.width, slices.Clone(d.rooms)}
	for p, value := range rooms {
		if !d.Contains(p) {
			return Dungeon{}, fmt.Errorf("row %d, column %d is %w of a %d×%d dungeon", p.Row+1, p.Col+1, ErrLimit, d.Rows(), d.Cols())
		}
		if value < -MaxRoom || value > MaxRoom {
			return Dungeon{}, roomLimitError(p, value)
		}
		changed.rooms[p.Row*d.Cols()+p.Col] = int32(value)
	}
	return changed, nil
}

func roomLimitError(p Pos, value int) error {
	return fmt.Errorf("row %d, column %d: %d is %w: a room holds %d to %d", p.Row+1, p.Col+1, value, ErrLimit, -MaxRoom, MaxRoom)
}

// Rows is the number of rows.
func (d Dungeon) Rows() int { return int(d.height) }

// Cols is the number of columns.
func (d Dungeon) Cols() int { return int(d.width) }

// RoomCount is the number of rooms.
func (d Dungeon) RoomCount() int { return d.Rows() * d.Cols() }

// Princess is the bottom-right room, where every route ends.
func (d Dungeon) Princess() Pos { return Pos{d.Rows() - 1, d.Cols() - 1} }

// Contains reports whether p is a room of the dungeon.
func (d Dungeon) Contains(p Pos) bool {
	return p.Row >= 0 && p.Row < d.Rows() && p.Col >= 0 && p.Col < d.Cols()
}

// Room is what the room at p adds to the knight's health, or 0 outside the dungeon.
func (d Dungeon) Room(p Pos) int {
	if !d.Contains(p) {
		return 0
	}
	return int(d.rooms[p.Row*d.Cols()+p.Col])
}

// Grid returns a copy of the rooms, row by row.
func (d Dungeon) Grid() [][]int { return d.grid(d.rooms) }

// Equal reports whether two dungeons have the same shape and rooms.
func (d Dungeon) Equal(other Dungeon) bool {
	if d.Rows() != other.Rows() || d.Cols() != other.Cols() {
		return false
	}
	// Copies of one Dungeon share their rooms, and are told equal without reading them.
	return len(d.rooms) == 0 || &d.rooms[0] == &other.rooms[0] || slices.Equal(d.rooms, other.rooms)
}

// grid cuts one value per room into rows.
func (d Dungeon) grid(values []int32) [][]int {
	grid := make([][]int, d.Rows())
	for i := range grid {
		grid[i] = make([]int, d.Cols())
		for j := range grid[i] {
			grid[i][j] = int(values[i*d.Cols()+j])
		}
	}
	return grid
}
