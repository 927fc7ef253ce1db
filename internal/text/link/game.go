package link

import (
	"fmt"
	"strconv"
	"strings"

	"dungeongame/internal/generate/puzzles"
	"dungeongame/solver"
)

// MaxPuzzles is the most puzzles in one link.
const MaxPuzzles = 10

// A Game says what the Puzzle view shows in place of the link's rooms. Of several
// fields, the first counts.
type Game struct {
	Make   bool   // the editor for puzzles of one's own
	Level  int    // from 1
	Daily  string // a date that [puzzles.ReadDate] accepts
	Random string // a seed that [puzzles.ReadSeed] accepts
}

// setGame is [State.Set] for the keys of the Puzzle view. It returns what is wanted in place of a bad value.
func (s *State) setGame(key, value string) (wanted string) {
	switch key {
	case "make":
		return oneSets.read(value, &s.Game.Make)
	case "level":
		level, err := strconv.Atoi(value)
		if err != nil || level < 1 || level > len(puzzles.Levels) {
			return fmt.Sprintf("a number from 1 to %d", len(puzzles.Levels))
		}
		s.Game.Level = level
	case "daily1":
		if _, ok := puzzles.ReadDate(value); !ok {
			return "a date in the calendar, such as 2027-01-31"
		}
		s.Game.Daily = value
	case "random1":
		seed, ok := puzzles.ReadSeed(value)
		if !ok {
			return "easy, medium or hard with a number, such as hard-42"
		}
		s.Game.Random = seed.String()
	case "more":
		more, ok := readMore(value)
		if !ok {
			return fmt.Sprintf("up to %d dungeons of at most %d × %[2]d rooms, joined by _", MaxPuzzles-1, puzzles.MaxSide)
		}
		s.More = more
	}
	return ""
}

func readMore(text string) (more []solver.Dungeon, ok bool) {
	for spelled := range strings.SplitSeq(text, "_") {
		d, err := readSpelled(spelled)
		if err != nil || !puzzles.Reviewable(d) || len(more) == MaxPuzzles-1 {
			return nil, false
		}
		more = append(more, d)
	}
	return more, true
}

func spellMore(more []solver.Dungeon) string {
	spelled := make([]string, len(more))
	for i, d := range more {
		spelled[i] = Spell(d)
	}
	return strings.Join(spelled, "_")
}
