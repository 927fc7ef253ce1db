//go:build js && wasm

package panel

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dialog"
	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/puzzles"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/puzzle"
)

func makerPanel(v *puzzle.View) Panel {
	m := &v.Maker
	var names []string
	for i := range m.Count() {
		names = append(names, fmt.Sprintf("Puzzle %d of %d", i+1, m.Count()))
	}
	if m.Count() < link.MaxPuzzles {
		names = append(names, "Add a puzzle")
	}
	return gamePanel("making",
		gameHead(v,
			dom.Div("row", dom.Menu("Puzzle", names, m.Index, m.Show),
				dom.When(m.Count() > 1, func() app.UI { return dom.SingleClick(dom.IconButton("Remove this puzzle", dom.CloseIcon, m.Remove)) })),
			dom.Button("Send", dom.NoIcon, func() { dom.OpenDialog(dialog.SendPuzzles{View: v}) }).Class("primary")),
		dom.Div("game-words", review(m.Review.Value),
			dom.Div("sentence",
				dom.Paragraph("quiet", "Choose a room, then slide or type its number."),
				dom.Div("field",
					app.B().Class("monster").Text("Monster"),
					dom.Slider("Selected room", -puzzles.MaxRoom, puzzles.MaxRoom, m.Room(), m.SetRoom).Attr("aria-valuetext", prose.Signed(m.Room())),
					app.B().Class("potion").Text("Potion"),
					undoButton(m)))),
		dom.Div("game-buttons",
			sideMenu("Rows", "row", m.Dungeon().Rows(), func(rows int) { m.Resize(rows, m.Dungeon().Cols()) }),
			sideMenu("Columns", "column", m.Dungeon().Cols(), func(cols int) { m.Resize(m.Dungeon().Rows(), cols) }),
			dom.Button("Make it harder", dom.NoIcon, m.Harder)))
}

func undoButton(m *puzzle.Maker) app.UI {
	undo, _ := m.NextUndo()
	return dom.Enabled(undo != nil, dom.IconButton("Undo", dom.UndoIcon, func() {
		if undo, _ := m.NextUndo(); undo != nil {
			undo()
		}
	}))
}

func sideMenu(name, noun string, side int, choose func(side int)) app.UI {
	labels := make([]string, puzzles.MaxSide)
	for i := range labels {
		labels[i] = prose.Count(i+1, noun)
	}
	return dom.Menu(name, labels, side-1, func(i int) { choose(i + 1) })
}

// review says which simple ideas solve the puzzle.
func review(r puzzles.Review) app.UI {
	return dom.Div("headline",
		app.H2().Text("Is it too easy?"),
		app.Ul().Class("ideas").Attr("aria-label", "Simple ideas").Body(app.Range(puzzles.Ideas).Slice(func(i int) app.UI {
			verdict := prose.Potion.Of("fails")
			if slices.Contains(r.SolvedBy, puzzles.Ideas[i]) {
				verdict = prose.Monster.Of("solves it")
			}
			return app.Li().Body(dom.Spans(prose.Say("{} {}", puzzles.Ideas[i], verdict))...)
		})),
	).Attr("aria-live", "polite")
}
