//go:build js && wasm

package main

import (
	"cmp"
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/export/bundle"
	"dungeongame/internal/link"
	"dungeongame/internal/model"
)

// embedding is the choices of the Embed tab.
type embedding struct {
	lock, noCode bool
	theme        link.Theme
	passMark     int
}

var themes = []link.Theme{link.Auto, link.Light, link.Dark}

func (s *shareDialog) embedded(p *page) link.State {
	state := s.state(p)
	state.Embed, state.Lock, state.NoCode, state.Theme = true, s.embed.lock, s.embed.noCode, s.embed.theme
	return state
}

func (s *shareDialog) embedTab(p *page) app.UI {
	state := s.embedded(p)
	snippet, err := link.Snippet(p.base(), state)
	if err == nil {
		err = model.Openable(state)
	}
	return div("halves wide",
		div("stack",
			s.what(p),
			div("row",
				p.checkbox("Lock editing", &s.embed.lock),
				p.checkbox("Hide the code", &s.embed.noCode),
				p.menu("Theme", []string{"Reader’s theme", "Light", "Dark"}, indexOf(themes, s.embed.theme),
					func(i int) { s.embed.theme, p.copied = themes[i], "" })),
			problem(err),
			when(err == nil, func() app.UI { return p.copyable("Snippet", "Copy snippet", snippet, 3) }),
		),
		div("stack",
			when(err == nil, func() app.UI { return &preview{Address: ownAddress() + "#" + link.Encode(state)} }),
			paragraph("quiet", "Nowhere to host it? Upload a file to your course. Scores are worked out in the student’s browser: good for homework, not for exams."),
			div("row",
				p.button("Single HTML file", saveIcon, func() { s.exportHTML(p) }),
				enabled(model.Scored(state.View), p.button("SCORM zip", saveIcon, func() { s.exportSCORM(p) })),
				when(!model.Scored(state.View), func() app.UI { return paragraph("quiet", "SCORM needs a puzzle or an exercise.") }),
				when(model.Scored(state.View), func() app.UI { return p.numberField("Pass mark", s.embed.passMark, 0, bundle.FullMarks, s.setPassMark) }),
			),
		),
	)
}

// setPassMark keeps a mark that is out of range, for the export to refuse: put
// back to the old one, it would go into the package unnoticed.
func (s *shareDialog) setPassMark(text string) {
	const far = 1e6
	mark, err := strconv.ParseFloat(text, 64)
	if err != nil {
		mark = bundle.FullMarks // the field is empty
	}
	// Scores are whole numbers, so 79.5 asks for 80.
	s.embed.passMark, s.err = int(math.Ceil(max(-far, min(mark, far)))), nil
}

func (s *shareDialog) exportSCORM(p *page) {
	state, passMark := s.embedded(p), s.embed.passMark
	if s.err = cmp.Or(bundle.CheckExercise(state, passMark), model.Openable(state)); s.err == nil {
		s.export(p, "dungeon-scorm.zip", "application/zip", func(progress) ([]byte, error) { return scormPackage(state, passMark) })
	}
}

func (s *shareDialog) exportHTML(p *page) {
	state := s.embedded(p)
	state.Embed = model.Scored(state.View) // an exercise must not offer the other views
	if s.err = model.Openable(state); s.err == nil {
		s.export(p, "dungeon.html", "text/html", func(progress) ([]byte, error) { return singleFile(state) })
	}
}

// preview is the embed itself, running in a frame.
type preview struct {
	app.Compo
	Address string
	first   string
}

// OnUpdate steers the frame without setting its src, which would add to the history.
func (v *preview) OnUpdate(app.Context) {
	byID("preview").Get("contentWindow").Get("location").Call("replace", v.Address)
}

func (v *preview) Render() app.UI {
	if v.first == "" {
		v.first = v.Address
	}
	return div("miniature", app.IFrame().ID("preview").Attr("title", "Preview of the embed").Attr("src", v.first))
}
