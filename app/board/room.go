//go:build js && wasm

package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
)

// A cell is a place and where it is drawn, counted in rooms from the layout's origin.
type cell struct {
	board.Place
	Left   int
	Cursor bool
}

// line and place are components so that go-app passes over those that a step leaves alone.
type line struct {
	app.Compo
	Row, Top int
	Rooms    bool // false for the border
	Cells    []cell
}

func (l *line) Render() app.UI {
	places := make([]app.UI, len(l.Cells))
	for i, c := range l.Cells {
		places[i] = &place{Cell: c}
	}
	element := dom.Div("line", places...).Attr("style", "--top:"+strconv.Itoa(l.Top))
	if !l.Rooms {
		return element.Attr("aria-hidden", "true")
	}
	return element.Attr("role", "row").Attr("aria-rowindex", l.Row+1)
}

type place struct {
	app.Compo
	Cell cell
}

func (p *place) Render() app.UI {
	c, mark := p.Cell, p.Cell.Mark
	element := app.Div().Attr("style", "--left:"+strconv.Itoa(c.Left))
	ring := dom.Flag(mark.Ring != prose.Plain, "ring ring-"+string(mark.Ring)) + dom.Flag(mark.Dashed, "dashed")
	if c.Below || c.Beside {
		return element.Attr("aria-hidden", "true").Text(mark.Badge).Attr("class", "wall"+ring+dom.Flag(mark.Style == board.Faded, "faded")+
			dom.Flag(c.Below, "below")+dom.Flag(c.Beside, "beside")+dom.Flag(c.Below && c.Beside, "gone"))
	}

	element.Attr("role", "gridcell").Attr("tabindex", "-1").Attr("aria-colindex", c.Pos.Col+1).
		Attr("aria-label", c.Label()).
		Attr("class", "room "+string(prose.RoomTone(c.Room))+" depth"+strconv.Itoa(board.Depth(c.Room))+" strength"+strconv.Itoa(board.Strength(c.Room))+ring+
			dom.Flag(mark.Arrow != 0, "goes-"+string(rune(mark.Arrow)))+dom.Flag(mark.Dim, "dim")+dom.Flag(mark.Overwritten, "overwritten")+dom.Flag(c.Cursor, "cursor")+
			dom.Flag(c.OnRoute, "route")+dom.Flag(c.Leads, "leads")+dom.Flag(c.OnRival, "rival"))
	if c.Cursor {
		element.ID(roomID(c.Pos))
	}
	value := app.Text(prose.Signed(c.Room))
	if !c.Badges {
		return element.Body(value)
	}
	plain := mark.Tone == prose.Plain && (mark.Style == board.Solid || mark.Style == board.Bare)
	return element.Body(value, app.Text(" "), app.Span().Text(mark.Badge).
		Attr("class", "badge "+string(mark.Style)+" "+string(mark.Tone)+dom.Flag(mark.Badge == "", "none")+dom.Flag(plain, "plain")))
}
