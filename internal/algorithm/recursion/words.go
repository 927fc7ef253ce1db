package recursion

import (
	"strconv"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Note explains this step.
func (r Run) Note(step int) prose.Note {
	e := r.At(step)
	switch {
	case e.Kind == Start:
		return r.introduction()
	case step >= r.Steps() && !r.Finishes():
		return prose.Note{Heading: "The timeline ends here", Body: []prose.Text{
			prose.Say("Plain recursion has made {} and has no answer yet. It would take {}.",
				prose.Count(r.callsMade(step), "call"), prose.Strong.Of(r.Calls().Of("call"))),
			prose.Say("With a memo it takes {}.", MemoCalls(r.size()).Of("call")),
		}}
	case e.Kind == Call:
		return r.callNote(e)
	case e.Kind == Hit:
		return r.hitNote(e.Stack.Top())
	}
	return r.returnNote(e)
}

func callName(p solver.Pos) string { return "need" + p.String() }

func timesWords(c Count) string {
	switch c.Exact {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return c.Of("time")
}

// Cost is the work of the whole run: "19 calls for 9 rooms".
func (r Run) Cost() string {
	return r.Calls().Of("call") + " for " + prose.Count(r.table.Fills(), "room")
}

func (r Run) introduction() prose.Note {
	if r.memo {
		return prose.Note{Heading: "Recursion with a memo", Body: []prose.Text{
			prose.Say("Each room’s need is stored in a memo when it is first solved. A later call finds it there and returns at once: a {}.", prose.Strong.Of("hit")),
			prose.Say("That makes {}. Plain recursion makes {}.", prose.Strong.Of(r.Cost()), PlainCalls(r.size())),
		}}
	}
	return prose.Note{Heading: "Plain recursion", Body: []prose.Text{
		prose.Say("{} is the least health to walk into a room and finish. It calls itself {}, then {}.",
			prose.Code.Of("need(i, j)"), prose.Way(solver.Down), prose.Way(solver.Right)),
		prose.Say("It remembers nothing, so it takes {}.", prose.Strong.Of(r.Cost())),
	}}
}

func (r Run) callNote(e Event) prose.Note {
	p := e.Stack.Top()
	var known prose.Text
	switch times := r.timesSolved(e, p); {
	case r.memo:
		known = prose.Say("Room {} is not in the memo, so it must be solved.", p)
	case times == 0:
		known = prose.Say("Room {} is called for the first time.", p)
	default:
		known = prose.Say("Room {} has been solved {} already. The result was not kept, so the work starts again.",
			p, prose.Strong.Of(timesWords(Exactly(int64(times)))))
	}
	next, way := prose.Say("It first asks for the need of the room below, so it calls {}.", prose.Way(solver.Down)), solver.Down
	if !r.Dungeon().Contains(p.Next(solver.Down)) {
		next, way = prose.Say("Below it is a wall, so it calls only {}.", prose.Way(solver.Right)), solver.Right
	}
	return prose.Note{
		Heading: "Call: room " + p.String(),
		Body:    []prose.Text{known, next},
		Formula: prose.Say("{} waits for {}", callName(p), prose.Way(way).Tone.Of(callName(p.Next(way)))),
	}
}

func (r Run) hitNote(p solver.Pos) prose.Note {
	need := r.table.Table.Need(p)
	rows, cols := r.size()
	saved := prose.Say("Plain recursion would solve this room again.")
	if calls := PlainCalls(rows-p.Row, cols-p.Col); calls.Exact != 1 {
		if calls.Exact > 0 {
			calls = Exactly(calls.Exact - 1) // this call is made either way
		}
		saved = prose.Say("Plain recursion would solve it again, with {}.", prose.Strong.Of(calls.Of("more call")))
	}
	return prose.Note{
		Heading: "Hit: room " + p.String(),
		Body:    []prose.Text{prose.Say("This room is in the memo, so the call returns {} at once.", prose.Strong.Of(need)), saved},
		Formula: prose.Say("memo[{}][{}] = {}", p.Row, p.Col, prose.Here.Of(need)),
	}
}

func (r Run) returnNote(e Event) prose.Note {
	p := e.Stack.Top()
	note := r.table.Explain(p)
	note.Heading = "Return: room " + p.String()
	if e.Kind == Base {
		note.Heading = "Base case: room " + p.String()
		note.Body[0] = prose.Say("No call is made. After this room he only has to be alive, so down and right both count as {}.", prose.Strong.Of(1))
	}
	if times := r.timesSolved(e, p); times > 1 {
		note.Heading += ", solved " + timesWords(Exactly(int64(times)))
	} else if r.memo {
		note.Heading += ", stored"
	}
	return note
}

// roomNote says how often the room at p is called and solved.
func (r Run) roomNote(e Event, p solver.Pos) prose.Note {
	ways, times := Routes(p.Row+1, p.Col+1), r.timesSolved(e, p)
	calls := prose.Say("Plain recursion solves this room {}: once for each way into it.", prose.Strong.Of(timesWords(ways)))
	switch {
	case ways.Exact == 1:
		calls = prose.Say("Only one way leads into this room, so it is called and solved {}.", prose.Strong.Of("once"))
	case r.memo:
		calls = prose.Say("This room is called twice but solved {}: the second call is a hit. Plain recursion solves it {}.",
			prose.Strong.Of("once"), timesWords(ways))
	}
	soFar, need := prose.Say("It has not been solved yet."), prose.Strong.Of(r.table.Table.Need(p))
	if times == 1 {
		soFar = prose.Say("It has been solved once, and its need is {}.", need)
	} else if times > 1 {
		soFar = prose.Say("It has been solved {}, and its need was {} each time.", timesWords(Exactly(int64(times))), need)
	}
	return prose.Note{Heading: "Room " + p.String(), Body: []prose.Text{calls, soFar}}
}

// Summary is the line under the answer: the work done by this step.
func (r Run) Summary(step int) prose.Text {
	e := r.At(step)
	if e.Kind == Start {
		if !r.Finishes() {
			return prose.Say("The timeline ends before the answer.")
		}
		return prose.Say("Known once the first call returns.")
	}
	work := prose.Count(r.callsMade(step), "call")
	if r.memo {
		work += ", with " + prose.Count(r.hits(e), "hit")
	}
	if _, done := r.Answer(step); done {
		return prose.Say("It took {}.", work)
	}
	return prose.Say("{} so far.", work)
}

// shortName is a room's label in the tree: "1,2".
func shortName(p solver.Pos) string { return strconv.Itoa(p.Row) + "," + strconv.Itoa(p.Col) }
