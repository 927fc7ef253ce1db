package grid

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/generate/dungeontest"
)

// marked writes a text with « and » around the parts that its default reading uses.
func marked(t *testing.T, text string, skipped ...LineRange) (string, Reading) {
	t.Helper()
	readings, err := Read([]byte(text), skipped...)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	var lines []string
	for l := range Lines([]byte(text), readings[0], 80, []LineRange{{1, maxLines}}) {
		shown := ""
		for _, p := range l.Parts {
			if p.Used {
				p.Text = "«" + p.Text + "»"
			}
			shown += p.Text
		}
		lines = append(lines, shown)
	}
	return strings.Join(lines, "\n"), readings[0]
}

func TestUsedParts(t *testing.T) {
	for want, lines := range map[string]LineRange{
		"Example 1: d = [[«-5»,«1»]] Output: 1":                                     {1, 1},
		",a,b,Total\n0,«0»,«1»,1\n1,«1»,«-9»,-8\nTotal,1,-8,-7":                     {2, 3},
		"«1» «2» // and 4":                                                          {1, 1},
		"Row 1: «1» «2»\nRow 2: «2» «1»":                                            {1, 2},
		"<table>\n<tr><td>«-5» (K)</td>\n<td>«1»</td></tr>\n</table>\n\nIt needs 6": {2, 3},
		"d = [\n  [«1», «2»],\n  [«3», «4»]\n]\ndp = [[1, 1]]":                      {2, 3},
		"Try 2: https://example.org/#grid=«1»,«-2» in 5 minutes":                    {1, 1},
	} {
		got, r := marked(t, strings.NewReplacer("«", "", "»", "").Replace(want))
		if got != want || r.Used() != lines {
			t.Errorf("got %v of\n%s\nwant %v of\n%s", r.Used(), got, lines, want)
		}
	}
}

func TestSkippedLines(t *testing.T) {
	for want, skipped := range map[string][]LineRange{
		"1,2,3\n«-4»,«6»,«-1»\n«2»,«-12»,«7»":    {{1, 1}},
		"«-4» «6»\n7 x\n8\n«2» «-12»\n-2 -6":     {{2, 3}, {5, 5}},
		"d = [[1,2]]\ndp = [[«3»,«4»]]":          {{1, 1}},
		"[\n [«1»,«2»],\n [3],\n [«5»,«7»]\n]":   {{3, 3}},
		"# [[«1»,«2»]]\n[[3,4]]":                 {{2, 2}},
		"https://example.org/#grid=1,2\n«3» «4»": {{1, 1}},
	} {
		got, r := marked(t, strings.NewReplacer("«", "", "»", "").Replace(want), skipped...)
		if got != want || len(r.Doubts) > 0 || len(r.Dungeons) > 1 {
			t.Errorf("got %d dungeons and the doubts %v in\n%s\nwant\n%s", len(r.Dungeons), r.Doubts, got, want)
		}
	}
	if _, err := Read([]byte("title\n1,2\nx\n3,y"), LineRange{1, 1}, LineRange{3, 3}); err == nil || !strings.HasPrefix(err.Error(), "line 4:") {
		t.Errorf("an error after skipped lines: got %v, want one on line 4", err)
	}
}

// A row of numbers added to a dungeon is taken as rooms, refused or reported.
func TestAnAddedRowIsNeverDroppedInSilence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dungeontest.Random(rapid.IntRange(2, 4).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols"), 99)
		text := rapid.SampledFrom(everySpelling(d.Grid())).Draw(t, "spelling") + "\n"
		extra := rapid.SampledFrom([]string{"", "\n", "Total ", "Output:\n", "# ", "dp = ", "and so on\n"}).Draw(t, "before") +
			rapid.SampledFrom([]string{"71 72", "71,72,73", "[71, 72]", "[[71,72]]", "| 71 | 72 |", "71\t72\t73\t74"}).Draw(t, "row") + "\n"
		if rapid.Bool().Draw(t, "above") {
			text, extra = extra, text
		}
		readings, err := Read([]byte(text + extra))
		if err == nil && len(readings) == 1 && len(readings[0].Doubts) == 0 {
			if got := spell(readings[0].Dungeons...); !strings.Contains(got, "71,72") || !strings.Contains(got, spell(d)) {
				t.Fatalf("%q reads as %s with no doubt", text+extra, got)
			}
		}
	})
}
