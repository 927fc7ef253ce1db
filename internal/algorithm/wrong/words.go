package wrong

import (
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

func (t *forward) explain(step int) prose.Note {
	p := t.room(step - 1)
	a, room := t.at(p), t.table.Dungeon().Room(p)
	has := t.numbers(a, prose.Here)
	note := prose.Note{Heading: "Room " + p.String(), Formula: prose.Say("sum = {} + {} = {}", a.Sum-room, prose.Operand(room), prose.Here.Of(prose.Signed(a.Sum)))}
	switch {
	case t.rule == greedy:
		note.Body = []prose.Text{prose.Say("His route so far has {}.", has), t.turn(p)}
	case step == 1:
		note.Body = []prose.Text{prose.Say("Every route starts here, with {}.", has)}
	case p.Row == 0 || p.Col == 0:
		note.Body = []prose.Text{prose.Say("Only one route comes here, {}. With this room it has {}.", from(t.enters(p)), has)}
	default:
		note.Body, note.Formula = []prose.Text{prose.Say("{} {}", t.wayIn(p, solver.Down), t.wayIn(p, solver.Right)), t.choice(p)}, t.comparing(p)
	}
	if t.faultAt(p) {
		note.Heading += ": the mistake"
		last := len(note.Body) - 1
		note.Body[last] = prose.Say("{} {}", note.Body[last], t.warning())
	}
	return note
}

// warning says what is wrong with the step at the fault.
func (t *forward) warning() prose.Text {
	switch t.rule {
	case greedy:
		return prose.Say("But the best route goes {}.", prose.Monster.Of("the other way"))
	case total:
		return prose.Say("The route with the largest sum is at its {} here. Its final sum will not show that.", prose.Monster.Of("lowest"))
	case tables:
		return prose.Say("But {} has both numbers.", prose.Monster.Of("neither route"))
	}
	return prose.Say("But the best route comes in {}.", prose.Monster.Of("the other way"))
}

// numbers is what the method keeps of an arrival.
func (t *forward) numbers(a Arrival, tone prose.Tone) prose.Text {
	sum := prose.Say("sum {}", tone.Of(prose.Signed(a.Sum)))
	if !t.rule.keepsDip() {
		return sum
	}
	return prose.Say("{} and dip {}", sum, tone.Of(a.Dip()))
}

func (t *forward) wayIn(p solver.Pos, move solver.Move) prose.Text {
	return prose.Say("Coming {} gives {}.", from(move), t.numbers(t.offered(p, move), prose.Way(move).Tone))
}

func (t *forward) choice(p solver.Pos) prose.Text {
	above, left := t.offered(p, solver.Down), t.offered(p, solver.Right)
	rule, way := t.rule, from(t.enters(p))
	switch {
	case t.mixed(p):
		return prose.Say("It takes the dip {} and the sum {}.", way, from(other(t.enters(p))))
	case rule == tables && above != left:
		return prose.Say("It takes both numbers {}.", way)
	case above == left, rule == total && above.Sum == left.Sum:
		return prose.Say("It is a tie, and the method keeps the route {}.", way)
	case rule == lowest && above.Low == left.Low:
		return prose.Say("The dips are equal, so it keeps the route {}, which has the larger sum.", way)
	case rule == lowest:
		return prose.Say("It keeps the route {}, which has the smaller dip.", way)
	case above.Sum == left.Sum:
		return prose.Say("The sums are equal, so it keeps the route {}, which has the smaller dip.", way)
	}
	return prose.Say("It keeps the route {}, which has the larger sum.", way)
}

// turn says how the walk leaves the room at p.
func (t *forward) turn(p solver.Pos) prose.Text {
	d, move := t.table.Dungeon(), t.route.Leaves(p)
	taken, passed := p.Next(move), p.Next(other(move))
	switch {
	case move == 0:
		return prose.Say("This is the princess’s room, so the method answers {} + 1 = {}.", t.last().Dip(), t.answer)
	case !d.Contains(passed):
		return prose.Say("Going {} hits a wall, so he goes {}.", prose.Way(other(move)), prose.Way(move))
	case d.Room(taken) == d.Room(passed):
		return prose.Say("Both next rooms hold {}, so he goes {}.", prose.Signed(d.Room(taken)), prose.Way(move))
	}
	return prose.Say("He goes {}, because {} is more than {}.", prose.Way(move),
		prose.Way(move).Tone.Of(prose.Signed(d.Room(taken))), prose.Way(other(move)).Tone.Of(prose.Signed(d.Room(passed))))
}

// comparing is the arithmetic behind the badge of a room with two ways in.
func (t *forward) comparing(p solver.Pos) prose.Text {
	above, left, kept := t.offered(p, solver.Down), t.offered(p, solver.Right), t.at(p)
	if t.rule.choosesBySum() {
		return prose.Say("sum = max({}, {}) = {}",
			prose.Down.Of(prose.Signed(above.Sum)), prose.Right.Of(prose.Signed(left.Sum)), prose.Here.Of(prose.Signed(kept.Sum)))
	}
	return prose.Say("dip = min({}, {}) = {}", prose.Down.Of(above.Dip()), prose.Right.Of(left.Dip()), prose.Here.Of(kept.Dip()))
}

// from names a way into a room, in the tone of the move that takes it.
func from(m solver.Move) prose.Span {
	if m == solver.Right {
		return prose.Right.Of("from the left")
	}
	return prose.Down.Of("from above")
}
