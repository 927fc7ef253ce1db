//go:build js && wasm

package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
)

// Transport is the timeline under the board.
func (b *Board) Transport() app.UI {
	step, steps := b.Frame.Step, b.Player.Steps()
	last := prose.Grouped(strconv.Itoa(steps))
	count := prose.Grouped(strconv.Itoa(step))
	scrubber := dom.Slider("Step", 0, steps, step, b.Timeline.Seek).Attr("aria-valuetext", "step "+count+" of "+last)
	if landmark := b.Frame.Landmark; landmark > 0 {
		scrubber.Attr("style", "--notch:"+dom.Share(landmark, steps))
	}
	return dom.Div("bar transport",
		dom.Memo("play", []any{b.Player.Playing()}, b.playButtons),
		dom.Div("scrub", scrubber,
			app.Span().Class("count"+dom.Flag(steps > 999, "long")).Attr(dom.Untranslated()).Body(
				app.Span().Attr("style", dom.DigitsWide(len(last))).Text(count),
				app.Span().Class("total").Text(" / "+last))),
		dom.Memo("speed", []any{b.Player.Speeds(), b.Player.Speed()}, b.speedMenu),
	).Attr("role", "group").Attr("aria-label", "Playback")
}

func (b *Board) playButtons() app.UI {
	label, picture := "Play", dom.PlayIcon
	if b.Player.Playing() {
		label, picture = "Pause", dom.PauseIcon
	}
	return dom.Div("choices",
		dom.IconButton("Go to start", dom.FirstIcon, func() { b.Timeline.Seek(0) }).Class("far"),
		dom.IconButton("Previous step", dom.BackIcon, func() { b.Timeline.StepBy(-1) }),
		dom.Button(label, picture, b.Timeline.TogglePlay).Class("primary play"),
		dom.IconButton("Next step", dom.NextIcon, func() { b.Timeline.StepBy(1) }),
		dom.IconButton("Go to end", dom.LastIcon, func() { b.Timeline.Seek(b.Player.Steps()) }).Class("far"),
	)
}

func (b *Board) speedMenu() app.UI {
	return dom.Menu("Speed", dom.LabelsOf(b.Player.Speeds(), func(s player.Speed) string { return s.Label }), b.Player.Speed(), b.Player.SetSpeed).
		Attr("title", "Steps a second")
}
