package puzzle

import (
	"time"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/view/puzzle/game"
	"dungeongame/solver"
)

// The knight walks a finished route at this pace, or faster if the whole walk would take too long.
const (
	walkPace    = 170 * time.Millisecond
	longestWalk = 1300 * time.Millisecond
)

// Play is the game: the open puzzle, and what the pointer and the keys do to it.
type Play struct {
	Choice
	*game.Round
	Pencil bool // the pointer and the keys write notes, and do not draw
	// Still reports whether the reader has asked for less motion. It may be nil.
	Still func() bool

	c      *view.Context
	sheet  *edit.Sheet
	key    string           // of the puzzle's stored progress
	more   []solver.Dungeon // the puzzles that follow the learner's own dungeon
	sent   bool             // that dungeon came as a link to a puzzle
	typing *solver.Pos      // the room whose note the next digit is added to
	began  time.Time        // of the knight's walk
	walked int              // the moves of it that he has made
}

func (p *Play) open(g link.Game, index int) {
	p.Choice = p.choice(g, index)
	p.sheet = p.c.Own
	if g != (link.Game{}) || index > 0 {
		p.sheet = edit.NewSheet(p.rooms, "")
	}
	p.key, p.Pencil = p.progressKey(p.Game, index), false
	p.Round = game.New(p.c.Solve(p.sheet).Table, p.stored(p.key))
	for _, move := range p.c.Tab.Get(p.routeKey()) {
		p.Move(solver.Move(move))
	}
	p.point(p.Head())
}

// routeKey is where the tab keeps a route that is not finished, so that a reload does not lose it.
func (p *Play) routeKey() string { return p.key + " route" }

func (p *Play) content() view.Content {
	if p.Game == (link.Game{}) {
		p.Choice = p.choice(p.Game, p.Index) // its title can change during play
	}
	scene := p.Drawing()
	switch {
	case p.Pencil:
		scene = p.Noting(p.cursor())
	case p.Finished():
		scene = p.Round.Walking(p.walked)
	}
	run := p.c.Solve(p.sheet)
	scene.Digits = run.RoomDigits
	return view.Content{
		Sheet: p.sheet, Run: run, Show: board.Still(scene, prose.Note{}), AnswerStep: view.Never,
		Game: true, ReadOnly: true, NoTools: true, Stock: true, Steered: !p.Pencil,
	}
}

// Words is what the page says.
func (p *Play) Words() game.Words {
	words := p.Round.Words(p.Level)
	if p.Pencil {
		words = game.Words{Heading: prose.Say("Pencil"), Line: prose.Say("Choose a room, then a number."), Sentence: p.Question(p.cursor())}
	}
	return words
}

func (p *Play) cursor() solver.Pos { return p.c.Editor.Cursor.Room }

// point moves the cursor, which a screen reader and the window follow.
func (p *Play) point(at solver.Pos) {
	p.c.Editor.Cursor.Room, p.typing = at, nil
	p.c.Window.Follow()
}

// keep stores the progress. A win that another tab has stored stays as it is.
func (p *Play) keep() {
	if !p.stored(p.key).Solved {
		p.c.Lasting.Set(p.key, p.Save())
	}
}

// drawn is called after the route has changed. If it is finished, the knight sets off.
func (p *Play) drawn() {
	p.point(p.Head())
	p.c.Tab.Set(p.routeKey(), p.Unfinished())
	if !p.Finished() {
		return
	}
	p.c.Do(func() { // this ends the drag, so that the finger cannot undo the route as it lifts
		p.keep()
		p.began, p.walked = time.Now(), 0
		if p.Still != nil && p.Still() {
			p.walked = p.Moves()
		}
	})
}

// Walking reports whether the knight is on his way along the finished route.
func (p *Play) Walking() bool { return p.Round != nil && p.Finished() && p.walked < p.Moves() }

func (p *Play) tick() (draw bool) {
	before, pace := p.walked, min(walkPace, longestWalk/time.Duration(p.Moves()))
	p.walked = min(p.Moves(), int(time.Since(p.began)/pace))
	p.c.Window.Follow()
	return p.walked != before
}

// Click draws the route to a room, or puts the pencil on it.
func (p *Play) Click(at solver.Pos) bool {
	if p.Pencil {
		p.point(at)
	} else if p.Reach(at) {
		p.drawn()
	}
	return true
}

// TryAgain takes back the whole route.
func (p *Play) TryAgain() {
	p.Restart()
	p.drawn()
}

func (p *Play) move(move solver.Move) {
	p.Move(move)
	p.drawn()
}

func (p *Play) back() {
	p.Back()
	p.drawn()
}

// TogglePencil changes between drawing and writing notes.
func (p *Play) TogglePencil() {
	p.Pencil = !p.Pencil
	if p.Finished() {
		p.Restart()
	}
	p.point(p.Head())
	if p.Pencil {
		p.point(p.FirstOpen())
	}
}

// Hint notes the next need.
func (p *Play) Hint() {
	p.point(p.Round.Hint())
	p.keep()
}

// Digit writes a digit in the pencil's room. The first one replaces the note that was there.
func (p *Play) Digit(digit int) {
	at := p.cursor()
	if p.typing != nil && *p.typing == at {
		digit += 10 * p.Notes[at]
	}
	p.typing = &at
	p.SetNote(at, digit)
	p.keep()
}

// Erase removes the note in the pencil's room.
func (p *Play) Erase() {
	p.SetNote(p.cursor(), 0)
	p.keep()
}

// NextRoom moves the pencil on, away from the princess.
func (p *Play) NextRoom() { p.point(p.Before(p.cursor())) }

// NextUndo takes back a move. With none to take back, Undo is left to the learner's own dungeon, if that is on the board.
func (p *Play) NextUndo() (undo func(), own bool) {
	if p.Moves() > 0 {
		return p.back, true
	}
	return nil, p.sheet != p.c.Own
}

// Key draws with the arrows, or writes with the digits. With Shift the arrows move the cursor.
func (p *Play) Key(k view.Key) bool {
	switch name := k.Name; {
	case k.Ctrl || k.Alt:
		return false
	case name == "p" || name == "P":
		p.TogglePencil()
	case p.Pencil:
		return p.pencilKey(name)
	case k.Shift:
		return false
	default:
		return steer(name, p.move, p.back)
	}
	return true
}

func (p *Play) pencilKey(name string) bool {
	switch {
	case len(name) == 1 && name >= "0" && name <= "9":
		p.Digit(int(name[0] - '0'))
	case name == "Backspace" || name == "Delete":
		p.Erase()
	case name == "Enter":
		p.NextRoom()
	default:
		return false
	}
	return true
}
