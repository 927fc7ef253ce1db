// Package homework is one student's work on one exercise, across all its tries:
// which rooms each try has, what was answered, and the best score. It saves that
// as progress version 2, and as the code that a student hands in.
package homework

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// Kinds lists the kinds of exercise. A new kind needs only a line here to be
// dealt, saved, handed in and reported.
func Kinds() []quiz.Kind {
	return []quiz.Kind{quiz.QuestionsKind(quiz.Usual()), quiz.TableKind(), quiz.PuzzleKind(), quiz.RecurrenceKind(), quiz.CodeKind()}
}

// FindKind is the first of them that fits.
func FindKind(fits func(quiz.Kind) bool) (quiz.Kind, bool) {
	for _, kind := range Kinds() {
		if fits(kind) {
			return kind, true
		}
	}
	return quiz.Kind{}, false
}

// KindOf is the kind of exercise that a link opens, or the zero Kind. An error says what is wrong with its list of parts.
func KindOf(s link.State) (quiz.Kind, error) {
	if s.View == link.Practice && s.Task == link.Questions {
		asked, err := quiz.ReadAsked(s.Ask)
		if asked[quiz.CodeKind().Key] > 0 && !s.Deal.Dealt() {
			asked, err = quiz.Usual(), errors.New("the code can be a part only of homework whose rooms are dealt")
		}
		return quiz.QuestionsKind(asked), err
	}
	kind, _ := FindKind(func(kind quiz.Kind) bool {
		return kind.View == s.View && (s.View != link.Practice || kind.Task == s.Task)
	})
	return kind, nil
}

// An Assignment is what a teacher sets. Its rooms are either dealt or fixed.
type Assignment struct {
	Kind  quiz.Kind
	Title string

	Deal  deal.Spec
	Limit int // the most tries on dealt rooms; 0 for no limit

	Dungeon solver.Dungeon // the fixed rooms; zero in a Record that had no space for them
	Check   string         // their check value
}

// Assign is the assignment of this kind with a link's title and rooms.
func Assign(kind quiz.Kind, s link.State) Assignment {
	if s.Deal.Dealt() {
		return Assignment{Kind: kind, Title: s.Title, Deal: s.Deal, Limit: s.Tries}
	}
	return Assignment{Kind: kind, Title: s.Title, Dungeon: s.Dungeon, Check: link.Check(s.Dungeon)}
}

// Rooms is the dungeon of a student's try.
func (a Assignment) Rooms(student string, try Try) solver.Dungeon {
	if a.Deal.Dealt() {
		return a.Deal.Dungeon(student, try.Number)
	}
	return a.Dungeon
}

// Size is that of the rooms.
func (a Assignment) Size() (rows, cols int) {
	return a.Deal.Rows + a.Dungeon.Rows(), a.Deal.Cols + a.Dungeon.Cols()
}

// RoomCount is how many rooms there are, or 1 if that is not known.
func (a Assignment) RoomCount() int {
	rows, cols := a.Size()
	return max(1, rows*cols)
}

// Points is the points of a full score.
func (a Assignment) Points() int { return a.Kind.Points(a.RoomCount()) }

// ID is a short name for the assignment, which a course can file scores under.
// The title is part of it, so that one exercise can be set twice.
func (a Assignment) ID() string { return "dungeon-" + Digest(a.Kind.ID(), a.RoomsID(), a.Title) }

// RoomsID is the same for two assignments only if they have the same rooms.
func (a Assignment) RoomsID() string {
	if a.Deal.Dealt() {
		return a.Deal.Size() + " " + a.Deal.Seed
	}
	return a.Check
}

// Digest is a short name for a list of texts.
func Digest(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\n")))
	return hex.EncodeToString(sum[:8])
}

// String describes the assignment without its title. Assignments that are marked
// in the same way have the same description.
func (a Assignment) String() string {
	name := a.Kind.Name
	if a.Kind.Ask != "" {
		name += " (" + strings.ReplaceAll(a.Kind.Ask, ",", ", ") + ")"
	}
	if !a.Deal.Dealt() {
		return name + ", on the dungeon with check value " + a.Check
	}
	return prose.Say("{}, on {} × {} rooms dealt from the seed “{}”, with {}", name, a.Deal.Rows, a.Deal.Cols, a.Deal.Seed, a.Allows()).String()
}

// Allows is the limit on tries in words: "3 tries".
func (a Assignment) Allows() string {
	switch a.Limit {
	case 0:
		return "any number of tries"
	case 1:
		return "1 try"
	}
	return prose.Number(a.Limit) + " tries"
}
