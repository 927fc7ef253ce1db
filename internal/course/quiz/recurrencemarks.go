package quiz

import (
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/text/link"
)

// Replies is the four fields, one on each line, once a check of them has ended.
func (r *Recurrence) Replies() []Reply {
	if r.Run() == nil {
		return r.unlessShown(nil)
	}
	var lines []string
	for _, text := range r.texts {
		lines = append(lines, strings.Join(strings.Fields(text), " "))
	}
	return r.unlessShown([]Reply{{Text: strings.Join(lines, "\n"), Diagnosis: r.diagnose()}})
}

func (r *Recurrence) diagnose() string {
	switch {
	case r.Done():
		return ""
	case r.report().Mistake == nil:
		return Unknown
	}
	return r.report().Mistake.Key
}

func didInRecurrence(diagnosis string) string {
	switch diagnosis {
	case Unknown:
		return "wrote a wrong recurrence that no known mistake explains"
	case "no-clamp":
		return didInRoom(diagnosis)
	}
	return didMistake(diagnosis)
}

// didMistake words a mistake that the judge names.
func didMistake(key string) string {
	if mistake := judge.MistakeWithKey(key); mistake != nil {
		return "made the mistake “" + mistake.Name + "”"
	}
	return ""
}

func markRecurrence(run trace.Run, a Reply, meter *job.Meter) Mark {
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
	job.Await(meter, r.search)
	d := r.Run().dungeon
	mark := Mark{Diagnosis: r.diagnose(), Rooms: d, Board: link.State{Dungeon: d, Step: link.End}}
	code := func(f Field) prose.Span { return prose.Code.Of(lines[f]) }
	got, want := r.Run().Answers()
	mark.Example = prose.Say("A student wrote {}, with {} beyond the walls, {} past the princess and the answer {}. On this dungeon that gives {}. The answer is {}.",
		code(Formula), code(Wall), code(Exit), code(Answer), prose.Monster.Of(got), prose.Potion.Of(want))
	return mark
}
