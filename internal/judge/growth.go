package judge

import (
	"strconv"
	"strings"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/solver"
)

// A Growth is the cost of one square dungeon: to the learner's code, and to our
// two listings in the same language.
type Growth struct {
	Side             int
	Code, Table, Row Cost
}

// A Cost is what one call took.
type Cost struct {
	Steps      int
	Memory     int  // the most bytes held at once, with the dungeon, at 16 for each element
	Unfinished bool // it was stopped at a limit, so it needs more than this
}

// The sides of the dungeons on which growth is measured.
var (
	slowSides  = []int{5, 10, 20}
	rightSides = []int{10, 20, 40, 80}
)

// growth measures the code on the top-left corners of d. Where d is too small
// for that, it takes a random dungeon.
func (c *Code) growth(s *search, d solver.Dungeon, sides []int) (all []Growth) {
	s.Share = shrinkShare
	if largest := sides[len(sides)-1]; min(d.Rows(), d.Cols()) < largest {
		d = random(largest, largest, problemRoom, 1).dungeon(0)
	}
	ours := func(name string) *Code {
		return compile(c.Language, listing.Code{Name: name}.Source(listing.LanguageOf(string(c.Language))), "", s.compiling)
	}
	table, row := ours("table"), ours("row")
	for _, side := range sides {
		corner := s.newCase(build(side, side, d.Room))
		cost := func(code *Code) Cost {
			o := s.slow
			if code != c || !o.Dungeon.Equal(corner.Dungeon) {
				o = (&interpreter{code: code, measureMemory: s.timeouts == 0}).call(s.Meter, corner)
			}
			return Cost{min(o.Steps, o.Limit), o.Memory, o.Returned() == ""}
		}
		all = append(all, Growth{side, cost(c), cost(table), cost(row)})
	}
	return all
}

// explainSlow tells an endless loop from growth that is too steep. No run can
// prove that a loop is endless, so the message says "probably".
func (c *Code) explainSlow(s *search, r *Report) {
	stopped := strings.TrimSuffix(r.Message, ".")
	endless := func() {
		r.Endless, r.Growth = true, nil
		r.Message = stopped + ", so it is probably in an endless loop, at line " + strconv.Itoa(r.Line) + "."
	}
	if r.RoomCount() <= smallRooms { // even trying every route is quick here
		endless()
		return
	}
	r.Growth = c.growth(s, r.Dungeon, slowSides)
	small, middle, large := r.Growth[0].Code, r.Growth[1].Code, r.Growth[2].Code
	// With twice the side, a table takes at most 4 times the steps.
	steeper := func(a, b Cost) bool { return b.Steps > 6*a.Steps }
	// The code is quick on dungeons of this size, and does not finish on this one.
	sudden := r.RoomCount() <= readableRooms && !steeper(small, middle) && 200*middle.Steps < r.Limit && (large.Unfinished || !steeper(middle, large))
	switch {
	case !steeper(small, middle) && dependsOnRooms(s, r.Dungeon):
		r.Message = stopped + ", because its work grows with the numbers in the rooms; " + figures(r.Growth) + "."
	case sudden:
		endless()
	case steeper(small, middle) || steeper(middle, large):
		r.Message = "Your code’s work grows too fast: " + figures(r.Growth) + ". " +
			"The usual causes are a recursion with no memo, or a memo whose key holds the health as well as the room."
	default:
		r.Message = stopped + "; " + figures(r.Growth) + "."
	}
}

// dependsOnRooms reports whether larger numbers in the same places take far more
// steps, as they do for code that tries each starting health in turn.
func dependsOnRooms(s *search, d solver.Dungeon) bool {
	divided := func(by int) Outcome {
		c := s.newCase(divide(d, by))
		c.Limit /= 4
		return s.alone(c)
	}
	weakest := divided(1000)
	if weakest.Verdict != Right {
		return false
	}
	weak := divided(100)
	return weak.Verdict == Right && weak.Steps > 4*weakest.Steps
}

// figures sets the code's steps beside the table's.
func figures(growth []Growth) string {
	var theirs, table []string
	for _, g := range growth {
		steps := grouped(g.Code.Steps)
		if g.Code.Unfinished {
			steps = "more than " + steps
		}
		if theirs == nil {
			steps += " steps"
		}
		side := strconv.Itoa(g.Side)
		theirs, table = append(theirs, steps+" at "+side+" × "+side), append(table, grouped(g.Table.Steps))
	}
	return "it takes " + list(theirs) + ", where a table takes " + list(table)
}

func list(items []string) string {
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
