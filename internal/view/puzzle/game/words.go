package game

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/puzzles"
	"dungeongame/solver"
)

// Words are what the page says: a heading, a short line under it, and a sentence.
type Words struct{ Heading, Line, Sentence prose.Text }

// Words says how the round stands. A level has its own sentences for before and after a win.
func (r *Round) Words(level puzzles.Level) Words {
	if r.Finished() {
		return r.verdict(level)
	}
	words := Words{
		Heading:  prose.Say("Reach the princess"),
		Line:     prose.Say("Drag right and down. At 0 health he dies."),
		Sentence: prose.Say("Monsters take health and potions add it. Which route lets him start with the {}?", prose.Strong.Of("least health")),
	}
	switch {
	case r.refused:
		words.Line = prose.Say("{}", prose.Strong.Of("He moves only right or down, room by room."))
	case r.Dungeon().Princess() == r.Head():
		words.Line = prose.Say("She is in the first room. Choose it.")
	case r.Solved:
		words.Line = prose.Say("You solved this {}.", r.effort())
	}
	if r.hint != nil {
		words.Sentence = r.explain(*r.hint)
	} else if level.Ask != "" {
		words.Sentence = prose.Say("{}", level.Ask)
	}
	return words
}

func (r *Round) verdict(level puzzles.Level) Words {
	words := Words{Heading: prose.Say("This route needs {}", prose.Here.Of(r.Need())), Line: prose.Say("Another route needs less.")}
	deciding := r.deciding()
	if !r.Best() {
		reason := prose.Say("the marked {} he is {} below his starting health.",
			prose.Monster.Of(r.Dungeon().Room(r.route[deciding])), prose.Strong.Of(r.Need()-1))
		words.Sentence = prose.Say("After {}", reason)
		if len(r.ideas) > 0 {
			named := max(0, slices.Index(r.ideas, puzzles.Idea(level.Defeats-1))) // the one that the level is about, if the player used it
			words.Sentence = prose.Say("{}, but after {}", followed[r.ideas[named]], reason)
		}
		if r.hasWrongNote() {
			words.Line = prose.Say("{} {}", words.Line, prose.Strong.Of("A note is wrong."))
		}
		return words
	}
	words.Line = prose.Say("{} Solved {}.", prose.Potion.Of("The least!"), r.effort())
	switch {
	case level.Learn != "":
		words.Sentence = prose.Say("{}", level.Learn)
	case deciding < 0:
		words.Sentence = prose.Say("His health never falls below its start, so 1 is enough.")
	case r.onlyBestOfSeveral():
		words.Sentence = prose.Say("With {} health he dies on every other route. On this one he is down to 1 in the marked room.", prose.Strong.Of(r.Need()))
	default:
		words.Sentence = prose.Say("He is down to 1 in the marked room. With less than {}, he dies on every route.", prose.Strong.Of(r.Need()))
	}
	return words
}

func (r *Round) onlyBestOfSeveral() bool {
	d := r.Dungeon()
	return min(d.Rows(), d.Cols()) > 1 && puzzles.Reviewable(d) && len(puzzles.BestRoutes(r.table, 2)) == 1
}

var followed = [...]string{
	puzzles.BetterNeighbour: "You always took the better next room",
	puzzles.LargestTotal:    "No route has a larger total",
	puzzles.WeakestMonster:  "You avoided the worst monster",
	puzzles.SmallestDip:     "You kept the smallest dip so far",
}

// ideasBehind is the simple ideas of which that can truly be said.
func ideasBehind(d solver.Dungeon, route board.Path) []puzzles.Idea {
	return slices.DeleteFunc(slices.Clone(puzzles.Ideas), func(idea puzzles.Idea) bool {
		return !idea.Gives(d, route) || idea == puzzles.WeakestMonster && !avoidsWorstRoom(d, route)
	})
}

func avoidsWorstRoom(d solver.Dungeon, route board.Path) bool {
	worst := slices.Min(slices.Concat(d.Grid()...))
	return !slices.ContainsFunc(route, func(p solver.Pos) bool { return d.Room(p) == worst })
}

// Question is the sentence for the room that the pencil is on.
func (r *Round) Question(at solver.Pos) prose.Text {
	switch {
	case r.hint != nil && r.hint.at == at:
		return r.explain(*r.hint)
	case at == r.Dungeon().Princess():
		return prose.Say("What is the least health with which he can enter this room and still have 1 after it?")
	case at == solver.Pos{} && r.FirstOpen() == at && r.Notes[at] > 0:
		return prose.Say("Every room has a note. Press Done, and always step into the room that needs less.")
	}
	return prose.Say("What is the least health with which he can enter this room and go on to the princess?")
}

// explain works out the need that a hint gave.
func (r *Round) explain(h hint) prose.Text {
	d, need := r.Dungeon(), r.table.Need(h.at)
	if h.replaced == need {
		return prose.Say("Every note is right. From the knight, always step into the room that needs less.")
	}
	after, onward := 1, prose.Say("After the princess’s room he must still have 1.")
	if h.at != d.Princess() {
		move := r.table.Move(h.at)
		after = r.table.Need(h.at.Next(move))
		onward = prose.Say("He can only go {}, which needs {}.", prose.Way(move), prose.Way(move).Tone.Of(after))
	}
	if down, right := h.at.Next(solver.Down), h.at.Next(solver.Right); d.Contains(down) && d.Contains(right) {
		onward = prose.Say("The next rooms need {} and {}, so {} is enough after this one.", prose.Down.Of(r.table.Need(down)), prose.Right.Of(r.table.Need(right)), after)
	}
	result := prose.Say("{}", prose.Strong.Of(need))
	if h.replaced != 0 {
		result = prose.Say("{}, not {}", result, h.replaced)
	}
	switch room := d.Room(h.at); {
	case room < 0:
		return prose.Say("{} The monster takes {}, so here he needs {}.", onward, prose.Monster.Of(-room), result)
	case room == 0:
		return prose.Say("{} The room is empty, so here he needs {}.", onward, result)
	case room >= after:
		return prose.Say("{} The potion covers that, but he must enter alive: {}.", onward, result)
	default:
		return prose.Say("{} The potion gives {}, so here he needs {}.", onward, prose.Potion.Of(room), result)
	}
}
