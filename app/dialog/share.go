//go:build js && wasm

package dialog

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"rsc.io/qr"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/export/bundle"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/workspace"
)

const svgNamespace = "http://www.w3.org/2000/svg"

// formNames follows workspace.Form. The last name covers all the other exercises.
var formNames = []string{"From the start", "At this step", "As a puzzle", "As an exercise"}

// shareDialog is both Share and Teach, which hand out what is on the page in different ways.
type shareDialog struct {
	*Dialogs
	title      string
	tabs       []shareTab
	tab        int
	form       workspace.Form
	name       string // the dungeon's title
	largeQR    bool
	ownStarter bool // the code exercise starts from the code in the editor
	embed      embedding
	text       textExport
	job        background
	err        error
}

type shareTab struct {
	name string
	body func() app.UI
}

// OpenShare opens it on Link.
func (p *Dialogs) OpenShare() {
	s := p.openShare("Share")
	s.tabs = []shareTab{{"Link", s.linkTab}, {"Text", s.textTab}, {"Picture", s.pictureTab}}
}

func (p *Dialogs) openShare(title string) *shareDialog {
	s := &shareDialog{Dialogs: p, title: title, name: p.Own.Title(), embed: embedding{passMark: bundle.FullMarks}}
	p.triedInFrame = false
	dom.OpenDialog(s)
	return s
}

func (s *shareDialog) Title() string { return s.title }

func (s *shareDialog) Closing() {
	s.job.stop()
	if !s.settingHomework() {
		s.Retitle(s.name)
	}
}

// asCode is the form that sets the code exercise.
const asCode = workspace.AsRecurrence + 1

func (s *shareDialog) state() link.State {
	if s.form == asCode {
		return s.Code.AddStarter(link.State{View: link.Code, Dungeon: s.Dungeon(), Title: s.name}, s.ownStarter)
	}
	return s.Share(s.form, s.name)
}

func (s *shareDialog) starterField() app.UI {
	return dom.Checkbox("Students start from the code that is now in My code", &s.ownStarter)
}

func (s *shareDialog) Body() app.UI {
	return dom.Div("stack share",
		dom.Choices(s.title, dom.LabelsOf(s.tabs, func(t shareTab) string { return t.name }), s.tab, func(i int) {
			if s.tabs[i].name == reportTab {
				s.OpenReport()
			} else {
				s.tab, s.err = i, nil
			}
		}).Class("tabs"),
		s.tabs[s.tab].body(),
		s.frameNote(),
		s.job.status(),
		dom.Problem(s.err),
	)
}

// target is the fields that say what a link or an embed opens, and where.
func (s *shareDialog) target() app.UI {
	return dom.Div("stack form",
		dom.Choices("Opens", formNames, min(int(s.form), int(workspace.AsTable)), func(i int) { s.form = workspace.Form(i) }).Class("forms"),
		dom.When(s.form >= workspace.AsTable, func() app.UI {
			return dom.Choices("Task", []string{quiz.TableKind().Name, quiz.RecurrenceKind().Name, quiz.CodeKind().Name}, int(s.form-workspace.AsTable), func(i int) { s.form = workspace.AsTable + workspace.Form(i) }).Class("tasks")
		}),
		dom.When(s.form == asCode, s.starterField),
		dom.ParagraphIf(s.form >= workspace.AsPuzzle && s.form != asCode, "quiet", "Everyone gets these same rooms. For graded work, use Teach, Homework."),
		dom.ParagraphIf(s.form == workspace.AtThisStep && s.Key().Scored() && s.state().Source == "" && s.state().Equal(s.Share(workspace.FromStart, s.name)), "caution",
			"A link to an exercise holds no step and no answers, so this one opens at the start."),
		dom.ParagraphIf(s.Code.LeftOut(), "caution", "A link holds at most 64 KiB of code, so yours is left out. Remove its test data to share it."),
		titleField(&s.name),
		hostedField(s.Lasting),
	)
}

func hostedField(store view.Store) app.UI {
	return dom.When(link.Local(dom.OwnAddress()), func() app.UI {
		return dom.Div("stack caution",
			dom.Paragraph("", "This copy runs on your own computer, where others can’t reach it. Give the address where the app is hosted."),
			dom.Labelled("Hosted at", dom.TextField("hosted", store.Get(hostedKey), func(text string) { store.Set(hostedKey, text) }).
				Attr("inputmode", "url").Attr("placeholder", "https://example.edu/dungeon/")))
	})
}

func titleField(title *string) app.UI {
	return dom.Labelled("Title", dom.TextField("title", *title, func(text string) { *title = text }).
		Attr("maxlength", link.MaxTitle).Attr("placeholder", "optional"))
}

// hostedKey stores where the learner says that the app is hosted.
const hostedKey = "hosted at"

// base is the address that shared links point at.
func base(store view.Store) string {
	if hosted := strings.TrimSpace(store.Get(hostedKey)); hosted != "" && link.Local(dom.OwnAddress()) {
		return hosted
	}
	return dom.OwnAddress()
}

// write makes a link or a snippet, if the state can be opened.
func (s *shareDialog) write(as func(base string, s link.State) (string, error), state link.State) (string, error) {
	text, err := as(base(s.Lasting), state)
	return text, cmp.Or(err, workspace.Openable(state))
}

func copyable(name, text string, rows int, err error) app.UI {
	if err != nil {
		return dom.Problem(err)
	}
	return dom.Copyable(name, "Copy "+strings.ToLower(name), text, rows)
}

func (s *shareDialog) linkTab() app.UI {
	address, err := s.write(link.Address, s.state())
	return dom.Div("halves"+dom.Flag(s.largeQR && err == nil, "projected"),
		dom.Div("stack",
			s.target(),
			copyable("Link", address, 3, err),
			dom.ParagraphIf(err == nil && len(address) > link.MailLength, "quiet",
				"At "+prose.Count(len(address), "character")+" this link is too long for some mail and chat programs. A file is safer."),
			dom.When(len(address) > link.MailLength || err != nil, func() app.UI {
				return dom.Div("row", dom.Button("Save as a file", dom.SaveIcon, s.saveLinkAsFile))
			}),
		),
		dom.When(err == nil, func() app.UI { return s.qrCode(address) }),
	)
}

// saveLinkAsFile saves the rooms or, if the link has code, a page that opens with it.
func (s *shareDialog) saveLinkAsFile() {
	if state := s.state(); state.Source != "" || state.Starter != "" {
		s.exportHTML(state)
	} else {
		s.saveAs(grid.Formats()[0], state.Dungeon)
	}
}

func (s *shareDialog) qrCode(address string) app.UI {
	const quiet = 4 // the white margin that scanners need, in modules
	if len(address) > link.MailLength {
		return dom.Paragraph("quiet", "This link is too long for a QR code.")
	}
	code, err := qr.Encode(address, qr.L)
	if err != nil {
		return dom.Problem(err)
	}
	var modules strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				modules.WriteString("M" + strconv.Itoa(x+quiet) + " " + strconv.Itoa(y+quiet) + "h1v1h-1z")
			}
		}
	}
	side, label := strconv.Itoa(code.Size+2*quiet), "Enlarge"
	if s.largeQR {
		label = "Shrink"
	}
	return dom.Div("qr",
		app.Elem("svg").XMLNS(svgNamespace).Attr("viewBox", "0 0 "+side+" "+side).Attr("role", "img").Attr("aria-label", "QR code of the link").
			Body(app.Elem("path").XMLNS(svgNamespace).Attr("d", modules.String())),
		dom.Button(label, dom.NoIcon, func() { s.largeQR = !s.largeQR }))
}
