package picture

import (
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/course/quiz"
	"dungeongame/solver"
)

// A version is one version of a homework on paper.
type version struct {
	run                 trace.Run
	title, letter, seed string
	sheets, keys        [][]byte
}

// draw draws a homework's short questions, two on a page, and then its table and its code.
func (v *version) draw(kind quiz.Kind) error {
	const perPage = 2
	if kind.Parts == nil {
		return v.addTable()
	}
	set, err := kind.New(v.run)
	if err != nil {
		return err
	}
	parts := set.(*quiz.Set).Parts()
	var questions []*question.Question
	for _, part := range parts {
		if short, ok := part.(*quiz.Short); ok {
			questions = append(questions, short.Question())
		}
	}
	number := 0
	for onPage := range slices.Chunk(questions, perPage) {
		sheet, key := v.newPages(nil, nil)
		for i, q := range onPage {
			number++
			area := box{0, 92 + 420*float64(i), pageBox.w, 400}
			sheet.answerLines(q, sheet.question(number, q.Title, q.Note().Body, q.Scene, area))
			solution := q.Solution()
			words := append([]prose.Text{prose.Say("{}.", prose.Strong.Of(solution.Note.Heading))}, solution.Note.Body...)
			if q.Board == question.EditRooms {
				words = append(words, prose.Say("To mark another answer, type its rooms into Why backward, and choose this method. The method must be wrong there."))
			}
			solution.Scene.Legend, _, _ = strings.Cut(solution.Scene.Legend, "Solid ring") // paper has no rings
			key.question(number, q.Title, append(words, solution.Note.Formula), solution.Scene, area)
		}
		v.add(sheet, key)
	}
	for _, part := range parts[len(questions):] {
		if _, isTable := part.(*quiz.Table); isTable {
			err = v.addTable()
		} else {
			v.addCode(part)
		}
	}
	return err
}

func (v *version) addTable() error {
	sheet, key, err := worksheet(v.run, v.title, "Version "+v.letter, "Key to version "+v.letter, "Seed: "+v.seed)
	v.sheets, v.keys = append(v.sheets, sheet), append(v.keys, key)
	return err
}

func (v *version) addCode(code quiz.Exercise) {
	task := append([]prose.Text{prose.Say("{}", prose.Strong.Of("Write calculateMinimumHP(dungeon)."))}, code.Note().Body...)
	sheet, key := v.newPages(task, []prose.Text{prose.Say("One solution, in Python. Any right method earns the mark.")})
	for i, line := range []string{
		"def calculateMinimumHP(dungeon):",
		"    m, n = len(dungeon), len(dungeon[0])",
		"    need = [[inf] * (n + 1) for _ in range(m + 1)]",
		"    need[m][n - 1] = need[m - 1][n] = 1",
		"    for i in reversed(range(m)):",
		"        for j in reversed(range(n)):",
		"            best = min(need[i + 1][j], need[i][j + 1])",
		"            need[i][j] = max(1, best - dungeon[i][j])",
		"    return need[0][0]",
	} {
		text := strings.TrimLeft(line, " ")
		key.write(text, point{8 * float64(len(line)-len(text)), 150 + 28*float64(i)}, font{size: 17, ink: key.text, anchor: "start"})
	}
	v.add(sheet, key)
}

func (v *version) newPages(sheetWords, keyWords []prose.Text) (sheet, key *canvas) {
	sheet, key = newPage(v.title, "Version "+v.letter, sheetWords), newPage(v.title, "Key to version "+v.letter, keyWords)
	sheet.blank("Name", box{0, 66, 470, 0})
	return sheet, key
}

func (v *version) add(sheet, key *canvas) {
	for _, c := range []*canvas{sheet, key} {
		c.paragraphs([]prose.Text{prose.Say("Seed: {}", v.seed)}, box{0, pageBox.h - 22, pageBox.w, 22}, 12, c.quiet)
	}
	v.sheets, v.keys = append(v.sheets, sheet.end()), append(v.keys, key.end())
}

// question draws a question's words with its board beside them. It returns the space that is left under the words.
func (c *canvas) question(number int, title string, words []prose.Text, scene board.Scene, area box) box {
	const wordsWidth, answerHeight, legendHeight = 350, 110, 50
	c.write(fmt.Sprintf("%d. %s", number, title), point{0, area.y + 12}, font{18, c.text, true, "start"})
	bottom := c.paragraphs(words, box{0, area.y + 34, wordsWidth, area.h - 34 - answerHeight}, 14, c.text)
	beside := box{wordsWidth + 20, area.y + 30, area.w - wordsWidth - 20, area.h - 30 - legendHeight}
	d := scene.Dungeon
	c.board(scene, shapeOf(scene, board.Nowhere).grid(beside, d.Rows(), d.Cols(), solver.Pos{}))
	c.paragraphs([]prose.Text{prose.Say("{}", strings.ReplaceAll(scene.Legend, "♥", "Lower number"))}, box{beside.x, beside.bottom() + 4, beside.w, legendHeight}, 12, c.quiet)
	return box{0, bottom + 8, wordsWidth, area.bottom() - bottom - 8}
}

// answerLines says how to answer on paper.
func (c *canvas) answerLines(q *question.Question, area box) {
	lines := map[question.Action][]prose.Text{
		question.MarkOne:   {prose.Say("Circle the room.")},
		question.MarkAll:   {prose.Say("Circle every such room.")},
		question.EditRooms: {prose.Say("Cross out each number that you change, and write the new one.")},
	}[q.Board]
	for _, field := range q.Fields {
		if field.Choices == nil {
			lines = append(lines, prose.Say("{}: ________", prose.Strong.Of(field.Label)))
		} else {
			lines = append(lines, prose.Say("{}:", prose.Strong.Of(field.Label)), prose.Say("□ {}", strings.Join(field.Choices, " □ ")))
		}
	}
	c.paragraphs(lines, area, 15, c.text)
}
