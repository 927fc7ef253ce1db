package code

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
	"dungeongame/internal/view"
)

// An Editor is the text on screen and the learner's drafts. Code that comes from
// an example, a listing or a link is only shown. It becomes a new draft when it is
// edited, so nothing ever overwrites the learner's own.
type Editor struct {
	c        *view.Context
	text     Text
	own      bool   // text is one of the drafts
	origin   string // where a text that is not the learner's own came from
	function string // the choice of function, as judge.NewCode takes it
	drafts   []Text
	changed  func()
}

// Text is the code on screen.
func (e *Editor) Text() Text { return e.text }

// Starter is code for an exercise to start from: the code on screen, or else the empty signature.
func (e *Editor) Starter(onScreen bool) (language, source string) {
	text := e.text
	if !onScreen || text.Blank() || len(text.Source) > lang.MaxSource {
		text = signature(text.Language)
	}
	return text.linkLanguage(), text.Source
}

// Origin says where the code came from. It is "" for the learner's own.
func (e *Editor) Origin() string { return e.origin }

func (e *Editor) show(text Text, origin string) {
	e.text, e.origin, e.function, e.drafts = text, origin, "", readTexts(e.c.Lasting.Get(draftsKey))
	e.own = origin == ""
	e.changed()
}

// adopt shows a text as a new draft.
func (e *Editor) adopt(text Text) {
	keepDraft(e.c.Lasting, text, text)
	e.show(text, "")
}

// newest is the newest draft in a language, or else the empty signature. The language "" is any.
func (e *Editor) newest(language lang.Language) Text {
	for _, draft := range readTexts(e.c.Lasting.Get(draftsKey)) {
		if language == "" || draft.Language == language {
			return draft
		}
	}
	return signature(cmp.Or(language, lang.Language(e.c.Language)))
}

// Type takes the text of the field after an edit. When most of it is new, it is
// a new draft, in the language that it appears to be in.
func (e *Editor) Type(source string) {
	if source == e.text.Source {
		return
	}
	text, earlier := Text{e.text.Language, source}, e.text
	if replaces(earlier.Source, source) {
		if detected := lang.Detect("", source); detected != "" && lang.IsSource(source) {
			text.Language = detected
		}
		earlier, e.function = Text{}, ""
	} else if !e.own {
		earlier = Text{}
	}
	e.drafts = keepDraft(e.c.Lasting, text, earlier)
	e.text, e.own, e.origin = text, true, ""
	e.changed()
}

// relabel changes the language of the text if it can be compiled only in that one.
func (e *Editor) relabel(language lang.Language) bool {
	compiles := func(l lang.Language) bool { _, err := lang.Compile(l, e.text.Source); return err == nil }
	if language == e.text.Language || !lang.Runnable(language) || e.text.Blank() || compiles(e.text.Language) || !compiles(language) {
		return false
	}
	earlier := e.text
	e.text.Language = language
	if e.own {
		e.drafts = keepDraft(e.c.Lasting, e.text, earlier)
	}
	e.changed()
	return true
}

// SetLanguage shows the learner's newest draft in a language. If the code on
// screen is in that language already, it stays.
func (e *Editor) SetLanguage(language lang.Language) {
	e.c.Do(func() {
		if !e.relabel(language) {
			e.show(e.newest(language), "")
		}
	})
}

// Drafts names the learner's drafts other than the one on screen, newest first.
func (e *Editor) Drafts() (labels []string) {
	for i, draft := range e.otherDrafts() {
		lines := 0
		for range strings.Lines(draft.Source) {
			lines++
		}
		labels = append(labels, prose.Number(i+1)+". "+lang.Title(draft.Language)+", "+prose.Count(lines, "line"))
	}
	return labels
}

func (e *Editor) otherDrafts() []Text {
	return slices.DeleteFunc(slices.Clone(e.drafts), func(t Text) bool { return e.own && t == e.text })
}

// OpenDraft shows one of those that Drafts names.
func (e *Editor) OpenDraft(index int) {
	if drafts := e.otherDrafts(); index >= 0 && index < len(drafts) {
		e.c.Do(func() { e.adopt(drafts[index]) })
	}
}
