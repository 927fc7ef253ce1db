package search

import (
	"math/bits"
	"strconv"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
)

// MostHealth is the upper end of a slider for the starting health: a round
// number well above the answer, so that it does not give the answer away.
func MostHealth(truth trace.Run) int {
	for power := 10; ; power *= 10 {
		for _, most := range [...]int{power, 2 * power, 5 * power} {
			if 4*most >= 5*truth.Table.Health() {
				return most
			}
		}
	}
}

// Reach shows the check of one starting health, in O(m·n) time, and says how such checks
// find the answer. The health is brought within 1 and [MostHealth].
func Reach(truth trace.Run, health int) (board.Scene, prose.Note) {
	most := MostHealth(truth)
	health = max(1, min(health, most))
	// The check of the most health has the longest badges, so rooms keep their size while the slider moves.
	checks, digits := runChecks(truth, []Guess{{Mid: health}, {Mid: most}})
	scene, start := checks[0].scene(digits), strconv.Itoa(health)

	heading := start + " is not enough"
	outcome := prose.Say("He dies on every route. The furthest he gets is room {}. So the answer is {}.", scene.Knight, prose.Monster.Of("more than "+start))
	switch {
	case health == truth.Table.Health():
		heading = start + " is just enough"
		outcome = prose.Say("He reaches the princess, and with any less he would not. So the answer is {}.", prose.Potion.Of(start))
	case !scene.Dead:
		heading = start + " is enough"
		outcome = prose.Say("He reaches the princess alive, so the answer is {}.", prose.Potion.Of(start+" or less"))
	}
	return scene, prose.Note{Heading: heading, Body: []prose.Text{
		outcome,
		prose.Say("Once the starting health is fixed, more health in a room is always better. So going forward can test one guess. Binary search from 1 to {} needs at most {} guesses.",
			most, bits.Len(uint(most-1))),
	}}
}
