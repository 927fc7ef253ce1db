package link

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dungeongame/solver"
)

// Spell writes rooms with ',' between them and ';' between rows.
func Spell(d solver.Dungeon) string {
	var text []byte
	for i := range d.Rows() {
		for j := range d.Cols() {
			if j > 0 {
				text = append(text, ',')
			} else if i > 0 {
				text = append(text, ';')
			}
			text = strconv.AppendInt(text, int64(d.Room(solver.Pos{Row: i, Col: j})), 10)
		}
	}
	return string(text)
}

// handWritten accepts what people type for rooms: the problem's own [[1,2],[3,4]],
// and the minus signs that word processors put in.
var handWritten = strings.NewReplacer("],", ";", "];", ";", "][", ";", "[", "", "]", "", "−", "-", "–", "-")

// readSpelled reads what Spell writes.
func readSpelled(text string) (solver.Dungeon, error) {
	text = strings.TrimRight(handWritten.Replace(text), "; ")
	if text == "" {
		return solver.Dungeon{}, solver.ErrEmpty
	}
	if rows := strings.Count(text, ";") + 1; rows > solver.MaxSide {
		return solver.Dungeon{}, fmt.Errorf("%d rows are %w of %d", rows, solver.ErrLimit, solver.MaxSide)
	}
	var grid [][]int
	for line := range strings.SplitSeq(text, ";") {
		cols := strings.Count(line, ",") + 1
		if cols > solver.MaxSide {
			return solver.Dungeon{}, fmt.Errorf("%d columns are %w of %d", cols, solver.ErrLimit, solver.MaxSide)
		}
		row := make([]int, 0, cols)
		for word := range strings.SplitSeq(line, ",") {
			room, err := readRoom(strings.TrimSpace(word))
			if err != nil {
				return solver.Dungeon{}, fmt.Errorf("row %d, column %d: %w", len(grid)+1, len(row)+1, err)
			}
			row = append(row, room)
		}
		grid = append(grid, row)
	}
	return solver.New(grid)
}

func readRoom(word string) (int, error) {
	room, err := strconv.Atoi(word)
	switch {
	case word == "":
		return 0, errors.New("the number is missing")
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s is %w: a room holds %d to %d", quote(word), solver.ErrLimit, -solver.MaxRoom, solver.MaxRoom)
	case err != nil:
		return 0, fmt.Errorf("%s is not a whole number", quote(word))
	}
	return room, nil
}
