package picture

import (
	"strconv"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Step is the picture of one step of a solution: the board, the explanation, the
// answer once it is known, and the solution's array, call tree or guesses. Every
// step of a run has the same size. A step outside the run is its first or its last.
func Step(run algorithm.Solution, step int, opts Options) []byte {
	step = max(0, min(step, run.Steps()))
	scene, note := run.Scene(step), run.Note(step)
	table, isTable := run.(trace.Run)
	side := [...]board.Side{trace.FullTable: board.Nowhere, trace.OneRow: board.Below, trace.OneColumn: board.Beside}[table.Memory]
	s := newSlide(scene, side, algorithm.Aside(run) > 0, note, opts)
	s.progress(step, run.Steps())
	s.onBoard(func() {
		s.board(scene, s.grid)
		if side != board.Nowhere {
			s.array(table, step, side)
		}
	})
	if side == board.Nowhere {
		s.legend(scene.Legend)
	} else {
		s.paragraphs([]prose.Text{table.ArrayNote(step)}, box{s.foot.x, s.foot.y + 4, s.foot.w, s.foot.h}, 14, s.quiet)
	}
	switch run := run.(type) {
	case recursion.Run:
		s.callTree(run, step, s.aside)
	case search.Run:
		s.guesses(run, step, s.aside)
	}
	s.note(note, s.nextCard(noteHeight))
	s.answer(run, step, s.nextCard(answerHeight))
	switch last := s.nextCard(s.side.h); {
	case s.windowed:
		s.overview(scene, s.grid, last)
	case isTable:
		s.key(last, side == board.Nowhere)
	default:
		s.note(prose.Note{Heading: algorithm.KindOf(run).String(), Body: []prose.Text{run.Summary(step)}}, last)
	}
	return s.end()
}

// progress says how far the run has come, above the side column.
func (s *slide) progress(step, steps int) {
	text := "Step " + prose.Grouped(strconv.Itoa(step)) + " of " + prose.Grouped(strconv.Itoa(steps))
	bar := box{s.side.right() - 170, titleHeight/2 - 2, 170, 6}
	s.write(text, point{bar.x - 14, bar.centre().y}, font{size: 14, ink: s.quiet, anchor: "end"})
	s.fill(bar, 3, s.line)
	bar.w *= float64(step) / float64(max(1, steps))
	s.fill(bar, 3, s.text)
}

func (s *slide) answer(run algorithm.Solution, step int, b box) {
	text, f := "?", font{32, s.quiet, true, "end"}
	if health, known := run.Answer(step); known {
		text, f.ink = prose.Number(health), s.text
	}
	s.write("Least starting health", point{b.x, b.centre().y}, font{size: 17, ink: s.text, anchor: "start"})
	s.write(text, point{b.right(), b.centre().y}, f.fitting(text, b.w*0.46))
}

// key says what the marks mean, for a reader who has never seen the page.
func (s *slide) key(b box, routed bool) {
	row := 0.0
	entry := func(column float64, text string) box {
		y := b.y + b.h*(row+0.5)/4
		s.write(text, point{b.x + column + 38, y}, font{size: 14, ink: s.quiet, anchor: "start"})
		return box{b.x + column, y - 10, 28, 20}
	}
	const second = 180
	s.ring(entry(0, "This room"), 6, 3, board.Mark{Ring: prose.Here})
	s.icon(helm, entry(second, "Knight").centre(), 20, s.text)
	row++
	s.ring(entry(0, "Way chosen"), 6, 2, board.Mark{Ring: prose.Strong})
	s.icon(crown, entry(second, "Princess").centre(), 20, s.text)
	row++
	s.ring(entry(0, "The other way"), 6, 2, board.Mark{Ring: prose.Strong, Dashed: true})
	s.write("∞", entry(second, "Wall").centre(), font{size: 18, ink: s.text})
	row++
	s.icon(heart, entry(0, "Health needed").centre(), 18, s.text)
	if routed {
		at := entry(second, "Best route").centre()
		s.fill(around(at, 12, 5), 0, s.here)
		for _, dx := range [...]float64{-8, 8} {
			s.outline(around(point{at.x + dx, at.y}, 10, 12), 3, s.card, pen{ink: s.here, width: 2.5})
		}
	} else {
		s.struck("5", entry(second, "Forgotten").centre(), font{size: 15, ink: s.quiet})
	}
}

// array draws the rolling array, each slot in line with the rooms it serves.
func (s *slide) array(run trace.Run, step int, side board.Side) {
	g := s.grid
	along, name := g.cols, font{size: 12, ink: s.quiet, anchor: "start"}
	slotBox := func(i int) box { return box{g.cols.at(i), g.rows.limit() + 26, g.cols.size(i), 46} }
	if side == board.Beside {
		along, name.anchor = g.rows, ""
		slotBox = func(i int) box { return box{g.cols.limit() + 16, g.rows.at(i), g.cols.pitch, g.rows.size(i)} }
		s.write("Array", point{slotBox(0).centre().x, g.rows.start - 13}, name)
	} else {
		s.write("Array", point{g.cols.start, g.rows.limit() + 14}, name)
	}
	// The marked slots come last, so that no neighbour covers their outlines.
	for _, marked := range [...]bool{false, true} {
		for i := along.first; i < along.places(true); i++ {
			if slot := run.Slot(step, i); marked == (slot.Tone != prose.Plain) {
				s.slot(slot, slotBox(i), max(12, min(18, g.badgeSize*1.2)))
			}
		}
	}
}

func (s *slide) slot(slot trace.Slot, b box, size float64) {
	text, at := prose.Number(slot.Need), b.centre()
	f := font{size: size, ink: s.ink(slot.Tone), bold: slot.Need != solver.Inf}.fitting(text, b.w-8)
	switch slot.Tone {
	case prose.Plain:
		s.outline(b, 0, s.page, pen{ink: s.edge, width: 1})
	case prose.Here:
		s.outline(b.inset(0.5), 0, s.hereFill, pen{ink: s.hereRing, width: 2})
		was := font{size: size * 0.85, ink: s.ink(slot.Was.Tone)}.fitting(slot.Was.Text, b.w-10)
		s.struck(slot.Was.Text, point{at.x, at.y - size*0.6}, was)
		at.y, f.ink = at.y+size*0.5, s.text
	default:
		s.outline(b.inset(0.5), 0, s.page, pen{ink: f.ink, width: 2})
	}
	s.write(text, at, f)
}
