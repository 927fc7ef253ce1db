package grid

import (
	"encoding/csv"
	"encoding/json"
	"go/format"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func readsBack(t rapid.TB, d solver.Dungeon) {
	t.Helper()
	for _, f := range Formats() {
		readsAs(t, f.Write("dungeon", d.Grid()), d)
		readsAs(t, f.Write("need", d.Grid()), d)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, most := range []int{3, 1000, solver.MaxRoom} {
		rapid.Check(t, func(t *rapid.T) { readsBack(t, dungeontest.Any(8, most).Draw(t, "dungeon")) })
	}
	readsBack(t, dungeontest.Random(1, solver.MaxSide, solver.MaxRoom))
	readsBack(t, dungeontest.Random(solver.MaxSide, 1, solver.MaxRoom))
}

// Small rooms are the ones that look like sizes, counts and the numbers of columns.
func TestRoomsThatLookLikeHeadersReadBack(t *testing.T) {
	for _, shape := range [][2]int{{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {1, 4}, {4, 1}, {2, 2}} {
		for d := range dungeontest.Every(shape[0], shape[1], 2) {
			readsBack(t, d)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		grid := dungeontest.Any(5, 3).Draw(t, "dungeon").Grid()
		from := rapid.IntRange(0, 1).Draw(t, "from")
		if rapid.Bool().Draw(t, "index") {
			for i := range grid {
				grid[i][0] = from + i
			}
		}
		switch rapid.IntRange(0, 2).Draw(t, "top") {
		case 0:
			for j := range grid[0] {
				grid[0][j] = from + j
			}
		case 1:
			copy(grid[0], []int{len(grid) - 1, len(grid[0])})
		}
		readsBack(t, dungeontest.Of(grid...))
	})
}

func TestWrite(t *testing.T) {
	grid := [][]int{{-2, 3}, {10, -500}}
	want := map[string]string{
		"json":     "[\n  [-2,    3],\n  [10, -500]\n]\n",
		"python":   "need = [\n    [-2,    3],\n    [10, -500],\n]\n",
		"java":     "int[][] need = {\n    {-2,    3},\n    {10, -500}\n};\n",
		"cpp":      "std::vector<std::vector<int>> need = {\n    {-2,    3},\n    {10, -500}\n};\n",
		"go":       "var need = [][]int{\n\t{-2, 3},\n\t{10, -500},\n}\n",
		"csv":      "-2,3\n10,-500\n",
		"markdown": "|     |      |\n| --: | ---: |\n|  -2 |    3 |\n|  10 | -500 |\n",
	}
	got := map[string]string{}
	for _, f := range Formats() {
		got[f.Name] = f.Write("need", grid)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	var parsed [][]int
	if err := json.Unmarshal([]byte(got["json"]), &parsed); err != nil || !reflect.DeepEqual(parsed, grid) {
		t.Errorf("encoding/json reads %v, %v", parsed, err)
	}
	if records, err := csv.NewReader(strings.NewReader(got["csv"])).ReadAll(); err != nil || records[1][1] != "-500" {
		t.Errorf("encoding/csv reads %v, %v", records, err)
	}
	if formatted, err := format.Source([]byte(got["go"])); err != nil || string(formatted) != got["go"] {
		t.Errorf("gofmt gives %q, %v", formatted, err)
	}
}
