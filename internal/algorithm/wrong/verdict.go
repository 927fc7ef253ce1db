package wrong

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
)

// verdict sets the method's answer beside the true one, and says where and why
// they differ.
func (t *forward) verdict(later int) prose.Note {
	note := verdictNote(t.answer, t.table.Health())
	switch {
	case t.right():
		note.Body = t.whyRight()
	case t.rule == total:
		note.Body = t.whyDip()
	case t.rule == tables:
		note.Body = t.whyMixed()
	case later == 0:
		note.Body = t.twoKnights()
	case later < t.knights.lastStep():
		note = prose.Note{Heading: "Both knights walk on", Body: t.knights.onward(later)}
	default:
		note.Body = append([]prose.Text{t.decision()}, t.knights.onward(later)...)
	}
	if t.rule == total {
		tone := prose.Monster
		if t.right() {
			tone = prose.Potion
		}
		note.Formula = prose.Say("max(1, 1 − {}) = {}", prose.Operand(t.last().Sum), tone.Of(t.answer))
	}
	return note
}

func (t *forward) whyRight() []prose.Text {
	if own := t.last(); own.Need() != t.answer {
		return []prose.Text{
			prose.Say("It says {}, which is the answer, but only by luck.", prose.Potion.Of(t.answer)),
			prose.Say("Its own route has a dip of {} in room {}, so it takes a start of {}. Another route takes only {}.",
				prose.Monster.Of(own.Dip()), t.deepestDip(), own.Need(), t.answer),
		}
	}
	return t.rule.rightThisTime(t.table.Dungeon(), t.answer)
}

// twoKnights introduces the comparison, at the deciding room.
func (t *forward) twoKnights() []prose.Text {
	k := t.knights
	var kept, dropped string
	if move := t.route.Leaves(t.fault); t.rule == greedy {
		kept, dropped = "going "+prose.Way(move).Text, "going "+prose.Way(other(move)).Text
	} else {
		kept, dropped = from(t.enters(t.fault)).Text, from(other(t.enters(t.fault))).Text
	}
	return []prose.Text{
		prose.Say("Two knights start with {}. {}", prose.Strong.Of(k.start), t.decision()),
		prose.Say("{} ({}): {}.", k.a.name, kept, k.standing(k.a, k.first)),
		prose.Say("{} ({}): {}.", k.b.name, dropped, k.standing(k.b, k.first)),
	}
}

// decision says why the method chose knight A's way.
func (t *forward) decision() prose.Text {
	p, a := t.fault, t.knights.a.name
	if t.rule == greedy {
		move := t.route.Leaves(p)
		if d := t.table.Dungeon(); d.Room(p.Next(move)) == d.Room(p.Next(other(move))) {
			return prose.Say("In room {} both next rooms are equal, and the method follows {}.", p, a)
		}
		return prose.Say("In room {} the method follows {}, whose next room is better.", p, a)
	}
	if t.rule == lowest {
		return prose.Say("In room {} the method keeps only {}, whose dip is smaller.", p, a)
	}
	return prose.Say("In room {} the method keeps only {}, whose sum is larger.", p, a)
}

func (t *forward) whyDip() []prose.Text {
	last, health := t.last(), t.table.Health()
	takes := prose.Say("That route takes a start of {}, and no route takes less.", prose.Potion.Of(health))
	if last.Need() != health {
		takes = prose.Say("That route takes a start of {}, and another takes only {}.", last.Need(), prose.Potion.Of(health))
	}
	return []prose.Text{
		prose.Say("Its route ends with a sum of {}. But in room {} the sum is {}.", prose.Strong.Of(prose.Signed(last.Sum)), t.fault, prose.Monster.Of(last.Low)),
		prose.Say("A later potion cannot help a dead knight. {}", takes),
	}
}

func (t *forward) whyMixed() []prose.Text {
	p, way := t.fault, t.enters(t.fault)
	return []prose.Text{
		prose.Say("In room {} it takes dip {} {} and sum {} {}.", p, prose.Strong.Of(t.at(p).Dip()), from(way), prose.Strong.Of(prose.Signed(t.at(p).Sum)), from(other(way))),
		prose.Say("The knight can come only one of the two ways. With a start of {} he dies on every route.", prose.Monster.Of(t.answer)),
	}
}

// WhatFails separates the sound idea in the forward methods from their fault.
func WhatFails() prose.Note {
	return prose.Note{
		Heading: "The sound idea, and the fault",
		Body: []prose.Text{
			prose.Say("A route’s dip is how far it takes the knight below his starting health. The whole route with the smallest dip {} a best route.", prose.Strong.Of("is")),
			prose.Say("What fails is keeping {}. A best route does not always begin with the best way into a room, so going forward there is no {}. Going backward there is: the way on with the least need is best however the knight arrived.",
				prose.Strong.Of("one way into each room"), prose.Strong.Of("optimal substructure")),
		},
		Formula: prose.Say("starting health = dip + 1"),
	}
}

// WhatComesAfter compares [Example] with [Twin]: the same two ways into one
// room, and a different one is best in each.
func WhatComesAfter() prose.Note {
	example, twin := Lowest().Try(trace.New(Example())).work.(*forward), Richest().Try(trace.New(Twin())).work.(*forward)
	outcome := func(t *forward, name string) prose.Text {
		d := t.table.Dungeon()
		return prose.Say("With {} in the last room, the way {} is best. The answer is {}, and keeping the {} gives {}.",
			prose.Signed(d.Room(d.Princess())), from(other(t.enters(t.fault))), prose.Potion.Of(t.table.Health()), name, prose.Monster.Of(t.answer))
	}
	p := example.fault
	return prose.Note{Heading: "The best way into a room depends on what comes after it", Body: []prose.Text{
		prose.Say("In the dungeons below, room {} has two ways in. {}", p, example.waysIn(p)),
		outcome(example, "smaller dip"),
		outcome(twin, "larger sum"),
	}}
}
