package deal

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/solver"
)

func TestFrozenDeals(t *testing.T) {
	data, err := os.ReadFile("testdata/deal1.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")[2:]
	if len(lines) == 0 {
		t.Fatal("no deals to check")
	}
	for _, line := range lines {
		var s Spec
		var student string
		var n int
		input, want, _ := strings.Cut(line, " = ")
		if _, err := fmt.Sscanf(input, "%dx%d %q %q %d", &s.Rows, &s.Cols, &s.Seed, &student, &n); err != nil {
			t.Fatalf("%s: %v", input, err)
		}
		if got := fmt.Sprint(s.Dungeon(student, n).Grid()); got != want {
			t.Errorf("%s\n got %s\nwant %s", input, got, want)
		}
	}
}

// The checks here use the solver and the lessons' wrong methods, not the dealer's own.
func TestEverySizeIsEquallyHard(t *testing.T) {
	for rows := range MaxSide + 2 {
		for cols := range MaxSide + 2 {
			s := Spec{rows, cols, "week 3"}
			if CheckSize(rows, cols) != nil {
				if s.Dungeon("ann", 1).Rows() != 0 {
					t.Errorf("%s is refused, but was dealt", s.Size())
				}
				continue
			}
			seen := map[int]bool{}
			for n := 1; n <= answers; n++ {
				d := s.Dungeon("ann", n)
				table, ones := solver.Solve(d), 0
				for i, row := range d.Grid() {
					for j, room := range row {
						need := table.Need(solver.Pos{Row: i, Col: j})
						if room == 0 || room < -9 || room > 9 || need > 25 {
							t.Fatalf("%v has room %d with need %d", d.Grid(), room, need)
						}
						if need == 1 {
							ones++
						}
					}
				}
				if d.Rows() != rows || d.Cols() != cols || ones != rows*cols/5 || !wrong.Greedy().Fails(d) || !wrong.Total().Fails(d) {
					t.Fatalf("%s dealt %v, where %d rooms need 1", s.Size(), d.Grid(), ones)
				}
				seen[table.Health()] = true
			}
			if len(seen) != answers {
				t.Errorf("%s: %d tries had only %d answers", s.Size(), answers, len(seen))
			}
		}
	}
}

func TestAClassGetsDifferentRoomsAndAnswers(t *testing.T) {
	rooms, count := map[string]bool{}, map[int]int{}
	for _, seed := range []string{"week 3", "week 4"} {
		for i := range 600 {
			d := Spec{4, 5, seed}.Dungeon(strconv.Itoa(i), 1)
			rooms[fmt.Sprint(d.Grid())] = true
			count[solver.Rolling(d)]++
		}
	}
	if len(rooms) != 1200 {
		t.Errorf("1,200 deals gave %d dungeons", len(rooms))
	}
	for answer, n := range count {
		if n > 120 {
			t.Errorf("%d of 1,200 have the answer %d", n, answer)
		}
	}
}

func TestSpacesAndCaseMakeNoOtherStudent(t *testing.T) {
	s := Spec{4, 5, "week 3"}
	if !s.Dungeon(" Ann  LEE ", 1).Equal(s.Dungeon("ann lee", 1)) {
		t.Error("one name in two spellings got two dungeons")
	}
}

func TestSetSize(t *testing.T) {
	for text, want := range map[string]string{
		"4x5": "4x5", "4 × 5": "4x5", "2X3": "2x3", "20x20": "20x20",
		"": "such as 4x5", "4": "such as 4x5", "4x5x6": "such as 4x5", "4.5x2": "such as 4x5",
		"2x2": "too small", "1x9": "too small", "-4x5": "too small", "21x4": "too large",
	} {
		var s Spec
		err := s.SetSize(text)
		if err == nil && s.Size() != want || err != nil && (!strings.Contains(err.Error(), want) || s.Dealt()) {
			t.Errorf("%q: %s, %v", text, s.Size(), err)
		}
	}
}
