//go:build js && wasm

package host

import (
	"cmp"
	"syscall/js"
	"time"

	"dungeongame/app/dom"
	"dungeongame/internal/address"
	"dungeongame/internal/course"
	"dungeongame/internal/link"
	"dungeongame/internal/workspace"
	"dungeongame/solver"
)

// FullPageID is the id of an embed's link to the full page.
const FullPageID = "full-page"

// An Address keeps the address bar in step with the workspace.
type Address struct {
	*workspace.Workspace
	Saved  solver.Dungeon // the one last saved as a file
	writer address.Writer
	hash   string // location.hash as last seen or written
	timer  *time.Timer
}

func hash() string { return dom.Window.Get("location").Get("hash").String() }

// Fragment is the address's or, without one, the link that an exported file carries.
func Fragment() string { return cmp.Or(hash(), dom.Meta("dungeon-link")) }

// Watch takes up the progress in the history entry, and follows links within the page.
func (a *Address) Watch() {
	// In a frame it is the host that keeps progress.
	if kept := dom.Window.Get("history").Get("state"); kept.Type() == js.TypeString && !dom.Framed() {
		a.Progress = course.Resume(kept.String())
		a.Refresh()
	}
	a.accept()
	dom.Listen(dom.Window, "hashchange", dom.Always(func() {
		dom.CloseDialog()
		a.Open(Fragment())
		a.accept()
	}))
	dom.Listen(dom.Window, "beforeunload", func(e js.Value) bool {
		// A reload may already have read the address, so rooms not yet in it count as unsaved.
		late := !a.Link().Dungeon.Equal(a.writer.Written.Dungeon) && a.Frame.Run.Fills() > address.QuickRooms
		if a.write(); (late || a.Unsaved()) && !dom.Framed() {
			e.Call("preventDefault")
		}
		return true
	})
}

// accept takes the address as it stands, so that it is not rewritten until something changes.
func (a *Address) accept() {
	a.hash, a.writer.Written, a.writer.Progress = hash(), a.Link(), a.Progress.Save()
}

// Rendered replaces the history entry, now or after a pause. It never adds one.
func (a *Address) Rendered() {
	if anchor := dom.ByID(FullPageID); anchor.Truthy() && dom.Attr(anchor, "href") == "" {
		anchor.Set("href", a.FullPage())
	}
	if a.timer != nil {
		a.timer.Stop()
	}
	switch {
	case a.Player.Playing() || a.Pointer.Down() || a.writer.Current(a.Link(), a.Progress.Save()):
	case a.writer.Allow(a.Link(), time.Now()):
		a.write()
	default:
		a.timer = time.AfterFunc(address.Pause, func() { dom.Later(a.write) })
	}
}

func (a *Address) write() {
	state, progress := a.Link(), a.Progress.Save()
	// If the address has changed, its hashchange is on the way and must not be overwritten.
	if a.writer.Current(state, progress) || hash() != a.hash {
		return
	}
	if to := a.writer.Write(dom.OwnAddress(), dom.Meta("dungeon-link") != "", state, progress); a.Reloadable() {
		// Some frames may not change their address; the page works without.
		_ = dom.Try(func() { dom.Window.Get("history").Call("replaceState", progress, "", to) })
	}
	a.hash = hash()
	if anchor := dom.ByID(FullPageID); anchor.Truthy() {
		anchor.Set("href", a.FullPage())
	}
}

// Unsaved reports whether leaving the page would lose the dungeon.
func (a *Address) Unsaved() bool {
	return a.writer.TooLarge.Equal(a.Own.Dungeon()) && !a.Saved.Equal(a.Own.Dungeon())
}

// FullPage is the address of this moment outside the embed.
func (a *Address) FullPage() string {
	s := a.Link()
	s.Embed, s.Lock, s.NoCode, s.Theme = false, false, false, link.Auto
	return dom.OwnAddress() + "#" + link.Encode(s)
}
