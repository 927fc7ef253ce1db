package quiz

import (
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/internal/text/link"
)

// Replies is the four fields, one on each line, once a check of them has ended.
func (r *Recurrence) Replies() []Reply {
	switch {
	case r.Shown():
		return []Reply{{Diagnosis: Shown}}
	case r.Run() == nil:
		return nil
	}
	var lines []string
	for _, text := range r.texts {
		lines = append(lines, strings.Join(strings.Fields(text), " "))
	}
	diagnosis, _ := r.diagnose()
	return []Reply{{Text: strings.Join(lines, "\n"), Diagnosis: diagnosis}}
}

func (r *Recurrence) diagnose() (key, did string) {
	switch mistake := r.Mistake(); {
	case r.Done():
		return "", ""
	case mistake == nil:
		return Unknown, "wrote a wrong recurrence that no known mistake explains"
	case mistake.Key == "no-clamp":
		return mistake.Key, "left out the max(1, …)"
	default:
		return mistake.Key, "made the mistake “" + mistake.Name + "”"
	}
}

func markRecurrence(run trace.Run, a Reply, pause func()) Mark {
	r, lines := NewRecurrence(run), strings.Split(a.Text, "\n")
	if len(lines) != len(Fields) {
		return unreadable()
	}
	for _, f := range Fields {
		r.Set(f, lines[f])
	}
	if !r.Check() {
		return unreadable()
	}
	for ; r.Searching(); pause() {
		r.Search(judge.Slice)
	}
	var mark Mark
	mark.Diagnosis, mark.Did = r.diagnose()
	if mark.Diagnosis == "" {
		return mark
	}
	code := func(f Field) prose.Span { return prose.Code.Of(lines[f]) }
	got, want := r.Run().Answers()
	mark.Example = prose.Say("A student wrote {}, with {} beyond the walls, {} past the princess and the answer {}. On this dungeon that gives {}. The answer is {}.",
		code(Formula), code(Wall), code(Exit), code(Answer), prose.Monster.Of(got), prose.Potion.Of(want))
	mark.Board = link.State{Dungeon: r.Run().Dungeon(), Step: link.End}
	return mark
}
