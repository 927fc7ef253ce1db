//go:build js && wasm

package dialog

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/export/bundle"
	"dungeongame/internal/text/link"
	"dungeongame/internal/workspace"
)

// embedding is the choices of the Embed tab.
type embedding struct {
	lock, noCode bool
	theme        link.Theme
	passMark     int
}

var themes = []link.Theme{link.Auto, link.Light, link.Dark}

func (s *shareDialog) embedded() link.State {
	state := s.state()
	state.Embed, state.Lock, state.NoCode, state.Theme = true, s.embed.lock, s.embed.noCode, s.embed.theme
	return state
}

func (s *shareDialog) embedTab() app.UI {
	state := s.embedded()
	snippet, err := s.write(link.Snippet, state)
	return dom.Div("halves wide",
		dom.Div("stack",
			s.target(),
			dom.Div("row",
				dom.Checkbox("Lock editing", &s.embed.lock),
				dom.Checkbox("Hide the code", &s.embed.noCode),
				dom.Menu("Theme", []string{"Reader’s theme", "Light", "Dark"}, dom.IndexOf(themes, s.embed.theme),
					func(i int) { s.embed.theme, dom.Copied = themes[i], "" })),
			copyable("Snippet", snippet, 3, err),
		),
		dom.Div("stack",
			dom.When(err == nil, func() app.UI { return &preview{Address: dom.OwnAddress() + "#" + link.Encode(state)} }),
			dom.Paragraph("quiet", "Nowhere to host it? Upload a file to your course. Scores are worked out in the student’s browser: good for homework, not for exams."),
			dom.Div("row",
				dom.Button("Single HTML file", dom.SaveIcon, func() {
					state := s.embedded()
					state.Embed = state.View.Scored() // an exercise must not offer the other views
					s.exportHTML(state)
				}),
				dom.Enabled(state.View.Scored(), dom.Button("SCORM zip", dom.SaveIcon, func() { s.exportSCORM(s.embedded()) })),
				dom.ParagraphIf(!state.View.Scored(), "quiet", "SCORM needs a puzzle or an exercise."),
				dom.When(state.View.Scored(), s.passMarkField),
			),
		),
	)
}

func (s *shareDialog) passMarkField() app.UI {
	return dom.NumberField("Pass mark", s.embed.passMark, 0, bundle.FullMarks, func(text string) {
		s.embed.passMark, s.err = gradebook.ReadPassMark(text), nil
	})
}

func (s *shareDialog) exportSCORM(state link.State) {
	passMark := s.embed.passMark
	state.Embed = true
	s.err = cmp.Or(bundle.CheckExercise(state, passMark), workspace.Openable(state))
	if s.err == nil {
		s.exportSite("dungeon-scorm.zip", "application/zip", state, func(single bundle.Single, state link.State) ([]byte, error) { return single.SCORM(state, passMark) })
	}
}

func (s *shareDialog) exportHTML(state link.State) {
	s.err = workspace.Openable(state)
	if s.err == nil {
		s.exportSite("dungeon.html", "text/html", state, bundle.Single.HTML)
	}
}

// preview is the embed itself, running in a frame.
type preview struct {
	app.Compo
	Address string
	first   string
}

// OnUpdate navigates the frame without setting its src, which would add to the history.
func (v *preview) OnUpdate(app.Context) {
	dom.ByID("preview").Get("contentWindow").Get("location").Call("replace", v.Address)
}

func (v *preview) Render() app.UI {
	if v.first == "" {
		v.first = v.Address
	}
	return dom.Div("miniature", app.IFrame().ID("preview").Attr("title", "Preview of the embed").Attr("src", v.first))
}
