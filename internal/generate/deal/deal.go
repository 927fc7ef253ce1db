// Package deal makes a different, equally hard dungeon for each student and try.
//
// Links and hand-in codes hold a seed in place of the rooms, so this package is
// a stored format: no result may ever change. For that reason it has its own
// random numbers and its own copy of the recurrence. A different dealer needs a
// new link key, deal2.
package deal

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dungeongame/solver"
)

// MaxSide is the most rows, and the most columns, of a dealt dungeon.
const MaxSide = 20

const (
	maxRoom     = 9  // rooms are from −9 to 9, and never 0
	maxNeed     = 25 // the largest entry of the table
	leastAnswer = 3
	answers     = 16 // the answer is one of this many numbers, from leastAnswer up
	clampEvery  = 5  // max(1, …) changes the need of one room in this many
)

// A Spec is what a teacher chooses. The zero Spec deals nothing.
type Spec struct {
	Rows, Cols int
	Seed       string
}

// Dealt reports whether the Spec has a size.
func (s Spec) Dealt() bool { return s.Rows > 0 }

// Size is the size as a link spells it: "4x5".
func (s Spec) Size() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Cols) }

// SetSize reads a size such as "4x5". On an error nothing changes.
func (s *Spec) SetSize(text string) error {
	before, after, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x").Replace(text), "x")
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(before))
	cols, colsErr := strconv.Atoi(strings.TrimSpace(after))
	if rowsErr != nil || colsErr != nil {
		return errors.New("a size is written as rows x columns, such as 4x5")
	}
	if err := CheckSize(rows, cols); err != nil {
		return err
	}
	s.Rows, s.Cols = rows, cols
	return nil
}

// CheckSize says why dungeons of this size cannot be dealt, if they cannot.
func CheckSize(rows, cols int) error {
	switch {
	case rows > MaxSide || cols > MaxSide:
		return fmt.Errorf("%d × %d is too large to work by hand: a dealt dungeon has at most %d rows and %d columns", rows, cols, MaxSide, MaxSide)
	case rows < 2 || cols < 2 || rows+cols < 5:
		return fmt.Errorf("%d × %d is too small to deal, because a greedy walk cannot fail in it: the smallest sizes are 2 × 3 and 3 × 2", rows, cols)
	}
	return nil
}

// Identity is the form of a student's name or ID that decides the rooms. Extra
// spaces and the case of A to Z make no difference to it.
func Identity(student string) string {
	folded := []byte(strings.Join(strings.Fields(student), " "))
	for i, c := range folded {
		if 'A' <= c && c <= 'Z' {
			folded[i] = c - 'A' + 'a'
		}
	}
	return string(folded)
}

// Dungeon is a student's dungeon number n, from 1. For a size that [CheckSize]
// refuses it is the zero Dungeon.
func (s Spec) Dungeon(student string, n int) solver.Dungeon {
	if CheckSize(s.Rows, s.Cols) != nil || n < 1 {
		return solver.Dungeon{}
	}
	answer, random := s.answer(student, n), s.stream("rooms", student, n)
	g := newGrid(s.Rows, s.Cols)
	for !g.fill(random, answer) || !g.clampMatters() || !g.greedyFails() {
	}
	d, _ := solver.Build(s.Rows, s.Cols, func(p solver.Pos) int { return g.rooms[p.Row*s.Cols+p.Col] }) // within the limits
	return d
}

// answer is the least starting health of dungeon number n. Each run of 16
// dungeons has the 16 answers in a shuffled order, so one that was shown to the
// student is of no use in the next try.
func (s Spec) answer(student string, n int) int {
	random := s.stream("answers", student, (n-1)/answers)
	var order [answers]int
	for i := range order {
		j := random.Between(0, i)
		order[i] = order[j]
		order[j] = i
	}
	return leastAnswer + order[(n-1)%answers]
}
