package edit

import (
	"reflect"
	"strings"
	"testing"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func rooms(row, col, value int) map[solver.Pos]int {
	return map[solver.Pos]int{{Row: row, Col: col}: value}
}

func TestEachEditAndItsUndo(t *testing.T) {
	start := dungeontest.Of([]int{1, 2, 3}, []int{4, 5, 6})
	for name, c := range map[string]struct {
		edit func(*Sheet) error
		want [][]int
	}{
		"insert row":    {func(s *Sheet) error { return s.splice(splice{at: 1, added: 1}, splice{}) }, [][]int{{1, 2, 3}, {0, 0, 0}, {4, 5, 6}}},
		"insert column": {func(s *Sheet) error { return s.splice(splice{}, splice{at: 0, added: 1}) }, [][]int{{0, 1, 2, 3}, {0, 4, 5, 6}}},
		"delete row":    {func(s *Sheet) error { return s.splice(splice{at: 0, removed: 1}, splice{}) }, [][]int{{4, 5, 6}}},
		"delete column": {func(s *Sheet) error { return s.splice(splice{}, splice{at: 1, removed: 1}) }, [][]int{{1, 3}, {4, 6}}},
		"resize":        {func(s *Sheet) error { return s.Resize(3, 2) }, [][]int{{1, 2}, {4, 5}, {0, 0}}},
		"replace":       {func(s *Sheet) error { s.Replace(dungeontest.Of([]int{9}), "new"); return nil }, [][]int{{9}}},
		"stroke": {func(s *Sheet) error {
			defer s.Keep()
			if err := s.Draft(rooms(0, 0, -7)); err != nil {
				return err
			}
			return s.Draft(rooms(1, 2, -7))
		}, [][]int{{-7, 2, 3}, {4, 5, -7}}},
	} {
		s := NewSheet(start, "old")
		if err := c.edit(s); err != nil || !reflect.DeepEqual(s.Dungeon().Grid(), c.want) {
			t.Errorf("%s: got %v, %v", name, s.Dungeon().Grid(), err)
		}
		s.Undo()
		if !s.Dungeon().Equal(start) || s.Title() != "old" || s.CanUndo() {
			t.Errorf("%s: undo gave %v", name, s.Dungeon().Grid())
		}
		s.Redo()
		if !reflect.DeepEqual(s.Dungeon().Grid(), c.want) || s.CanRedo() {
			t.Errorf("%s: redo gave %v", name, s.Dungeon().Grid())
		}
	}
}

func TestRefusedEditsChangeNothing(t *testing.T) {
	start := dungeontest.Uniform(1, 1000, 1)
	s := NewSheet(start, "")
	for says, err := range map[string]error{
		"at least one row": s.splice(splice{at: 0, removed: 1}, splice{}),
		"1001 columns":     s.splice(splice{}, splice{at: 0, added: 1}),
		"not 0 × 5":        s.Resize(0, 5),
		"row 1, column 2":  s.Draft(rooms(0, 1, solver.MaxRoom+1)),
	} {
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
	if !s.Dungeon().Equal(start) || s.CanUndo() {
		t.Error("the sheet changed")
	}
}

func TestUndoHoldsChangesNotCopies(t *testing.T) {
	s := NewSheet(dungeontest.Uniform(200, 200, 1), "")
	if err := s.Draft(rooms(7, 9, 2)); err != nil {
		t.Fatal(err)
	}
	if err := s.splice(splice{at: 0, removed: 1}, splice{}); err != nil {
		t.Fatal(err)
	}
	if one, row := len(s.undo[0].rooms), len(s.undo[1].rooms); one != 1 || row != 200 {
		t.Errorf("undo holds %d rooms for one room and %d for one row", one, row)
	}
	s.Undo()
	if at, ok := s.Undo(); !ok || at != (solver.Pos{Row: 7, Col: 9}) {
		t.Errorf("undo points at %v, %v", at, ok)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	s := NewSheet(dungeontest.Uniform(1000, 1000, 0), "")
	for room := 1; room <= 10; room++ {
		s.Replace(dungeontest.Uniform(1000, 1000, room), "")
	}
	for s.CanUndo() {
		s.Undo()
	}
	if !s.Dungeon().Equal(dungeontest.Uniform(1000, 1000, 2)) {
		t.Errorf("undo ends at rooms of %d, want 2", s.Dungeon().Room(solver.Pos{}))
	}
}
