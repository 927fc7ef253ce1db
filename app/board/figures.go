//go:build js && wasm

package board

import (
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// figures is the knight and the princess. They keep to the top corners of their
// rooms, clear of the numbers and of each other. They lie outside the grid,
// which would cut off a knight who stands in its top row.
func figures(scene board.Scene, l board.Layout) app.UI {
	inset := l.Gap()/2 + 0.12*min(l.Cols.Pitch, l.Rows.Pitch)
	corner := func(p solver.Pos, fromLeft, fromTop float64) string {
		return dom.Translate(l.Cols.Start+l.Cols.Offset(p.Col)+fromLeft, l.Rows.Start+l.Rows.Offset(p.Row)+fromTop)
	}
	knight := func(k board.Figure, class string, down float64) app.UI {
		if k.Health != "" {
			class += " moving"
		}
		if k.Health != "" && healthFits(scene, l) {
			class += " walking"
		} else {
			k.Health = ""
		}
		return dom.Div("figure knight"+class+dom.Flag(k.Dead, "dead")+dom.Flag(!l.Shows(k.At), "gone")).
			Attr("style", corner(k.At, inset, down)).Text(k.Health)
	}
	last := scene.Dungeon.Princess()
	return dom.Div("figures"+dom.Flag(l.Windowed(), "windowed")+dom.Flag(l.Tight(), "tight")).Attr("aria-hidden", "true").Body(
		dom.Div("figure princess"+dom.Flag(!l.Shows(last), "gone")).Attr("style", corner(last, l.Cols.Pitch-inset, inset)),
		knight(scene.First(), "", inset),
		dom.When(scene.Second.Health != "", func() app.UI { return knight(scene.Second, " second", l.Rows.Pitch-inset) }))
}

func healthFits(scene board.Scene, l board.Layout) bool {
	return l.HealthFits(max(utf8.RuneCountInString(scene.Health), utf8.RuneCountInString(scene.Second.Health)))
}

// healthInLegend is each knight's health, when the rooms are too small to hold it.
func healthInLegend(scene board.Scene, l board.Layout) app.UI {
	knight := func(k board.Figure, class string) app.UI {
		return dom.When(k.Health != "" && !healthFits(scene, l), func() app.UI {
			return app.Span().Class("figure knight walking" + class + dom.Flag(k.Dead, "dead")).Text(k.Health)
		})
	}
	return app.Span().Attr("aria-hidden", "true").Attr(dom.Untranslated()).Body(knight(scene.Second, " second"), knight(scene.First(), ""))
}
