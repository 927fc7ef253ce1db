package quiz

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/solver"
)

// MaxTableRooms is the largest table that a learner is asked to fill.
const MaxTableRooms = 400

// What has happened to a room. Saved progress holds these letters.
const (
	untried    = 'u'
	missed     = 'm' // answered wrongly, and still open
	rightFirst = 'r'
	rightLater = 'l'
	shown      = 's'

	filledRooms = string(rightFirst) + string(rightLater) + string(shown)
)

// A Table is the exercise of typing each room's need. Its score is the share of
// all rooms that were right at the first try.
type Table struct {
	try
	rooms      []byte      // what has happened to each, in the fill order
	firstWrong map[int]int // the first wrong need given for a room, by its index
	asked      int         // an index of rooms; len(rooms) once all are known
	digits     int
	feedback   prose.Note // on the latest action; without a heading, the prompt is shown
}

// NewTable refuses a dungeon of more than [MaxTableRooms] rooms, in words for the learner.
func NewTable(run trace.Run) (*Table, error) {
	if run.Fills() > MaxTableRooms {
		return nil, fmt.Errorf("this dungeon has %s, and a table to fill by hand can have %d: use a smaller one, such as 20 × 20 from Random, or write the recurrence instead",
			prose.Count(run.Fills(), "room"), MaxTableRooms)
	}
	run.Memory = trace.FullTable
	t := &Table{try: newTry("table", run), rooms: bytes.Repeat([]byte{untried}, run.Fills()), firstWrong: map[int]int{}}
	// Badges are sized for the largest need that these monsters could cause, because
	// the true width would show how many digits the answer has.
	t.questions, t.digits = run.Fills(), max(run.RoomDigits, len(strconv.Itoa(run.SafeHealth())))
	return t, nil
}

// Asked is the room whose need is wanted now, until the table is full.
func (t *Table) Asked() (solver.Pos, bool) { return t.run.Filling(t.asked + 1) }

// Counts is how many rooms were right at the first try, how many are filled,
// and how many there are.
func (t *Table) Counts() (right, filled, all int) {
	count := func(room byte) int { return bytes.Count(t.rooms, []byte{room}) }
	return count(rightFirst), count(rightFirst) + count(rightLater) + count(shown), len(t.rooms)
}

func (t *Table) index(p solver.Pos) int { return t.run.StepOf(p) - 1 }

// known reports whether the place shows its need. The border always does.
func (t *Table) known(p solver.Pos) bool {
	return !t.run.Dungeon().Contains(p) || strings.IndexByte(filledRooms, t.rooms[t.index(p)]) >= 0
}

// ready reports whether both places that the room at p reads are known.
func (t *Table) ready(p solver.Pos) bool {
	return t.known(p.Next(solver.Down)) && t.known(p.Next(solver.Right))
}

// firstOpen is the first room of the fill order that is not known. It is always ready.
func (t *Table) firstOpen() int {
	return len(t.rooms) - len(bytes.TrimLeft(t.rooms, filledRooms))
}

// Choose asks for the room at p instead, and reports whether it could. If not,
// the note says why.
func (t *Table) Choose(p solver.Pos) bool {
	switch {
	case t.Done() || !t.run.Dungeon().Contains(p):
		return false
	case t.known(p):
		t.feedback = note("Room "+p.String()+" is done", prose.Say("It needs {}.", prose.Strong.Of(t.run.Table.Need(p))), t.prompt())
		return false
	case !t.ready(p):
		t.feedback = note("Not yet", prose.Say("Room {} has to wait until the places below it and to its right are filled.", p), t.prompt())
		return false
	}
	t.asked, t.feedback = t.index(p), prose.Note{}
	return true
}

// Answer gives n as the need of the asked room, and reports whether it is
// right. After a wrong answer the same room is asked again.
func (t *Table) Answer(n int) bool {
	p, ok := t.Asked()
	if !ok {
		return false
	}
	fill := t.run.Fill(p)
	if n != fill.Need {
		if t.rooms[t.asked] == untried {
			t.firstWrong[t.asked] = n
		}
		t.rooms[t.asked] = missed
		t.feedback = note("Room "+p.String()+": not "+prose.Number(n), diagnose(fill, n), prose.Say("Try again, or choose Show me.")).In(prose.Monster)
		return false
	}
	if t.rooms[t.asked] == missed {
		t.fillAsked(rightLater)
	} else {
		t.fillAsked(rightFirst)
	}
	t.feedback = note("Correct", prose.Say("Room {} needs {}.", p, prose.Potion.Of(n)), t.prompt()).In(prose.Potion)
	if t.Done() {
		t.feedback = prose.Note{}
	}
	return true
}

// ShowMe fills the asked room, which scores nothing, and explains it.
func (t *Table) ShowMe() {
	p, ok := t.Asked()
	if !ok {
		return
	}
	t.fillAsked(shown)
	t.feedback = t.run.Explain(p)
	t.feedback.Heading += " needs " + prose.Number(t.run.Table.Need(p))
	if next, ok := t.Asked(); ok {
		t.feedback.Body = append(t.feedback.Body, prose.Say("Next is room {}.", prose.Here.Of(next)))
	} else {
		t.feedback.Body = append(t.feedback.Body, t.result())
	}
}

func (t *Table) fillAsked(how byte) {
	t.rooms[t.asked] = how
	t.asked = t.firstOpen()
	right, _, _ := t.Counts()
	t.best = max(t.best, right)
}

// Replies is the first answer for each room, and the rooms that were shown. It
// lacks the wrong answers from before a Restore.
func (t *Table) Replies() []Reply {
	var replies []Reply
	for i, room := range t.rooms {
		p, _ := t.run.Filling(i + 1)
		n, given := t.firstWrong[i]
		if room == rightFirst {
			n, given = t.run.Table.Need(p), true
		}
		if given {
			replies = append(replies, Reply{i, strconv.Itoa(n), roomDiagnosis(t.run.Fill(p), n)})
		}
		if room == shown {
			replies = append(replies, Reply{Question: i, Diagnosis: Shown})
		}
	}
	return replies
}

// Hint opens the next hint. After the last it gives the rule and works it on
// the asked room, as ShowMe does.
func (t *Table) Hint() {
	if t.hints == HintCount {
		t.ShowMe()
	}
	t.try.Hint()
}

// Hints is those opened so far.
func (t *Table) Hints() []prose.Text {
	return methodHints(prose.Say("A room’s need is {}. A wall needs ∞, and the places past the princess need 1.",
		prose.Code.Of(solution[Formula])))[:t.hints]
}

// Done reports whether the table is full.
func (t *Table) Done() bool { return t.asked == len(t.rooms) }

// Score is the share of all rooms that were right at the first try.
func (t *Table) Score() float64 {
	right, _, all := t.Counts()
	return float64(right) / float64(all)
}

// Note is the question, the feedback on the latest action, or the result.
func (t *Table) Note() prose.Note {
	if t.feedback.Heading != "" {
		return t.feedback
	}
	if p, ok := t.Asked(); ok {
		return note("Room "+p.String(),
			prose.Say("What is the least health with which the knight can walk into {} and still reach the princess alive?", prose.Here.Of("this room")),
			prose.Say("He moves only {} or {}. Each room adds its value to his health, and at 0 he is dead.", prose.Way(solver.Right), prose.Way(solver.Down)))
	}
	return note("The table is full",
		prose.Say("The first room needs {}, so that is the least starting health.", prose.Strong.Of(t.run.Table.Health())), t.result()).In(prose.Potion)
}

func (t *Table) prompt() prose.Text {
	p, _ := t.Asked()
	return prose.Say("What does room {} need?", prose.Here.Of(p))
}

func (t *Table) result() prose.Text {
	right, _, all := t.Counts()
	return prose.Say("You had {} of {} right at the first try.", prose.Strong.Of(right), prose.Count(all, "room"))
}

// Scene is the rooms filled so far and the room asked. A full table shows its
// route, and marks the rooms that scored nothing.
func (t Table) Scene() board.Scene {
	t.rooms = slices.Clone(t.rooms) // so that a later answer cannot change this scene
	d := t.run.Dungeon()
	asked, asking := t.Asked()
	scene := question.Needs(d, t.run.Table.Need, t.known)
	scene.Digits, scene.Focus, scene.Front.Done, scene.Legend = t.digits, asked, t.firstOpen(), t.run.Scene(0).Legend
	if !asking {
		scene.Route = board.PathOf(t.run.Route)
		scene.Legend = "Yellow frames: a best route."
		if t.Score() < 1 {
			scene.Legend += " Red: not right at the first try."
		}
	}
	return scene.With(func(p solver.Pos, mark *board.Mark) {
		if d.Contains(p) && t.known(p) && p != d.Princess() {
			mark.Arrow = t.run.Table.Move(p)
		}
		if asking && p == asked {
			mark.Says = "asked now"
		}
		if asking {
			*mark = trace.MarkReads(*mark, p, asked, 0) // neither is chosen, so the board does not show which is cheaper
		} else if d.Contains(p) && t.rooms[t.index(p)] != rightFirst {
			mark.Tone, mark.Says = prose.Monster, mark.Says+", not right at the first try"
		}
	})
}
