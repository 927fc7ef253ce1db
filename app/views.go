//go:build js && wasm

package main

import (
	"slices"

	"dungeongame/app/panel"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code"
	"dungeongame/internal/view/explore"
	"dungeongame/internal/view/learn"
	"dungeongame/internal/view/practice"
	"dungeongame/internal/view/why"
)

// A tab is a view with its name and its panel.
type tab struct {
	key   link.View
	name  string
	view  view.View
	panel func(panel.Shared) panel.Panel
}

// listViews is every view, in the order of their tabs.
func listViews(c *view.Context) []tab {
	return []tab{
		newTab(link.Explore, "Explore", explore.New(c), panel.Explore),
		newTab(link.Learn, "Learn", learn.New(c), panel.Learn),
		newTab(link.Why, "Why backward?", why.New(c), panel.Why),
		newTab(link.Code, "My code", code.New(c), panel.Code),
		newTab(link.Practice, "Practice", practice.New(c), panel.Practice),
		newTab(link.Puzzle, "Puzzle", panel.NewPuzzle(c), panel.Puzzle),
	}
}

func newTab[V view.View](key link.View, name string, v V, draw func(V, panel.Shared) panel.Panel) tab {
	return tab{key, name, v, func(s panel.Shared) panel.Panel { return draw(v, s) }}
}

// openTab is the index of the view on screen.
func (p *page) openTab() int {
	return slices.IndexFunc(p.tabs, func(t tab) bool { return t.key == p.Key() })
}
