//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/listing"
	"dungeongame/internal/trace"
	"dungeongame/internal/view/explore"
)

var memoryNames = map[trace.Memory]string{trace.FullTable: "Full table", trace.OneRow: "One row", trace.OneColumn: "One column"}

// Explore is the panel of Explore.
func Explore(v *explore.View, s Shared) Panel {
	return Panel{Cards: []app.UI{
		s.noteCard(),
		s.answerCard(s.Run.Summary(s.Step)),
		dom.Card("listing"+dom.Flag(s.NoCode, "bare"),
			&exploreTools{v: v, Memories: v.Memories(), Memory: v.Memory(), Language: language, NoCode: s.NoCode, Copied: dom.Copied},
			dom.When(!s.NoCode, func() app.UI { return listingBox(listing.At(listing.Languages()[language], s.Run, s.Explained)) })),
	}}
}

// exploreTools is a component so that a step does not draw it again.
type exploreTools struct {
	app.Compo
	v        *explore.View
	Memories []trace.Memory
	Memory   trace.Memory
	Language int
	NoCode   bool
	Copied   string
}

func (t *exploreTools) Render() app.UI {
	v := t.v
	return dom.Div("row",
		dom.Choices("Memory", dom.LabelsOf(t.Memories, func(m trace.Memory) string { return memoryNames[m] }), dom.IndexOf(t.Memories, t.Memory),
			func(i int) { v.SetMemory(v.Memories()[i]) }),
		dom.When(!t.NoCode, func() app.UI {
			return listingTools(func(l listing.Language) string { return listing.Source(l, v.Memory()) })
		}))
}
