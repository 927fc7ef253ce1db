package paste

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

func TestOnlyPlainInputIsCertain(t *testing.T) {
	for text, want := range map[string]bool{
		"[[-5,1],[2,-9]]": true,
		"Example 1:\nInput: dungeon = [[-5,1]]\nOutput: 6": true,
		"a,b\n-5,1\n2,-9":          true,
		"-5,1\n2,-9\nTotal,-3,-8":  false, // a doubt
		"2 2\n-5 1\n2 -9":          false, // two readings
		"[[1,2]]\n[[3,4]]":         false, // two dungeons
		"def f(g): return g[0][0]": false, // none
	} {
		if got := Read([]byte(text)).Certain(); got != want {
			t.Errorf("%q: certain is %v", text, got)
		}
	}
}

// listing writes the listed lines' numbers, with … for a gap, ? for a doubt and x for a skipped line.
func listing(text *Text) string {
	var words []string
	for _, l := range text.Lines() {
		if l.AfterGap {
			words = append(words, "…")
		}
		words = append(words, fmt.Sprint(l.Number)+map[bool]string{true: "?"}[l.Doubtful]+map[bool]string{true: "x"}[l.Skipped])
	}
	return strings.Join(words, " ")
}

func TestTickingLinesOffAndOn(t *testing.T) {
	text := Read([]byte("-5,1\n2,-9\n3,x\n-3,-8\n"))
	for _, step := range []struct {
		toggle       int
		lines, rooms string
	}{
		{3, "1 2 3x 4?", "[[-5 1] [2 -9] [-3 -8]]"},
		{4, "1 2 3x 4x", "[[-5 1] [2 -9]]"},
		{3, "1 2 3? 4x", "[]"},
	} {
		text.Toggle(step.toggle)
		d, ok := text.Chosen()
		if got := fmt.Sprint(d.Grid()); listing(text) != step.lines || got != step.rooms || ok != (text.Err == nil) {
			t.Errorf("after line %d: the lines are %q and the rooms %s (%v); want %q and %s", step.toggle, listing(text), got, text.Err, step.lines, step.rooms)
		}
	}
}

func TestAToggleForgetsTheChoices(t *testing.T) {
	text := Read([]byte("[[1]]\n[[2]]\n"))
	text.Dungeon = 1
	text.Toggle(2)
	if !text.Certain() || text.Dungeon != 0 {
		t.Errorf("got %+v", text)
	}
}

func TestALongTextListsTheLinesThatMatter(t *testing.T) {
	words := strings.Repeat("some more words\n", 50)
	text := Read([]byte(words + "[[1,2],[3,4]]\n\n" + words + "dp = [[1,1]]\n" + words))
	if got, want := listing(text), "1 2 3 4 5 6 7 8 9 10 11 12 … 49 50 51 53 … 101 102 103? 104 105"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{strings.Repeat("1", MaxBytes+1), "16 MiB"},
		{strings.Repeat("1 ", maxNumbers+1), "2,100,000 numbers"},
		{strings.Repeat("()", largeBytes/2) + "1", "1 MiB"},
	} {
		if text := Read([]byte(c.text)); !errors.Is(text.Err, solver.ErrLimit) || !strings.Contains(text.Err.Error(), " "+c.want) || text.Lines() != nil {
			t.Errorf("got %v, want the limit of %s", text.Err, c.want)
		}
		if err := check([]byte(c.text[1:])); err != nil {
			t.Errorf("at the limit of %s: %v", c.want, err)
		}
	}
	widest := dungeontest.Uniform(solver.MaxSide, solver.MaxSide, -solver.MaxRoom).Grid()
	for _, f := range grid.Formats() {
		if err := check([]byte(f.Write("dungeon", widest))); err != nil {
			t.Errorf("the largest dungeon as %s: %v", f.Label, err)
		}
	}
}
