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
	corner := func(p solver.Pos, fromLeft float64) string {
		return dom.Translate(l.Cols.Start+l.Cols.Offset(p.Col)+fromLeft, l.Rows.Start+l.Rows.Offset(p.Row)+inset)
	}
	walking := scene.Health != ""
	if !healthFits(scene, l) {
		scene.Health = ""
	}
	last := scene.Dungeon.Princess()
	return dom.Div("figures"+dom.Flag(l.Windowed(), "windowed")+dom.Flag(l.Tight(), "tight")).Attr("aria-hidden", "true").Body(
		dom.Div("figure princess"+dom.Flag(!l.Shows(last), "gone")).Attr("style", corner(last, l.Cols.Pitch-inset)),
		dom.Div("figure knight"+dom.Flag(scene.Health != "", "walking")+dom.Flag(walking, "moving")+dom.Flag(scene.Dead, "dead")+dom.Flag(!l.Shows(scene.Knight), "gone")).
			Attr("style", corner(scene.Knight, inset)).Text(scene.Health))
}

func healthFits(scene board.Scene, l board.Layout) bool {
	return l.HealthFits(utf8.RuneCountInString(scene.Health))
}

// healthInLegend is the knight's health, when the rooms are too small to hold it.
func healthInLegend(scene board.Scene, l board.Layout) app.UI {
	return dom.When(scene.Health != "" && !healthFits(scene, l), func() app.UI {
		return app.Span().Class("figure knight walking"+dom.Flag(scene.Dead, "dead")).Attr("aria-hidden", "true").Attr(dom.Untranslated()).Text(scene.Health)
	})
}
