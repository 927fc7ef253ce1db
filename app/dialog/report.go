//go:build js && wasm

package dialog

import (
	"errors"
	"slices"
	"strconv"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/report"
)

const reportFileID = "report-file"

// classReport marks the codes that a teacher pastes or drops. It keeps them while
// the page is open, so that the teacher can go to an example and come back.
type classReport struct {
	p      *Dialogs
	text   string        // in the field
	typed  []report.Code // found in that text
	added  []report.Code // from files, and from pastes too long for the field
	names  []string      // of those
	err    error
	result report.Report

	run, done int // which marking is the latest, and how many codes it has done
	marking   bool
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
		case text == "":
			return r.addFiles(e.Get("clipboardData").Get("files"))
		case len(r.text)+len(text) > longestShown:
			r.add("paste "+strconv.Itoa(len(r.names)+1), []byte(text), nil)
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
	r.typed, r.err = report.Read("", []byte(text))
	if r.err == nil && len(r.typed) == 0 && text != "" {
		r.err = report.ErrNoCodes
	}
	r.mark()
}

// addFiles reads the files in the background, and reports whether there were any.
func (r *classReport) addFiles(list js.Value) bool {
	files := dom.Window.Get("Array").Call("from", list)
	r.err = nil
	go func() {
		for i := range files.Length() {
			data, err := readFile(files.Index(i))
			dom.Later(func() { r.add(files.Index(i).Get("name").String(), data, err) })
		}
	}()
	return files.Length() > 0
}

func (r *classReport) add(name string, data []byte, err error) {
	var codes []report.Code
	if err == nil {
		codes, err = report.Read(name, data)
		if err == nil && len(codes) == 0 {
			err = report.ErrNoCodes
		}
	}
	if err != nil {
		r.err = errors.New("nothing was added from " + name + ": " + err.Error())
		return
	}
	r.added, r.names = append(r.added, codes...), append(r.names, name)
	r.mark()
}

func (r *classReport) clear() { *r = classReport{p: r.p, run: r.run + 1} }

// mark makes the report in the background, and gives the page a turn in every frame.
func (r *classReport) mark() {
	const slice = 30 * time.Millisecond
	r.run++
	run, codes := r.run, slices.Concat(r.added, r.typed)
	r.done, r.marking = 0, true
	go func() {
		paused := time.Now()
		result := report.Make(codes, func(done int) bool {
			if time.Since(paused) > slice {
				dom.Later(func() { r.done = done })
				time.Sleep(time.Millisecond)
				paused = time.Now()
			}
			return run == r.run
		})
		dom.Later(func() {
			if run == r.run {
				r.result, r.marking = result, false
			}
		})
	}()
}

func (r *classReport) Body() app.UI {
	codes := len(r.added) + len(r.typed)
	status := "Nothing leaves this browser."
	if codes > 0 {
		status = prose.Count(codes, "code")
	}
	if len(r.names) == 1 {
		status += ", with " + r.names[0]
	} else if len(r.names) > 1 {
		status += ", with " + prose.Count(len(r.names), "file")
	}
	if problems := len(r.result.Problems); problems > 0 && !r.marking {
		status += "; " + prose.Count(problems, "problem") + " listed below"
	}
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
			dom.Enabled(codes > 0 || r.text != "", dom.Button("Clear", dom.NoIcon, r.clear)),
			app.P().Class("quiet").Attr("role", "status").Text(status),
			dom.Enabled(codes > 0 && !r.marking, dom.Button("Save as CSV", dom.SaveIcon, func() {
				// Excel reads UTF-8 only after a byte-order mark.
				r.p.save("class-report.csv", "text/csv", []byte("\ufeff"+r.result.CSV()))
			})).Class("primary push")),
		dom.Problem(r.err),
		r.p.frameNote(),
		dom.When(r.marking, func() app.UI {
			return app.Progress().Attr("aria-label", "Marking the codes").Attr("value", dom.Share(r.done, codes))
		}),
		dom.When(!r.marking, func() app.UI { return dom.Keyed(strconv.Itoa(r.run), r.findings) }),
	)
}

// mostListed bounds each list of the report. The CSV has everything.
const mostListed = 200

func (r *classReport) findings() app.UI {
	sections, problems := r.result.Sections, r.result.Problems
	return dom.Div("stack",
		app.Range(sections[:min(len(sections), mostListed)]).Slice(func(i int) app.UI { return r.section(sections[i]) }),
		dom.When(len(problems) > 0, func() app.UI {
			return app.Section().Class("stack").Body(
				app.H3().Text(prose.Count(len(problems), "problem")+" to look at"),
				app.Ul().Class("problems").Body(app.Range(problems[:min(len(problems), mostListed)]).Slice(func(i int) app.UI {
					return app.Li().Text(problems[i].String())
				})))
		}),
		dom.When(max(len(sections), len(problems)) > mostListed, func() app.UI {
			return dom.Paragraph("quiet", "Only the first "+strconv.Itoa(mostListed)+" are listed here. The CSV has them all.")
		}),
	)
}

func (r *classReport) section(s *report.Section) app.UI {
	spread, heading := s.Spread(), s.Assignment.Title
	if heading == "" {
		heading = s.Assignment.Kind.Name
	}
	return app.Section().Class("stack").Body(
		app.H3().Text(heading),
		dom.Paragraph("quiet", s.Assignment.String()+"."),
		dom.When(r.result.Oddity(s) != "", func() app.UI {
			return dom.Paragraph("caution", r.result.Oddity(s))
		}),
		dom.Div("findings",
			dom.Div("stack",
				app.P().Body(app.B().Text(s.Summary())),
				app.Dl().Class("spread").Attr("aria-label", "Spread of scores").Body(app.Range(spread).Slice(func(i int) app.UI {
					return app.Div().Body(app.Dt().Text(spread[i].Label),
						app.Dd().Attr("style", "--share:"+dom.Share(spread[i].Students, len(s.Students))).Text(spread[i].Students))
				}))),
			dom.When(len(s.Mistakes) == 0, func() app.UI { return dom.Paragraph("", "Nobody gave a wrong answer.") }),
			dom.When(len(s.Mistakes) > 0, func() app.UI {
				return app.Ol().Class("mistakes").Attr("aria-label", "Mistakes").Body(app.Range(s.Mistakes).Slice(func(i int) app.UI {
					return r.mistake(s.Says(s.Mistakes[i]), s.Mistakes[i])
				}))
			})),
	)
}

func (r *classReport) mistake(says string, m report.Mistake) app.UI {
	hasExample := m.Board.Dungeon.Rows() > 0
	return app.Li().Body(
		dom.Div("stack",
			app.P().Body(app.B().Text(says)),
			app.P().Body(dom.Spans(m.Example)...),
			dom.When(hasExample, func() app.UI {
				return dom.Div("row", dom.Button("Put on the board", dom.NoIcon, func() {
					dom.CloseDialog()
					r.p.OpenState(m.Board, nil)
				}))
			})),
		dom.When(hasExample, func() app.UI { return board.Corner(m.Board.Dungeon, 5, 6) }))
}
