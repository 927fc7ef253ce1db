//go:build js && wasm

package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Thumbnail is the top-left corner of a dungeon, small, with its size under it.
// It is hidden from screen readers, so that a button round it is named by its label alone.
func Thumbnail(d solver.Dungeon) app.UI {
	const characters = 13 // that fit across
	return Corner(d, 3, characters/max(3, len(strconv.Itoa(d.Room(solver.Pos{}))))).Attr("aria-hidden", "true")
}

// Corner is the same with at most so many rows and columns.
func Corner(d solver.Dungeon, mostRows, mostCols int) app.HTMLSpan {
	rows, cols := min(d.Rows(), mostRows), min(d.Cols(), mostCols)
	var lines []app.UI
	for i := range rows {
		var rooms []app.UI
		for j := range cols {
			room := d.Room(solver.Pos{Row: i, Col: j})
			rooms = append(rooms, app.Span().Class(string(prose.RoomTone(room))).Text(prose.Number(room)))
		}
		if cols < d.Cols() {
			rooms = append(rooms, app.Span().Class("cut").Text("…"))
		}
		lines = append(lines, app.Span().Body(rooms...))
	}
	size := prose.Size(d)
	if rows < d.Rows() || cols < d.Cols() {
		size = "a corner of " + size
	}
	return app.Span().Class("thumbnail").Body(app.Span().Class("table").Body(lines...), app.Span().Class("quiet").Text(size))
}
