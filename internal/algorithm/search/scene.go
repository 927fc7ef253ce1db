package search

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Scene is the board at this step: after a check, the knight's health in each room and his best way.
func (r Run) Scene(step int) board.Scene {
	if c := r.shown(step); c != nil {
		return c.scene(r.digits)
	}
	scene := board.Scene{
		Dungeon: r.Dungeon(), Badges: true, Unit: board.Health, Digits: r.digits,
		Front:  board.Front{Forward: true},
		Mark:   func(solver.Pos) board.Mark { return board.Mark{} },
		Legend: "Each guess is checked on these rooms.",
	}
	if phase, i := r.At(step); phase == Choose {
		scene.Health = prose.Number(r.Guesses[i].Mid)
	}
	return scene
}

// scene marks the rooms that he enters, and follows him as far as he can get.
func (c *check) scene(digits int) board.Scene {
	d, sums, end := c.dungeon, c.pass(), c.route[len(c.route)-1]
	health, _ := sums.health(end)
	return board.Scene{
		Dungeon: d, Badges: true, Unit: board.Health, Digits: digits,
		Route: c.route, Focus: end, Knight: end, Dead: health <= 0,
		Front:  board.Front{Done: d.RoomCount(), Forward: true},
		Mark:   sums.mark,
		Legend: "Under a room: the most health he can leave it with.",
	}
}

func (r pass) mark(p solver.Pos) board.Mark {
	health, entered := r.health(p)
	switch {
	case !entered:
		return board.Mark{Dim: true, Says: "never reached"}
	case health <= 0:
		return board.Mark{Badge: prose.Health(health), Tone: prose.Monster, Says: "he dies here, with health " + prose.Health(health)}
	}
	return board.Mark{Badge: prose.Health(health), Tone: prose.Potion, Says: "health " + prose.Health(health)}
}

// Point explains the knight's health in the room at p, when a check is on the board.
func (r Run) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	c := r.shown(step)
	if c == nil || !r.Dungeon().Contains(p) {
		return board.Scene{}, prose.Note{}, false
	}
	scene := r.Scene(step).WithAt(p, func(mark *board.Mark) { mark.Ring = prose.Strong })
	return scene, c.pass().explain(p), true
}
