package wrong

import (
	"slices"
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A comparison walks two knights who both start with the least starting health.
// A takes the way that the method kept and dies; B takes the way that it dropped
// and lives. Its steps are the deciding room, each room until A dies, and the end.
type comparison struct {
	dungeon      solver.Dungeon
	start        int
	a, b         walker
	first, death int // indexes of the paths: the deciding room, and where A dies
}

type walker struct {
	name    prose.Span
	path    board.Path
	healths []int // after each room
}

func (w *walker) health(i int) string { return prose.Health(int64(w.healths[i])) }

func compare(table solver.Table, kept, dropped board.Path, deciding int) *comparison {
	c := &comparison{dungeon: table.Dungeon(), start: table.Health(), first: deciding}
	walk := func(name prose.Span, path board.Path) walker {
		healths := path.Sums(c.dungeon)
		for i := range healths {
			healths[i] += c.start
		}
		return walker{name, path, healths}
	}
	c.a, c.b = walk(prose.Monster.Of("A"), kept), walk(prose.Here.Of("B"), dropped)
	c.death = slices.IndexFunc(c.a.healths, func(health int) bool { return health < 1 })
	return c
}

// lastStep is the step at which B has reached the princess. Step 0 is the deciding room.
func (c *comparison) lastStep() int { return max(1, c.death-c.first+min(1, len(c.b.path)-1-c.death)) }

// places is how far along their paths the knights are.
func (c *comparison) places(step int) (a, b int) {
	b = c.first + step
	if step >= c.lastStep() {
		b = len(c.b.path) - 1
	}
	return min(b, c.death), b
}

// scene has each knight's health under the rooms that he has crossed.
func (c *comparison) scene(step int) board.Scene {
	a, b := c.places(step)
	scene := board.Scene{
		Dungeon: c.dungeon, Badges: true, Unit: board.Health, Focus: c.a.path[a], Rival: c.a.path[:a+1], Route: c.b.path[:b+1],
		Knight: c.b.path[b], Health: "B " + c.b.health(b),
		Second: board.Figure{At: c.a.path[a], Health: "A " + c.a.health(a), Dead: a == c.death},
		Front:  board.Front{Done: c.dungeon.RoomCount(), Forward: true},
		Legend: "Under a room: health. A’s route is dashed, and B’s is solid.",
	}
	scene.Mark = func(p solver.Pos) board.Mark {
		i, onA, onB := p.Row+p.Col, scene.Rival.Has(p), scene.Route.Has(p)
		switch {
		case onA && onB && c.a.healths[i] != c.b.healths[i]:
			return board.Mark{Says: "A has health " + c.a.health(i) + " and B " + c.b.health(i)}
		case onA && onB:
			return board.Mark{Badge: c.a.health(i), Says: "both have health " + c.a.health(i)}
		case onA:
			return board.Mark{Badge: c.a.health(i), Tone: prose.Monster, Arrow: scene.Rival.Leaves(p), Says: "A has health " + c.a.health(i)}
		case onB:
			return board.Mark{Badge: c.b.health(i), Tone: prose.Here, Says: "B has health " + c.b.health(i)}
		}
		return board.Mark{Dim: true}
	}
	return scene
}

// digits is the length of the longest badge.
func (c *comparison) digits() int {
	all := slices.Concat(c.a.healths[:c.death+1], c.b.healths)
	return max(len(strconv.Itoa(slices.Max(all))), len(strconv.Itoa(slices.Min(all))))
}

// standing says how a knight is in the deciding room.
func (c *comparison) standing(w walker) prose.Text {
	if w.name == c.a.name && c.death <= c.first {
		return prose.Say("dies in room {}", w.path[c.death])
	}
	return prose.Say("has {} health", prose.Strong.Of(w.health(c.first)))
}

// onward is the words of a step after the deciding room.
func (c *comparison) onward(step int) []prose.Text {
	a, b := c.places(step)
	if step >= c.lastStep() {
		return []prose.Text{prose.Say("{} dies in room {}. {} reaches the princess, so {} health is enough.", c.a.name, c.a.path[a], c.b.name, prose.Potion.Of(c.start))}
	}
	var words []prose.Text
	for _, w := range []walker{c.a, c.b} {
		fate := prose.Say("has {} health", prose.Strong.Of(w.health(b)))
		if w.healths[b] < 1 {
			fate = prose.Say("falls to {} and {}", w.healths[b], prose.Monster.Of("dies"))
		}
		words = append(words, prose.Say("{} enters room {} and {}.", w.name, w.path[b], fate))
	}
	return words
}
