package judge

import (
	"math"

	"dungeongame/solver"
)

// A Mistake is a named cause of wrong answers.
type Mistake struct {
	Key         string // never changes
	Name        string
	Explanation string // for the learner, in whole sentences

	// Why is the key of the method in the Why backward view that gives the same
	// wrong answer on the report's dungeon, or "" when there is none.
	Why string
}

// A knownMistake is a mistake whose answers can be worked out.
type knownMistake struct {
	Mistake
	methods []method // one for each tie-break; Why backward shows the first
}

const (
	fillBackward = " Fill the table from the princess back instead, with the least health needed to enter each room."
	bothMatter   = " Which of two routes is better depends on the rooms still to come, so one pair in each room is not enough."

	overflowKey, overflowName = "int-max-overflow", "INT_MAX overflow"
	overflowExplanation       = "The places beyond the walls hold the largest int. Subtracting a monster’s negative value from it overflows. " +
		"Take the min of the two neighbours first, and subtract the room from that."
)

func knownMistakes() []knownMistake {
	known := func(key, name, why, explanation string, methods ...method) knownMistake {
		return knownMistake{Mistake{key, name, explanation, why}, methods}
	}
	table := func(wall, exit, floor int) method { return backward{wall, exit, floor, noWay}.answer }
	wraps := func(otherExit int) method {
		return func(d solver.Dungeon) int { answer, _ := wrapping(d, otherExit); return answer }
	}
	return []knownMistake{
		known("best-total", "Best total sum", "total",
			"Your answers depend only on the largest sum of any route. But the knight must be alive in every room, not only at the end: "+
				"a potion cannot save him from a monster that comes before it. In a backward table, max(1, …) belongs in every entry.",
			bestTotal),
		known("min-path-sum", "Minimum path sum", "",
			"Your answers come from the route with the smallest sum, as in Minimum Path Sum. Here that is the most harmful route, "+
				"and a sum does not show how low his health falls on the way."+fillBackward,
			leastTotal),
		known("forward-richest", "Forward pair, richest route wins", "richest",
			"Your answers are the need of the route with the largest sum. That route may pass a strong monster before its potions, "+
				"while a route with a smaller sum needs less."+fillBackward,
			append(keepOne(afterRoom, []rank{bySum, byNeed}, []rank{bySum}, []rank{bySum, byMostNeed}),
				keepOne(beforeRoom, []rank{bySum, byNeed})...)...),
		known("forward-lowest-before", "Forward pair, lowest need wins, compared before the cell", "",
			"Your answers are those of going forward and continuing from the neighbour with the lower need so far. "+
				"The other neighbour may have more health left, which matters at the next monster."+bothMatter+fillBackward,
			keepOne(beforeRoom, []rank{byNeed}, []rank{byNeed, bySum}, []rank{byNeed, byLeastSum}, []rank{byLow}, []rank{byLow, bySum})...),
		known("forward-lowest-after", "Forward pair, lowest need wins, compared after the cell", "",
			"Your answers are those of going forward and keeping, in each room, the route with the lower need so far. "+
				"The route that is dropped may have more health left, which matters at a later monster."+bothMatter+fillBackward,
			keepOne(afterRoom, []rank{byNeed}, []rank{byNeed, byLeastSum}, []rank{byLow})...),
		known("forward-lowest-health", "Forward pair, lowest need wins, more health breaks ties", "lowest",
			"Your answers are those of going forward and keeping, in each room, the route with the lower need, or on a tie the one with more health. "+
				"A route with a higher need so far can still be the best, if it has more health left."+bothMatter+fillBackward,
			keepOne(afterRoom, []rank{byNeed, bySum}, []rank{byLow, bySum})...),
		known("two-tables", "Two independent forward tables", "tables",
			"Your answers are those of keeping the best sum and the best lowest point for each room separately. "+
				"The two may come from different routes, so together they describe a route that does not exist."+fillBackward,
			twoTables),
		known("widest-path", "Best-sum table, then widest path over it", "",
			"Your answers are those of finding the best sum up to each room, and then the route whose smallest such sum is largest. "+
				"But the best sum up to a room may belong to another route than the one that the knight walks."+fillBackward,
			widestPath),
		known("pruned-pairs", "Forward list of pairs, pruned too hard", "",
			"Your answers are those of keeping several routes for each room, but dropping one with a higher need unless its extra sum makes up for it. "+
				"Any extra sum can matter at a later monster. Drop a route only when another has both no higher need and no smaller sum.",
			prunedList(0), prunedList(1)),
		known("from-top-left", "Right recurrence, run from the top-left", "",
			"Your answers are right for a knight who walks from the princess to the entrance. The order of the rooms matters, "+
				"because a potion helps only against the monsters after it. Start the table at the princess, and return the top-left entry.",
			fromTopLeft),
		known("potions-ignored", "Forward need only, potions ignored", "",
			"Your answers add up the damage on a route, and leave out the potions. A potion pays for the monsters that come after it."+fillBackward,
			withoutPotions),
		known("greedy", "Greedy larger neighbour", "greedy",
			"Your answers are the need of the route that always steps into the better of the next two rooms. "+
				"A good room now can lead to worse rooms later, so both moves must be compared by all that follows them."+fillBackward,
			greedy(solver.Down), greedy(solver.Right)),
		known("no-clamp", "No max(1, ...) clamp", "",
			"Your answers are those of the right table without max(1, …). After a large potion an entry falls to 0 or below, "+
				"as if the knight could arrive dead and be healed. Every entry must be at least 1.",
			table(noWay, 1, -noWay)),
		known("zero-alive", "Zero counts as alive", "",
			"Your answer is always 1 too low. The knight dies when his health reaches 0, so he needs at least 1 in every room.",
			table(noWay, 0, 0)),
		known("clamp-zero", "Clamp to 0, exit value 1", "",
			"Your answers are those of a table with max(0, …) in place of max(1, …). That lets the knight reach a potion with 0 health, "+
				"but he is dead by then. Every entry must be at least 1.",
			func(d solver.Dungeon) int { return max(1, table(noWay, 1, 0)(d)) }),
		known("zero-answer", "Returns 0 when no damage is taken", "",
			"Your answers are right, except that you return 0 where the answer is 1. The knight needs 1 health to be alive, even if nothing hurts him.",
			func(d solver.Dungeon) int { health := solver.Rolling(d); return health * min(1, health-1) }),
		known("border-one", "Whole border set to 1", "",
			"Your answers are those of a table with 1 all along its border, so the knight may leave through any part of the bottom or right wall. "+
				"Only the two places next to the princess should hold 1. The rest of the border should hold infinity.",
			table(1, 1, 1)),
		known("border-zero", "Border left at 0", "",
			"Your answers are those of a table whose border holds 0, so min always prefers a step through the wall. "+
				"Fill the border with infinity, and then put 1 in the two places next to the princess.",
			table(0, 1, 1)),
		known(overflowKey, overflowName, "", overflowExplanation, wraps(1), wraps(math.MaxInt32)),
		known("first-room", "First room not counted", "",
			"Your answers are right for a dungeon whose first room is empty. The first room changes the knight’s health like any other.",
			func(d solver.Dungeon) int { return solver.Rolling(withRoom(d, solver.Pos{}, 0)) }),
		known("last-room", "Last room not counted", "",
			"Your answers are right for a dungeon whose last room is empty. The princess’s room changes the knight’s health like any other.",
			func(d solver.Dungeon) int { return solver.Rolling(withRoom(d, d.Princess(), 0)) }),
	}
}
