package typing

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/lang"
)

// In these texts ‹ and › are the ends of the selection, and | is the caret.
func TestKeys(t *testing.T) {
	for _, c := range []struct {
		language           lang.Language
		before, key, after string // after is "" when the key is left to the browser
	}{
		{lang.Python, "  for i in x:  # all|", "Enter", "  for i in x:  # all\n    |"},
		{lang.Python, "def f():\n    return 1|", "Enter", "def f():\n    return 1\n|"},
		{lang.Python, "def f():\n\tx = 1|", "Enter", "def f():\n\tx = 1\n\t|"},
		{lang.Python, "x = 1 # why:|", "Enter", "x = 1 # why:\n|"},
		{lang.Python, "def f():\n\u00a0 \u00a0 if x:|", "Enter", "def f():\n\u00a0 \u00a0 if x:\n        |"},
		{lang.Python, "\u00a0\u00a0a\n\u00a0\u00a0\u00a0\u00a0|", "Backspace", "\u00a0\u00a0a\n  |"},
		{lang.Python, "|", "Enter", "\n|"},
		{lang.Java, "    if (a) {|}", "Enter", "    if (a) {\n        |\n    }"},
		{lang.CPP, "public:|", "Enter", "public:\n|"},
		{lang.Java, "  f() {\n    g(\"}\");\n      |", "}", "  f() {\n    g(\"}\");\n  }|"},
		{lang.Python, "x = {\n    |", "}", ""},
		{lang.Python, "a|", "Tab", "a   |"},
		{lang.Python, "‹a\n\nb\n›c", "Tab", "‹    a\n\n    b\n›c"},
		{lang.Python, "  ‹a\n    b›b", "Shift+Tab", "‹a\n  bb›"},
		{lang.Python, "    a|b", "Shift+Tab", "a|b"},
		{lang.Python, "a|", "Shift+Tab", ""},
		{lang.Python, "    a\n      |b", "Backspace", "    a\n    |b"},
		{lang.Python, "    a|", "Backspace", ""},
	} {
		before, rest, _ := strings.Cut(strings.Replace(c.before, "|", "‹›", 1), "‹")
		selected, after, _ := strings.Cut(rest, "›")
		f := Field{c.language, before + selected + after, len(before), len(before) + len(selected)}
		got := ""
		if e, ok := f.Key(strings.CutPrefix(c.key, "Shift+")); ok {
			text := f.Text[:e.From] + e.Text + f.Text[e.To:]
			got = strings.Replace(text[:e.Start]+"‹"+text[e.Start:e.End]+"›"+text[e.End:], "‹›", "|", 1)
		}
		if got != c.after {
			t.Errorf("%s in %q gives %q, want %q", c.key, c.before, got, c.after)
		}
	}
}

func TestColoursAfterEditsAreThoseOfTheWholeText(t *testing.T) {
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{"\n", "\n", "x ", "if", "1", `"`, `"""`, "/*", "*/", "#", "\\", "//"}), 0, 6)
	rapid.Check(t, func(t *rapid.T) {
		language := rapid.SampledFrom([]lang.Language{lang.Python, lang.Java, lang.CPP}).Draw(t, "language")
		var c Colours
		var drawn []Line
		text := ""
		for range 20 {
			from := rapid.IntRange(0, len(text)).Draw(t, "from")
			to := rapid.IntRange(from, min(len(text), from+4)).Draw(t, "to")
			text = text[:from] + strings.Join(pieces.Draw(t, "typed"), "") + text[to:]
			first, removed, added := c.Update(language, text)
			drawn = append(append(drawn[:first:first], c.Lines[first:first+added]...), drawn[first+removed:]...)
			if want := colour(language, strings.Split(text, "\n")); !reflect.DeepEqual(drawn, want) {
				t.Fatalf("%q is drawn as %v, want %v", text, drawn, want)
			}
		}
	})
}

func TestAnEditRedrawsOnlyItsLine(t *testing.T) {
	var c Colours
	half := strings.Repeat("x = 1\n", 100)
	c.Update(lang.Python, half+half)
	first, removed, added := c.Update(lang.Python, half+"if "+half)
	want := []Span{{"if", "keyword"}, {" x = ", ""}, {"1", "number"}}
	if first != 100 || removed != 1 || added != 1 || !reflect.DeepEqual(c.Lines[first].Spans, want) {
		t.Errorf("Update = %d, %d, %d, and the line is %v", first, removed, added, c.Lines[first])
	}
}

func TestALineOfTestDataIsOneSpan(t *testing.T) {
	var c Colours
	data := "grid = [" + strings.Repeat("-5, ", 40_000) + "]"
	c.Update(lang.Python, data+"\nx = 1")
	if !reflect.DeepEqual(c.Lines[0].Spans, []Span{{Text: data}}) || len(c.Lines[1].Spans) != 2 {
		t.Errorf("the lines have %d and %d spans", len(c.Lines[0].Spans), len(c.Lines[1].Spans))
	}
}

func TestKeysAtOnePlaceAreOneUndo(t *testing.T) {
	for _, c := range []struct{ typed, undone []string }{
		{[]string{"()", "(a)", "(aé)", "(aé))", "(aé)b)"}, []string{"()"}},
		{[]string{"abcd", "abc", "ab", "abx", "abxy"}, []string{"ab", "abcd"}},
		{[]string{"", "a", "ab", "ab\n", "ab\nc", "ab\ncd"}, []string{"ab\n", "ab", ""}},
		{[]string{"x y", "x1 y", "x1 y2"}, []string{"x1 y", "x y"}},
		{[]string{"", "pasted", "pasted!"}, []string{"pasted", ""}},
	} {
		var h History
		now := c.typed[0]
		for _, next := range c.typed[1:] {
			h.Typed(now, next)
			now = next
		}
		for _, want := range c.undone {
			now = h.Undo(now)
			if now != want {
				t.Errorf("after %q, undo gives %q, want %q", c.typed, now, want)
			}
		}
		for range len(c.undone) + 1 {
			now = h.Redo(now)
		}
		if now != c.typed[len(c.typed)-1] {
			t.Errorf("after %q, redo gives %q", c.typed, now)
		}
	}
}
