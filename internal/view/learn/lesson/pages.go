// Package lesson is the walkthrough: eight short pages, each with a live board
// and one thing to try. Every number in it is worked out from the dungeon shown.
package lesson

import (
	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// A Page is one page of the walkthrough.
type Page struct {
	Title string
	// Rooms is the page's own dungeon; nil means a copy of the learner's.
	Rooms [][]int
	// Walk hands the knight to the learner, in place of a show.
	Walk bool
	// Show is what the board plays; nil means the backward fill itself.
	Show   func(trace.Run) board.Show
	Memory trace.Memory
	// Opens is the step the page opens at; nil means 0.
	Opens func(trace.Run) int
	Says  func(trace.Run) []prose.Text
	Try   prose.Text
}

var (
	down, right = prose.Way(solver.Down), prose.Way(solver.Right)
	need        = prose.Strong.Of("need")
)

func firstFill(trace.Run) int { return 1 }

// HowToWalk is the note of a page with a walk, until the knight sets out.
var HowToWalk = prose.Note{Heading: "Your turn", Body: []prose.Text{
	prose.Say("Type a starting health under the board and press Start. Then click a room, or use the arrow keys, to go {} or {}.", right, down),
}}

// Pages is the walkthrough in order. Links name a page by its number, so the
// order stays.
var Pages = []Page{
	{
		Title: "The rules", Walk: true,
		Says: func(trace.Run) []prose.Text {
			return []prose.Text{
				prose.Say("The knight moves {} or {} to the princess. {} take health and {} give it, in the first and last rooms too.",
					right, down, prose.Monster.Of("Monsters"), prose.Potion.Of("potions")),
				prose.Say("At {} he is dead. What is the least he can start with?", prose.Strong.Of(0)),
			}
		},
		Try: prose.Say("Give him some health and walk him. Could less have done?"),
	},
	{
		Title: "One room", Rooms: [][]int{{-5}}, Show: alongRoute,
		Says: func(trace.Run) []prose.Text {
			return []prose.Text{
				prose.Say("Start as small as can be. To survive a monster, he needs 1 more than it takes."),
				prose.Say("A potion cannot bring that below 1, however large: he must be alive to drink it."),
			}
		},
		Try: prose.Say("Click the room and type a bigger monster, such as −20. Then a potion, such as 100."),
	},
	{
		Title: "One corridor", Rooms: [][]int{{2, -7, 3, 8}}, Show: alongRoute,
		Says: func(trace.Run) []prose.Text {
			return []prose.Text{
				prose.Say("With one route there is nothing to choose. Add up the rooms as he passes them."),
				prose.Say("The total does not matter. The {} does: a potion after it comes too late.", prose.Strong.Of("worst dip")),
			}
		},
		Try: prose.Say("Make the last potion huge: nothing changes. Now raise the first one."),
	},
	{
		Title: "Why not try every route?", Show: onDemand,
		Says: func(r trace.Run) []prose.Text {
			d := r.Dungeon()
			return []prose.Text{
				prose.Say("This dungeon has {}. One of 200 × 200 has {}.",
					prose.Strong.Of(countRoutes(d.Rows(), d.Cols())), countRoutes(200, 200)),
				prose.Say("But routes share rooms, and the best way on from a room is the same for all of them. So ask each room once how much he needs from there, and remember: that is {}.",
					prose.Strong.Of("memoised recursion")),
			}
		},
		Try: prose.Say("Press Play, and watch a table fill on demand."),
	},
	{
		Title: "What a room needs", Show: func(r trace.Run) board.Show { return fromAnywhere{r} },
		Says: func(trace.Run) []prose.Text {
			return []prose.Text{
				prose.Say("Each room remembers one number, its {}: the least health he can walk in with and still reach the princess.", need),
				prose.Say("It depends only on the rooms ahead, never on how he came. The first room’s need is the answer."),
			}
		},
		Try: prose.Say("Point at a room to start him there. Change a room: only needs above and left of it can move."),
	},
	{
		Title: "The recurrence", Opens: firstFill,
		Says: func(trace.Run) []prose.Text {
			return []prose.Text{
				prose.Say("{} = max(1, min({}, {}) − room)", need, down, right),
				prose.Say("Take the cheaper way out and allow for this room. The {} keeps him alive. Walls need ∞, so he never picks one; past the princess he needs just 1.",
					prose.Strong.Of("clamp to 1")),
			}
		},
		Try: prose.Say("Work out the next room in your head, then step to check."),
	},
	{
		Title: "The table and the route", Opens: trace.Run.Fills,
		Says: func(r trace.Run) []prose.Text {
			return []prose.Text{
				prose.Say("Fill from the princess back, so that both neighbours are always ready. The first room then holds the answer: {}.",
					prose.Strong.Of(r.Table.Health())),
				prose.Say("For the route, start there and always step to the smaller need."),
			}
		},
		Try: prose.Say("Press Play to walk it. Then put a big monster on the route and watch it move."),
	},
	{
		Title: "One row of memory", Memory: trace.OneRow, Opens: firstFill,
		Says: func(r trace.Run) []prose.Text {
			return []prose.Text{
				prose.Say("A room reads only its own row and the one below, so one array, overwritten in place, is enough. Only the route is lost."),
				prose.Say("Time stays {}: {}. Space falls from O(m·n) to one row, or to one column if that is shorter: {}.",
					prose.Strong.Of("O(m·n)"), prose.Count(r.Fills(), "step"),
					prose.Strong.Of("O(min(m, n))")),
			}
		},
		Try: prose.Say("Step through, and watch each slot give up the need below it."),
	},
}
