// Package lesson is the pages of Learn. Each opens with a question, and then has a
// short text, a live board and one thing to try.
package lesson

import (
	"slices"
	"sync"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/generate"
	"dungeongame/solver"
)

// A Page is one page of Learn.
type Page struct {
	// Number is the page's name in links. It never changes, so it need not be the page's position.
	Number   int
	Title    string
	FollowUp string // what an interviewer asks; "" unless the page is a follow-up
	Question func() *question.Question
	Says     []prose.Text
	Try      prose.Text
	SeeWhy   bool // the page points to the comparison with minimum path sum

	// Rooms is the page's own dungeon; nil means a copy of the learner's.
	Rooms [][]int
	// Show is what the board plays. It is nil on the page where the learner moves the knight.
	Show func(Input) board.Show
	// Cost is the time and memory of the page's code; nil if the page has no code.
	Cost func(trace.Run) prose.Text
}

// Input is all that a page's show depends on.
type Input struct {
	Run trace.Run
	Cap int // the most health that the knight can have; 0 until the learner chooses
}

// A Listed show has code that follows its steps.
type Listed interface {
	// Code is the listing at this step. pointed is the room that the note is about instead, or nil.
	Code(step int, pointed *solver.Pos) listing.Code
}

// The numbers of the pages that a view or a panel leads to, or treats specially.
const (
	RulesPage      = 1
	MemoPage       = 4
	NeedPage       = 5
	RecurrencePage = 6
	CapPage        = 12
	EndingsPage    = 15
)

// The rooms that a page shares with its question.
var (
	oneMonster  = [][]int{{-5}}
	corridor    = [][]int{{2, -7, 3, 8}}
	cappedRooms = [][]int{{-1, 20, -14, -2}, {-2, -11, 8, -9}, {1, -2, -2, -1}}
)

// IndexOf is the position in Pages of the page with this number. As in every
// release, 0 means the first page and a number that is too large means the last.
func IndexOf(number int) int {
	if number > len(Pages()) {
		return len(Pages()) - 1
	}
	return max(0, slices.IndexFunc(Pages(), func(p Page) bool { return p.Number == number }))
}

// HowToWalk is the note of the first page, until the knight starts.
func HowToWalk() prose.Note {
	return prose.Note{Heading: "Your turn", Body: []prose.Text{
		prose.Say("Type a starting health under the board and press Start. Then click a room, or use the arrow keys, to go {} or {}.",
			prose.Way(solver.Right), prose.Way(solver.Down)),
	}}
}

func term(text string) prose.Span { return prose.Strong.Of(text) }

// cost writes a time, a memory and a remark.
func cost(time, memory string, remark prose.Text) prose.Text {
	return prose.Say("Time {}, extra memory {}. {}", term(time), term(memory), remark)
}

// fixed is a cost that says nothing of the dungeon on the board.
func fixed(text prose.Text) func(trace.Run) prose.Text {
	return func(trace.Run) prose.Text { return text }
}

// Pages is the pages in the order in which they are shown.
var Pages = sync.OnceValue(func() []Page {
	return []Page{
		// From the rules to trying every route.
		{
			Number: RulesPage, Title: "The rules", Question: whereHeDies,
			Says: []prose.Text{
				prose.Say("The knight moves {} or {} to the princess. {} take health and {} give health, in the first and last rooms too.",
					prose.Way(solver.Right), prose.Way(solver.Down), prose.Monster.Of("Monsters"), prose.Potion.Of("potions")),
				prose.Say("At {} health or less he dies. What is the least health he can start with?", prose.Strong.Of(0)),
			},
			Try: prose.Say("Walk him to the princess. Then try again with less health."),
		},
		{
			Number: 2, Title: "One room", Question: oneRoomNeeds, Rooms: oneMonster, Show: alongRoute,
			Says: []prose.Text{
				prose.Say("To survive a monster, he needs 1 more than the monster takes."),
				prose.Say("Even with a large potion he needs 1, because he must be alive when he enters the room."),
			},
			Try: prose.Say("Click the room and type −20, a stronger monster. Then type 100, a potion."),
		},
		{
			Number: 3, Title: "One corridor", Question: corridorNeeds, Rooms: corridor, Show: alongRoute,
			Says: []prose.Text{
				prose.Say("Add up the rooms as he walks. His {} is how far that sum has ever fallen below 0.", term("dip")),
				prose.Say("A route needs its dip plus 1. A potion after the lowest point does not help."),
			},
			Try: prose.Say("Make the last potion 100: the answer stays the same. Then make the first one 5."),
		},
		{
			Number: 13, Title: "Too many routes", Question: howManyRoutes, Show: tryRoutes,
			Says: []prose.Text{
				prose.Say("Trying every route gives the right answer, but the routes multiply. A 10 × 10 dungeon has {}, and a 200 × 200 one has {}.",
					recursion.Routes(10, 10), recursion.Routes(200, 200)),
				prose.Say("We need a way to forget most routes early."),
			},
			Try: prose.Say("Press Play to try the routes one by one."),
		},

		// The natural idea, and why no form of it can work.
		{
			Number: 14, Title: "Try going forward", Question: whichIsKept, Rooms: wrong.Example().Grid(),
			Show: func(in Input) board.Show { return wrong.Lowest().Try(in.Run) },
			Says: []prose.Text{
				prose.Say("Go from the first room to the last. In each, keep only the route that needs least so far. That is fast."),
				prose.Say("But does it always keep the right one?"),
			},
			Try: prose.Say("Step forward, and watch what happens in room (1, 2)."),
		},
		{
			Number: EndingsPage, Title: "The last room decides", Question: whichEnding, Rooms: wrong.Example().Grid(),
			Show: compareEndings,
			Says: []prose.Text{
				prose.Say("These two dungeons differ only in the last room, yet each needs a different way into room (1, 2)."),
				prose.Say("Going forward, we must choose before we see that room. So {} that keeps one route can be right.", term("no rule")),
			},
			Try: prose.Say("Switch between the two dungeons."),
		},

		// Working backward.
		{
			Number: NeedPage, Title: "What a room needs", Question: whatToStore, Show: startAnywhere,
			Says: []prose.Text{
				prose.Say("A room’s {} is the least health with which he can enter that room and still rescue the princess.", term("need")),
				prose.Say("It depends only on this room and the rooms ahead, so it is a {}. The first room’s need is the answer.", term("subproblem")),
			},
			Try: prose.Say("Point at a room to start him there. Then click a room and type another number."),
		},
		{
			Number: RecurrencePage, Title: "The recurrence", Question: assemble, Show: solving(algorithm.Table),
			Says: []prose.Text{
				prose.Say("{} = max(1, min({}, {}) − room)", term("need"), prose.Way(solver.Down), prose.Way(solver.Right)),
				prose.Say("This is the {}. It builds the best answer from the best answers to subproblems, which is called {}.",
					term("recurrence"), term("optimal substructure")),
			},
			Try: prose.Say("Work out the next room’s need yourself. Then take one step to check it."),
		},
		{
			Number: 16, Title: "The order", Question: readyRooms, Show: allReady,
			Says: []prose.Text{
				prose.Say("A room can be filled once the places below it and to its right are known. So the work must start at the princess and go {}.", term("backward")),
				prose.Say("Any such order works: by rows, by columns, or as here."),
			},
			Try: prose.Say("Press Play. Each step fills every room that is ready."),
		},

		// The four programs that compute the recurrence, from the slowest to the smallest.
		{
			Number: 9, Title: "Plain recursion", Question: plainCalls, Show: solving(algorithm.Recursion),
			Says: []prose.Text{
				prose.Say("Write the recurrence as a function that calls itself. Many routes lead to the same room, so it solves that room many times. These are {}.",
					term("overlapping subproblems")),
			},
			Try:  prose.Say("Press Play. Then point at a room to see its repeats in the call tree."),
			Cost: fixed(cost("exponential", "O(m + n)", prose.Say("At 200 × 200 it makes {}.", recursion.PlainCalls(200, 200).Of("call")))),
		},
		{
			Number: MemoPage, Title: "Recursion with a memo", Question: memoCalls, Show: solving(algorithm.Memo),
			Says: []prose.Text{
				prose.Say("A room’s need does not depend on the route to it. So solve each room once, store the result, and reuse it. This is {}.",
					term("memoisation")),
			},
			Try:  prose.Say("Press Play. The faint dots are calls that are never made."),
			Cost: fixed(cost("O(m·n)", "O(m·n)", prose.Say("At 200 × 200 it makes {}.", recursion.MemoCalls(200, 200).Of("call")))),
		},
		{
			Number: 7, Title: "The table and the route", Question: tableError, Show: solving(algorithm.Table), SeeWhy: true,
			Says: []prose.Text{
				prose.Say("Two loops can fill the same {} without recursion. They go backward, so each room’s two neighbours are filled before it.",
					term("table")),
			},
			Try: prose.Say("Press Play. When the table is full, he always moves to the smaller need."),
			Cost: func(r trace.Run) prose.Text {
				return cost("O(m·n)", "O(m·n)", prose.Say("Here the table has {}.", prose.Count((r.Dungeon().Rows()+1)*(r.Dungeon().Cols()+1), "number")))
			},
		},
		{
			Number: 8, Title: "One row of memory", Question: readAgain, Show: solving(algorithm.OneRow),
			Says: []prose.Text{
				prose.Say("A room reads only its own row and the row below. So {} is enough, and each row overwrites it. The answer is kept, but the route is lost.",
					term("one array")),
			},
			Try:  prose.Say("Step forward, and watch each new need replace an old one."),
			Cost: fixed(cost("O(m·n)", "O(n)", prose.Say("Keeping a column when that is shorter gives O(min(m, n))."))),
		},

		// What an interviewer asks next.
		{
			Number: 10, Title: "Print the route", FollowUp: "Follow-up: can you print the route?", Question: bestRoute,
			Show: func(in Input) board.Show { return printedRoute{in.Run} },
			Says: []prose.Text{
				prose.Say("Keep the whole table. Start in the first room, and always move to the neighbour with the smaller need."),
			},
			Try: prose.Say("Press Play. Then put a strong monster on the route."),
			Cost: func(r trace.Run) prose.Text {
				return cost("O(m·n)", "O(m·n)", prose.Say("Finding the route adds only m + n − 2 moves: {} here.", len(r.Route)-1))
			},
		},
		{
			Number: 11, Title: "O(1) extra memory", FollowUp: "Follow-up: can you use O(1) memory?", Question: overwritten,
			Show: func(in Input) board.Show { return inPlace{in.Run} },
			Says: []prose.Text{
				prose.Say("Yes, if you may change the input. Each room’s value is read only once, so write the room’s need over it."),
			},
			Try:  prose.Say("Press Play, and watch the dungeon become the table."),
			Cost: fixed(cost("O(m·n)", "O(1)", prose.Say("The input is destroyed, so ask the interviewer first."))),
		},
		{
			Number: CapPage, Title: "A cap on health", FollowUp: "Follow-up: what if health has a cap?",
			Rooms: cappedRooms, Question: impossibleRooms,
			Show: func(in Input) board.Show { return newCapped(in.Run, in.Cap) },
			Says: []prose.Text{
				prose.Say("He can never have more health than the cap. So a room that needs more is {}: its need becomes ∞, like a wall.", term("impossible")),
			},
			Try:  prose.Say("Lower the cap, and watch the route and the answer change."),
			Cost: fixed(cost("O(m·n)", "O(m·n)", prose.Say("The cap adds one comparison for each room."))),
		},

		// Summing up.
		{
			Number: 17, Title: "Why it is correct", Question: whatChanges, Rooms: generate.Classic().Grid(), Show: proof,
			Says: []prose.Text{prose.Say("A need depends only on the rooms nearer to the princess. So we can prove the recurrence one room at a time, starting from hers.")},
			Try:  prose.Say("Step forward to see each sentence on the board."),
		},
		{
			Number: 18, Title: "In an interview", Question: breakGreedy, Rooms: generate.Classic().Grid(), Show: interview,
			Says: []prose.Text{prose.Say("Before you write code, explain the idea in five steps: why not forward, the subproblem, the recurrence, the base case and order, and the cost.")},
			Try:  prose.Say("Say it aloud without looking. Then write it in My code."),
		},
	}
})
