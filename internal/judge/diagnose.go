package judge

import (
	"math"
	"slices"
	"strconv"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// evidence is what a diagnosis tries besides the search's own dungeons. Those
// that are always tried are enough to tell the known mistakes apart.
func evidence() []batch {
	return []batch{traps().with(traps().count, 0), tradeoffs().with(8, 100), probes().with(40, 700),
		lopsided().with(lopsided().count, 0), twoScales().with(0, 300),
		every(1, 3, 2).with(0, 30), every(3, 1, 2).with(0, 30), random(2, 2, 2, 200).with(0, 60), random(2, 3, 2, 200).with(0, 60)}
}

// diagnose names the mistake that explains every outcome seen, if exactly one does.
func (s *search) diagnose() *Mistake {
	s.Share = shrinkShare
	if s.found.Verdict == Error && s.found.Overflow == 0 || s.found.GotText != "" {
		return nil
	}
	for _, b := range evidence() {
		if s.gather(b) < b.always {
			return nil
		}
	}
	if s.found.Verdict == Error {
		return s.overflow()
	}
	matches := slices.DeleteFunc(wrong.Mistakes(), func(m wrong.Method) bool { return !slices.ContainsFunc(m.Versions, s.answersAs) })
	if len(matches) > 1 {
		return nil
	}
	if len(matches) == 1 {
		mistake := MistakeWithKey(matches[0].Mistake)
		if matches[0].Answer(s.found.Dungeon) != s.found.Got {
			mistake.Why = ""
		}
		return mistake
	}
	if mistake := s.smallInfinity(); mistake != nil {
		return mistake
	}
	return s.overflow()
}

// gather runs a batch for evidence alone, and returns how many calls finished.
// It stops at the first that does not.
func (s *search) gather(b batch) (finished int) {
	end := s.Spent() + b.steps
	for o := range s.inTurn(func(yield func(Case) bool) {
		for nth := 0; nth < b.count && (nth < b.always || s.Spent() < end); nth++ {
			if !yield(s.newCase(b.dungeon(nth))) {
				return
			}
		}
	}) {
		if o.Verdict != Right && !o.failed() {
			break
		}
		s.remember(o)
		if o.Verdict == Error && o.Overflow == 0 { // no known mistake does this
			break
		}
		finished++
	}
	return finished
}

// always reports whether something holds for every outcome seen. It starts with
// the latest, which are the likeliest to refute it.
func (s *search) always(holds func(Outcome) bool) bool {
	for _, o := range slices.Backward(s.seen) {
		s.Spend(2 * roomCost * o.RoomCount())
		if !holds(*o) {
			return false
		}
	}
	return true
}

func (s *search) answersAs(v wrong.Version) bool {
	return s.always(func(o Outcome) bool { return o.Verdict != Error && o.GotText == "" && o.Got == v.Answer(o.Dungeon) })
}

// minBound is the least number that is taken for a bound. Code that always
// returns 1 has no bound; it is a stub.
const minBound = 10

// smallInfinity looks for a number that the code uses as infinity, or as the top
// of a binary search. Its wrong answer on the hardest dungeon gives the number.
func (s *search) smallInfinity() *Mistake {
	for _, b := range []batch{extremes(1, ProblemSide), extremes(ProblemSide, 1), random(5, 5, problemRoom, 20)} {
		s.gather(b.with(3, 500))
	}
	hardest := s.found
	for _, o := range s.seen {
		if o.Verdict != Right && o.Want > hardest.Want {
			hardest = *o
		}
	}
	mistake := func(explanation string) *Mistake {
		return explained("small-infinity", explanation+" Within the problem’s limits an answer can be as high as 399,001, so use a larger number.")
	}
	wall, capped := wrong.RightTable(), wrong.RightTable()
	wall.Wall, capped.Ceiling = hardest.Got-problemRoom, hardest.Got
	switch {
	case wall.Wall > 1 && s.answersAs(wall):
		return mistake("Your answers match the right table with about " + grouped(wall.Wall) + " in place of infinity beyond the walls. " +
			"Where a need is larger than that, min chooses a step through the wall.")
	case s.hasBound():
		return mistake("Your code is right while the answer is small, but on this dungeon it still returns " + grouped(s.found.Got) +
			" however strong the monsters are made. An upper bound, or a number that stands for infinity, is too small.")
	case capped.Ceiling >= minBound && s.answersAs(capped):
		return mistake("Your answers match the right table with no entry above " + grouped(capped.Ceiling) + ". " +
			"A number that stands for infinity is too small.")
	}
	return nil
}

// hasBound reports whether, for each shape of dungeon, the code is right up to some
// answer and returns one fixed number above it. A bound may depend on the shape.
func (s *search) hasBound() bool {
	highestRight, fixed, highest := map[solver.Pos]int{}, map[solver.Pos]int{}, 0
	for _, o := range s.seen {
		if shape := o.Dungeon.Princess(); o.Verdict == Right {
			highestRight[shape], highest = max(highestRight[shape], o.Want), max(highest, o.Want)
		} else {
			fixed[shape] = o.Got
		}
	}
	if highest < minBound || s.found.Want <= minBound || s.found.Overflow > 0 || !s.always(func(o Outcome) bool {
		shape := o.Dungeon.Princess()
		return o.Verdict == Right || o.Verdict == Wrong && o.GotText == "" && o.Want > highestRight[shape] && o.Got == fixed[shape]
	}) {
		return false
	}
	// The problem's limits may allow only one answer above the bound, so this goes past them.
	d := s.found.Dungeon
	for _, times := range [...]int{2, 5} {
		o := s.alone(s.newCase(build(d.Rows(), d.Cols(), func(p solver.Pos) int { return max(-solver.MaxRoom, min(d.Room(p), times*d.Room(p))) })))
		if o.Verdict != Wrong || o.Want <= s.found.Want || o.Got != s.found.Got {
			return false
		}
	}
	return true
}

func grouped(n int) string {
	if n < 0 {
		return "−" + prose.Grouped(strconv.Itoa(n)[1:])
	}
	return prose.Grouped(strconv.Itoa(n))
}

// overflow names an overflow that stops the code, as in C++, or that comes with
// every wrong answer and is absent from many right ones.
func (s *search) overflow() *Mistake {
	for _, otherExit := range [...]int{1, math.MaxInt32} {
		if s.always(func(o Outcome) bool {
			if _, overflows := wrong.Wrapping(o.Dungeon, otherExit); overflows {
				return o.Verdict == Error && o.Overflow > 0
			}
			return o.Verdict == Right
		}) {
			return MistakeWithKey(wrong.IntMaxOverflow)
		}
	}
	const minClean = 20
	clean := 0
	explainsAll := s.always(func(o Outcome) bool {
		if o.Overflow == 0 {
			clean++
		}
		return o.Overflow > 0 || o.Verdict == Right
	})
	if s.found.Verdict == Wrong && (!explainsAll || clean < minClean) {
		return nil
	}
	return explained("overflow", "On line "+strconv.Itoa(s.found.Overflow)+" a result is too large for its type. "+
		"If the largest int stands for infinity there, use a smaller number such as 1,000,000,000, or use a 64-bit type.")
}
