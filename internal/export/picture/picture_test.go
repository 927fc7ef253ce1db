package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

var memories = []trace.Memory{trace.FullTable, trace.OneRow, trace.OneColumn}

// An element is a parsed piece of SVG.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Inner    string     `xml:",innerxml"`
	Text     string     `xml:",chardata"`
	Children []element  `xml:",any"`
}

func parse(t rapid.TB, svg []byte) element {
	t.Helper()
	var root element
	if err := xml.Unmarshal(svg, &root); err != nil {
		t.Fatalf("%v in\n%s", err, svg)
	}
	return root
}

func (e element) attr(name string) string {
	if i := slices.IndexFunc(e.Attrs, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attrs[i].Value
	}
	return ""
}

func (e element) number(name string) float64 {
	n, _ := strconv.ParseFloat(e.attr(name), 64)
	return n
}

func (e element) all(name string) (found []element) {
	for _, child := range e.Children {
		if child.XMLName.Local == name {
			found = append(found, child)
		}
		found = append(found, child.all(name)...)
	}
	return found
}

// words is every line of text in the order drawn, each between bars.
func (e element) words() string {
	words := "|"
	for _, text := range e.all("text") {
		for piece := range strings.SplitSeq(text.Inner, "<") {
			words += piece[strings.IndexByte(piece, '>')+1:]
		}
		words += "|"
	}
	return words
}

func wantWords(t *testing.T, svg []byte, wanted ...string) {
	t.Helper()
	words := parse(t, svg).words()
	for _, want := range wanted {
		if !strings.Contains(words, want) {
			t.Errorf("no %q in %s", want, words)
		}
	}
}

func TestClassicSteps(t *testing.T) {
	run := trace.New(dungeontest.Classic())
	wantWords(t, Step(run, 0, Options{}), "|Dungeon Game|Step 0 of 14|", "|THE PROBLEM|", "|−5|?|1|∞|∞|1|", "health|?|")
	wantWords(t, Step(run, 5, Options{}), "|−2|?|−3|?|+3|?|∞|−5|?|−10|11|+1|5|∞|+10|1|+30|1|−5|6|1|", "|ROOM (1, 1)|Going down needs 1,", "|(−10)|) =|11|", "health|?|")
	wantWords(t, Step(run, 8, Options{}), "health|?|")
	wantWords(t, Step(run, 9, Options{}), "health|7|")
	wantWords(t, Step(run, 99, Options{}), "|Step 14 of 14|", "|RESCUED|", "health|7|")
	wantWords(t, Step(run, -1, Options{}), "|Step 0 of 14|")
	run.Memory = trace.OneRow
	wantWords(t, Step(run, 5, Options{}), "|Array|1|∞|1|11|5|", "|Slot 1 held 1 from the previous row.")
	run.Memory = trace.OneColumn
	wantWords(t, Step(run, 5, Options{}), "|Array|2|∞|5|11|1|", "|Slot 1 held 5 from the previous column.")
}

func TestStepsOfTheOtherSolutions(t *testing.T) {
	picture := func(kind algorithm.Kind, step int) []byte {
		return Step(algorithm.New(kind, trace.New(dungeontest.Classic())), step, Options{})
	}
	wantWords(t, picture(algorithm.Recursion, 15), "|Step 15 of 32|", "|+30|×2|−5|×3|", "|Call tree|19 calls for 9 rooms|0,0|1,0|1|2,0|", "|11|1,1|", "health|?|")
	wantWords(t, picture(algorithm.Memo, 21), "|Call tree|13 calls for 9 rooms|", "health|7|", "|It took 13 calls, with 4 hits.|")
	wantWords(t, picture(algorithm.Search, 12), "|low|mid|high|knight|1|26|51|lives|1|", "|1|4|7|dies|4|", "health|?|")
}

func TestRingsAndThemes(t *testing.T) {
	for opts, want := range map[Options][]string{
		{}:           {"#f7f5f0", "#9a6700 false", "#8a3fc2 true", "#1d62c9 false"},
		{Dark: true}: {"#14171f", "#f2b01e false", "#d0a0f7 true", "#7db2ff false"},
	} {
		root := parse(t, Step(trace.New(dungeontest.Classic()), 5, opts))
		got := []string{root.all("rect")[0].attr("fill")}
		for _, rect := range root.all("g")[0].all("rect") {
			got = append(got, fmt.Sprint(rect.attr("stroke"), " ", rect.attr("stroke-dasharray") != ""))
		}
		for _, colour := range want {
			if !slices.Contains(got, colour) {
				t.Errorf("%+v: no %s in %q", opts, colour, got)
			}
		}
	}
}

func TestTitleStaysText(t *testing.T) {
	run := trace.New(dungeontest.Classic())
	for title, want := range map[string]string{
		`Tom & Jerry's <b>"quiz"</b> ]]>`: `Tom & Jerry's <b>"quiz"</b> ]]>`,
		"a\x00b\x1b\uffffc\xff\nd 100%s":  "abc d 100%s",
		" \x01 ":                          "Dungeon Game",
		"龍の洞窟 🐉":                          "龍の洞窟 🐉",
	} {
		root := parse(t, Step(run, 0, Options{Title: title}))
		if named, drawn := root.all("title")[0].Text, root.all("text")[0].Text; named != want || drawn != want {
			t.Errorf("%q is named %q and drawn as %q, want %q", title, named, drawn, want)
		}
	}
	long := strings.Repeat("Wide ", 100) + "end"
	root := parse(t, Step(run, 0, Options{Title: long}))
	if drawn := root.all("text")[0].Text; root.all("title")[0].Text != long || len(drawn) > 100 || !strings.HasSuffix(drawn, "…") {
		t.Errorf("a long title is drawn as %q", drawn)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })).Draw(t, "text")
		said := prose.Say("{} {}", text, prose.Here.Of(text))
		scene := board.Scene{Dungeon: run.Dungeon(), Legend: text, Health: text, Mark: func(solver.Pos) board.Mark { return board.Mark{Badge: text} }}
		parse(t, SVG(scene, prose.Note{Heading: text, Body: []prose.Text{said}, Formula: said}, Options{Title: text}))
	})
}

// checkFit fails if a line of text crosses the edge of the smallest shape drawn
// round its middle: its badge, room, slot, card or page.
func checkFit(t *testing.T, parent element) {
	t.Helper()
	var shapes []box
	for _, e := range parent.Children {
		switch e.XMLName.Local {
		case "g":
			checkFit(t, e)
		case "rect":
			shapes = append(shapes, box{e.number("x"), e.number("y"), e.number("width"), e.number("height")})
		case "text":
			size, text := e.number("font-size"), strings.Trim(element{Children: []element{e}}.words(), "|")
			width := size * ems(text, e.attr("font-weight") != "")
			if e.attr("textLength") != "" {
				width = e.number("textLength")
			}
			left := e.number("x") - width*map[string]float64{"middle": 0.5, "end": 1}[e.attr("text-anchor")]
			b := box{left, e.number("y") - 0.73*size, width, 0.73 * size}
			if size < 9 {
				t.Errorf("%q is only %g high", text, size)
			}
			for _, shape := range slices.Backward(shapes) {
				if at := b.centre(); at.x > shape.x && at.x < shape.right() && at.y > shape.y && at.y < shape.bottom() {
					if b.x < shape.x || b.right() > shape.right() || b.y < shape.y || b.bottom() > shape.bottom() {
						t.Errorf("%q at %v sticks out of %v", text, b, shape)
					}
					break
				}
			}
		}
	}
}

func TestEveryShapeKeepsOneSizeAndFits(t *testing.T) {
	dungeons := []solver.Dungeon{dungeontest.Uniform(solver.MaxSide, solver.MaxSide, -solver.MaxRoom)}
	for _, size := range [][2]int{{1, 1}, {3, 3}, {4, 5}, {5, 5}, {1, 30}, {30, 1}, {9, 12}, {21, 22}, {21, 40}, {22, 22}, {2, 1000}, {200, 200}} {
		dungeons = append(dungeons, dungeontest.Random(size[0], size[1], 9), dungeontest.Uniform(size[0], size[1], -solver.MaxRoom))
	}
	for _, d := range dungeons {
		table := trace.New(d)
		for _, kind := range append(algorithm.Kinds(), algorithm.OneColumn) {
			t.Run(fmt.Sprintf("%dx%d/%d/%v", d.Rows(), d.Cols(), d.Room(solver.Pos{}), kind), func(t *testing.T) {
				run := algorithm.New(kind, table)
				frames, first := Frames(run), parse(t, Step(run, 0, Options{}))
				width, height := first.number("width"), first.number("height")
				if width*height*4 > 4096*4096 {
					t.Errorf("at twice its %g × %g, a phone cannot draw it", width, height)
				}
				if len(frames) > mostFrames || frames[0].Step != 0 || frames[len(frames)-1].Step != run.Steps() {
					t.Errorf("the frames of %d steps are %v", run.Steps(), frames)
				}
				steps := []int{1, table.Fills() - 1, table.Fills() + 1, run.Steps()}
				if algorithm.Aside(run) > 0 {
					steps = []int{3, run.Steps() / 2, run.Steps()}
				}
				for _, step := range steps {
					svg := Step(run, step, Options{})
					root := parse(t, svg)
					if root.number("width") != width || root.number("height") != height || len(svg) > 500_000 {
						t.Errorf("step %d is %s × %s in %d bytes; step 0 is %g × %g", step, root.attr("width"), root.attr("height"), len(svg), width, height)
					}
					checkFit(t, root)
				}
			})
		}
	}
}

func TestWindowShowsTheFocusAndWhatItReads(t *testing.T) {
	for rooms := 1; rooms <= 40; rooms++ {
		for count := min(rooms, 2); count <= rooms; count++ {
			for focus := range rooms {
				if a := window(rooms, count, focus); a.first < 0 || a.end > rooms || !a.shows(focus) || focus+1 >= a.places(true) {
					t.Fatalf("%d of %d rooms round %d: %+v", count, rooms, focus, a)
				}
			}
		}
	}
	run := trace.New(dungeontest.Random(200, 200, 1000))
	p := solver.Pos{Row: 120, Col: 77}
	wantWords(t, Step(run, run.StepOf(p), Options{}), "|ALL 200 × 200|", "|120|", "|77|",
		"|"+prose.Signed(run.Dungeon().Room(p))+"|"+prose.Number(run.Table.Need(p))+"|")
	if words := parse(t, Step(trace.New(dungeontest.Uniform(20, 20, -7)), 0, Options{})).words(); strings.Count(words, "|−7|") != 400 {
		t.Errorf("20 × 20 is not shown whole: %s", words)
	}
}

func TestSceneOfAnotherView(t *testing.T) {
	scene := board.Scene{Dungeon: dungeontest.Of([]int{0, -4}), Knight: solver.Pos{Col: 1}, Health: "−1", Dead: true,
		Rival: board.Path{{}, {Col: 1}}, Legend: "Sums so far"}
	svg := SVG(scene, prose.Note{Heading: "Dead", Body: []prose.Text{prose.Say("Too weak.")}}, Options{})
	wantWords(t, svg, "|0|−4|−1|Sums so far|DEAD|Too weak.|")
	if !bytes.Contains(svg, []byte(crown)) {
		t.Error("the knight hides the princess")
	}
}

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringMatching(`[a-zW0-9 ]{0,80}`)
		text := prose.Say("{}{}", words.Draw(t, "plain"), prose.Down.Of(words.Draw(t, "toned")))
		width, kept := rapid.Float64Range(2, 30).Draw(t, "width"), ""
		for _, line := range wrap(text, width, sansEms) {
			used := 0.0
			for _, span := range line {
				used += sansEms(span)
			}
			kept += line.String()
			if used > width+1e-9 {
				t.Fatalf("%q is %g wide", line, used)
			}
		}
		if strings.ReplaceAll(kept, " ", "") != strings.ReplaceAll(text.String(), " ", "") {
			t.Fatalf("%q became %q", text, kept)
		}
	})
}

func BenchmarkStep(b *testing.B) {
	run := trace.New(dungeontest.Random(200, 200, 1000))
	for b.Loop() {
		Step(run, 40_200, Options{})
	}
}
