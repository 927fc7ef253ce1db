package listing_test

import (
	"go/format"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/dungeontest"
	"dungeongame/internal/listing"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/internal/trace/recursion"
	"dungeongame/internal/trace/search"
	"dungeongame/solver"
)

// A solution gives its number of steps on a dungeon, and its code at each.
type solution struct {
	name string
	on   func(solver.Dungeon) (steps int, codeAt func(step int) listing.Code)
}

func table(name string, memory trace.Memory) solution {
	return solution{name, func(d solver.Dungeon) (int, func(int) listing.Code) {
		run := trace.New(d)
		run.Memory = memory
		return run.Steps(), func(step int) listing.Code { return listing.Table(run, step) }
	}}
}

func recursive(name string, start func(trace.Run) recursion.Run) solution {
	return solution{name, func(d solver.Dungeon) (int, func(int) listing.Code) {
		run := start(trace.New(d))
		return run.Steps(), func(step int) listing.Code { return listing.Recursion(run, step) }
	}}
}

var solutions = []solution{
	table("table", trace.FullTable), table("row", trace.OneRow), table("column", trace.OneColumn),
	recursive("recursion", recursion.Plain), recursive("memo", recursion.Memo),
	{"search", func(d solver.Dungeon) (int, func(int) listing.Code) {
		run := search.New(trace.New(d))
		return run.Steps(), func(step int) listing.Code { return listing.Search(run, step) }
	}},
}

func forEachListing(t *testing.T, test func(*testing.T, listing.Language, solution)) {
	for _, lang := range listing.Languages() {
		for _, s := range solutions {
			t.Run(lang.Key+"/"+s.name, func(t *testing.T) { test(t, lang, s) })
		}
	}
}

func TestMarkedLinesOfTheTables(t *testing.T) {
	for _, lang := range listing.Languages() {
		for _, s := range solutions[:3] {
			steps, codeAt := s.on(dungeontest.Classic())
			source := strings.Split(codeAt(0).Source(lang), "\n")
			find := func(text string) int {
				return slices.IndexFunc(source, func(line string) bool { return strings.Contains(line, text) })
			}
			body, end := find("down"), find("return")
			for step := range steps + 1 {
				for i, line := range codeAt(step).Lines(lang) {
					setUp := step == 0 && i > find("calculateMinimumHP") && i < body-2
					fills := step >= 1 && step <= 9
					inBody, returns := fills && i >= body && i <= find("max("), step >= 9 && i == end
					if want := setUp || inBody || returns; line.Active != want {
						t.Errorf("%s, step %d: %q is marked: %t, want %t", s.name, step, line.Text, line.Active, want)
					}
					loop := fills && (i == body-2 || i == body-1)
					if want := loop || inBody || returns; (line.Value != nil) != want {
						t.Errorf("%s, step %d: %q has the value %q", s.name, step, line.Text, line.Value)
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
		solution, step int
		want           string
	}{
		{3, 0, "return need(0, 0) #"},
		{3, 3, "def need(i, j): # i = 2, j = 0; right = need(i, j+1) # ?"},
		{3, 5, "if i == m-1 and j == n-1: #; down = right = 1 #; best = min(down, right) # 1; hp = best - room[i][j] # 6; return max(1, hp) # 6"},
		{4, 8, "def need(i, j): # i = 1, j = 1; if memo[i][j] > 0: # miss; down = need(i+1, j) # ?"},
		{4, 11, "def need(i, j): # i = 2, j = 2; if memo[i][j] > 0: # hit; return memo[i][j] # 6"},
		{4, 12, "down = need(i+1, j) # 6; best = min(down, right) # 6; hp = best - room[i][j] # 5; memo[i][j] = max(1, hp) # 5; return memo[i][j] #"},
		{5, 4, "if survives(mid): # true; high = mid # 26"},
		{5, 13, "if survives(mid): # false; low = mid + 1 # 5"},
	} {
		_, codeAt := solutions[c.solution].on(dungeontest.Classic())
		if lines, _ := marked(codeAt(c.step), listing.Languages()[0]); strings.Join(lines, "; ") != c.want {
			t.Errorf("%s, step %d: got %q, want %q", solutions[c.solution].name, c.step, lines, c.want)
		}
	}
}

func TestEveryLanguageShowsTheSameValues(t *testing.T) {
	forEachListing(t, func(t *testing.T, lang listing.Language, s solution) {
		steps, codeAt := s.on(dungeontest.Classic())
		for step := range steps + 1 {
			_, want := marked(codeAt(step), listing.Languages()[0])
			lines, got := marked(codeAt(step), lang)
			slices.Sort(want)
			if slices.Sort(got); len(lines) == 0 || !slices.Equal(got, want) {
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
	forEachListing(t, func(t *testing.T, lang listing.Language, s solution) {
		steps, codeAt := s.on(dungeontest.Classic())
		source := codeAt(0).Source(lang)
		for step := range steps + 1 {
			whole := ""
			for _, line := range codeAt(step).Lines(lang) {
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
