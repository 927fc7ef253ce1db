//go:build js && wasm

package main

import (
	"cmp"
	"runtime"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dialog"
	"dungeongame/app/dom"
	"dungeongame/app/host"
	"dungeongame/app/panel"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/workspace"
)

// page is the frame round the board and the open view's panel.
type page struct {
	*workspace.Workspace
	tabs    []tab
	board   board.Board
	dialogs dialog.Dialogs
	address host.Address
	scores  host.Scores
	embed   host.Embed

	turns, drawn turns    // the choice, and what the latest render made of it
	focused      js.Value // the element that had the focus before this render
	onFrame      js.Func
	framing      bool // an animation frame has been asked for
	lastFrame    float64
	appearance   appearance
}

func (p *page) mounted() {
	p.onFrame = dom.Callback(p.frame)
	dom.Listen(dom.Document, "keydown", p.keyDown)
	p.address.Watch()
	p.board.Watch()
	p.dialogs.Watch()
	p.scores.Watch()
	panel.WatchCode()
	// The first collection takes three frames, because the browser compiles the
	// collector. It is done once the board is painted, not in playback or a run.
	dom.AfterPaint(runtime.GC)
}

func (p *page) render() app.UI {
	p.focused = dom.Document.Get("activeElement")
	name, title := cmp.Or(string(p.Key()), "explore"), p.Own.Title()
	draw := p.tabs[p.openTab()].panel
	if p.Visit.Asks(p.Key()) {
		name, draw = "student", func(s panel.Shared) panel.Panel { return panel.Student(p.Student, s) }
	}
	if p.Options.Present {
		next := func() { workspace.Keyboard{Workspace: p.Workspace}.PageKey(view.Key{Name: "PageDown"}) }
		name, draw = "present", func(s panel.Shared) panel.Panel { return panel.Slide(s, next) }
	}
	side := draw(panel.Shared{
		Frame: &p.Frame, NoCode: p.Options.NoCode, CanSwitch: p.CanSwitch(), CanLoad: p.CanLoad(),
		SetView: p.SetView, OpenRandom: p.dialogs.OpenRandom,
		Language: p.Language, SetLanguage: p.SetLanguage, ShowPage: p.ShowPage, EditCode: p.Code.Edit,
	})
	if !p.Options.Embed {
		side.Cards = append(side.Cards, p.fixedHandIn())
	}
	cards := p.turns.showCards(name, side)
	p.drawn = turns{cards, name, side.Topic}
	return dom.Div("page view-"+name+dom.Flag(p.Frame.Game, "as-game")+dom.Flag(cards, "cards-turn")+dom.Flag(!cards && !side.OwnTurns, "board-turn"),
		dom.Memo("header", []any{p.openTab(), p.Options, p.Visit.Dealt()}, p.header),
		app.Main().Class("work").Body(
			app.Section().Class("card stage").Aria("label", "Dungeon").Body(
				dom.When(p.Options.Embed && !p.Options.Present, func() app.UI { return p.embedStrip(p.turns.button(cards, side)) }),
				p.board.Toolbar(board.Dialogs{Examples: p.dialogs.OpenExamples, Paste: p.dialogs.OpenPaste, Random: p.dialogs.OpenRandom}),
				p.board.ToolPanel(),
				p.homeworkBar(),
				p.recordingNote(),
				dom.When(title != "" && !p.Options.Embed, func() app.UI { return app.H2().Class("title").Text(title) }),
				p.board.EntryButtons(),
				p.board.Viewer(),
				p.board.Legend(),
				dom.Div("messages", p.messages()),
				dom.When(p.Player.Steps() > 0 && !p.Options.Present, p.board.Transport),
				dom.When(side.Bar != nil, func() app.UI { return dom.Keyed(name, func() app.UI { return side.Bar }) }),
			),
			dom.Keyed(name, func() app.UI { return dom.Div("side", side.Cards...).ID(host.SideID) }),
		),
		dom.DialogBox(),
	)
}

// messages floats over the page, so that an error moves nothing.
func (p *page) messages() app.UI {
	return app.Div().Body(
		dom.When(p.Messages.Alert != "", func() app.UI {
			return dom.Div("message alert", app.P().Attr("role", "alert").Text(p.Messages.Alert), dom.IconButton("Dismiss", dom.CloseIcon, p.Messages.Dismiss))
		}),
		dom.When(p.address.Unsaved(), func() app.UI {
			return dom.Div("message",
				app.P().Attr("role", "status").Text("This dungeon is too large for a link, so closing this tab would lose it."),
				dom.Button("Save as a file", dom.SaveIcon, p.dialogs.SaveDungeon))
		}),
	)
}

// rendered does what go-app's markup cannot.
func (p *page) rendered() {
	p.turns = p.drawn
	p.board.Rendered()
	panel.ScrollListing(p.Window.Layout().Rows.Size)
	panel.DrawCode()
	p.restoreFocus()
	p.syncDocument()
	p.address.Rendered()
	if dom.Framed() && p.Options.Embed && p.Window.Measured() {
		p.embed.Resize()
	}
	p.scores.Rendered()
	p.askForFrames()
}

// restoreFocus keeps the keyboard in the page when the render took away the element it was on.
func (p *page) restoreFocus() {
	if !p.focused.Truthy() || p.focused.Get("isConnected").Bool() && !dom.Within(p.focused, "[hidden]") {
		return
	}
	if now := dom.Document.Get("activeElement"); !now.Equal(p.focused) && !now.Equal(dom.Document.Get("body")) {
		return
	}
	if dom.CurrentDialog() != nil {
		dom.FocusDialog()
	} else {
		dom.Focus(dom.ByID(board.GridID))
	}
}

// appearance is what the page has set outside its own element.
type appearance struct {
	title   string
	options view.Options
	ready   bool
}

func (p *page) syncDocument() {
	now := appearance{p.Own.Title(), p.Options, p.Window.Measured()}
	if now == p.appearance {
		return
	}
	p.appearance = now
	root := dom.Document.Get("documentElement")
	root.Call("toggleAttribute", "data-embed", now.options.Embed)
	if now.options.Theme == link.Auto {
		root.Call("removeAttribute", "data-theme")
	} else {
		root.Call("setAttribute", "data-theme", string(now.options.Theme))
	}
	title := "Dungeon Game"
	if now.title != "" {
		title = now.title + " · " + title
	}
	dom.Document.Set("title", title)
	if now.ready {
		root.Call("setAttribute", "data-state", "ready")
	}
}

func (p *page) askForFrames() {
	if p.Timeline.Busy() && !p.framing {
		p.framing, p.lastFrame = true, dom.Window.Get("performance").Call("now").Float()
		dom.Window.Call("requestAnimationFrame", p.onFrame)
	}
}

func (p *page) frame(now js.Value) bool {
	elapsed := time.Duration((now.Float() - p.lastFrame) * float64(time.Millisecond))
	p.lastFrame = now.Float()
	changed := p.Timeline.Tick(elapsed)
	p.framing = p.Timeline.Busy()
	if p.framing {
		dom.Window.Call("requestAnimationFrame", p.onFrame)
	}
	return changed
}
