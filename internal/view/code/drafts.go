package code

import (
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
	"dungeongame/internal/view"
)

// A draftStore holds one person's drafts, newest first, as [writeTexts] writes them.
// In an exercise it is the student's work on that exercise, so no other code can be reached.
type draftStore interface {
	Drafts() string
	SetDrafts(string)
}

// browserDrafts are those written outside any exercise.
type browserDrafts struct{ view.Store }

const draftsKey = "code drafts 1"

func (b browserDrafts) Drafts() string          { return b.Get(draftsKey) }
func (b browserDrafts) SetDrafts(stored string) { b.Set(draftsKey, stored) }

// keepDraft stores a text as the newest draft, in place of an earlier version of it. A
// draft is known by its content, so one that another tab has changed in the meantime stays.
func keepDraft(store draftStore, text, earlier Text) {
	drafts := slices.DeleteFunc(readTexts(store.Drafts()), func(t Text) bool { return t == earlier || t == text || t.Blank() })
	store.SetDrafts(writeTexts(slices.Insert(drafts, 0, text)...))
}

// draftLabels tells drafts apart, and from the code on screen. Each is named by its
// line that the fewest others have, and of those by the longest.
func draftLabels(drafts []Text, onScreen Text) (labels []string) {
	if len(drafts) == 0 {
		return nil
	}
	uses := map[string]int{}
	for _, text := range append(slices.Clip(drafts), onScreen, signature(onScreen.Language)) {
		for line := range strings.Lines(text.Source) {
			uses[strings.TrimSpace(line)]++
		}
	}
	for i, draft := range drafts {
		name, lines := "", 0
		for line := range strings.Lines(draft.Source) {
			line, lines = strings.TrimSpace(line), lines+1
			if name == "" || line != "" && uses[line] < uses[name] || uses[line] == uses[name] && len(line) > len(name) {
				name = line
			}
		}
		labels = append(labels, fmt.Sprintf("%d. %s, %s: %.70s", i+1, lang.Title(draft.Language), prose.Count(lines, "line"), name))
	}
	return labels
}
