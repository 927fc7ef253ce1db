package picture

import (
	"fmt"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// A page is 180 × 240 mm at four units to the millimetre. That leaves margins
// of 15 mm or more on both A4 and Letter.
var (
	pageBox   = box{0, 0, 720, 960}
	pageWords = box{0, 88, 720, 150}
	pageBoard = box{0, 244, 720, 640}
)

// Worksheet is two pages for printing in black on white: the dungeon with a box
// to fill in for each room, and the key with the table, the route and the answer.
// It is an error if the boxes would be too small to write in.
func Worksheet(run trace.Run, title string) (sheet, key []byte, err error) {
	return worksheet(run, title, "Worksheet", "Key", "")
}

// MaxVersions is the most versions of a worksheet: one for each letter.
const MaxVersions = 26

// Versions is the pages of versions A, B, C… of a homework, and then their keys. An
// exercise with no parts is printed as the table. No two versions' tables have the same answer.
func Versions(kind quiz.Kind, spec deal.Spec, count int, title string) ([][]byte, error) {
	if count < 1 || count > MaxVersions {
		return nil, fmt.Errorf("the number of versions must be from 1 to %d", MaxVersions)
	}
	var sheets, keys [][]byte
	taken := map[int]bool{}
	for i := range count {
		letter := string(rune('A' + i))
		d := versionOf(spec, letter, taken)
		taken[solver.Rolling(d)] = true
		v := version{run: trace.New(d), title: title, letter: letter, seed: spec.Seed}
		if err := v.draw(kind); err != nil {
			return nil, err
		}
		sheets, keys = append(sheets, v.sheets...), append(keys, v.keys...)
	}
	return append(sheets, keys...), nil
}

// versionOf is the first dungeon dealt to a student of that letter whose answer is
// not taken. Once every dealt answer is, the first room takes that much more health.
func versionOf(spec deal.Spec, letter string, taken map[int]bool) solver.Dungeon {
	const dealtAnswers = 16 // a student's first 16 dungeons have them all
	for try := 1; ; try++ {
		d := spec.Dungeon(letter, try)
		rooms := d.Grid()
		rooms[0][0] -= len(taken) / dealtAnswers * dealtAnswers
		d, _ = solver.New(rooms) // within the limits
		if !taken[solver.Rolling(d)] {
			return d
		}
	}
}

func worksheet(run trace.Run, title, sheetLabel, keyLabel, footer string) (sheet, key []byte, err error) {
	border := prose.Say("The border is filled in: ∞ is a wall, and each 1 beside the princess is the health he must have left.")
	run.Memory = trace.FullTable
	d, solved := run.Dungeon(), run.Scene(run.Steps())
	solved.Focus, solved.Knight, solved.Health = solver.Pos{Row: -1, Col: -1}, solver.Pos{}, ""
	shape := shapeOf(solved, board.Nowhere)
	shape.least = point{shape.least.x + 8, 48} // handwriting needs more space than print
	if rows, cols := shape.capacity(pageBoard, 1); d.Rows() > rows || d.Cols() > cols {
		return nil, nil, fmt.Errorf("this %s dungeon is too large for paper: with numbers of this length, a page holds %s and %s",
			prose.Size(d), prose.Count(rows, "row"), prose.Count(cols, "column"))
	}
	g := shape.grid(pageBoard, d.Rows(), d.Cols(), solver.Pos{})

	blank := solved
	blank.Route = nil
	blank.Mark = func(p solver.Pos) board.Mark {
		if d.Contains(p) {
			return board.Mark{}
		}
		return solved.Mark(p)
	}
	c := newPage(title, sheetLabel, append(trace.Problem().Body,
		prose.Say("In each box write the room’s {}: the least health with which he can walk in and still reach the princess. "+
			"The first and last rooms count too. Then mark a best route.", prose.Strong.Of("need")), border))
	c.blank("Name", box{0, 66, 470, 0})
	c.blank("Date", box{494, 66, 226, 0})
	c.board(blank, g)
	c.pageFoot(footer, "")
	sheet = c.end()

	c = newPage(title, keyLabel, []prose.Text{
		prose.Say("Fill the table from the princess back. Each room takes the smaller need of the places below it and to its right, " +
			"less its own value, and never less than 1."),
		prose.Say("Each arrow shows the cheaper way out. The shaded rooms follow them from the first: they are a best route. " +
			"On a tie we go down, and going right is just as good."),
		border,
	})
	c.write("need = max(1, min(down, right) − room)", point{0, 66}, font{17, c.text, true, "start"})
	c.board(solved, g)
	c.pageFoot(footer, prose.Number(run.Table.Health()))
	return sheet, c.end(), nil
}

func newPage(title, kind string, words []prose.Text) *canvas {
	title = titleOr(title)
	c := begin(paper, pageBox, "180mm", "240mm", title+": "+kind, prose.Note{Body: words}.String())
	c.icon(helm, point{12, 16}, 26, c.text)
	c.headline(title, point{32, 16}, 674-16*ems(kind, false), font{24, c.text, true, "start"})
	c.write(kind, point{pageBox.w - 1, 16}, font{size: 16, ink: c.quiet, anchor: "end"})
	c.stroke(pen{ink: c.text, width: 1.5}, point{0, 38}, point{pageBox.w, 38})
	c.paragraphs(words, pageWords, 15, c.text)
	return c
}

// blank is a label and a line to write on, together as wide as b.
func (c *canvas) blank(label string, b box) {
	c.write(label, point{b.x, b.y}, font{size: 15, ink: c.text, anchor: "start"})
	c.stroke(pen{ink: c.line, width: 1}, point{b.x + 15*ems(label, false) + 6, b.y + 7}, point{b.right(), b.y + 7})
}

func (c *canvas) pageFoot(footer, answer string) {
	b := box{pageBox.w - 202, pageBox.h - 54, 200, 52}
	if footer != "" {
		c.paragraphs([]prose.Text{prose.Say("{}", footer)}, box{0, b.y - 20, 310, b.h + 20}, 12, c.quiet)
	}
	c.write("Least starting health", point{b.x - 14, b.centre().y}, font{18, c.text, true, "end"})
	c.outline(b, 6, none, pen{ink: c.text, width: 2})
	if answer != "" {
		c.write(answer, b.centre(), font{size: 28, ink: c.text, bold: true}.fitting(answer, b.w-16))
	}
}

// answerBox is where a room's need is written, by the learner or on the key.
func (c *canvas) answerBox(b box, need string, size float64) {
	c.outline(b, 3, c.card, pen{ink: c.line, width: 1})
	if need != "" {
		c.write(need, b.centre(), font{size: size, ink: c.text}.fitting(need, b.w-3))
	}
}
