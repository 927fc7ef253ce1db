//go:build js && wasm

// Package dom is go-app's engine, its events, and the widgets that the page is
// made of. It knows nothing of dungeons.
package dom

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Hooks connect the engine to the program.
type Hooks struct {
	AfterEvent   func() // runs after each event that needs a render, before that render
	BeforeDialog func() // runs before a dialog covers the page
	AfterRender  func()
}

var (
	hooks Hooks
	root  app.Context
)

// Run draws a page and handles its events for ever. mounted is called once, when
// the first markup is in the document.
//
// It turns go-app's engine by hand, so that each event is drawn before the
// browser moves on. The self-running engine draws on a timer, 8 ms later: too
// late for the frame, and sometimes after the next key. It also starts a router
// and reads storage, either of which can panic in a course page. go-app offers
// the hand-turned engine only under its test name; the version is pinned.
func Run(render func() app.UI, mounted func(), with Hooks) {
	hooks = with
	engine := app.NewTestEngine()
	if err := engine.Load(&page{render: render, mounted: mounted}); err != nil {
		panic(err)
	}
	for {
		engine.ConsumeNext()
	}
}

type page struct {
	app.Compo
	render  func() app.UI
	mounted func()
	started bool
}

func (p *page) OnMount(ctx app.Context) {
	root, p.started = ctx, true
	// go-app's router would take over links and Back, and drop the sub-path.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		Window.Set(handler, nil)
	}
	watchTranslation(Document.Call("querySelector", ".page"))
	beginDrawing()
	p.mounted()
	hooks.AfterEvent()
}

func (p *page) Render() app.UI {
	if p.started {
		beginDrawing()
		root.Defer(func(app.Context) {
			setFieldValues()
			showDialog()
			hooks.AfterRender()
			reveal()
			endDrawing()
		})
	}
	return p.render()
}

// A Handler handles an event and reports whether the page must be drawn again.
type Handler func(event js.Value) bool

func (h Handler) handle(ctx app.Context, event js.Value) {
	wasDrawing := drawing
	beginDrawing()
	if h(event) {
		hooks.AfterEvent()
		return
	}
	ctx.PreventUpdate()
	if !wasDrawing {
		endDrawing()
	}
}

// Always is the handler that runs do and draws the page again.
func Always(do func()) Handler { return func(js.Value) bool { do(); return true } }

// PreventDefault is the handler that only stops the browser's own response.
func PreventDefault(e js.Value) bool { e.Call("preventDefault"); return false }

// Callback is a handler as a function for the browser. It lasts as long as the page.
func Callback(do Handler) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		root.Dispatch(func(ctx app.Context) { do.handle(ctx, args[0]) })
		return nil
	})
}

// Listen handles an event of something that go-app does not draw again.
func Listen(target js.Value, event string, do Handler) {
	target.Call("addEventListener", event, Callback(do), map[string]any{"passive": false})
}

// On is a handler for go-app's markup. go-app cannot tell two of these apart, so
// name must differ between handlers that may take turns on one element.
func On(event, name string, do Handler) (string, app.EventHandler, app.EventOption) {
	return event, func(ctx app.Context, e app.Event) {
		// go-app has no conversion to js.Value, so the event passes through an object.
		app.ValueOf(holder).Set("event", e.Value)
		do.handle(ctx, holder.Get("event"))
	}, app.EventScope(name)
}

var holder = Window.Get("Object").New()

// Later runs do as an event of its own. Goroutines and timers change the page only through it.
func Later(do func()) {
	root.Dispatch(func(ctx app.Context) { Always(do).handle(ctx, js.Undefined()) })
}
