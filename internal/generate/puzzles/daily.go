// Package puzzles makes the dungeons of the Puzzle view: the levels, the daily and
// random puzzles, and a harder version of an author's own.
//
// A link names a daily or a random puzzle and does not hold its rooms, so daily.go
// and ideas.go are a stored format: no result may ever change. For that reason the
// package has its own random numbers and its own copy of the wrong methods. A
// different generator needs new link keys, daily2 and random2.
package puzzles

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"time"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

const (
	// MaxRoom is the strongest monster or potion of a generated puzzle.
	MaxRoom = 9

	leastAnswer, mostAnswer = 3, 15
	maxChanges              = 600
)

// A recipe is a size, and how many of the Ideas must fail.
type recipe struct{ rows, cols, defeats int }

var week = [...]recipe{
	time.Monday:    {3, 4, 2},
	time.Tuesday:   {4, 4, 2},
	time.Wednesday: {4, 4, 3},
	time.Thursday:  {4, 5, 3},
	time.Friday:    {5, 5, 4},
	time.Saturday:  {5, 6, 4},
	time.Sunday:    {6, 6, 4},
}

// Strengths are the kinds of random puzzle, easiest first.
var Strengths = []string{"easy", "medium", "hard"}

var strengthRecipes = []recipe{week[time.Monday], week[time.Thursday], week[time.Sunday]}

// ReadDate reads a date such as 2027-01-31.
func ReadDate(text string) (date time.Time, ok bool) {
	date, err := time.Parse(time.DateOnly, text)
	return date, err == nil
}

// Daily is the puzzle of a date.
func Daily(date time.Time) solver.Dungeon {
	return week[date.Weekday()].generate(date.Format(time.DateOnly))
}

// A Seed names a random puzzle.
type Seed struct {
	Strength int // an index of Strengths
	Number   uint32
}

// ReadSeed reads what [Seed.String] writes.
func ReadSeed(text string) (seed Seed, ok bool) {
	word, digits, _ := strings.Cut(strings.ToLower(text), "-")
	strength := slices.Index(Strengths, word)
	number, err := strconv.ParseUint(digits, 10, 32)
	return Seed{strength, uint32(number)}, strength >= 0 && err == nil
}

func (s Seed) String() string {
	return Strengths[s.Strength] + "-" + strconv.FormatUint(uint64(s.Number), 10)
}

// Dungeon is the puzzle that the seed names.
func (s Seed) Dungeon() solver.Dungeon { return strengthRecipes[s.Strength].generate(s.String()) }

// generate draws random rooms and improves them, and starts again if that leads nowhere.
func (r recipe) generate(name string) solver.Dungeon {
	random := newStream(name)
	for {
		if d, done := improve(random.fill(solver.Dungeon{}, r.rows, r.cols), Ideas[:r.defeats], random); done {
			return d
		}
	}
}

// improve changes one random room after another, and keeps each change that does
// not lower the grade. It reports whether all the ideas miss the one best route.
func improve(d solver.Dungeon, ideas []Idea, random *stream) (solver.Dungeon, bool) {
	best := grade(d, ideas)
	for range maxChanges {
		if best > len(ideas) {
			break
		}
		changed := board.WithRoom(d, board.RoomAt(d, random.below(d.RoomCount())), random.room())
		if now := grade(changed, ideas); now >= best {
			d, best = changed, now
		}
	}
	return d, best > len(ideas)
}

// grade is 0 unless d has an answer of a handy size and only one best route. Then it
// is 1, and 1 more for each of the ideas that misses that route.
func grade(d solver.Dungeon, ideas []Idea) int {
	table := solver.Solve(d)
	best := BestRoutes(table, 2)
	if len(best) > 1 || table.Health() < leastAnswer || table.Health() > mostAnswer {
		return 0
	}
	grade := 1
	for _, idea := range ideas {
		if !idea.Gives(d, best...) {
			grade++
		}
	}
	return grade
}

// A stream is the state of a 32-bit linear congruential generator.
type stream uint32

func newStream(name string) *stream {
	hash := fnv.New32a()
	hash.Write([]byte(name))
	state := stream(hash.Sum32())
	return &state
}

// below is a number from 0 to n−1. It uses the state's high bits, which are the more random.
func (s *stream) below(n int) int {
	*s = *s*1664525 + 1013904223
	return int(uint64(*s) * uint64(n) >> 32)
}

// room is a monster three times in five, and otherwise a potion.
func (s *stream) room() int {
	size := 1 + s.below(MaxRoom)
	if s.below(5) < 3 {
		return -size
	}
	return size
}

// fill is d cut to a size, or filled up to it with random rooms, row by row.
func (s *stream) fill(d solver.Dungeon, rows, cols int) solver.Dungeon {
	return board.Must(solver.Build(rows, cols, func(p solver.Pos) int {
		if d.Contains(p) {
			return d.Room(p)
		}
		return s.room()
	}))
}
