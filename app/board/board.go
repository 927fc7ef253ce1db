//go:build js && wasm

// Package board draws the board, with its tools above and its timeline below.
package board

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/workspace"
	"dungeongame/solver"
)

// The ids of the board's elements.
const (
	ViewerID = "viewer"
	GridID   = "board"
)

// A Board draws a workspace's frame, and gives it the pointer's events.
type Board struct {
	*workspace.Workspace
	painted   solver.Dungeon // what the overview's canvas shows
	toolMenu  bool           // it is open
	fingers   map[int]board.Point
	entryAt   *solver.Pos // the room that the entry's field is open on
	entryText string      // its text when that was last selected
}

// Rendered does what go-app's markup cannot: it moves the focus and paints the canvas.
func (b *Board) Rendered() {
	b.showEntry()
	b.paintHeat()
}

// Viewer is the rooms with all that is laid out round them.
func (b *Board) Viewer() app.UI {
	scene, l := b.Frame.Scene, b.Window.Layout()
	if !b.Window.Measured() {
		return dom.Div("viewer", app.Div().ID(GridID)).ID(ViewerID)
	}
	sizes := "--w:" + dom.Px(l.Cols.Pitch) + ";--h:" + dom.Px(l.Rows.Pitch) + ";--bw:" + dom.Px(l.Cols.Border) + ";--bh:" + dom.Px(l.Rows.Border) +
		";--gap:" + dom.Px(l.Gap()) + ";--font:" + dom.Px(l.Font()) + ";--figure:" + dom.Px(l.Figure())
	return dom.Div("viewer"+dom.Flag(scene.Pictures, "pictures"),
		b.grid(scene, l),
		borderBefore(scene, l),
		figures(scene, l),
		&numbers{Axis: l.Cols, Count: scene.Dungeon.Cols(), Before: l.Rows.Start - l.Rows.Lead},
		&numbers{Axis: l.Rows, Count: scene.Dungeon.Rows(), Before: l.Cols.Start - l.Cols.Lead, Upright: true},
		b.array(l),
		b.aside(l),
		b.entryBox(l),
		b.rail(scene, l),
	).ID(ViewerID).Attr("style", sizes).Attr(dom.Untranslated())
}

// grid is the rooms in sight. The focus stays on the grid itself and names the
// cursor's room, so it survives rooms coming and going.
func (b *Board) grid(scene board.Scene, l board.Layout) app.UI {
	cursor := b.Editor.Selected()
	lines := make([]app.UI, 0, l.Rows.End-l.Rows.First)
	for row := range l.Rows.Slots {
		cells := make([]cell, 0, l.Cols.End-l.Cols.First)
		for col := range l.Cols.Slots {
			at := solver.Pos{Row: row, Col: col}
			cells = append(cells, cell{Place: scene.Place(at), Left: col - l.Cols.Origin, Cursor: at == cursor})
		}
		lines = append(lines, &line{Row: row, Top: row - l.Rows.Origin, Rooms: row < scene.Dungeon.Rows(), Cells: cells})
	}

	roomy := !l.Tight() && l.Cols.Pitch >= l.Font()*(2.2+0.4*float64(l.Digits))
	grid := dom.Div("board unit-"+string(scene.Unit)+dom.Flag(l.Windowed(), "windowed")+dom.Flag(b.Editor.Editable, "editable")+dom.Flag(b.Editor.Painting(), "painting")+
		dom.Flag(b.Editor.Tools() == edit.SizeTools, "aiming")+dom.Flag(roomy, "roomy")+dom.Flag(l.Tight(), "tight"),
		dom.Div("rooms", lines...).Attr("style", dom.Translate(l.Cols.Offset(l.Cols.Origin), l.Rows.Offset(l.Rows.Origin))),
	).ID(GridID).Attr("role", "grid").Attr("tabindex", 0).Attr("aria-label", "Rooms").
		Attr("aria-rowcount", scene.Dungeon.Rows()).Attr("aria-colcount", scene.Dungeon.Cols()).
		Attr("aria-readonly", !b.Editor.Editable).
		Attr("style", dom.Box(l.Cols.Start, l.Rows.Start, l.Cols.Size, l.Rows.Size))
	if l.Draws(cursor) {
		grid.Attr("aria-activedescendant", roomID(cursor))
	}
	return grid
}

func roomID(p solver.Pos) string { return "room-" + strconv.Itoa(p.Row) + "-" + strconv.Itoa(p.Col) }

// numbers is the row or column numbers along the top or the left edge.
type numbers struct {
	app.Compo
	Axis    board.Axis
	Count   int
	Before  float64 // where the rooms begin on the other axis
	Upright bool
}

func (n *numbers) Render() app.UI {
	a := n.Axis
	var labels []app.UI
	for i := a.First; i < min(a.End, n.Count); i++ {
		labels = append(labels, app.Span().Text(i))
	}
	place, shift := dom.Box(a.Start, n.Before-board.ColNumbers, a.Size, board.ColNumbers), dom.Translate(-a.Shift, 0)
	if n.Upright {
		place, shift = dom.Box(n.Before-board.RowNumbers, a.Start, board.RowNumbers, a.Size), dom.Translate(0, -a.Shift)
	}
	return dom.Div("numbers"+dom.Flag(n.Upright, "upright"), app.Div().Attr("style", shift).Body(labels...)).
		Attr("style", place).Attr("aria-hidden", "true")
}

// Legend is the line under the board: news of the last action, or else what the badges mean.
func (b *Board) Legend() app.UI {
	text := b.Frame.Scene.Legend
	if b.Messages.Notice != "" {
		text = ""
	} else if hint := b.Frame.Hint; hint != "" {
		text = hint + " " + text
	}
	before, after, hasHeart := strings.Cut(text, "♥")
	heart := dom.NoIcon
	if hasHeart {
		heart = dom.HeartIcon
	}
	return app.P().Class("legend").Body(
		app.Span().Attr("role", "status").Text(b.Messages.Notice),
		healthInLegend(b.Frame.Scene, b.Window.Layout()),
		app.Text(before), heart.Draw(), app.Text(after),
		dom.When(b.CanKeep(), func() app.UI { return dom.Pressable("keep", b.Keep).Text("Keep this dungeon") }),
		dom.When(b.CanLoad() && b.Frame.Place != nil && b.Frame.Place.OffersEdited(), func() app.UI {
			return dom.Pressable("edited", func() { b.Do(b.Frame.Place.ShowEdited) }).Text("Back to the one you edited")
		}))
}
