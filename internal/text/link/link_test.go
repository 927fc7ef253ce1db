package link

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func same(a, b State) bool { return reflect.DeepEqual(a, b) }

// painted is a dungeon of one value with a diagonal stroke of another.
func painted(rows, cols int) solver.Dungeon {
	d, _ := solver.Build(rows, cols, func(p solver.Pos) int {
		if p.Row == p.Col {
			return -1000
		}
		return 5
	})
	return d
}

// anyDungeon draws dungeons of the readable form and of both packed ones.
var anyDungeon = rapid.OneOf(
	dungeontest.Any(4, 20),
	dungeontest.Any(25, solver.MaxRoom),
	rapid.Custom(func(t *rapid.T) solver.Dungeon {
		rows, cols := rapid.IntRange(1, 40).Draw(t, "rows"), rapid.IntRange(1, 40).Draw(t, "cols")
		if rapid.Bool().Draw(t, "painted") {
			return painted(rows, cols)
		}
		return dungeontest.Random(rows, cols, solver.MaxRoom>>rapid.IntRange(0, 20).Draw(t, "shift"))
	}),
)

var anyState = rapid.Custom(func(t *rapid.T) State {
	none := rapid.Just(solver.Dungeon{})
	title := rapid.OneOf(rapid.Just(""), rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("a2 .)(+%&=#?;'\"<é"))))
	s := State{
		Dungeon:  rapid.OneOf(anyDungeon, anyDungeon, none).Draw(t, "dungeon"),
		Lesson:   rapid.OneOf(none, none, dungeontest.Any(4, 20)).Draw(t, "lesson"),
		View:     rapid.SampledFrom([]View{Explore, Learn, Why, Code, Practice, Puzzle}).Draw(t, "view"),
		Task:     rapid.SampledFrom([]Task{Table, Recurrence}).Draw(t, "task"),
		Step:     rapid.IntRange(End, 1_001_999).Draw(t, "step"),
		Solution: rapid.SampledFrom(append(algorithm.Kinds(), algorithm.OneColumn)).Draw(t, "solution"),
		Health:   rapid.SampledFrom([]int{0, 7, 2_000_000_000}).Draw(t, "health"),
		Cap:      rapid.SampledFrom([]int{0, 9}).Draw(t, "cap"),
		Page:     rapid.IntRange(0, 9).Draw(t, "page"),
		Method:   rapid.SampledFrom([]string{"", "greedy", "richest-route"}).Draw(t, "method"),
		Title:    OneLine(title.Draw(t, "title"), MaxTitle),
		Embed:    rapid.Bool().Draw(t, "embed"),
		Lock:     rapid.Bool().Draw(t, "lock"),
		Present:  rapid.Bool().Draw(t, "present"),
		NoCode:   rapid.Bool().Draw(t, "no code"),
		Theme:    rapid.SampledFrom([]Theme{Auto, Light, Dark}).Draw(t, "theme"),

		Language:  rapid.SampledFrom([]string{"", "python", "cpp"}).Draw(t, "language"),
		Tries:     rapid.SampledFrom([]int{0, 3, MaxTries}).Draw(t, "tries"),
		Student:   OneLine(title.Draw(t, "student"), MaxStudent),
		Question:  rapid.SampledFrom([]Asking{"", Ask, DoNotAsk}).Draw(t, "question"),
		NoVerdict: rapid.Bool().Draw(t, "no verdict"),
		NoCredit:  rapid.Bool().Draw(t, "no credit"),
	}
	if s.View == Code {
		s.Source, s.Starter = title.Draw(t, "source"), title.Draw(t, "starter")
		s.Function, s.Array, s.ByLine = rapid.SampledFrom([]string{"Solution.solve", "__call__"}).Draw(t, "function"), rapid.SampledFrom([]string{"", "self.dp", "memo_"}).Draw(t, "array"), rapid.Bool().Draw(t, "by line")
	}
	if seed := OneLine(title.Draw(t, "seed"), MaxSeed); seed != "" && s.View.Scored() {
		s.Dungeon, s.Lesson = solver.Dungeon{}, solver.Dungeon{}
		s.Deal = deal.Spec{Rows: rapid.IntRange(2, 20).Draw(t, "rows"), Cols: rapid.IntRange(3, 20).Draw(t, "cols"), Seed: seed}
	}
	return s
})

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyState.Draw(t, "state")
		fragment := Encode(want)
		if got, err := Decode(fragment); err != nil || !same(got, want) {
			t.Fatalf("Decode(%q) = %+v, %v", fragment, got, err)
		}
	})
}

func TestMarkdownEscapesAreUndone(t *testing.T) {
	want := State{Dungeon: dungeontest.Random(30, 30, 1000), View: Code, Array: "my_dp"}
	if !strings.Contains(Pack(want.Dungeon), "_") {
		t.Fatal("the rooms have nothing to escape")
	}
	for _, escaped := range []string{`\_`, "%5C_"} {
		fragment, _ := Find("See https://example.edu/#" + strings.ReplaceAll(Encode(want), "_", escaped) + " for more.")
		if got, err := Decode(fragment); err != nil || !same(got, want) {
			t.Errorf("with %s: %v", escaped, err)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	check := func(t rapid.TB, want State) {
		fragment := Encode(want)
		for end := 1; end < len(fragment); end++ {
			for _, cut := range []string{fragment[:end], "#" + fragment[:end] + "."} {
				got, err := Decode(cut)
				if err == nil && !same(got, want) {
					t.Fatalf("%q opens as %+v without a word", cut, got)
				}
				if err != nil && !strings.Contains(err.Error(), "cut short") {
					t.Fatalf("%q: %v", cut, err)
				}
				if got.Dungeon.RoomCount() > 0 && got.View != want.View {
					t.Fatalf("%q shows its rooms in the view %q", cut, got.View)
				}
			}
		}
	}
	classic := dungeontest.Classic()
	check(t, State{Dungeon: classic, Lesson: classic, View: Puzzle})
	check(t, State{Dungeon: dungeontest.Uniform(200, 200, 0), View: Puzzle})
	rapid.Check(t, func(t *rapid.T) {
		check(t, anyState.Filter(func(s State) bool { return s.Dungeon.RoomCount()+s.Lesson.RoomCount() > 0 || s.Deal.Dealt() }).Draw(t, "state"))
	})
}

func TestEncode(t *testing.T) {
	classic := dungeontest.Classic()
	for want, s := range map[string]State{
		"":                      {},
		"view=learn&page=3":     {View: Learn, Page: 3},
		"array=memo_&view=code": {View: Code, Array: "memo_"}, // a reader drops a '_' at the end
		"title=a&view=learn":    {View: Learn, Title: "a"},
		"check=4a2e68b6&view=explore&grid=-2,-3,3;-5,-10,1;10,30,-5": {Dungeon: classic, Lesson: dungeontest.Uniform(1, MaxLesson+1, 0)},
		"view=practice&task=recurrence&step=end&table=column&title=A%20%26%20B%20%28C%2B%2B%29&embed=1&lock=1&code=0&theme=dark": {
			View: Practice, Task: Recurrence, Step: End, Solution: algorithm.OneColumn, Title: "A & B\n(C++)\x00",
			Embed: true, Lock: true, NoCode: true, Theme: Dark,
		},
	} {
		if got := Encode(s); got != want {
			t.Errorf("Encode = %q, want %q", got, want)
		}
	}
}

func TestLengths(t *testing.T) {
	outlier, _ := dungeontest.Random(100, 100, 10).With(map[solver.Pos]int{{}: solver.MaxRoom})
	chessboard, _ := solver.Build(200, 200, func(p solver.Pos) int { return (p.Row + p.Col) % 2 })
	// Each Go release compresses a little differently, so a compressed link is
	// held to a share of the length that its rooms take uncompressed.
	uncompressed := func(rooms, bitsPerRoom int) int { return rooms * bitsPerRoom / 6 }
	for name, c := range map[string]struct {
		d    solver.Dungeon
		most int
	}{
		"random 30×30":       {dungeontest.Random(30, 30, 1000), 1750},
		"uniform 200×200":    {dungeontest.Uniform(200, 200, -1000), 100},
		"random 200×200":     {dungeontest.Random(200, 200, solver.MaxRoom), 141_000},
		"random 500×500":     {dungeontest.Random(500, 500, 1000), MaxLength},
		"painted 200×200":    {painted(200, 200), uncompressed(200*200, 10) / 10},
		"painted 1000×1000":  {painted(1000, 1000), uncompressed(1000*1000, 10) / 10},
		"chessboard 200×200": {chessboard, uncompressed(200*200, 1) / 2},
		"one huge room":      {outlier, uncompressed(100*100, 20) / 2},
	} {
		address, err := Address("https://example.edu/dungeon/", State{Dungeon: c.d, View: Puzzle})
		if err != nil || len(address) > c.most {
			t.Errorf("%s: %d characters, want at most %d: %v", name, len(address), c.most, err)
		}
		_, fragment, _ := strings.Cut(address, "#")
		if got, err := Decode(fragment); err != nil || !got.Dungeon.Equal(c.d) {
			t.Errorf("%s does not come back: %v", name, err)
		}
	}
}

func TestPackedIsClearlyShorter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDungeon.Draw(t, "dungeon")
		if packed, ok := strings.CutPrefix(roomsField(d), "pack1="); ok && len(packed) > len(Spell(d))*9/10 {
			t.Fatalf("%d characters packed, %d readable", len(packed), len(Spell(d)))
		}
	})
}

func TestCheckTellsShapesApart(t *testing.T) {
	seen := map[string]bool{Check(solver.Dungeon{}): true}
	for _, shape := range [][2]int{{1, 1}, {1, 2}, {2, 1}, {1, 4}, {2, 2}, {4, 1}} {
		for d := range dungeontest.Every(shape[0], shape[1], 2) {
			if seen[Check(d)] {
				t.Fatalf("%v shares its check value", d.Grid())
			}
			seen[Check(d)] = true
		}
	}
}

func BenchmarkLink(b *testing.B) {
	for _, side := range []int{3, 200, 1000} {
		for _, c := range []struct {
			name string
			d    solver.Dungeon
		}{{"random", dungeontest.Random(side, side, 1000)}, {"mild", dungeontest.Random(side, side, 5)}, {"painted", painted(side, side)}} {
			s := State{Dungeon: c.d}
			fragment := Encode(s)
			b.Run(fmt.Sprintf("Encode/%s/%d", c.name, side), func(b *testing.B) {
				for b.Loop() {
					Encode(s)
				}
				b.ReportMetric(float64(len(fragment)), "chars")
			})
			b.Run(fmt.Sprintf("Decode/%s/%d", c.name, side), func(b *testing.B) {
				for b.Loop() {
					if _, err := Decode(fragment); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
