package question

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// An Answer has a number for each field: the number typed, or the index of the choice.
// For marked rooms it is their indexes in reading order, and for edited rooms all their values.
type Answer []int

// The limits of an answer.
const (
	MaxAnswer = 40   // the length of Answer.String, for any dealt question
	MaxNumber = 9999 // in a field, with either sign
	MaxEdits  = 2    // the rooms that may be changed
	MaxRoom   = 99   // the value of a changed room, with either sign
)

// String is the answer as it is stored: "7,-2".
func (a Answer) String() string { return listed(a, strconv.Itoa, ",") }

// Is reports whether two answers are the same.
func (a Answer) Is(other Answer) bool { return slices.Equal(a, other) }

func (a Answer) without(other Answer) Answer {
	return slices.DeleteFunc(slices.Clone(a), func(n int) bool { return slices.Contains(other, n) })
}

// Rooms is the answer that marks the rooms of d for which holds is true.
func Rooms(d solver.Dungeon, holds func(solver.Pos) bool) (a Answer) {
	for i := range d.RoomCount() {
		if holds(board.RoomAt(d, i)) {
			a = append(a, i)
		}
	}
	return a
}

// Edited is the answer that is the whole dungeon d.
func Edited(d solver.Dungeon) Answer { return slices.Concat(d.Grid()...) }

// Toggle is the answer a after the room at p is marked, or unmarked if it was marked.
func (q *Question) Toggle(a Answer, p solver.Pos) Answer {
	d := q.Scene.Dungeon
	return Rooms(d, func(at solver.Pos) bool {
		marked := slices.Contains(a, board.IndexOf(d, at))
		if at == p {
			return !marked
		}
		return marked && q.Board == MarkAll
	})
}

// Read undoes [Answer.String]. It refuses what could not have been an answer to q.
func (q *Question) Read(text string) (Answer, error) {
	var a Answer
	for piece := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(piece)
		if err != nil {
			return nil, fmt.Errorf("%q is not an answer", text)
		}
		a = append(a, n)
	}
	return a, q.Check(a)
}

// Check says why an answer cannot be marked, in words for the learner.
func (q *Question) Check(a Answer) error {
	d := q.Scene.Dungeon
	switch {
	case q.Board == EditRooms:
		return checkEdits(d, a)
	case q.Marks() && len(a) == 0:
		return errors.New("mark a room on the board first")
	case q.Marks():
		inOrder := Rooms(d, func(p solver.Pos) bool { return slices.Contains(a, board.IndexOf(d, p)) })
		if !a.Is(inOrder) || q.Board == MarkOne && len(a) > 1 {
			return errors.New("these rooms cannot be marked in this question")
		}
		return nil
	case len(a) != len(q.Fields):
		return fmt.Errorf("this question takes %s", prose.Count(len(q.Fields), "answer"))
	}
	for i, field := range q.Fields {
		if field.Choices != nil && (a[i] < 0 || a[i] >= len(field.Choices)) {
			return fmt.Errorf("choose an answer for “%s” first", field.Label)
		}
		if a[i] < -MaxNumber || a[i] > MaxNumber {
			return fmt.Errorf("“%s” must be from −%d to %[2]d", field.Label, MaxNumber)
		}
	}
	return nil
}

func checkEdits(d solver.Dungeon, a Answer) error {
	if len(a) != d.RoomCount() {
		return fmt.Errorf("the dungeon must stay %s", prose.Size(d))
	}
	switch changed := len(edits(d, a)); {
	case changed == 0:
		return errors.New("change a room on the board first")
	case changed > MaxEdits:
		return fmt.Errorf("you changed %d rooms, and may change only %d: undo a change", changed, MaxEdits)
	case slices.Min(a) < -MaxRoom || slices.Max(a) > MaxRoom:
		return fmt.Errorf("in this question a room must be from −%d to %[1]d", MaxRoom)
	}
	return nil
}

// edits is the indexes of the rooms in which an answer differs from d.
func edits(d solver.Dungeon, a Answer) Answer {
	return Rooms(d, func(p solver.Pos) bool { return a[board.IndexOf(d, p)] != d.Room(p) })
}

// Words is an answer as a person would say it.
func (q *Question) Words(a Answer) string {
	d := q.Scene.Dungeon
	switch {
	case q.Marks():
		return roomNames(d, a)
	case q.Board == EditRooms:
		return listed(edits(d, a), func(i int) string { return prose.Signed(a[i]) + " in room " + board.RoomAt(d, i).String() }, " and ")
	}
	var words []string
	for i, field := range q.Fields {
		if field.Choices == nil {
			words = append(words, prose.Number(a[i]))
		} else {
			words = append(words, field.Choices[a[i]])
		}
	}
	return strings.Join(words, "; ")
}

// roomNames writes "room (0, 1)" or "rooms (0, 1), (1, 0)".
func roomNames(d solver.Dungeon, rooms Answer) string {
	names := listed(rooms, func(i int) string { return board.RoomAt(d, i).String() }, ", ")
	if len(rooms) == 1 {
		return "room " + names
	}
	return "rooms " + names
}

func listed(numbers []int, word func(int) string, between string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = word(n)
	}
	return strings.Join(words, between)
}
