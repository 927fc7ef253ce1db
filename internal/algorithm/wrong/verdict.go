package wrong

import "dungeongame/internal/board/prose"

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
			prose.Say("On its own route the sum falls to {} in room {}, so that route needs {}. Another route needs only {}.",
				prose.Monster.Of(own.Low), t.deepestDip(), own.Need(), t.answer),
		}
	}
	return t.rule.rightThisTime(t.table.Dungeon(), t.answer)
}

// twoKnights introduces the comparison, at the deciding room.
func (t *forward) twoKnights() []prose.Text {
	k := t.knights
	var kept, dropped string
	if move := t.route.Leaves(t.fault); t.rule == greedy {
		kept, dropped = "goes "+prose.Way(move).Text, "goes "+prose.Way(other(move)).Text
	} else {
		kept, dropped = "comes "+from(t.enters(t.fault)).Text, "comes "+from(other(t.enters(t.fault))).Text
	}
	return []prose.Text{
		prose.Say("Two knights start with {} health. {}", prose.Strong.Of(k.start), t.decision()),
		prose.Say("{} {} and {}. {} {} and {}.", k.a.name, kept, k.standing(k.a), k.b.name, dropped, k.standing(k.b)),
	}
}

// decision says why the method chose knight A's way.
func (t *forward) decision() prose.Text {
	p, a, d := t.fault, t.knights.a.name, t.table.Dungeon()
	if t.rule == greedy {
		taken, passed := d.Room(p.Next(t.route.Leaves(p))), d.Room(p.Next(other(t.route.Leaves(p))))
		if taken == passed {
			return prose.Say("In room {} both next rooms are equal, and the method follows {}.", p, a)
		}
		return prose.Say("In room {} the method follows {}, because {} is more than {}.", p, a, prose.Signed(taken), prose.Signed(passed))
	}
	kept, dropped := t.at(p), t.offered(p, other(t.enters(p)))
	if t.rule == lowest {
		return prose.Say("In room {} the method keeps only {}, because his dip is {} and B’s is {}.", p, a, kept.Dip(), dropped.Dip())
	}
	return prose.Say("In room {} the method keeps only {}, because his sum is {} and B’s is {}.", p, a, prose.Signed(kept.Sum), prose.Signed(dropped.Sum))
}

func (t *forward) whyDip() []prose.Text {
	last, health := t.last(), t.table.Health()
	takes := prose.Say("That route needs {}, and no route needs less.", prose.Potion.Of(health))
	if last.Need() != health {
		takes = prose.Say("That route needs {}, and another needs only {}.", last.Need(), prose.Potion.Of(health))
	}
	return []prose.Text{
		prose.Say("The dashed route ends with the largest sum, {}. But in room {} its sum is only {}, so he dies before the end.", prose.Strong.Of(prose.Signed(last.Sum)), t.fault, prose.Monster.Of(last.Low)),
		prose.Say("A later potion cannot help a dead knight. {}", takes),
	}
}

func (t *forward) whyMixed() []prose.Text {
	p, way := t.fault, t.enters(t.fault)
	return []prose.Text{
		prose.Say("In room {} it takes the dip {} {}, but the sum {} {}.", p, prose.Strong.Of(t.at(p).Dip()), from(way), prose.Strong.Of(prose.Signed(t.at(p).Sum)), from(other(way))),
		prose.Say("The knight cannot come both ways at once. If he starts with {}, he dies on every route.", prose.Monster.Of(t.answer)),
	}
}
