package grid

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// readsAs fails unless the default reading of a text is exactly one dungeon.
func readsAs(t rapid.TB, text string, want solver.Dungeon) {
	t.Helper()
	readings, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	if got := readings[0].Dungeons; len(got) != 1 || !got[0].Equal(want) {
		t.Fatalf("%.300q reads as %.300s", text, spell(got...))
	}
}

func TestEncodings(t *testing.T) {
	want := dungeontest.Of([]int{-4, 6}, []int{2, -12})
	encode := func(e encoding.Encoding, text string) string {
		data, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		for _, text := range []string{"Höhle\r\n–4\t6\r\n2\t–12\r\n", "–4\u00a06\n2 -12", "[[-4,6],[2,-12]]"} {
			readsAs(t, encode(e, text), want)
		}
	}
	readsAs(t, encode(charmap.Windows1252, "Höhle;Größe 2\r\n–4;6\r\n2;–12\r\n"), want)
	for _, data := range []string{encode(charmap.Macintosh, "–4 –6\n2 12"), encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "4,6")} {
		if _, err := Read([]byte(data)); err == nil || !strings.Contains(err.Error(), "in UTF-8") {
			t.Errorf("%q: got %v, want advice to save it in UTF-8", data, err)
		}
	}
}

func TestOtherFilesGetAdvice(t *testing.T) {
	for data, want := range map[string]string{
		"PK\x03\x04\x14\x00[[1,2]]":  "save them as CSV",
		"\xd0\xcf\x11\xe0\xa1\xb1":   "save them as CSV",
		"\x89PNG\r\n\x1a\n1 2":       "a picture",
		"%PDF-1.7\n[0 0 612 792]":    "copy the numbers",
		"\x1f\x8b\x08\x00":           "unpack it",
		"\x7fELF\x02\x01\x01\x00[1]": "not text",
		"":                           "no rooms",
	} {
		if _, err := Read([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

// Each text is made at its limit, where it must be read, and one past it.
func TestLimitsAreExactAndNamed(t *testing.T) {
	repeat := strings.Repeat
	largest := "https://example.org/#" + link.Encode(link.State{Dungeon: dungeontest.Uniform(solver.MaxSide, solver.MaxSide, 7)}) + "\n"
	for name, c := range map[string]struct {
		limit int
		named string
		text  func(n int) string
	}{
		"bytes":             {MaxBytes, "32 MiB", func(n int) string { return "[[7]]" + repeat(" ", n-5) }},
		"lines":             {maxLines, "2,000,000 lines", func(n int) string { return "[[7]]" + repeat("\n", n) }},
		"brackets":          {maxBrackets, "2,000,000 opening brackets", func(n int) string { return "[[7]] " + repeat("()", n-2) }},
		"depth":             {maxDepth, "200 deep", func(n int) string { return repeat("[", n) + "7" + repeat("]", n) }},
		"lists":             {maxDungeons, "100,000 dungeons", func(n int) string { return repeat("[[7]]\n", n) }},
		"judge cases":       {maxDungeons, "100,000 dungeons", func(n int) string { return repeat("1 3\n7 8 9\n", n) }},
		"headed tables":     {maxDungeons, "100,000 dungeons", func(n int) string { return repeat("Level\n-7 8 9\n", n) }},
		"linked rooms":      {4, "4,000,000 rooms", func(n int) string { return repeat(largest, n) }},
		"rows":              {solver.MaxSide, "of 1000", func(n int) string { return repeat("7,7\n", n) }},
		"columns":           {solver.MaxSide, "of 1000", func(n int) string { return repeat("7 ", n) }},
		"rows of a list":    {solver.MaxSide, "of 1000", func(n int) string { return "[" + repeat("[7],", n) + "]" }},
		"columns of a list": {solver.MaxSide, "of 1000", func(n int) string { return "[[" + repeat("7,", n) + "]]" }},
		"a flat list":       {solver.MaxSide, "of 1000", func(n int) string { return "[" + repeat("7,", n) + "]" }},
		"a size":            {solver.MaxSide, "of 1000", func(n int) string { return fmt.Sprintln(n, 3) + repeat("7 7 7\n", n) }},
	} {
		if _, err := Read([]byte(c.text(c.limit))); err != nil {
			t.Errorf("%s at the limit: %v", name, err)
		}
		if _, err := Read([]byte(c.text(c.limit + 1))); !errors.Is(err, solver.ErrLimit) || !strings.Contains(err.Error(), c.named) {
			t.Errorf("%s past the limit: got %v, want %q", name, err, c.named)
		}
	}
}

func TestHeadersDoNotCountTowardsTheLimit(t *testing.T) {
	rows := strings.Repeat("7 7\n", solver.MaxSide)
	readsAs(t, "1000 2\n"+rows, dungeontest.Uniform(solver.MaxSide, 2, 7))
	readsAs(t, "a b\n"+rows, dungeontest.Uniform(solver.MaxSide, 2, 7))
}

func TestLinks(t *testing.T) {
	for _, d := range []solver.Dungeon{dungeontest.Classic(), dungeontest.Random(30, 30, 1000)} {
		address := "https://example.org/#" + link.Encode(link.State{Dungeon: d, Title: "[[1, 2]]"})
		readsAs(t, "Try "+address+".", d)
		if readings, err := Read([]byte(address[:len(address)-9])); err == nil {
			t.Errorf("a link cut short reads as %s", spell(readings[0].Dungeons...))
		}
	}
}

// A mistyped room must never give a smaller or a different dungeon.
func TestAMistypedRoomIsRefused(t *testing.T) {
	const marker = 777
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(2, 4).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols")
		grid := dungeontest.Random(rows, cols, 99).Grid()
		grid[rapid.IntRange(0, rows-1).Draw(t, "row")][rapid.IntRange(0, cols-1).Draw(t, "col")] = marker
		for _, mistake := range []string{"x", "abc", "1.5", "5-3", "2*3", "1/2", "?", "NaN", "5x", "1O", "...", "--5", "1e99", "$5"} {
			for _, text := range everySpelling(grid) {
				text = strings.Replace(text, fmt.Sprint(marker), mistake, 1)
				if readings, err := Read([]byte(text)); err == nil {
					t.Fatalf("%q reads as %s", text, spell(readings[0].Dungeons...))
				}
			}
		}
	})
}

func everySpelling(grid [][]int) []string {
	var texts []string
	for _, f := range Formats() {
		texts = append(texts, f.Write("dungeon", grid))
	}
	for _, between := range []string{" ", "\t", ";", " | "} {
		texts = append(texts, Format{between: between}.Write("", grid))
	}
	return append(texts, fmt.Sprint(grid))
}

// A small piece repeated many times reveals any step whose cost is not linear.
// TestMemoryIsLinear measures the memory, and BenchmarkReadRepeated the time.
var pieces = []string{
	"[", "[1]", "[[1]]", "[]", "(", ")", "]", "1]", "a[1]", "[[x,1]]", "[1]*2 ", "f([1]) ", "{a:[1]}", "[1]\n\n", "(1)",
	"1\n", "1 ", "1,", "1;", "1 1;", ",", "\n", "x\n", "x\n1\n", "1 2\n\n", "1 1\n5\n", "a,1\n", "1.000 ", "1", "0", "-", "a", "a<", "<", "</", "<td>1",
	"/*", "/*\n", "/**/", "#", "// 1\n", "-- ", "\"", "\\n", "−", "=", "a=1 ", "%", "#grid=", "(K)", "1  ",
	"[[1]] 1 2\n", "a://b#grid=1 ", "://", "[(0,1),(1,0)] in ", "[[1],",
	"\x96", "()", "- - 1\n", "a=[[1]] ", "x 1 2 ", "[[1]] 1 ", "\"need\":[[1 ", "\\begin{", "\"1\\n", "[1:",
}

func TestMemoryIsLinear(t *testing.T) {
	const size = 100_000
	for _, piece := range pieces {
		data := bytes.Repeat([]byte(piece), size/len(piece))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		readings, err := Read(data)
		runtime.ReadMemStats(&after)
		checkResult(t, readings, err)
		if perByte := (after.TotalAlloc - before.TotalAlloc) / size; perByte > 400 {
			t.Errorf("%q repeated allocates %d bytes for each byte", piece, perByte)
		}
	}
}

// checkResult holds for every text.
func checkResult(t *testing.T, readings []Reading, err error) {
	t.Helper()
	if err != nil {
		if m := err.Error(); readings != nil || len(m) > 400 || !utf8.ValidString(m) || strings.ContainsAny(m, "\n\x1b") {
			t.Fatalf("%d readings with the error %q", len(readings), m)
		}
		return
	}
	if len(readings) == 0 {
		t.Fatal("no reading and no error")
	}
	for i, r := range readings {
		if !slices.Contains(ReadingNames(), r.Name) || r.Says == "" || len(r.Dungeons) == 0 ||
			slices.ContainsFunc(r.Dungeons, func(d solver.Dungeon) bool { return d.Rows() == 0 }) {
			t.Fatalf("bad reading %+v", r)
		}
		if used := r.Used(); used.First < 1 || used.Last < used.First {
			t.Fatalf("the reading %s uses %v", r.Name, used)
		}
		for _, other := range readings[:i] {
			if other.Name == r.Name || slices.EqualFunc(other.Dungeons, r.Dungeons, solver.Dungeon.Equal) {
				t.Fatalf("the readings %s and %s are alike", other.Name, r.Name)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range spellings(f) {
		f.Add([]byte(s.text))
	}
	for _, s := range jsonSpellings(f) {
		f.Add([]byte(s.Text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		readings, err := Read(data)
		checkResult(t, readings, err)
		for _, r := range readings {
			for l := range Lines(data, r, 40, []LineRange{{1, maxLines}}) {
				if slices.ContainsFunc(l.Parts, func(p Part) bool { return p.Text == "" || !utf8.ValidString(p.Text) }) {
					t.Fatalf("line %d is shown as %+v", l.Number, l.Parts)
				}
			}
			format := Formats()[len(data)%len(Formats())]
			readsAs(t, format.Write("dungeon", r.Dungeons[0].Grid()), r.Dungeons[0])
		}
	})
}

func BenchmarkRead(b *testing.B) {
	pretty := Format{head: "[\n", open: "  [\n    ", between: ",\n    ", close: "\n  ]", comma: ",", tail: "]\n"}
	for _, side := range []int{20, 200, 1000} {
		grid := dungeontest.Random(side, side, 1000).Grid()
		for _, c := range []struct{ name, text string }{
			{"compact", Format{head: "[", open: "[", between: ",", close: "]", comma: ",", tail: "]"}.Write("", grid)},
			{"pretty", pretty.Write("", grid)},
			{"csv", Format{between: ","}.Write("", grid)},
			{"judge", fmt.Sprintln(side, side) + Format{between: " "}.Write("", grid)},
		} {
			b.Run(fmt.Sprintf("%s/%d", c.name, side), func(b *testing.B) {
				data := []byte(c.text)
				b.SetBytes(int64(len(data)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Read(data); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkReadRepeated(b *testing.B) {
	for _, piece := range pieces {
		for _, size := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprintf("%+q/%d", piece, size), func(b *testing.B) {
				data := bytes.Repeat([]byte(piece), size/len(piece))
				b.SetBytes(int64(len(data)))
				b.ReportAllocs()
				for b.Loop() {
					_, _ = Read(data) // most are refused, which must be quick too
				}
			})
		}
	}
}
