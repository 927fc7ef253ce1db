// Package generate makes dungeons: random ones by size, difficulty and lesson,
// and the fixed examples.
package generate

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A Difficulty says how large the numbers are.
type Difficulty struct {
	Label string
	most  int // the largest monster or potion
}

// Difficulties lists the difficulties, easiest first. The last reaches the
// problem's own limit.
func Difficulties() []Difficulty {
	return []Difficulty{
		{"Easy (up to ±9)", 9},
		{"Medium (up to ±50)", 50},
		{"Hard (up to ±1,000)", 1000},
	}
}

// room draws one room. Monsters outnumber potions, or the knight could avoid
// them and the answer would too often be 1.
func (d Difficulty) room(random *rand.Rand) int {
	switch size, kind := 1+random.IntN(d.most), random.IntN(10); {
	case kind < 6:
		return -size
	case kind < 9:
		return size
	}
	return 0
}

// Random draws a dungeon that teaches the lesson, as confirmed by solving it.
// The error says when no dungeon of that size can.
func Random(rows, cols int, difficulty Difficulty, lesson Lesson, random *rand.Rand) (solver.Dungeon, error) {
	if difficulty.most == 0 || lesson.shownBy == nil {
		return solver.Dungeon{}, errors.New("choose a difficulty and a lesson from the lists")
	}
	draw := func(solver.Pos) int { return difficulty.room(random) }
	d, err := solver.Build(rows, cols, draw)
	if err != nil {
		return solver.Dungeon{}, err
	}
	if min(rows, cols) < lesson.short || max(rows, cols) < lesson.long {
		return solver.Dungeon{}, lesson.sizeError(rows, cols)
	}
	for !lesson.shownBy(d) {
		// The first rooms mostly decide the answer of a large dungeon, so a corner that shows the lesson saves many draws.
		const side = 8
		var corner solver.Dungeon
		for corner.Rows() == 0 || !lesson.shownBy(corner) {
			corner = board.Must(solver.Build(min(rows, side), min(cols, side), draw))
		}
		d = board.Must(solver.Build(rows, cols, func(p solver.Pos) int {
			if corner.Contains(p) {
				return corner.Room(p)
			}
			return draw(p)
		}))
	}
	return d, nil
}

func (l Lesson) sizeError(rows, cols int) error {
	least := fmt.Sprintf("%d × %d", l.short, l.long)
	if l.short != l.long {
		least += fmt.Sprintf(" or %d × %d", l.long, l.short)
	}
	why := "it has only one route"
	if min(rows, cols) > 1 {
		why = "its two routes differ in just one room"
	}
	return fmt.Errorf("“%s” cannot happen in a %d × %d dungeon, because %s: choose at least %s", l.Label, rows, cols, why, least)
}
