//go:build js && wasm

package host

import (
	"cmp"
	"strings"
	"syscall/js"
	"time"

	"dungeongame/app/dom"
	"dungeongame/internal/text/link"
	"dungeongame/internal/workspace"
	"dungeongame/internal/workspace/address"
	"dungeongame/solver"
)

// FullPageID is the id of an embed's link to the full page.
const FullPageID = "full-page"

// unwrittenKey holds the address's fragment as the page closed, and after a line
// break the newer fragment that came too late for a reload to use.
const unwrittenKey = "address"

// An Address keeps the address bar and the history in step with the workspace.
type Address struct {
	*workspace.Workspace
	Saved solver.Dungeon // the one last saved as a file

	writer address.Writer
	pause  timer
	stale  bool // the entry must be written even if nothing has changed
	// The history entry as last seen or written. Entries that the page added
	// itself, for its views and pages, have the same visit.
	fragment, id, visit, store string
}

func fragment() string {
	return strings.TrimPrefix(dom.Window.Get("location").Get("hash").String(), "#")
}

func historyState() dom.Outside { return dom.OutsideOf(dom.Window.Get("history"), "state") }

func stateText(name string) string {
	text, _ := historyState().Get(name).Text()
	return text
}

// Opening is the state that the page starts on. Call it after [Stores].
func Opening() (link.State, error) {
	old, newer, unwritten := strings.Cut(tabStorage.Get(unwrittenKey), "\n")
	tabStorage.Set(unwrittenKey, "")
	if unwritten && old == fragment() && isReload() {
		_ = dom.Try(func() { dom.Window.Get("history").Call("replaceState", nil, "", "#"+newer) })
	}
	return readEntry()
}

// readEntry falls back on the link that an exported file carries.
func readEntry() (link.State, error) {
	return address.Entry{
		Fragment: cmp.Or(fragment(), dom.Meta("dungeon-link")), Rest: stateText("rest"), Rooms: stateText("rooms"), Lesson: stateText("lesson"),
	}.Read()
}

// Watch follows Back, Forward and links within the page.
func (a *Address) Watch() {
	a.accept()
	dom.Listen(dom.Window, "popstate", a.navigated)
	dom.Listen(dom.Window, "hashchange", a.navigated)
	// The link to the full page is brought up to date just before it can be used.
	for _, event := range []string{"pointerover", "focusin"} {
		dom.Listen(dom.Document, event, func(e js.Value) bool {
			if dom.Within(e.Get("target"), "#"+FullPageID) {
				dom.ByID(FullPageID).Set("href", a.FullPage())
			}
			return false
		})
	}
	dom.Listen(dom.Window, "pagehide", dom.Always(a.writeLast))
	dom.Listen(dom.Window, "beforeunload", func(e js.Value) bool {
		a.writeLast()
		if (a.Unsaved() || inEntry.Get(unwrittenKey) != "") && !dom.Framed() {
			e.Call("preventDefault")
		}
		inEntry.Set(unwrittenKey, "")
		return true
	})
}

// moved reports whether the browser is on another history entry than the one last seen.
func (a *Address) moved() bool { return fragment() != a.fragment || stateText("id") != a.id }

func (a *Address) navigated(js.Value) bool {
	if !a.moved() {
		return false
	}
	dom.CloseDialog()
	if s, err := readEntry(); stateText("visit") != a.visit {
		a.OpenState(s, err)
		a.accept()
	} else {
		a.Revisit(s)
		a.accept()
		a.stale = true // the entry may hold an older dungeon
	}
	return true
}

// accept takes the entry as it stands, so that it is not rewritten until something changes.
func (a *Address) accept() {
	a.fragment, a.id, a.visit, a.store = fragment(), stateText("id"), cmp.Or(stateText("visit"), messageID()), encodeEntry()
	a.writer.Written = a.Link()
	if stateText("rooms") != "" {
		a.writer.Write(a.Link(), len(dom.OwnAddress()))
	}
}

func (a *Address) current() bool {
	return !a.stale && a.Link().Equal(a.writer.Written) && encodeEntry() == a.store
}

// Rendered writes the history entry, now or after a pause.
func (a *Address) Rendered() {
	if anchor := dom.ByID(FullPageID); anchor.Truthy() && dom.Attr(anchor, "href") == "" {
		anchor.Set("href", a.FullPage())
	}
	a.pause.stop()
	if a.Timeline.Busy() || a.Pointer.Down() {
		return
	}
	switch {
	case a.current():
	case a.writer.Allow(a.Link(), time.Now()):
		a.write()
	default:
		a.pause.set(address.Pause, a.write)
	}
}

// writeLast writes as the page closes. A reload has read the address by then.
func (a *Address) writeLast() {
	old := a.fragment
	a.write()
	if a.fragment != old && a.fragment != "" {
		tabStorage.Set(unwrittenKey, old+"\n"+a.fragment)
	}
}

func (a *Address) write() {
	// If the browser has moved to another entry, its event is on the way.
	if a.current() || a.moved() {
		return
	}
	entry, newPage := a.writer.Write(a.Link(), len(dom.OwnAddress()))
	to := dom.OwnAddress()
	if entry.Fragment != "" {
		to += "#" + entry.Fragment
	} else if entry.Rooms == "" && dom.Meta("dungeon-link") != "" {
		to += "#view=explore" // a bare address would open the file's own link
	}
	a.store, a.stale = encodeEntry(), false
	state := map[string]any{"id": messageID(), "visit": a.visit, "store": a.store, "rest": entry.Rest, "rooms": entry.Rooms, "lesson": entry.Lesson}
	// Some frames may not change their address; the page works without.
	_ = dom.Try(func() {
		switch history := dom.Window.Get("history"); {
		case !a.Reloadable():
		case newPage && !dom.Framed() && !a.Options.Embed:
			if stateText("visit") == "" { // the entry of the link itself, which was never written
				history.Call("replaceState", map[string]any{"id": messageID(), "visit": a.visit}, "")
			}
			history.Call("pushState", state, "", to)
		default:
			history.Call("replaceState", state, "", to)
		}
	})
	a.fragment, a.id = fragment(), stateText("id")
}

// Unsaved reports whether closing the tab would lose the dungeon.
func (a *Address) Unsaved() bool {
	return a.writer.TooLarge.Equal(a.Own.Dungeon()) && !a.Saved.Equal(a.Own.Dungeon())
}

// FullPage is the address of this moment outside the embed. The course
// cannot record a score from there, so an exercise opens as practice.
func (a *Address) FullPage() string {
	s := a.Link()
	s.Embed, s.Lock, s.NoCode, s.Theme = false, false, false, link.Auto
	if s.View.Scored() && !a.CanSwitch() {
		s = s.ForPractice()
	}
	// A frame's storage may not be the full page's, so the link carries the learner's code.
	if shared := a.Share(workspace.AtThisStep, ""); shared.Source != "" {
		s.Source, s.Language, s.OwnCode = shared.Source, shared.Language, a.Code.ShowsOwn()
	}
	return dom.OwnAddress() + "#" + link.Encode(s)
}
