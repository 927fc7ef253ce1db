//go:build js && wasm

// Command app is the page: go-app components that draw a workspace and turn
// events into its actions. The rules are in the packages under internal.
package main

import (
	"runtime/debug"

	"dungeongame/app/dialog"
	"dungeongame/app/dom"
	"dungeongame/app/host"
	"dungeongame/app/panel"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/explore"
	"dungeongame/internal/workspace"
)

func main() {
	// The heap is small, and in wasm each collection stops the page: have fewer.
	debug.SetGCPercent(300)
	p := new(page)
	p.Workspace = workspace.New(host.Stores(), func(c *view.Context) map[link.View]view.View {
		views := map[link.View]view.View{}
		p.tabs = listViews(c)
		for _, t := range p.tabs {
			views[t.key] = t.view
		}
		return views
	})
	opening, err := host.Opening()
	p.Begin(opening, err)
	if v, ok := p.View().(*explore.View); ok && dom.Window.Get("location").Get("hash").String() == "" && opening.Equal(link.State{}) {
		v.Welcome()
	}
	p.board.Workspace, p.address.Workspace, p.scores.Workspace = p.Workspace, p.Workspace, p.Workspace
	p.dialogs = dialog.Dialogs{Workspace: p.Workspace, Address: &p.address}
	p.FocusReply = func() { dom.Focus(dom.ByID(panel.ReplyID)) }
	dom.Run(p.render, p.mounted, dom.Hooks{AfterEvent: p.Refresh, BeforeDialog: func() { p.Do(func() {}) }, AfterRender: p.rendered})
}
