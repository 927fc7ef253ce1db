//go:build js && wasm

package dialog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/report"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/internal/text/paste"
)

const reportFileID, rosterID = "report-file", "roster"

// classReport marks the codes that a teacher pastes or drops. It keeps them while
// the page is open, so that the teacher can go to an example and come back.
type classReport struct {
	p         *Dialogs
	text      string    // in the field
	files     []*source // with the pastes that are too long for the field
	roster    string
	rosterErr error // why the roster cannot be read
	job       background
	marked    []*source // what the result is of
	result    report.Report
	hasSlips  bool
}

// A source is a file or a text, which is read once.
type source struct {
	name  string
	data  []byte // nil once it is read
	codes []report.Code
	err   error
}

// OpenReport opens the class report as it was left.
func (p *Dialogs) OpenReport() {
	dom.CloseDialog()
	p.report.p, p.triedInFrame = p, false
	dom.OpenDialog(&p.report)
}

func (*classReport) Title() string { return "Class report" }

// watchReport takes files dropped anywhere, and pasted text, while the report is open.
func (p *Dialogs) watchReport() {
	r := &p.report
	listen := func(event string, take func(js.Value) bool) {
		dom.Listen(dom.Document, event, func(e js.Value) bool {
			if dom.CurrentDialog() != dom.Dialog(r) || !take(e) {
				return false
			}
			e.Call("preventDefault")
			return true
		})
	}
	listen("dragover", func(js.Value) bool { return true })
	listen("drop", func(e js.Value) bool { return r.addFiles(e.Get("dataTransfer").Get("files")) })
	listen("paste", func(e js.Value) bool {
		text := e.Get("clipboardData").Call("getData", "text/plain").String()
		switch {
		case dom.Attr(e.Get("target"), "id") == rosterID:
			return false
		case text == "":
			return r.addFiles(e.Get("clipboardData").Get("files"))
		case len(r.text)+len(text) > paste.MaxShown:
			r.add("paste "+strconv.Itoa(len(r.files)+1), []byte(text), nil)
		case dom.Within(e.Get("target"), dom.TextFields):
			return false
		case r.text == "":
			r.setText(text)
		default:
			r.setText(r.text + "\n" + text)
		}
		return true
	})
}

func (r *classReport) setText(text string) {
	r.text = text
	r.forgetRefusals()
	r.mark()
}

func (r *classReport) forgetRefusals() {
	r.files = slices.DeleteFunc(r.files, func(s *source) bool { return s.err != nil })
}

// addFiles opens the files in the background, and reports whether there were any.
func (r *classReport) addFiles(list js.Value) bool {
	files := dom.Window.Get("Array").Call("from", list)
	r.forgetRefusals()
	go func() {
		for i := range files.Length() {
			data, err := readFile(files.Index(i))
			dom.Later(func() { r.add(files.Index(i).Get("name").String(), data, err) })
		}
	}()
	return files.Length() > 0
}

func (r *classReport) add(name string, data []byte, err error) {
	r.files = append(r.files, &source{name: name, data: data, err: err})
	r.mark()
}

func (r *classReport) clear() {
	r.job.stop()
	r.text, r.files, r.marked, r.result = "", nil, nil, report.Report{}
}

func (r *classReport) mark() {
	sources := slices.Clone(r.files)
	if r.text != "" {
		sources = append(sources, &source{data: []byte(r.text)})
	}
	r.marked, r.result, r.hasSlips = nil, report.Report{}, false
	start(&r.job, "Marking the codes", func(m *job.Meter) report.Report {
		var codes []report.Code
		for _, s := range sources {
			if s.data != nil {
				s.codes, s.err = report.Read(m, s.name, s.data)
				s.data = nil
			}
			codes = append(codes, s.codes...)
		}
		return report.Make(m, codes)
	}, func(result report.Report) {
		r.marked, r.result = sources, result
		r.setRoster(r.roster)
		r.findSlips()
	})
}

// findSlips goes on after the marks are shown, because it takes far longer.
func (r *classReport) findSlips() {
	if n := r.result.WrongPrograms(); n > 0 {
		start(&r.job, "Looking for the slips in "+prose.Count(n, "program"), r.result.FindSlips, func(report.Report) { r.hasSlips = true })
	}
}

func (r *classReport) setRoster(text string) {
	roster, err := report.ReadRoster([]byte(text))
	r.roster, r.rosterErr = text, err
	r.result.Check(roster)
}

// status counts the codes, and says why a source gave none.
func (r *classReport) status() (status string, codes int, refusals []error) {
	var names []string
	for _, s := range r.marked {
		codes += len(s.codes)
		if s.err != nil {
			refusals = append(refusals, fmt.Errorf("nothing was added from %s: %w", cmp.Or(s.name, "the text"), s.err))
		} else if s.name != "" {
			names = append(names, s.name)
		}
	}
	if codes == 0 {
		return "Nothing leaves this browser.", 0, refusals
	}
	status = prose.Count(codes, "code")
	if len(names) == 1 {
		status += ", with " + names[0]
	} else if len(names) > 1 {
		status += ", with " + prose.Count(len(names), "file")
	}
	if n := len(r.result.Problems); n > 0 {
		status += "; " + prose.Count(n, "problem") + " listed below"
	}
	return status, codes, refusals
}

func (r *classReport) Body() app.UI {
	status, codes, refusals := r.status()
	hasInput := r.text != "" || len(r.files) > 0
	return dom.Div("stack report",
		app.Textarea().Rows(3).Attr("aria-label", "Hand-in codes").Attr("data-first", "true").Attr("spellcheck", "false").
			Attr("placeholder", "Paste the hand-in codes, or drop a form’s results or a gradebook’s export here.").
			Attr(dom.ValueAttr(r.text)).On(dom.OnValue("input", "codes", r.setText)),
		dom.Div("row",
			dom.Button("Open a file…", dom.NoIcon, func() { dom.ByID(reportFileID).Call("click") }),
			app.Input().ID(reportFileID).Type("file").Multiple(true).Hidden(true).On(dom.On("change", reportFileID, func(e js.Value) bool {
				r.addFiles(e.Get("target").Get("files"))
				e.Get("target").Set("value", "")
				return true
			})),
			dom.Enabled(hasInput, dom.Button("Clear", dom.NoIcon, r.clear)),
			app.P().Class("quiet").Attr("role", "status").Text(status),
			dom.Enabled(codes > 0, dom.Button("Save as CSV", dom.SaveIcon, func() {
				// Excel reads UTF-8 only after a byte-order mark.
				r.p.save("class-report.csv", "text/csv", []byte("\ufeff"+r.result.CSV()))
			})).Class("primary push")),
		app.Details().Body(app.Summary().Text("Roster: who has not handed in?"),
			app.Textarea().ID(rosterID).Rows(3).Attr("aria-label", "Roster").Attr("spellcheck", "false").
				Attr("placeholder", "Paste the class list: a name, an address or an ID on each line, or a spreadsheet’s cells.").
				Attr(dom.ValueAttr(r.roster)).On(dom.OnValue("input", rosterID, r.setRoster))),
		dom.Problem(r.rosterErr),
		app.Range(refusals).Slice(func(i int) app.UI { return dom.Problem(refusals[i]) }),
		r.p.frameNote(),
		r.job.status(),
		r.stopped(hasInput && r.marked == nil, "Marking was stopped.", "Mark again", r.mark),
		r.stopped(!r.hasSlips && r.result.WrongPrograms() > 0, "The search for slips was stopped.", "Search again", r.findSlips),
		dom.When(r.marked != nil, func() app.UI { return dom.Keyed(strconv.Itoa(r.job.turn), r.findings) }),
	)
}

// stopped offers to begin an unfinished job again, once it has been stopped.
func (r *classReport) stopped(unfinished bool, says, label string, again func()) app.UI {
	return dom.When(unfinished && !r.job.busy(), func() app.UI {
		return dom.Div("row", dom.Paragraph("quiet", says), dom.Button(label, dom.NoIcon, again))
	})
}

// mostListed bounds each list of the report. The CSV has everything.
const mostListed = 200

func listed[T any](items []T, draw func(T) app.UI) app.UI {
	return app.Range(items[:min(len(items), mostListed)]).Slice(func(i int) app.UI { return draw(items[i]) })
}

func (r *classReport) findings() app.UI {
	sections, problems := r.result.Sections, r.result.Problems
	return dom.Div("stack",
		listed(sections, r.section),
		dom.When(len(problems) > 0, func() app.UI {
			return app.Section().Class("stack").Body(
				app.H3().Text(prose.Count(len(problems), "problem")+" to look at"),
				app.Ul().Class("problems").Body(listed(problems, func(p report.Problem) app.UI { return app.Li().Text(p.String()) })))
		}),
		dom.ParagraphIf(max(len(sections), len(problems)) > mostListed, "quiet",
			"Only the first "+strconv.Itoa(mostListed)+" are listed here. The CSV has them all."),
	)
}

func (r *classReport) section(s *report.Section) app.UI {
	return app.Section().Class("stack").Body(
		app.H3().Text(cmp.Or(s.Title, s.Kind.Name)),
		dom.Paragraph("quiet", s.About+"."),
		dom.ParagraphIf(r.result.Oddity(s) != "", "caution", r.result.Oddity(s)),
		dom.Div("stack", listed(s.RosterLines(), func(line string) app.UI { return dom.Paragraph("", line) })),
		dom.Div("findings",
			dom.Div("stack",
				app.P().Body(app.B().Text(s.Summary())),
				app.Dl().Class("spread").Attr("aria-label", "Spread of scores").Body(listed(s.Spread(), func(band report.Band) app.UI {
					return app.Div().Body(app.Dt().Text(band.Label), app.Dd().Attr("style", "--share:"+dom.Share(band.Students, len(s.Students))).Text(band.Students))
				}))),
			dom.ParagraphIf(s.Topics == nil && len(s.Mistakes)+len(s.Unjudged) == 0, "", "Nobody gave a wrong answer."),
			dom.When(s.Topics == nil, func() app.UI { return r.mistakes(s, s.Mistakes) }),
			dom.When(s.Topics != nil, func() app.UI { return r.topics(s) })),
		dom.When(len(s.Unjudged) > 0, func() app.UI {
			return dom.Div("stack",
				app.H4().Text("Could not be judged"),
				app.Ul().Class("problems").Body(listed(s.Unjudged, func(c report.Case) app.UI {
					return app.Li().Body(r.codeButton(c), app.Text(" "+c.Example.String()))
				})))
		}),
	)
}

// topics lists the kinds of question. The weakest is first, with its mistakes open.
func (r *classReport) topics(s *report.Section) app.UI {
	return dom.Div("topics", app.Range(s.Topics).Slice(func(i int) app.UI {
		topic := s.Topics[i]
		return app.Details().Open(i == 0).Body(
			app.Summary().Attr("style", "--share:"+dom.Share(topic.Right, topic.Asked)).Text(topic.String()),
			dom.ParagraphIf(topic.Mistakes == nil, "quiet", "Nobody gave a wrong answer."),
			r.mistakes(s, topic.Mistakes))
	}))
}

func (r *classReport) mistakes(s *report.Section, mistakes []report.Mistake) app.UI {
	return dom.When(len(mistakes) > 0, func() app.UI {
		return app.Ol().Class("mistakes").Attr("aria-label", "Mistakes").Body(app.Range(mistakes).Slice(func(i int) app.UI {
			return r.mistake(s.Says(mistakes[i]), mistakes[i])
		}))
	})
}

// codeButton opens a student's code in My code. With no code it is their name alone.
func (r *classReport) codeButton(c report.Case) app.UI {
	if c.Board.Source == "" {
		return app.B().Text(c.Student)
	}
	return dom.Button(c.Student, dom.NoIcon, func() { r.open(c.Board) }).Attr("aria-label", "Open the code of "+c.Student)
}

func (r *classReport) open(s link.State) {
	dom.CloseDialog()
	r.p.OpenState(s, nil)
}

func (r *classReport) mistake(says string, m report.Mistake) app.UI {
	hasExample := m.Rooms.Rows() > 0
	return app.Li().Body(
		dom.Div("stack",
			app.P().Body(app.B().Text(says)),
			app.P().Body(dom.Spans(m.Example)...),
			dom.When(hasExample, func() app.UI {
				return dom.Div("row", dom.Button("Put on the board", dom.NoIcon, func() { r.open(m.Board) }))
			}),
			// The names are folded away, because the report may be on the projector.
			dom.When(m.Board.Source != "", func() app.UI {
				return app.Details().Body(app.Summary().Text("Open a student’s code"), dom.Div("row", listed(m.Cases, r.codeButton)))
			})),
		dom.When(hasExample, func() app.UI { return board.Corner(m.Rooms, 5, 6) }))
}
