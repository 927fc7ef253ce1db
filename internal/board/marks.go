package board

import (
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// With is the scene with every mark passed through change.
func (s Scene) With(change func(solver.Pos, *Mark)) Scene {
	plain := s.Mark
	s.Mark = func(p solver.Pos) Mark {
		mark := plain(p)
		change(p, &mark)
		return mark
	}
	return s
}

// WithAt is the scene with one mark changed.
func (s Scene) WithAt(at solver.Pos, change func(*Mark)) Scene {
	return s.With(func(p solver.Pos, mark *Mark) {
		if p == at {
			change(mark)
		}
	})
}

// Needs is the mark of a place with this need.
func Needs(need int) Mark {
	badge := prose.Number(need)
	return Mark{Badge: badge, Says: "needs " + badge}
}

// Colour gives the mark's ring and its badge one tone.
func (m *Mark) Colour(tone prose.Tone) { m.Ring, m.Tone = tone, tone }

// Say adds to the mark's words for a screen reader.
func (m *Mark) Say(words string) { m.Says = strings.TrimPrefix(m.Says+", "+words, ", ") }
