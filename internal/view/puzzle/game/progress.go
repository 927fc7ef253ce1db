package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Progress is what is kept of a puzzle between visits. Tries and Hints stop counting at the first win.
type Progress struct {
	Solved       bool
	Tries, Hints int
	Notes        map[solver.Pos]int
}

// Save writes the stored format puzzle1: "open 2 1 3,3,4 3,2,5" is two tries, one hint, and
// two notes as row, column and need. A solved puzzle keeps no notes, so it can be played afresh.
func (p Progress) Save() string {
	if p.Solved {
		return fmt.Sprintf("solved %d %d", p.Tries, p.Hints)
	}
	var notes []string
	for at, need := range p.Notes {
		notes = append(notes, fmt.Sprintf(" %d,%d,%d", at.Row, at.Col, need))
	}
	slices.Sort(notes)
	return fmt.Sprintf("open %d %d", p.Tries, p.Hints) + strings.Join(notes, "")
}

// ReadProgress reads what Save writes. Any other text is a puzzle not yet begun.
func ReadProgress(text string) Progress {
	progress := Progress{Notes: map[solver.Pos]int{}}
	state, rest, _ := strings.Cut(text, " ")
	var numbers []int
	for _, word := range strings.Fields(strings.ReplaceAll(rest, ",", " ")) {
		n, err := strconv.ParseUint(word, 10, 31)
		if err != nil {
			return progress
		}
		numbers = append(numbers, int(n))
	}
	if len(numbers)%3 != 2 {
		return progress
	}
	progress.Solved, progress.Tries, progress.Hints = state == "solved", numbers[0], numbers[1]
	for note := range slices.Chunk(numbers[2:], 3) {
		progress.Notes[solver.Pos{Row: note[0], Col: note[1]}] = note[2]
	}
	return progress
}

// effort is "on try 2, with no hints".
func (p Progress) effort() string {
	hints := "no hints"
	if p.Hints > 0 {
		hints = prose.Count(p.Hints, "hint")
	}
	return fmt.Sprintf("on try %d, with %s", p.Tries, hints)
}

// Result is the text that tells a friend of a win. It holds neither the route nor the health.
func (p Progress) Result(puzzle, address string) string {
	const mostSquares = 9
	squares := strings.Repeat("🟥", max(0, min(p.Tries-1, mostSquares))) + "🟩"
	return "Dungeon Game · " + puzzle + "\n" + squares + " Solved " + p.effort() + "\n" + address
}
