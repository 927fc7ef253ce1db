// Package question holds the short questions of Learn and of homework. Each is
// answered on the board, with numbers or by choosing, is marked exactly, and has
// an explanation with a picture. A new kind is one file, and one line in [Kinds].
package question

import (
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Question has either Fields or a Board action. Its words suit both a screen and paper.
type Question struct {
	Title string
	Given []prose.Text
	Asks  prose.Text // one sentence
	Scene board.Scene

	Fields []Field
	Board  Action
	// Preview, if set, puts the choices so far together as a formula. A choice not yet made is −1.
	Preview func(Answer) prose.Text

	Right       Answer
	Explanation prose.Note // its heading is the right answer in one line
	Picture     board.Scene
	Mistakes    []Mistake

	// Judge marks in place of Right, where many answers are right or each has its own picture.
	Judge func(Answer) Result
}

// A Field takes one of its choices, or a number if it has none.
type Field struct {
	Label   string
	Choices []string
}

// An Action is how a question is answered on the board.
type Action int

// The actions.
const (
	NoAction  Action = iota
	MarkOne          // mark one room
	MarkAll          // mark one room or more
	EditRooms        // change at most MaxEdits rooms
)

// A Mistake is a known way to get a question wrong.
type Mistake struct {
	Key   string // in saved work, so it never changes
	Did   string // follows "Perhaps you" and "41 of 120"
	Gives func(Answer) bool
}

// A Result is an answer, marked and explained.
type Result struct {
	Right bool
	// Diagnosis is "" for a right answer, and "other" if no known mistake gives it.
	// Otherwise it is the keys of the mistakes that do, joined by '+'.
	Diagnosis string
	Did       string // the same in words that follow "41 of 120"
	Note      prose.Note
	Scene     board.Scene
}

// Note is the whole question.
func (q *Question) Note() prose.Note {
	return prose.Note{Heading: q.Title, Body: append(append([]prose.Text{}, q.Given...), q.Asks)}
}

// Solution is the right answer, explained, with no verdict.
func (q *Question) Solution() Result {
	return Result{Note: q.Explanation, Scene: q.ringed(q.Right)}
}

// Mark marks an answer that [Question.Check] accepts.
func (q *Question) Mark(a Answer) Result {
	r := Result{Right: q.Right.Is(a), Note: q.Explanation, Scene: q.ringed(a)}
	if q.Judge != nil {
		r = q.Judge(a)
	}
	if r.Right {
		r.Note.Heading, r.Note.Tone = "Correct. "+r.Note.Heading, prose.Potion
		return r
	}
	var keys, did []string
	for _, m := range q.Mistakes {
		if m.Gives(a) {
			keys, did = append(keys, m.Key), append(did, m.Did)
		}
	}
	r.Diagnosis, r.Did = strings.Join(keys, "+"), strings.Join(did, ", or ")
	yours := prose.Say("Your answer: {}. Perhaps you {}.", q.Words(a), r.Did)
	if keys == nil {
		r.Diagnosis, r.Did = "other", "gave an answer that no known mistake explains"
		yours = prose.Say("Your answer: {}.", q.Words(a))
	}
	r.Note.Heading, r.Note.Tone = "Not correct. "+r.Note.Heading, prose.Monster
	r.Note.Body = append([]prose.Text{yours}, r.Note.Body...)
	return r
}

// Marks reports whether the question is answered by marking rooms.
func (q *Question) Marks() bool { return q.Board == MarkOne || q.Board == MarkAll }

// Marking is the question's scene with the rooms of an unfinished answer marked.
func (q *Question) Marking(a Answer) board.Scene {
	return withMarks(q.Scene, a, func(mark *board.Mark) {
		mark.Ring, mark.Dashed = prose.Strong, false
		mark.Say("marked")
	})
}

// Editing is the question's scene with its rooms edited to those of d.
func (q *Question) Editing(d solver.Dungeon) board.Scene {
	return Plain(d, "Under a changed room: its old number.", func(p solver.Pos) board.Mark {
		was := q.Scene.Dungeon.Room(p)
		if d.Room(p) == was {
			return board.Mark{}
		}
		return board.Mark{Badge: prose.Signed(was), Style: board.Bare, Ring: prose.Here, Says: "changed from " + prose.Signed(was)}
	})
}

// ringed is the picture with rings on the right rooms, and on those that this answer marks wrongly.
func (q *Question) ringed(a Answer) board.Scene {
	if !q.Marks() {
		return q.Picture
	}
	scene := withMarks(q.Picture, q.Right, func(mark *board.Mark) {
		mark.Ring, mark.Dashed = prose.Potion, false
		mark.Say("in the right answer")
	})
	extra := a.without(q.Right)
	scene.Legend = strings.TrimSpace(scene.Legend + " Solid ring: the right answer.")
	if len(extra) > 0 {
		scene.Legend += " Dashed ring: marked wrongly."
	}
	return withMarks(scene, extra, func(mark *board.Mark) {
		mark.Ring, mark.Dashed = prose.Monster, true
		mark.Say("marked wrongly")
	})
}
