package listing_test

import (
	"go/format"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

var kinds = append(algorithm.Kinds(), algorithm.OneColumn)

// codes is a solution's listing at each of its steps on a dungeon.
func codes(kind algorithm.Kind, d solver.Dungeon) (all []listing.Code) {
	s := algorithm.New(kind, trace.New(d))
	for step := range s.Steps() + 1 {
		all = append(all, algorithm.Code(s, step))
	}
	return all
}

// forEachListing gives the test each solution's listing at every step on the classic dungeon.
func forEachListing(t *testing.T, test func(*testing.T, listing.Language, algorithm.Kind, []listing.Code)) {
	for _, lang := range listing.Languages() {
		for _, kind := range kinds {
			steps := codes(kind, dungeontest.Classic())
			t.Run(lang.Key+"/"+steps[0].Name, func(t *testing.T) { test(t, lang, kind, steps) })
		}
	}
}

func TestMarkedLinesOfTheTables(t *testing.T) {
	for _, lang := range listing.Languages() {
		for _, kind := range []algorithm.Kind{algorithm.Table, algorithm.OneRow, algorithm.OneColumn} {
			steps := codes(kind, dungeontest.Classic())
			source := strings.Split(steps[0].Source(lang), "\n")
			find := func(text string) int {
				return slices.IndexFunc(source, func(line string) bool { return strings.Contains(line, text) })
			}
			body, end := find("down"), find("return")
			for step, code := range steps {
				for i, line := range code.Lines(lang) {
					setUp := step == 0 && i > find("calculateMinimumHP") && i < body-2
					fills := step >= 1 && step <= 9
					inBody, returns := fills && i >= body && i <= find("max("), step >= 9 && i == end
					if want := setUp || inBody || returns; line.Active != want {
						t.Errorf("%s, step %d: %q is marked: %t, want %t", kind, step, line.Text, line.Active, want)
					}
					loop := fills && (i == body-2 || i == body-1)
					if want := loop || inBody || returns; (line.Value != nil) != want {
						t.Errorf("%s, step %d: %q has the value %q", kind, step, line.Text, line.Value)
					}
				}
			}
		}
	}
}

// marked is the marked lines, each followed by its value, and the values of all lines.
func marked(code listing.Code, lang listing.Language) (lines, values []string) {
	for _, line := range code.Lines(lang) {
		if line.Active {
			lines = append(lines, strings.TrimSpace(line.Text.String()+" # "+line.Value.String()))
		}
		if line.Value != nil {
			values = append(values, line.Value.String())
		}
	}
	return lines, values
}

func TestMarkedLinesInPython(t *testing.T) {
	for _, c := range []struct {
		kind algorithm.Kind
		step int
		want string
	}{
		{algorithm.Recursion, 0, "return need(0, 0) #"},
		{algorithm.Recursion, 3, "def need(i, j): # i = 2, j = 0; right = need(i, j+1) # ?"},
		{algorithm.Recursion, 5, "if i == m-1 and j == n-1: #; down = right = 1 #; best = min(down, right) # 1; hp = best - room[i][j] # 6; return max(1, hp) # 6"},
		{algorithm.Memo, 8, "def need(i, j): # i = 1, j = 1; if memo[i][j] > 0: # miss; down = need(i+1, j) # ?"},
		{algorithm.Memo, 11, "def need(i, j): # i = 2, j = 2; if memo[i][j] > 0: # hit; return memo[i][j] # 6"},
		{algorithm.Memo, 12, "down = need(i+1, j) # 6; best = min(down, right) # 6; hp = best - room[i][j] # 5; memo[i][j] = max(1, hp) # 5; return memo[i][j] #"},
		{algorithm.Search, 4, "if survives(mid): # true; high = mid # 26"},
		{algorithm.Search, 13, "if survives(mid): # false; low = mid + 1 # 5"},
	} {
		if lines, _ := marked(codes(c.kind, dungeontest.Classic())[c.step], listing.Languages()[0]); strings.Join(lines, "; ") != c.want {
			t.Errorf("%s, step %d: got %q, want %q", c.kind, c.step, lines, c.want)
		}
	}
}

func TestEveryLanguageShowsTheSameValues(t *testing.T) {
	forEachListing(t, func(t *testing.T, lang listing.Language, _ algorithm.Kind, steps []listing.Code) {
		for step, code := range steps {
			_, want := marked(code, listing.Languages()[0])
			lines, got := marked(code, lang)
			slices.Sort(want)
			slices.Sort(got)
			if len(lines) == 0 || !slices.Equal(got, want) {
				t.Errorf("step %d marks %q with %q, want %q", step, lines, got, want)
			}
		}
	})
}

func TestTones(t *testing.T) {
	for _, lang := range listing.Languages() {
		var got prose.Text
		for _, line := range listing.Table(trace.New(dungeontest.Classic()), 5).Lines(lang) {
			got = append(append(got, line.Text...), line.Value...)
		}
		got = slices.DeleteFunc(got, func(span prose.Span) bool { return span.Tone == prose.Plain })
		down, right := prose.Down.Of, prose.Right.Of
		want := prose.Text{down("down"), down(1), right("right"), right(5), down("down"), right("right"), down(1), prose.Here.Of(11)}
		if !slices.Equal(got, want) {
			t.Errorf("got %#v, want %#v", got, want)
		}
	}
}

func TestLinesAreTheSourceAndFitThePanel(t *testing.T) {
	forEachListing(t, func(t *testing.T, lang listing.Language, _ algorithm.Kind, steps []listing.Code) {
		source := steps[0].Source(lang)
		for _, code := range steps {
			whole := ""
			for _, line := range code.Lines(lang) {
				whole += line.Text.String() + "\n"
				if width := len(line.Text.String()); width > 47 || line.Value != nil && width > 38 {
					t.Errorf("%q is %d columns wide", line.Text, width)
				}
			}
			if want := strings.ReplaceAll(source, "\t", "  "); whole != want {
				t.Fatalf("got:\n%s\nwant:\n%s", whole, want)
			}
		}
		if formatted, err := format.Source([]byte(source)); lang.Key == "go" && string(formatted) != source {
			t.Errorf("gofmt gives %s, %v", formatted, err)
		}
	})
}

func TestUnknownLanguageHasNoListing(t *testing.T) {
	if lines := listing.Table(trace.New(dungeontest.Classic()), 1).Lines(listing.Language{Key: "cobol"}); lines != nil {
		t.Errorf("got %v", lines)
	}
}

func BenchmarkLines(b *testing.B) {
	run, lang := trace.New(dungeontest.Random(200, 200, 1000)), listing.Languages()[1]
	for b.Loop() {
		listing.Table(run, 20_000).Lines(lang)
	}
}
