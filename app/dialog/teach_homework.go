//go:build js && wasm

package dialog

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/course"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/text/link"
)

// homeworkForm is the choices of the Homework tab. They last while the page is open.
type homeworkForm struct {
	kind, size, tries, handOut int // indexes of the choices
	asked                      quiz.Asked
	seed                       string
	versions                   int
	earlier                    *link.State // the remembered homework that the form was filled from, or nil
}

var (
	dealtSizes = []deal.Spec{{Rows: 2, Cols: 3}, {Rows: 3, Cols: 3}, {Rows: 3, Cols: 4}, {Rows: 4, Cols: 5}, {Rows: 5, Cols: 6}, {Rows: 6, Cols: 8}}
	triesLimit = []int{1, 2, 3, 5, 0}
)

const asLink, inPage, inGradebook, onPaper = 0, 1, 2, 3 // the ways to hand it out

func newHomework() homeworkForm {
	return homeworkForm{asked: quiz.Usual(), size: 3, tries: 2, versions: 3}
}

// newSeed is six letters and digits that are hard to misread.
func newSeed() string {
	const letters = "abcdefghjkmnpqrstuvwxyz23456789"
	seed := make([]byte, 6)
	for i := range seed {
		seed[i] = letters[rand.IntN(len(letters))]
	}
	return string(seed)
}

func (s *shareDialog) settingHomework() bool { return s.tabs[s.tab].name == homeworkTab }

// kindChosen is the exercise of the homework.
func (h *homeworkForm) kindChosen() quiz.Kind {
	if kind := homework.Kinds()[h.kind]; kind.Parts == nil {
		return kind
	}
	return quiz.QuestionsKind(h.asked)
}

// has reports whether the homework is the exercise with this key, or has it as a part.
func (h *homeworkForm) has(key string) bool {
	kind := h.kindChosen()
	return kind.Key == key || kind.Key == quiz.QuestionsKey && h.asked[key] > 0
}

// dealt is the link of the homework as it is chosen.
func (s *shareDialog) dealt() link.State {
	h := &s.homework
	kind := h.kindChosen()
	state := link.State{View: kind.View, Task: kind.Task, Ask: kind.Ask, Title: s.name, Deal: dealtSizes[h.size], Tries: triesLimit[h.tries]}
	state.Deal.Seed = link.OneLine(h.seed, link.MaxSeed)
	if h.has(quiz.CodeKind().Key) {
		from := s.Code.AddStarter(link.State{View: link.Code}, s.ownStarter)
		if h.earlier != nil && h.earlier.Starter != "" && !s.ownStarter {
			from = *h.earlier
		}
		state.Language, state.Starter = from.Language, from.Starter
	}
	return state
}

// fillFrom puts a remembered homework in the form.
func (s *shareDialog) fillFrom(earlier link.State) {
	h := &s.homework
	kind, _ := homework.KindOf(earlier)
	h.kind = max(0, slices.IndexFunc(homework.Kinds(), func(k quiz.Kind) bool { return k.Key == kind.Key }))
	h.size, h.tries = dom.IndexOf(dealtSizes, deal.Spec{Rows: earlier.Deal.Rows, Cols: earlier.Deal.Cols}), dom.IndexOf(triesLimit, earlier.Tries)
	h.asked, _ = quiz.ReadAsked(earlier.Ask)
	h.seed, h.earlier, s.name, s.ownStarter = earlier.Deal.Seed, &earlier, earlier.Title, false
}

// homeworkProblem says why the homework cannot be handed out, if it cannot.
func (s *shareDialog) homeworkProblem() error {
	switch state := s.dealt(); {
	case state.Task == link.Questions && state.Ask == "":
		return errors.New("tick at least one part")
	case state.Deal.Seed == "":
		return errors.New("give a seed: any text that you have not used for another homework")
	}
	return nil
}

func (s *shareDialog) homeworkTab() app.UI {
	h, problem := &s.homework, s.homeworkProblem()
	kind := h.kindChosen()
	menu := func(name string, labels []string, chosen *int) app.UI {
		return dom.Labelled(name, dom.Menu(name, labels, *chosen, func(i int) { *chosen, dom.Copied, s.err = i, "", nil }))
	}
	remember := dom.Always(func() { course.RememberHomework(s.Lasting, s.dealt(), time.Now()) })
	return dom.Div("stack homework",
		s.earlierMenu(),
		dom.Div("row",
			menu("Exercise", dom.LabelsOf(homework.Kinds(), func(k quiz.Kind) string { return k.Name }), &h.kind),
			dom.When(kind.Key != quiz.QuestionsKey || h.has(quiz.TableKind().Key), func() app.UI {
				return menu("Size", dom.LabelsOf(dealtSizes, func(d deal.Spec) string { return strconv.Itoa(d.Rows) + " × " + strconv.Itoa(d.Cols) }), &h.size)
			}),
			dom.When(h.handOut != onPaper, func() app.UI { return menu("Tries", []string{"1", "2", "3", "5", "No limit"}, &h.tries) })),
		dom.When(kind.Key == quiz.QuestionsKey, s.askedFields),
		dom.ParagraphIf(kind.OneAnswer, "quiet", "This exercise has the same right answer for everyone, so students can still copy it from each other."),
		dom.When(h.has(quiz.CodeKind().Key) && h.handOut != onPaper, s.starterField),
		dom.Div("row texts",
			titleField(&s.name),
			dom.Labelled("Seed", dom.TextField("seed", h.seed, func(text string) { h.seed = text }).
				Attr("maxlength", link.MaxSeed).Attr("title", "The rooms are dealt from this text. Use a new one for each homework."))),
		dom.Choices("Hand it out", []string{"As a link", "In a course page", "In a gradebook", "On paper"}, h.handOut, func(i int) { h.handOut, s.err = i, nil }).Class("forms"),
		dom.Problem(problem),
		dom.When(problem == nil, func() app.UI {
			return app.Div().Body(dom.Keyed(strconv.Itoa(h.handOut), s.handOut)).
				On(dom.On("click", "remember", remember)).On(dom.On("copy", "remember", remember))
		}),
		dom.Paragraph("quiet handed-in", "Each student gets their own rooms, and new ones for each try. That stops copying, not a determined cheat: use it for homework, not for exams."),
	)
}

// earlierMenu offers the homework that was set in this browser.
func (s *shareDialog) earlierMenu() app.UI {
	set := course.HomeworkSet(s.Lasting)
	return dom.When(len(set) > 0, func() app.UI {
		labels := append([]string{"A new homework, or choose an earlier one"}, dom.LabelsOf(set, course.SetHomework.String)...)
		chosen := slices.IndexFunc(set, func(h course.SetHomework) bool { return h.Link.Equal(s.dealt()) })
		return dom.Menu("Earlier homework", labels, chosen+1, func(i int) {
			s.homework.seed, s.homework.earlier, dom.Copied = newSeed(), nil, ""
			if i > 0 {
				s.fillFrom(course.HomeworkSet(s.Lasting)[i-1].Link)
			}
		})
	})
}

// askedFields is a tick box for each kind of part, with its count if there can be several.
func (s *shareDialog) askedFields() app.UI {
	h, topics := &s.homework, quiz.Topics()
	return dom.Div("asked", app.Range(topics).Slice(func(i int) app.UI {
		topic := topics[i]
		tick := app.Input().Type("checkbox").Checked(h.asked[topic.Key] > 0).On(dom.On("change", topic.Key, dom.Always(func() {
			h.asked[topic.Key], dom.Copied = 1-min(1, h.asked[topic.Key]), ""
		})))
		return app.Div().Body(
			app.Label().Class("field").Body(tick, app.Text(topic.Name)),
			dom.When(h.asked[topic.Key] > 0 && topic.Most > 1, func() app.UI {
				counts := [quiz.MaxOfAKind]string{"1", "2", "3", "4", "5"}
				return dom.Menu("How many: "+topic.Name, counts[:], h.asked[topic.Key]-1, func(n int) { h.asked[topic.Key], dom.Copied = n+1, "" })
			}))
	})).Attr("role", "group").Attr("aria-label", "Parts")
}

func (s *shareDialog) homeworkPages() ([][]byte, error) {
	if err := s.homeworkProblem(); err != nil {
		return nil, err
	}
	return picture.Versions(s.homework.kindChosen(), s.dealt().Deal, s.homework.versions, s.name)
}

// handOut is the chosen way to hand the homework out.
func (s *shareDialog) handOut() app.UI {
	h := &s.homework
	copied := func(name string, as func(string, link.State) (string, error), says string) app.UI {
		text, err := s.write(as, s.dealt())
		return dom.Div("stack", dom.Paragraph("", says), hostedField(s.Lasting), copyable(name, text, 2, err))
	}
	switch h.handOut {
	case asLink:
		return copied("Link", link.Address, "Students give their name, and send you a hand-in code by mail or in a form.")
	case inPage:
		return copied("Snippet", link.Snippet, "Runestone and other SPLICE hosts record the score. On other pages, students send you a hand-in code.")
	case inGradebook:
		return dom.Div("stack",
			dom.Paragraph("", "Upload this zip to Moodle, Canvas or Blackboard. It needs no hosting, and records the score and the mistakes."),
			dom.Div("row", dom.Button("SCORM zip", dom.SaveIcon, func() { s.exportSCORM(s.dealt()) }).Class("primary"), s.passMarkField()))
	}
	return dom.Div("stack",
		dom.Paragraph("", "Worksheets in versions A, B, C…, and then the key to each."),
		dom.ParagraphIf(h.kindChosen().Parts == nil && !h.has(quiz.TableKind().Key), "caution",
			"This exercise has no paper form, so the worksheets ask for the table."),
		dom.Div("row",
			dom.Button("Print worksheets", dom.NoIcon, s.print).Class("primary"),
			dom.NumberField("Versions", h.versions, 1, picture.MaxVersions, func(text string) {
				h.versions, _ = strconv.Atoi(text) // printing refuses a number that is out of range
				s.err = nil
			})))
}
