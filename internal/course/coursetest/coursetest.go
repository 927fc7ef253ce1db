// Package coursetest plays students, for the tests of homework and its reports.
package coursetest

import (
	"slices"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// Dealt is a student's fresh work on 4 × 5 rooms from the seed "week 3".
func Dealt(kind quiz.Kind, student string, tries int) *homework.Work {
	return must(homework.New(homework.Assign(kind, link.State{Deal: deal.Spec{Rows: 4, Cols: 5, Seed: "week 3"}, Tries: tries}), student, trace.Run{}))
}

// Fixed is a student's fresh work on a dungeon.
func Fixed(kind quiz.Kind, student string, d solver.Dungeon) *homework.Work {
	return must(homework.New(homework.Assign(kind, link.State{Dungeon: d}), student, trace.New(d)))
}

func must(w *homework.Work, err error) *homework.Work {
	if err != nil {
		panic(err)
	}
	return w
}

// Right gives a room its true need.
func Right(f trace.Fill) int { return f.Need }

// NoClamp leaves out the max(1, …).
func NoClamp(f trace.Fill) int { return f.Best() - f.Room }

// Fill answers so many rooms of a table with the rule, and corrects each wrong answer.
func Fill(w *homework.Work, rooms int, rule func(trace.Fill) int) *homework.Work {
	part, _ := w.Part()
	table := part.(*quiz.Table)
	for p, asked := table.Asked(); asked && rooms > 0; p, asked = table.Asked() {
		if f := w.Run().Fill(p); !table.Answer(rule(f)) {
			table.Answer(f.Need)
		}
		rooms--
	}
	w.Update()
	return w
}

// Walk takes the knight along a best route, with so much more health than he needs.
func Walk(w *homework.Work, spare int) *homework.Work {
	puzzle := w.Exercise().(*quiz.Puzzle)
	_ = puzzle.Start(w.Run().Table.Health() + spare) // a health below 1 leaves him waiting
	for _, visit := range w.Run().Route[1:] {
		puzzle.MoveTo(visit.Pos)
	}
	w.Update()
	return w
}

// Write checks a recurrence with this formula and the usual other fields.
func Write(w *homework.Work, formula string) *homework.Work {
	r := w.Exercise().(*quiz.Recurrence)
	for field, text := range []string{"inf", "1", formula, "start"} {
		r.Set(quiz.Field(field), text)
	}
	for r.Check(); r.Searching(); {
		r.Search(job.Slice)
	}
	w.Update()
	return w
}

// ShowMe chooses Show me.
func ShowMe(w *homework.Work) *homework.Work {
	w.Exercise().ShowMe()
	w.Update()
	return w
}

// Questions is the kind of homework with these parts.
func Questions(list string) quiz.Kind {
	asked, err := quiz.ReadAsked(list)
	if err != nil {
		panic(err)
	}
	return quiz.QuestionsKind(asked)
}

// Answer answers every short question. It gets wrong those of the kinds named, which must take a number.
func Answer(w *homework.Work, wrong ...string) *homework.Work {
	for i, part := range w.Exercise().(*quiz.Set).Parts() {
		if short, ok := part.(*quiz.Short); ok {
			answer := slices.Clone(short.Question().Right)
			if slices.Contains(wrong, w.Record().Kind.Parts[i].Key) {
				answer[0]--
			}
			short.Answer(answer)
		}
	}
	w.Update()
	return w
}
