package code

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code/typing"
)

// An Origin says whose the code on screen is.
type Origin string

// The origins.
const (
	Own         Origin = "Your code"
	starterCode Origin = "Starter code"
	linkedCode  Origin = "Code from a link"
	exampleCode Origin = "An example"
	listingCode Origin = "A listing"
	workedCode  Origin = "The worked solution"
	deletedCode Origin = "A deleted draft"
)

// An Editor is the text on screen and the learner's drafts. Code that is not their
// own is only shown. It becomes a new draft when it is edited, so it overwrites nothing.
type Editor struct {
	c       *view.Context
	store   draftStore // nil in an exercise whose student is not known yet
	starter *Text      // nil outside an exercise
	changed func(edited bool)

	text     Text
	origin   Origin
	function string // the choice of function, as judge.NewCode takes it
	caret    int
	history  typing.History
	others   []Text // the drafts that are not on screen
	labels   []string
}

// Text is the code on screen.
func (e *Editor) Text() Text { return e.text }

// Caret is where the caret goes, in bytes, when something other than typing has changed the text.
func (e *Editor) Caret() int { return e.caret }

// Origin says whose the code is.
func (e *Editor) Origin() Origin { return e.origin }

// ReadOnly reports whether the code cannot be edited. In an exercise, one key
// must not turn our code into the student's answer.
func (e *Editor) ReadOnly() bool {
	return e.starter != nil && e.origin != Own && e.origin != starterCode && e.origin != linkedCode
}

// Starter is code for an exercise to start from: the code on screen, or else the empty signature.
func (e *Editor) Starter(onScreen bool) (language, source string) {
	text := e.text
	if !onScreen || text.Blank() || !text.FitsLink() {
		text = signature(text.Language)
	}
	return text.linkLanguage(), text.Source
}

// show puts another program on screen, and stores nothing.
func (e *Editor) show(text Text, origin Origin) {
	e.text, e.origin, e.function, e.caret, e.history = text, origin, "", 0, typing.History{}
	if text.Blank() {
		body, _, _ := strings.Cut(text.Source, " \n") // the signature's one line that ends in a space
		e.caret = min(len(body)+1, len(text.Source))
	}
	e.listDrafts()
	e.changed(false)
}

// adopt shows a text that the learner brought, as a new draft.
func (e *Editor) adopt(text Text) {
	e.show(text, Own)
	e.edit(text, text)
}

// edit makes a text the learner's code, in place of an earlier version of it.
func (e *Editor) edit(text, earlier Text) {
	keepDraft(e.store, text, earlier)
	e.text, e.origin = text, Own
	e.listDrafts()
	e.changed(true)
}

// drafts leaves out a blank one, which only records that the editor was last empty.
func (e *Editor) drafts() []Text {
	if e.store == nil {
		return nil
	}
	return slices.DeleteFunc(readTexts(e.store.Drafts()), Text.Blank)
}

func (e *Editor) listDrafts() {
	e.others = slices.DeleteFunc(e.drafts(), func(t Text) bool { return e.origin == Own && t == e.text })
	e.labels = draftLabels(e.others, e.text)
}

// showNewest shows the newest draft in a language, or else code to start from. The language "" is any.
func (e *Editor) showNewest(language lang.Language) {
	drafts := e.drafts()
	switch at := slices.IndexFunc(drafts, func(t Text) bool { return language == "" || t.Language == language }); {
	case at >= 0:
		e.show(drafts[at], Own)
	case e.starter == nil:
		e.show(signature(cmp.Or(language, lang.Language(e.c.Language))), Own)
	case language == "" || language == e.starter.Language:
		e.show(*e.starter, starterCode)
	default:
		e.show(signature(language), starterCode)
	}
}

// Type takes the text of the field after an edit.
func (e *Editor) Type(source string) {
	if source != e.text.Source && !e.ReadOnly() {
		e.history.Typed(e.text.Source, source)
		e.rewrite(source)
	}
}

// UndoTyping takes back the latest run of typing.
func (e *Editor) UndoTyping() { e.rewrite(e.history.Undo(e.text.Source)) }

// RedoTyping is the reverse of UndoTyping.
func (e *Editor) RedoTyping() { e.rewrite(e.history.Redo(e.text.Source)) }

// rewrite changes the source. When most of it is new, it is a new draft, in the language that it appears to be in.
func (e *Editor) rewrite(source string) {
	if source == e.text.Source {
		return
	}
	text, earlier := Text{e.text.Language, source}, e.text
	e.caret = typing.Change(earlier.Source, source).End
	if replaces(earlier.Source, source) {
		if lang.IsSource(source) {
			text.Language = cmp.Or(lang.Detect("", source), text.Language)
		}
		earlier, e.function = Text{}, ""
	} else if e.origin != Own {
		earlier = Text{}
	}
	e.edit(text, earlier)
}

// ReplacedBy reports whether a pasted text takes the place of all the code: a
// whole function does not belong inside the empty signature.
func (e *Editor) ReplacedBy(pasted string) bool {
	return e.text.Blank() && (strings.Contains(pasted, judge.Function) || judge.NewCode(lang.Detect("", pasted), pasted, "").Program != nil)
}

// relabel changes the language of the text if it can be compiled only in that one.
func (e *Editor) relabel(language lang.Language) bool {
	compiles := func(l lang.Language) bool { _, err := lang.Compile(l, e.text.Source); return err == nil }
	if language == e.text.Language || !lang.Runnable(language) || e.text.Blank() || compiles(e.text.Language) || !compiles(language) {
		return false
	}
	if text := (Text{language, e.text.Source}); e.origin == Own {
		e.edit(text, e.text)
	} else {
		e.show(text, e.origin)
	}
	return true
}

// SetLanguage shows the learner's newest draft in a language. If the code on
// screen is in that language already, it stays.
func (e *Editor) SetLanguage(language lang.Language) {
	e.c.Do(func() {
		if !e.relabel(language) {
			e.showNewest(language)
		}
	})
}

// CanGoBack reports whether other code is on screen in place of the learner's.
func (e *Editor) CanGoBack() bool { return e.ReadOnly() || e.origin != Own && len(e.others) > 0 }

// GoBack shows the learner's newest draft.
func (e *Editor) GoBack() { e.c.Do(func() { e.showNewest("") }) }

// Drafts names the learner's drafts other than the one on screen, newest first.
func (e *Editor) Drafts() []string { return e.labels }

// OpenDraft shows one of those that Drafts names.
func (e *Editor) OpenDraft(index int) {
	if index < len(e.others) {
		e.c.Do(func() {
			keepDraft(e.store, e.others[index], Text{})
			e.show(e.others[index], Own)
		})
	}
}

// CanDelete reports whether the code on screen is a draft that may be deleted. An answer to an exercise may not.
func (e *Editor) CanDelete() bool { return e.origin == Own && e.starter == nil && !e.text.Blank() }

// DeleteDraft removes the code on screen from the drafts. It stays on screen, so an edit brings it back.
func (e *Editor) DeleteDraft() {
	if e.CanDelete() {
		e.c.Do(func() {
			keepDraft(e.store, Text{}, e.text)
			e.c.Tab.Set(tabKey, "")
			e.show(e.text, deletedCode)
		})
	}
}
