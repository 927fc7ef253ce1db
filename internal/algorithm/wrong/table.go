package wrong

import (
	"math"
	"sync"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/solver"
)

// IntMaxOverflow is the key of the one mistake that the judge also finds by another way.
const IntMaxOverflow = "int-max-overflow"

const (
	dipMeans     = " (how far the knight has been below his starting health)"
	fillBackward = " Fill the table backward from the princess instead."
	droppedRoute = " The other route may have a larger sum, which matters at a later monster."
	carriesSum   = "A recursion carries the sum so far. It returns the lowest sum on the best way from here to the princess. Its memo has one entry for {}."
	keepsOne     = "Fill a table from the first room. Where two routes meet, keep only the one with the {}."
)

// all is the table of methods. The last two are right, and are shown for comparison.
var all = sync.OnceValue(func() []Method {
	known := func(mistake, stableName, name, explanation string, versions ...Version) Method {
		return Method{Mistake: mistake, StableName: stableName, Name: name, Explanation: explanation, Versions: versions}
	}
	table := func(wall, exit, floor int) Version { return Backward{wall, exit, floor, NoWay} }
	wraps := func(otherExit int) Func {
		return func(d solver.Dungeon) int { answer, _ := Wrapping(d, otherExit); return answer }
	}
	keyCue := listing.Cue{Line: "key =", Through: "return"}
	return []Method{
		known("best-total", "Best total sum", "Largest total",
			"Your answers depend only on the largest sum of a route. But the knight must be alive in every room, not only at the end. "+
				"Fill the table backward, with max(1, …) in every entry.",
			// It keeps the dips too, so that Why backward can show where its route kills the knight.
			Table{Enter: keeping(AfterRoom, 1, bySum, bySmallDip).Enter, Result: endAlive}).shown("total", total, listing.Cue{Line: "return"},
			"Find the route with the {}. Start with just enough health to be alive at its end.", "largest sum"),
		known("min-path-sum", "Minimum path sum", "Minimum path sum",
			"Your answers come from the route with the smallest sum, as in Minimum Path Sum. Here that route hurts the knight most, "+
				"and its sum does not show how low his health falls."+fillBackward,
			leastSums(endAlive)),
		known("forward-richest", "Forward pair, richest route wins", "Forward, keep the larger sum",
			"Your answers match going forward and keeping the route with the larger sum. "+
				"That route can have a larger dip"+dipMeans+" than another."+fillBackward,
			append(KeepOne(AfterRoom, []Rank{bySum, bySmallDip}, []Rank{bySum}, []Rank{bySum, byLargeDip}),
				KeepOne(BeforeRoom, []Rank{bySum, bySmallDip})...)...).shown("richest", richest, listing.Cue{Line: "s2 > s", Through: "d = d2"},
			keepsOne, "larger sum"),
		known("forward-lowest-before", "Forward pair, lowest need wins, compared before the cell", "Forward, keep the smaller dip before the room",
			"Your answers match going forward from the neighbour with the smaller dip"+dipMeans+"."+droppedRoute+fillBackward,
			KeepOne(BeforeRoom, []Rank{bySmallDip}, []Rank{bySmallDip, bySum}, []Rank{bySmallDip, byLeastSum}, []Rank{byLow}, []Rank{byLow, bySum})...),
		known("forward-lowest-after", "Forward pair, lowest need wins, compared after the cell", "Forward, keep the smaller dip, whatever the sum",
			"Your answers match going forward and keeping the route with the smaller dip"+dipMeans+"."+droppedRoute+fillBackward,
			KeepOne(AfterRoom, []Rank{bySmallDip}, []Rank{bySmallDip, byLeastSum}, []Rank{byLow})...),
		known("forward-lowest-health", "Forward pair, lowest need wins, more health breaks ties", "Forward, keep the smaller dip",
			"Your answers match going forward and keeping the route with the smaller dip"+dipMeans+"."+droppedRoute+fillBackward,
			KeepOne(AfterRoom, []Rank{bySmallDip, bySum}, []Rank{byLow, bySum})...).shown("lowest", lowest, listing.Cue{Line: "d2 < d", Through: "d = d2"},
			keepsOne, "smaller dip"),
		known("two-tables", "Two independent forward tables", "Forward, two separate tables",
			"Your answers match one table for the largest sum and one for the smallest dip"+dipMeans+". "+
				"The two numbers can come from different routes, and then no route has both."+fillBackward,
			mixing(AfterRoom)).shown("tables", tables, listing.Cue{Line: "s2 > s", Through: "d = d2"},
			"Fill two tables from the first room. One keeps each room’s {}, and the other keeps its {}.", "largest sum", "smallest dip"),
		known("widest-path", "Best-sum table, then widest path over it", "A route through the table of largest sums",
			"Your answers match finding the largest sum up to each room, and then a route that avoids the low sums. "+
				"But a room’s largest sum can belong to a route that the knight does not walk."+fillBackward,
			mixing(BeforeRoom)),
		known("pruned-pairs", "Forward list of pairs, pruned too hard", "Forward, too many routes dropped",
			"Your answers match dropping a route when it gains less in sum than it loses in dip"+dipMeans+". "+
				"But even a small gain can matter at a later monster. Drop a route only if another is at least as good in both numbers.",
			prunedList(0), prunedList(1)),
		known("from-top-left", "Right recurrence, run from the top-left", "The right recurrence, from the wrong corner",
			"Your answers are right for a knight who walks from the princess to the first room. The order matters, "+
				"because a potion helps only against later monsters. Start the table at the princess, and return the top-left entry.",
			fromTopLeft()),
		known("potions-ignored", "Forward need only, potions ignored", "Potions ignored",
			"Your answers add up the damage on a route, and leave out the potions. But a potion helps against the monsters after it."+fillBackward,
			sums(1, func(up, left, room int) int { return min(up, left) + max(0, -room) }, bySum)),
		known("greedy", "Greedy larger neighbour", "Take the better neighbour",
			"Your answers match always stepping into the better of the next two rooms. A good room now can lead to worse rooms later."+fillBackward,
			greedyWalk(solver.Down), greedyWalk(solver.Right)).shown("greedy", greedy, listing.Cue{Line: ">= room"},
			"Always step into the next room with the {}. Then work out what that one route needs.", "larger number"),
		known("no-clamp", "No max(1, ...) clamp", "No max(1, …)",
			"Your answers match the right table without max(1, …). At a large potion the need falls to 0 or below, "+
				"as if a dead knight could be healed. Every need must be at least 1.",
			table(NoWay, 1, -NoWay)),
		known("zero-alive", "Zero counts as alive", "Zero counts as alive",
			"Your answer is always 1 too low. The knight dies when his health reaches 0. He must have at least 1 in every room.",
			table(NoWay, 0, 0)),
		known("clamp-zero", "Clamp to 0, exit value 1", "max(0, …) in place of max(1, …)",
			"Your answers match a table with max(0, …). That lets the knight reach a potion with 0 health, "+
				"but then he is already dead. Every need must be at least 1.",
			Func(func(d solver.Dungeon) int { return max(1, table(NoWay, 1, 0).Answer(d)) }), table(NoWay, 1, 0)),
		known("zero-answer", "Returns 0 when no damage is taken", "Returns 0 in place of 1",
			"Your answers are right, except that you return 0 where the answer is 1. The knight must start with at least 1 health, even if nothing hurts him.",
			Func(func(d solver.Dungeon) int { health := solver.Rolling(d); return health * min(1, health-1) })),
		known("border-one", "Whole border set to 1", "Whole border set to 1",
			"Your answers match a table with 1 all along its border. That lets the knight leave anywhere through the bottom or right wall. "+
				"Fill the border with infinity, and put 1 only in the two places next to the princess.",
			table(1, 1, 1)),
		known("border-zero", "Border left at 0", "Border left at 0",
			"Your answers match a table with 0 along its border. Then min always chooses a step through the wall. "+
				"Fill the border with infinity, and put 1 in the two places next to the princess.",
			table(0, 1, 1)),
		known(IntMaxOverflow, "INT_MAX overflow", "The largest int overflows",
			"The places beyond the walls hold the largest int. Subtracting a monster’s negative value from it overflows. "+
				"Take the min of the two neighbours first, and then subtract the room.",
			wraps(1), wraps(math.MaxInt32)),
		known("first-room", "First room not counted", "First room not counted",
			"Your answers are right for a dungeon whose first room is empty. But the first room changes the knight’s health like any other.",
			withoutRoom(func(solver.Dungeon) solver.Pos { return solver.Pos{} })),
		known("last-room", "Last room not counted", "Last room not counted",
			"Your answers are right for a dungeon whose last room is empty. But the princess’s room changes the knight’s health like any other.",
			withoutRoom(solver.Dungeon.Princess)),
		known("carry", "Carried health, memo keyed by cell only", "Carry health, memo by room",
			"Your answers match a recursion that carries the knight’s health, with a memo keyed by room only. "+
				"A second route reaches a room with different health, but gets the result that was stored for the first. "+
				"Remove the health argument, and return the room’s need: the least health to enter it with.",
			carriedMemos()...).shown("carry", carry, keyCue, carriesSum, "each room"),

		Method{Name: "Carry health, memo by both", Versions: []Version{Func(solver.Rolling)}}.shown("states", states, keyCue, carriesSum, "each room and sum"),
		Method{Name: "Compare: minimum path sum", Versions: []Version{leastSums(bySum)}}.shown("pathsum", pathSum, listing.Cue{Line: "min("},
			"Here is an easier problem on the same rooms: find the route with the {}. We fill its table forward, and then backward.", "least sum"),
	}
})
