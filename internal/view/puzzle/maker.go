package puzzle

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/puzzles"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// draftKey stores the puzzles that are being made, as the fragment of a link to them.
const draftKey = "puzzle1 draft"

// A Maker is the editor for puzzles to send.
type Maker struct {
	Title  string
	Index  int // of the puzzle on the board
	Review view.Memo[puzzles.Review]

	c      *view.Context
	sheets []*edit.Sheet
	stored link.State
	// putBack takes back Remove. It is nil once anything else has changed.
	putBack func()
}

// Count is how many puzzles there are.
func (m *Maker) Count() int { return len(m.sheets) }

// Dungeon is the puzzle on the board.
func (m *Maker) Dungeon() solver.Dungeon { return m.sheets[m.Index].Dungeon() }

// Link opens the puzzles for a friend.
func (m *Maker) Link() link.State {
	s := link.State{View: link.Puzzle, Title: m.Title, Dungeon: m.sheets[0].Dungeon()}
	for _, sheet := range m.sheets[1:] {
		s.More = append(s.More, sheet.Dungeon())
	}
	return s
}

func (m *Maker) restore() {
	draft, err := link.Decode(m.c.Lasting.Get(draftKey))
	if err != nil || draft.Dungeon.Rows() == 0 || !puzzles.Reviewable(draft.Dungeon) {
		draft = link.State{Dungeon: puzzles.Sketch(rand.Uint32())}
	}
	m.Title = draft.Title
	for _, d := range slices.Insert(draft.More, 0, draft.Dungeon) {
		m.sheets = append(m.sheets, edit.NewSheet(d, ""))
	}
}

func (m *Maker) content() view.Content {
	if m.sheets == nil {
		m.restore()
	}
	if now := m.Link(); !now.Equal(m.stored) {
		m.stored, m.putBack = now, nil
		m.c.Lasting.Set(draftKey, link.Encode(now))
	}
	sheet, d := m.sheets[m.Index], m.Dungeon()
	run, selected := m.c.Solve(sheet), m.selected()
	review := m.Review.Get(d, func() puzzles.Review { return puzzles.ReviewOf(d) })
	scene := board.Scene{Dungeon: d, Pictures: true, Focus: selected, Route: board.PathOf(run.Route)}
	scene.Legend = fmt.Sprintf("The least health is %s, on %s.", prose.Number(review.Least), prose.Count(review.BestRoutes, "route"))
	scene.Mark = func(p solver.Pos) board.Mark {
		if p == selected {
			return board.Mark{Ring: prose.Strong, Says: "selected"}
		}
		return board.Mark{}
	}
	return view.Content{Sheet: sheet, Run: run, Show: board.Still(scene, prose.Note{}), Game: true, NoTools: true, Stock: true}
}

func (m *Maker) selected() solver.Pos {
	p, last := m.c.Editor.Cursor.Room, m.Dungeon().Princess()
	return solver.Pos{Row: min(p.Row, last.Row), Col: min(p.Col, last.Col)}
}

// Click selects a room. Typing, and every other key, works as on any board that can be edited.
func (m *Maker) Click(p solver.Pos) bool {
	m.c.Editor.Select(p)
	return true
}

func (m *Maker) Key(view.Key) bool { return false }

// NextUndo takes back Remove, or else the latest change of the puzzle on the board.
func (m *Maker) NextUndo() (undo func(), own bool) {
	if sheet := m.sheets[m.Index]; m.putBack == nil && sheet.CanUndo() {
		return func() { m.c.Do(func() { sheet.Undo() }) }, true
	}
	return m.putBack, true
}

// Room is the value of the selected room.
func (m *Maker) Room() int { return m.Dungeon().Room(m.selected()) }

// SetRoom changes it.
func (m *Maker) SetRoom(value int) { m.c.Do(func() { m.c.Editor.SetRoom(value) }) }

// Resize cuts the puzzle on the board, or adds empty rooms to it.
func (m *Maker) Resize(rows, cols int) {
	m.c.Do(func() { m.c.Messages.Report(m.sheets[m.Index].Resize(rows, cols)) })
}

// Harder changes the puzzle on the board so that one more simple idea fails.
func (m *Maker) Harder() {
	m.c.Do(func() {
		if harder, ok := puzzles.Harder(m.Dungeon(), rand.Uint32()); ok {
			m.sheets[m.Index].Replace(harder, "")
		} else {
			m.c.Messages.Report(errors.New("no harder puzzle was found, and this one has the largest size"))
		}
	})
}

// Show puts one of the puzzles on the board. The index after the last adds a new one.
func (m *Maker) Show(index int) {
	m.c.Do(func() {
		if index == m.Count() {
			m.sheets = append(m.sheets, edit.NewSheet(puzzles.Sketch(rand.Uint32()), ""))
		}
		m.Index, m.c.Editor.Cursor.Room = index, solver.Pos{}
	})
}

// Remove deletes the puzzle on the board, unless it is the only one.
func (m *Maker) Remove() {
	if m.Count() == 1 {
		return
	}
	before, index := slices.Clone(m.sheets), m.Index
	m.c.Do(func() {
		m.sheets = slices.Delete(m.sheets, index, index+1)
		m.Index = min(index, m.Count()-1)
	})
	m.putBack = func() { m.c.Do(func() { m.sheets, m.Index = before, index }) }
}

// loaded takes back a pasted dungeon that is too large.
func (m *Maker) loaded() {
	if d := m.Dungeon(); !puzzles.Reviewable(d) {
		sheet := m.sheets[m.Index]
		sheet.Undo()
		m.sheets[m.Index] = edit.NewSheet(sheet.Dungeon(), "") // so that Redo cannot bring it back
		m.c.Messages.Dismiss()
		m.c.Messages.Report(fmt.Errorf("the puzzle is unchanged: it can have at most %d × %[1]d rooms, not %s", puzzles.MaxSide, prose.Size(d)))
	}
}
