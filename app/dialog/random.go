//go:build js && wasm

package dialog

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/generate"
	"dungeongame/solver"
)

// random is the dialog that makes a dungeon by size, difficulty and lesson.
type random struct {
	p                  *Dialogs
	rows, cols         string
	difficulty, lesson int
	err                error
}

// OpenRandom remembers the last difficulty and lesson, so that another of the same is one press away.
func (p *Dialogs) OpenRandom() {
	d := p.Dungeon()
	p.random.p, p.random.rows, p.random.cols, p.random.err = p, strconv.Itoa(d.Rows()), strconv.Itoa(d.Cols()), nil
	dom.OpenDialog(&p.random)
}

func (*random) Title() string { return "Random dungeon" }

func (r *random) Body() app.UI {
	draw := func() {
		source := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
		r.err = r.p.LoadRandom(r.rows, r.cols, generate.Difficulties()[r.difficulty], generate.Lessons()[r.lesson], source)
		if r.err == nil {
			dom.CloseDialog()
		}
	}
	side := func(name string, text *string) app.UI {
		return dom.Labelled(name, app.Input().Type("number").Attr("min", 1).Attr("max", solver.MaxSide).Attr(dom.ValueAttr(*text)).
			On(dom.OnValue("input", name, func(typed string) { *text, r.err = typed, nil })).On(dom.OnEnter(name, draw)))
	}
	return dom.Div("stack form random",
		dom.Div("row", side("Rows", &r.rows), side("Columns", &r.cols)),
		dom.Labelled("Difficulty", dom.Menu("Difficulty", dom.LabelsOf(generate.Difficulties(), func(d generate.Difficulty) string { return d.Label }),
			r.difficulty, func(i int) { r.difficulty = i })),
		dom.Labelled("Lesson", dom.Menu("Lesson", dom.LabelsOf(generate.Lessons(), func(l generate.Lesson) string { return l.Label }),
			r.lesson, func(i int) { r.lesson, r.err = i, nil })),
		dom.Problem(r.err),
		dom.Div("row", dom.Button("Make dungeon", dom.DiceIcon, draw).Class("primary").Attr("data-first", "true")),
	)
}
