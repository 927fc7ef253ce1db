//go:build js && wasm

package dialog

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/text/link"
)

// setHomework is the choices of the Homework tab. They last while the page is open.
type setHomework struct {
	kind, size, tries, handOut int // indexes of the choices
	seed                       string
	versions                   int
}

var (
	dealtSizes = []deal.Spec{{Rows: 2, Cols: 3}, {Rows: 3, Cols: 3}, {Rows: 3, Cols: 4}, {Rows: 4, Cols: 5}, {Rows: 5, Cols: 6}, {Rows: 6, Cols: 8}}
	triesLimit = []int{1, 2, 3, 5, 0}
)

func newHomework() setHomework { return setHomework{size: 3, tries: 2, versions: 3} }

// newSeed is six letters and digits that are hard to misread.
func newSeed() string {
	const letters = "abcdefghjkmnpqrstuvwxyz23456789"
	seed := make([]byte, 6)
	for i := range seed {
		seed[i] = letters[rand.IntN(len(letters))]
	}
	return string(seed)
}

// dealt is the link of the homework as it is chosen.
func (s *shareDialog) dealt() link.State {
	h := &s.homework
	kind, spec := homework.Kinds()[h.kind], dealtSizes[h.size]
	spec.Seed = link.OneLine(h.seed, link.MaxSeed)
	return s.Code.AddStarter(link.State{View: kind.View, Task: kind.Task, Title: s.name, Deal: spec, Tries: triesLimit[h.tries]}, s.ownStarter)
}

func (s *shareDialog) homeworkTab() app.UI {
	const onPaper = 3
	h, kinds := &s.homework, homework.Kinds()
	menu := func(name string, labels []string, chosen *int) app.UI {
		return dom.Labelled(name, dom.Menu(name, labels, *chosen, func(i int) { *chosen, dom.Copied = i, "" }))
	}
	handOuts := []func() app.UI{s.homeworkLink, s.homeworkEmbed, s.homeworkSCORM, s.homeworkPaper}
	return dom.Div("stack homework",
		dom.Paragraph("", "Each student gets their own rooms, all equally hard, and new ones for each try."),
		dom.Div("row",
			dom.When(h.handOut != onPaper, func() app.UI {
				return menu("Exercise", dom.LabelsOf(kinds, func(k quiz.Kind) string { return k.Name }), &h.kind)
			}),
			menu("Size", dom.LabelsOf(dealtSizes, func(d deal.Spec) string { return strconv.Itoa(d.Rows) + " × " + strconv.Itoa(d.Cols) }), &h.size),
			dom.When(h.handOut != onPaper, func() app.UI { return menu("Tries", []string{"1", "2", "3", "5", "No limit"}, &h.tries) })),
		dom.When(kinds[h.kind].OneAnswer && h.handOut != onPaper, func() app.UI {
			return dom.Paragraph("quiet", "This exercise has the same right answer for everyone, so students can still copy it from each other.")
		}),
		dom.When(kinds[h.kind].View == link.Code && h.handOut != onPaper, s.starterField),
		dom.Div("row texts",
			s.titleField(),
			dom.Labelled("Seed", dom.TextField("seed", h.seed, func(text string) { h.seed = text }).
				Attr("maxlength", link.MaxSeed).Attr("title", "The rooms are dealt from this text. Use a new one for each homework."))),
		dom.Choices("Hand it out", []string{"As a link", "In a course page", "In a gradebook", "On paper"}, h.handOut, func(i int) { h.handOut, s.err = i, nil }).Class("forms"),
		dom.When(s.dealt().Deal.Seed == "", func() app.UI {
			return app.P().Class("problem").Attr("role", "alert").Text("Give a seed: any text that you have not used for another homework.")
		}),
		dom.When(s.dealt().Deal.Seed != "", func() app.UI { return dom.Keyed(strconv.Itoa(h.handOut), handOuts[h.handOut]) }),
		dom.Div("row handed-in",
			dom.Paragraph("quiet", "This stops copying, not a determined cheat: use it for homework, not for exams."),
			dom.Button("Class report", dom.NoIcon, s.OpenReport).Class("push")),
	)
}

// hostedText is a link or a snippet to copy, with a sentence on what students do with it.
func (s *shareDialog) hostedText(name, action, about string, text string, err error) app.UI {
	return dom.Div("stack",
		dom.Paragraph("", about),
		hostedField(s.Lasting),
		dom.Problem(err),
		dom.When(err == nil, func() app.UI { return dom.Copyable(name, action, text, 2) }))
}

func (s *shareDialog) homeworkLink() app.UI {
	address, err := link.Address(base(s.Lasting), s.dealt())
	return s.hostedText("Link", "Copy link", "Students give their name, and send you a hand-in code by mail or in a form.", address, err)
}

func (s *shareDialog) homeworkEmbed() app.UI {
	snippet, err := link.Snippet(base(s.Lasting), s.dealt())
	return s.hostedText("Snippet", "Copy snippet", "Runestone and other SPLICE hosts record the score. On other pages, students send you a hand-in code.", snippet, err)
}

func (s *shareDialog) homeworkSCORM() app.UI {
	embedded := func() link.State {
		state := s.dealt()
		state.Embed = true
		return state
	}
	return dom.Div("stack",
		dom.Paragraph("", "Upload this zip to Moodle, Canvas or Blackboard. It needs no hosting, and records the score and the mistakes."),
		dom.Div("row", dom.Button("SCORM zip", dom.SaveIcon, func() { s.exportSCORM(embedded()) }).Class("primary"), s.passMarkField()))
}

func (s *shareDialog) homeworkPaper() app.UI {
	h := &s.homework
	return dom.Div("stack",
		dom.Paragraph("", "Worksheets in versions A, B, C…, and then the key to each."),
		dom.Div("row",
			dom.Button("Print worksheets", dom.NoIcon, s.print).Class("primary"),
			dom.NumberField("Versions", h.versions, 1, picture.MaxVersions, func(text string) {
				h.versions, _ = strconv.Atoi(text) // printing refuses a number that is out of range
				s.err = nil
			})))
}
