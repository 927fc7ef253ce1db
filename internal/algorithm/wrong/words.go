package wrong

import (
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

func (t *forward) explain(step int) prose.Note {
	p := t.room(step - 1)
	note, has := prose.Note{Heading: "Room " + p.String(), Formula: t.working(p)}, t.numbers(t.at(p), prose.Here)
	switch {
	case t.rule == greedy:
		note.Body = []prose.Text{prose.Say("His route so far has {}.", has), t.turn(p)}
	case step == 1:
		note.Body = []prose.Text{prose.Say("Every route starts here, with {}.", has)}
	case p.Row == 0 || p.Col == 0:
		note.Body = []prose.Text{prose.Say("The only way in is {}. With this room it has {}.", from(t.enters(p)), has)}
	default:
		note.Body, note.Formula = []prose.Text{t.waysIn(p), t.choice(p)}, t.comparing(p)
	}
	if t.faultAt(p) {
		note.Heading += ": the mistake"
		warning := prose.Say("That {} the last best route.", prose.Monster.Of("drops"))
		if t.rule == total {
			warning = prose.Say("Its route will pass through {}, but the final sum will not show it.", prose.Monster.Of("this dip"))
		} else if t.rule == tables {
			warning = prose.Say("{} way in has both.", prose.Monster.Of("Neither"))
		}
		last := len(note.Body) - 1
		note.Body[last] = prose.Say("{} {}", note.Body[last], warning)
	}
	return note
}

// numbers is what the method keeps of an arrival, the deciding number first.
func (t *forward) numbers(a Arrival, tone prose.Tone) prose.Text {
	switch t.rule {
	case total:
		return prose.Say("sum {}", tone.Of(prose.Signed(a.Sum)))
	case richest:
		return prose.Say("sum {} and dip {}", tone.Of(prose.Signed(a.Sum)), a.Dip())
	}
	return prose.Say("dip {} and sum {}", tone.Of(a.Dip()), prose.Signed(a.Sum))
}

func (t *forward) waysIn(p solver.Pos) prose.Text {
	return prose.Say("The way {} has {}. The way {} has {}.",
		from(solver.Down), t.numbers(t.offered(p, solver.Down), prose.Down),
		from(solver.Right), t.numbers(t.offered(p, solver.Right), prose.Right))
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
		return prose.Say("It is a tie, so it keeps the one {}.", way)
	case rule == lowest && above.Low == left.Low:
		return prose.Say("The dips are equal, so it keeps the larger sum, {}.", way)
	case rule == lowest:
		return prose.Say("It keeps the smaller dip, {}.", way)
	case above.Sum == left.Sum:
		return prose.Say("The sums are equal, so it keeps the smaller dip, {}.", way)
	}
	return prose.Say("It keeps the larger sum, {}.", way)
}

// turn says how the walk leaves the room at p.
func (t *forward) turn(p solver.Pos) prose.Text {
	d, move := t.table.Dungeon(), t.route.Leaves(p)
	taken, passed := p.Next(move), p.Next(other(move))
	switch {
	case move == 0:
		return prose.Say("This is the princess’s room, so the method answers the dip plus 1.")
	case !d.Contains(passed):
		return prose.Say("Going {} hits a wall, so he goes {}.", prose.Way(other(move)), prose.Way(move))
	case d.Room(taken) == d.Room(passed):
		return prose.Say("Both next rooms hold {}, so he goes {}.", prose.Signed(d.Room(taken)), prose.Way(move))
	}
	return prose.Say("He goes {}, because {} is more than {}.", prose.Way(move),
		prose.Way(move).Tone.Of(prose.Signed(d.Room(taken))), prose.Way(other(move)).Tone.Of(prose.Signed(d.Room(passed))))
}

// working is the arithmetic behind the badge of a room with one way in.
func (t *forward) working(p solver.Pos) prose.Text {
	a, room := t.at(p), t.table.Dungeon().Room(p)
	if t.rule.showsSum() {
		return prose.Say("sum = {} + {} = {}", a.Sum-room, prose.Operand(room), prose.Here.Of(prose.Signed(a.Sum)))
	}
	var earlier Arrival
	if i := p.Row + p.Col; i > 0 && t.rule == greedy {
		earlier = t.kept[i-1]
	} else if i > 0 {
		earlier = t.at(before(p, t.enters(p)))
	}
	return prose.Say("dip = max({}, −sum) = {}", earlier.Dip(), prose.Here.Of(a.Dip()))
}

// comparing is the arithmetic behind the badge of a room with two ways in.
func (t *forward) comparing(p solver.Pos) prose.Text {
	above, left, kept := t.offered(p, solver.Down), t.offered(p, solver.Right), t.at(p)
	if t.rule.showsSum() {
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
