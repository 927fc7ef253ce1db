//go:build js && wasm

package dom

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/board/prose"
)

func Div(class string, children ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Body(children...)
}

func Card(class string, children ...app.UI) app.HTMLDiv { return Div("card "+class, children...) }

func Paragraph(class, text string) app.UI { return app.P().Class(class).Text(text) }

// ParagraphIf is a paragraph that may be absent.
func ParagraphIf(present bool, class, text string) app.UI {
	return When(present, func() app.UI { return Paragraph(class, text) })
}

// When is a part that may be absent. go-app matches children by position, so an
// absent part leaves an empty text in its place, and what follows keeps its focus.
func When(present bool, part func() app.UI) app.UI {
	if present {
		return part()
	}
	return app.Text("")
}

// Keyed is a part that is mounted afresh whenever its key changes, so that no
// handler is left holding the state of the part that was there before.
func Keyed(key string, body func() app.UI) app.UI { return &keyed{Key: key, Body: body} }

type keyed struct {
	app.Compo
	Key  string
	Body func() app.UI // funcs never compare equal, so it is drawn with every render
}

func (k *keyed) CompoID() string { return k.Key }
func (k *keyed) Render() app.UI  { return k.Body() }

// Memo is a part that is drawn again only when one of its inputs changes, so that a step
// passes over it. The inputs are all that draw shows. No two parts have the same name.
func Memo(name string, inputs []any, draw func() app.UI) app.UI {
	latestDraw[name] = draw
	return &memo{Name: name, Inputs: inputs}
}

// latestDraw is kept outside the parts, because go-app counts a func in a field as a change.
var latestDraw = map[string]func() app.UI{}

type memo struct {
	app.Compo
	Name   string
	Inputs []any
}

func (m *memo) CompoID() string { return m.Name }
func (m *memo) Render() app.UI  { return latestDraw[m.Name]() }

// Flag is a class that may be absent.
func Flag(present bool, class string) string {
	if present {
		return " " + class
	}
	return ""
}

func Px(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) + "px" }

// DigitsWide is the style that keeps room for a number, so that its neighbours
// stay put as it grows. A tabular digit can be wider than the ch unit.
func DigitsWide(digits int) string { return "min-width:calc(0.7em * " + strconv.Itoa(digits) + ")" }

// Box is the style that places an element.
func Box(left, top, width, height float64) string {
	return "left:" + Px(left) + ";top:" + Px(top) + ";width:" + Px(width) + ";height:" + Px(height)
}

func Translate(x, y float64) string { return "transform:translate(" + Px(x) + "," + Px(y) + ")" }

// Untranslated is the attribute that keeps a browser's translator away from code and numbers.
func Untranslated() (string, any) { return "translate", "no" }

func Spans(text prose.Text) []app.UI {
	parts := make([]app.UI, len(text))
	for i, span := range text {
		if span.Tone == prose.Plain {
			parts[i] = app.Text(span.Text)
		} else {
			part := app.B().Class(string(span.Tone)).Text(span.Text)
			if span.Tone == prose.Code || !strings.ContainsFunc(span.Text, unicode.IsLetter) {
				part.Attr(Untranslated())
			}
			parts[i] = part
		}
	}
	return parts
}

func Paragraphs(texts []prose.Text) app.UI {
	return Div("words", app.Range(texts).Slice(func(i int) app.UI { return app.P().Body(Spans(texts[i])...) }))
}

var newsIcons = map[prose.Tone]Icon{prose.Potion: DoneIcon, prose.Monster: CloseIcon}

// NoteBody is a note's heading, words and formula. The formula's length lets
// the style sheet keep it on one line.
func NoteBody(note prose.Note) []app.UI {
	return []app.UI{
		When(note.Heading != "", func() app.UI {
			return app.H2().Class(Flag(note.Tone != prose.Plain, "news "+string(note.Tone))).Body(newsIcons[note.Tone].Draw(), app.Text(note.Heading))
		}),
		Paragraphs(note.Body),
		When(len(note.Formula) > 0, func() app.UI {
			length := strconv.Itoa(utf8.RuneCountInString(note.Formula.String()))
			return app.P().Class("formula").Attr(Untranslated()).Attr("style", "--length:"+length).Body(Spans(note.Formula)...)
		}),
	}
}
