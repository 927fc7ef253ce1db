package link

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

var square = dungeontest.Of([]int{1, -2}, []int{3, 4})

var byHand = map[string]State{
	"":                                   {},
	"#":                                  {},
	"#main":                              {},
	"#50%":                               {},
	"#grid=1,-2;3,4":                     {Dungeon: square},
	"grid=+1,%20−2;%203,4;":              {Dungeon: square},
	"grid=1%2C-2%3B3%2C4":                {Dungeon: square},
	"grid=1%252C-2%253B3%252C4":          {Dungeon: square},
	"grid=[[1, -2], [3, 4]]":             {Dungeon: square},
	"grid=1,-2;3,4?utm_source=mail":      {Dungeon: square},
	"grid=0&grid=1,-2;3,4":               {Dungeon: square},
	"grid=1,-2;3,4&pack2=AAAA":           {Dungeon: square},
	"colour=red&&x&grid=1,-2;3,4&":       {Dungeon: square},
	"Grid=1,-2;3,4&amp;VIEW=Puzzle":      {Dungeon: square, View: Puzzle},
	"grid=1,-2;3,4&step=end).":           {Dungeon: square, Step: End},
	"grid%3D1,-2;3,4&step%3D2":           {Dungeon: square, Step: 2},
	"step=99999999999999999999999":       {Step: 1<<31 - 1},
	"view=explore&task=table&table=full": {},
	"embed=0&lock=0&code=1&theme=auto":   {},
	"table=row&method=greedy&code=0":     {Solution: algorithm.OneRow, Method: "greedy", NoCode: true},
	"title=Week+3":                       {Title: "Week 3"},
	"title=C++":                          {Title: "C++"},
	"title=1+1%20is%202":                 {Title: "1+1 is 2"},
	"title=100%":                         {Title: "100%"},
	"title=Can%20he%20live?":             {Title: "Can he live?"},
	"title=Week%203.":                    {Title: "Week 3."},
	"title=Quiz%20(hard)":                {Title: "Quiz (hard)"},
	"title=Quiz%20(hard)).":              {Title: "Quiz (hard)"},
	"title=a)%20Quiz":                    {Title: "a) Quiz"},
	"title=%3Cb%3E%00a%0Ab%E2%80%AE%FF":  {Title: "<b>a b\ufffd"},
	"title=" + strings.Repeat("é", 200):  {Title: strings.Repeat("é", MaxTitle)},
}

func TestLinksWrittenByHand(t *testing.T) {
	for fragment, want := range byHand {
		if got, err := Decode(fragment); err != nil || !same(got, want) {
			t.Errorf("Decode(%q) = %+v, %v; want %+v", fragment, got, err, want)
		}
	}
}

func packed(data ...byte) string { return "pack1=" + base64.RawURLEncoding.EncodeToString(data) }

var broken = []struct {
	fragment, says string
	kept           State
}{
	{"grid=&view=why", "no rooms", State{View: Why}},
	{"grid=1,2;3", "row 2 has 1 room, row 1 has 2", State{}},
	{"grid=1,2;3,x&step=2", "row 2, column 2: “x” is not a whole number", State{Step: 2}},
	{"grid=1.5", "“1.5” is not a whole number", State{}},
	{"grid=1%202", "“1 2” is not a whole number", State{}},
	{"grid=1,,2", "row 1, column 2: the number is missing", State{}},
	{"grid=0,1000001", "row 1, column 2: 1000001 is past the limit", State{}},
	{"grid=" + strings.Repeat("9", 99), "“99999999999999999999…” is past the limit", State{}},
	{"grid=0" + strings.Repeat(",0", 1000), "1001 columns", State{}},
	{"grid=0" + strings.Repeat(";0", 1000), "1001 rows", State{}},
	{"lesson=0" + strings.Repeat(",0", MaxLesson) + "&grid=1,-2;3,4", "at most 400 rooms", State{Dungeon: square}},
	{"view=quiz&grid=1,-2;3,4", "view must be explore, learn, why, code, practice or puzzle, not “quiz”", State{Dungeon: square}},
	{"step=-1&lock=1", "step must be a number from 0, or end", State{Lock: true}},
	{"code=maybe", "code must be 0 or 1", State{}},
	{"check=00000000&view=puzzle&grid=1,-2;3,4", "cut short or changed", State{Dungeon: square, View: Puzzle}},
	{"check=00000000&view=puzzle&pack2=AAAA", "newer version", State{View: Puzzle}},
	{"pack1=@@@@", "damaged", State{}},
	{packed(0, 1, fixedWidth, 0, 0), "no rooms", State{}},
	{packed(0xe9, 7, 1, fixedWidth, 0, 0), "damaged", State{}}, // 1001 rows
	{packed(1, 1, 2, 0, 0), "damaged", State{}},
	{packed(1, 1, fixedWidth, 0, 22, 0, 0, 0), "damaged", State{}},
	{packed(1, 1, fixedWidth, 0, 21, 0xff, 0xff, 0x1f), "past the limit", State{}},
	{packed(appendDeflated([]byte{1, 2}, []int32{7})...), "damaged", State{}},
	{packed(appendDeflated([]byte{1, 1}, []int32{7, 7})...), "damaged", State{}},
	{packed(appendDeflated([]byte{1, 1}, []int32{solver.MaxRoom + 1})...), "past the limit", State{}},
}

func TestBrokenLinks(t *testing.T) {
	for _, c := range broken {
		got, err := Decode(c.fragment)
		if err == nil || !strings.Contains(err.Error(), c.says) || !same(got, c.kept) {
			t.Errorf("Decode(%.60q) = %+v, %v; want %+v and %q", c.fragment, got, err, c.kept, c.says)
		}
	}
}

func TestPackedRoomsStopExpanding(t *testing.T) {
	stream := appendDeflated(nil, make([]int32, 4<<20))[1:]
	in := bytes.NewBuffer(stream)
	if _, err := readDeflated(in, 2, 2); err == nil || in.Len() < len(stream)/2 {
		t.Errorf("read %d of %d bytes for four rooms: %v", len(stream)-in.Len(), len(stream), err)
	}
}

// A frozenLink is a file of testdata/frozen: a link that someone may have kept,
// and what it must open for ever. Add files there, and never change one.
type frozenLink struct {
	State
	Link, Table  string
	Grid, Lesson [][]int
}

func frozenLinks(t testing.TB) map[string]frozenLink {
	paths, _ := filepath.Glob("testdata/frozen/*.json")
	if len(paths) == 0 {
		t.Fatal("no frozen links")
	}
	links := map[string]frozenLink{}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var frozen frozenLink
		decoder := json.NewDecoder(bytes.NewReader(file))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&frozen); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		links[path] = frozen
	}
	return links
}

func TestFrozenLinks(t *testing.T) {
	for path, want := range frozenLinks(t) {
		fragment, _ := Find(want.Link)
		s, err := Decode(fragment)
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
		if !slices.EqualFunc(s.Dungeon.Grid(), want.Grid, slices.Equal) || !slices.EqualFunc(s.Lesson.Grid(), want.Lesson, slices.Equal) {
			t.Errorf("%s opens other rooms", path)
		}
		s.Dungeon, s.Lesson = solver.Dungeon{}, solver.Dungeon{}
		want.Solution = map[string]algorithm.Kind{
			"row": algorithm.OneRow, "column": algorithm.OneColumn, "recursion": algorithm.Recursion, "memo": algorithm.Memo, "search": algorithm.Search,
		}[want.Table]
		if !same(s, want.State) {
			t.Errorf("%s opens %+v, want %+v", path, s, want.State)
		}
	}
}

// Whatever Decode makes of a text can be shared again, and comes back the same.
func FuzzDecode(f *testing.F) {
	for fragment := range byHand {
		f.Add(fragment)
	}
	for _, c := range broken {
		f.Add(c.fragment)
	}
	for _, frozen := range frozenLinks(f) {
		_, fragment, _ := strings.Cut(frozen.Link, "#")
		f.Add(fragment)
		f.Add("see [this](" + frozen.Link + ").")
	}
	f.Fuzz(func(t *testing.T, text string) {
		found, _ := Find(text)
		for _, fragment := range []string{text, found} {
			s, err := Decode(fragment)
			if err != nil {
				if says := err.Error(); !strings.HasSuffix(says, ".") || !utf8.ValidString(says) || len(says) > 400 {
					t.Fatalf("not a sentence: %q", says)
				}
			}
			if again, err := Decode(Encode(s)); err != nil || !same(again, s) {
				t.Fatalf("%q came back as %q: %v", Encode(s), Encode(again), err)
			}
		}
	})
}

func TestDamagedCodeIsLeftOut(t *testing.T) {
	whole := PackSource("def f(grid):\n    return 1\n")
	for fragment, damages := range map[string]bool{
		"view=code&source1=" + whole[:len(whole)-4]:                         false,
		"view=code&source1=" + PackSource(strings.Repeat(" ", MaxSource+1)): false,
		"view=code&source2=" + whole:                                        true,
		"view=code&starter1=" + whole[:len(whole)-4]:                        true,
	} {
		if got, err := Decode(fragment); err == nil || IsDamage(err) != damages || !same(got, State{View: Code}) {
			t.Errorf("Decode(%.40q) = %+v, %v", fragment, got, err)
		}
	}
}
