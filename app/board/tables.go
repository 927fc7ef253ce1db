//go:build js && wasm

package board

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// box is the style that puts an element on a place, moved right by shift.
func box(l board.Layout, p solver.Pos, shift float64) string {
	r := l.Box(p)
	return dom.Box(r.X+shift, r.Y, r.Width, r.Height)
}

// borderBefore is the border above and left of the rooms in sight. It lies outside the grid, whose places count from 0.
func borderBefore(scene board.Scene, l board.Layout) app.UI {
	var walls []app.UI
	add := func(p, room solver.Pos) {
		if scene.BorderBefore && l.Shows(room) && scene.Dungeon.Contains(room) {
			mark := scene.Mark(p)
			walls = append(walls, app.Div().Text(mark.Badge).Attr("style", box(l, p, 0)).Attr("class", "wall"+
				dom.Flag(mark.Ring != prose.Plain, "ring ring-"+string(mark.Ring))+dom.Flag(mark.Dashed, "dashed")+dom.Flag(mark.Style == board.Faded, "faded")))
		}
	}
	for col := range l.Cols.Slots {
		add(solver.Pos{Row: -1, Col: col}, solver.Pos{Col: col})
	}
	for row := range l.Rows.Slots {
		add(solver.Pos{Row: row, Col: -1}, solver.Pos{Row: row})
	}
	return dom.Div("placed", walls...).Attr("aria-hidden", "true")
}

// tableBeside is a second table, with each value level with its room.
func tableBeside(table *board.Table, d solver.Dungeon, l board.Layout) app.UI {
	shift := l.Aside.X - board.RowNumbers
	first := l.Box(solver.Pos{Row: -1})
	parts := []app.UI{app.FigCaption().Text(table.Title).Attr("style", dom.Box(l.Aside.X, first.Y-board.ColNumbers, l.Aside.Width, board.ColNumbers))}
	for row := -1; row <= d.Rows(); row++ {
		for col := -1; col <= d.Cols(); col++ {
			p := solver.Pos{Row: row, Col: col}
			text, marked := table.Cell(p)
			isCorner := (row < 0 || row == d.Rows()) && (col < 0 || col == d.Cols())
			if r := l.Box(p); r.Width > 0 && r.Height > 0 && !isCorner && (text != "" || d.Contains(p)) {
				parts = append(parts, app.Div().Text(text).Attr("style", box(l, p, shift)).
					Attr("class", "wall"+dom.Flag(d.Contains(p), "value")+dom.Flag(marked, "ring ring-potion")))
			}
		}
	}
	return app.Figure().ID("beside").Class("placed").Body(parts...)
}
