package quiz

import (
	"strconv"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// Replies is the walk once it has ended, as the starting health and the moves: "7 RRDD".
func (z *Puzzle) Replies() []Reply {
	if z.Outcome() == Waiting || z.Outcome() == Walking {
		return z.unlessShown(nil)
	}
	return z.unlessShown([]Reply{{Text: strconv.Itoa(z.StartingHealth()) + " " + z.path.Letters(), Diagnosis: z.diagnose()}})
}

// replay walks a saved starting health and its moves, so it accepts only what the rules do.
func (z *Puzzle) replay(health, letters string) error {
	if start, ok := whole(health, MaxHealth); !ok || start > 0 && z.Start(start) != nil {
		return damaged("the starting health is impossible")
	}
	for i, letter := range []byte(letters) {
		if !z.Move(solver.Move(letter)) {
			return damaged("move %d cannot be made", i+1)
		}
	}
	return nil
}

// diagnose names what was wrong with a walk that has ended. It says only what
// the student did, because a guess can match any method by chance.
func (z *Puzzle) diagnose() string {
	switch least := z.run.Table.Health(); {
	case z.Outcome() == Perfect:
		return ""
	case z.StartingHealth() == least-1:
		return "zero-alive"
	case z.StartingHealth() < least:
		return "too-little"
	case z.leftBestRouteGreedily():
		return "greedy"
	case z.Outcome() == Died:
		return "bad-route"
	}
	return "too-much"
}

func didOnWalk(diagnosis string) string {
	return map[string]string{
		"zero-alive": "started 1 too low, as if 0 health were alive",
		"too-little": "started with too little health for any route",
		"greedy":     "took the better neighbour where that leaves every best route",
		"bad-route":  "had enough health, but chose a route on which he dies",
		"too-much":   "arrived, but started with more than the least",
	}[diagnosis]
}

// leftBestRouteGreedily reports whether the first move that makes the walk need
// more than the answer went into the better of the two next rooms.
func (z *Puzzle) leftBestRouteGreedily() bool {
	d, health := z.run.Dungeon(), z.run.Table.Health()
	for i, p := range z.path[1:] {
		from := z.path[i]
		health += d.Room(from)
		if health < z.run.Table.Need(p) {
			return d.Room(p) > min(d.Room(from.Next(solver.Down)), d.Room(from.Next(solver.Right)))
		}
	}
	return false
}

func markWalk(run trace.Run, a Reply, _ *job.Meter) Mark {
	health, letters, _ := strings.Cut(a.Text, " ")
	z := NewPuzzle(run)
	if z.replay(health, letters) != nil || z.Outcome() == Waiting || z.Outcome() == Walking {
		return unreadable()
	}
	ending := "arrived"
	if z.Outcome() == Died {
		ending = "died in room " + z.knight().String()
	}
	mark := Mark{Diagnosis: z.diagnose(), Rooms: run.Dungeon(), Board: link.State{Dungeon: run.Dungeon(), Step: link.End}}
	mark.Example = prose.Say("A student started with {}, and the knight {}. The least starting health is {}.",
		prose.Monster.Of(z.StartingHealth()), ending, prose.Potion.Of(run.Table.Health()))
	if mark.Diagnosis == "greedy" && wrong.Greedy().Fails(run.Dungeon()) {
		mark.Board.View, mark.Board.Method = link.Why, wrong.Greedy().Key
	}
	return mark
}
