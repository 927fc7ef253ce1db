//go:build js && wasm

package dialog

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/generate/puzzles"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/puzzle"
	"dungeongame/internal/view/puzzle/game"
)

// Puzzles is the dialog that lists all there is to play.
type Puzzles struct{ *puzzle.View }

func (Puzzles) Title() string { return "Puzzles" }

func (u Puzzles) Body() app.UI {
	context := u.Context()
	var own, levels, days, randoms []app.UI
	for i := range u.Play.Own() {
		own = append(own, u.button(strconv.Itoa(i+1), "Puzzle ", link.Game{}, i))
	}
	for i := range puzzles.Levels {
		levels = append(levels, u.button(strconv.Itoa(i+1), "Level ", link.Game{Level: i + 1}, 0))
	}
	for ago := 6; ago >= 0; ago-- {
		date := time.Now().AddDate(0, 0, -ago)
		label := date.Format("Mon")
		if ago == 0 {
			label = "Today"
		}
		days = append(days, u.button(label, "Daily puzzle, ", puzzle.Daily(date), 0))
	}
	for i, strength := range puzzles.Strengths {
		label := strings.ToUpper(strength[:1]) + strength[1:]
		randoms = append(randoms, u.button(label, "", puzzle.Random(i), 0))
	}
	group := func(class, heading string, buttons []app.UI) app.UI {
		return app.Section().Class("stack").Body(app.H3().Text(heading), dom.Div("puzzle-list "+class, buttons...))
	}
	return dom.Div("stack puzzles",
		dom.When(len(own) > 0 && !context.Options.Embed, func() app.UI { return group("", cmp.Or(context.Own.Title(), "Your dungeon"), own) }),
		group("", "Levels", levels),
		group("week", "Daily puzzle: easy on Monday, hard on Sunday", days),
		group("strengths", "Random puzzle", randoms),
		dom.When(!context.Options.Embed && !context.Options.Lock, func() app.UI {
			return u.button("Make one", "", link.Game{Make: true}, 0)
		}))
}

// button closes the dialog and opens a puzzle. A screen reader hears the kind before the label.
func (u Puzzles) button(label, kind string, g link.Game, index int) app.UI {
	name, picture, solved := kind+label, dom.NoIcon, u.Play.HasSolved(g, index)
	if solved {
		name, picture = name+", solved", dom.DoneIcon
	}
	return dom.Button(label, picture, func() { dom.CloseDialog(); u.Choose(g, index) }).Class(dom.Flag(solved, "solved")).Attr("aria-label", name)
}

// PuzzleRules is the dialog that says how to play.
type PuzzleRules struct{}

func (PuzzleRules) Title() string { return "How to play" }

func (PuzzleRules) Body() app.UI {
	rule := func(picture, text string) app.UI {
		return app.Li().Attr("style", "--picture:var(--"+picture+"-picture)").Text(text)
	}
	return dom.Div("stack puzzles",
		app.Ul().Class("stack rules").Body(
			rule("knight", "The knight moves only right or down. Drag or tap to draw his route. Drag back to undo."),
			rule("bat", "A monster takes that much health. At 0 he dies. Every room counts, the first and last too."),
			rule("potion", "A potion adds that much health, with no upper limit."),
			rule("princess", "Find the route to the princess that lets him start with the least health.")),
		dom.Paragraph("", "With the pencil you can note how much health he needs as he enters a room. Each hint writes one such note, from the princess backward."),
		dom.Paragraph("quiet", "Keys: → and ↓ draw, and ← goes back. Shift with an arrow reads the rooms. P takes the pencil or puts it down; then digits write, and Enter goes to the next room."))
}

// SendPuzzles is the dialog that gives the link to the puzzles being made.
type SendPuzzles struct{ *puzzle.View }

func (SendPuzzles) Title() string { return "Send to a friend" }

func (u SendPuzzles) Body() app.UI {
	maker, store := &u.Maker, u.Context().Lasting
	address, err := link.Address(base(store), maker.Link())
	return dom.Div("stack puzzles",
		titleField(&maker.Title),
		hostedField(store),
		dom.Problem(err),
		dom.When(err == nil, func() app.UI {
			return dom.Div("stack", dom.Copyable("Link", "Copy link", address, 4),
				app.A().Href(dom.OwnAddress()+"#"+link.Encode(maker.Link())).Target("_blank").Text("Play it yourself in a new tab"))
		}))
}

// copiedRound is the round whose result was last given to the clipboard.
var copiedRound *game.Round

const resultID = "result"

// ResultCopied reports whether the latest press of a button put this round's result on the clipboard.
func ResultCopied(v *puzzle.View) bool {
	return dom.Copied == resultID && copiedRound == v.Play.Round && (v.Play.Best() || v.Play.Moves() == 0)
}

// ShareResult gives the result to the phone's share sheet, or else to the clipboard.
func ShareResult(v *puzzle.View) {
	text, err := v.Play.Result(base(v.Context().Lasting))
	if err != nil {
		v.Context().Messages.Report(err)
		return
	}
	copiedRound = v.Play.Round
	toClipboard := func() { dom.Copy(resultID, text, func() { dom.OpenDialog(dom.CopyByHand{Text: text}) }) }
	navigator := dom.Window.Get("navigator")
	if !navigator.Get("share").Truthy() {
		toClipboard()
		return
	}
	shared := navigator.Call("share", map[string]any{"text": text})
	go func() {
		if _, err := dom.Await(shared); err != nil && !strings.HasPrefix(err.Error(), "AbortError") { // that is the player closing the sheet
			dom.Later(toClipboard)
		}
	}()
}
