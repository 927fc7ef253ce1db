package code

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/view"
)

// A Text is source code in a language.
type Text struct {
	Language lang.Language
	Source   string
}

// Languages are those that can be run, in the order of their menu.
var Languages = []lang.Language{lang.Python, lang.Java, lang.CPP}

// signature is the empty function that LeetCode starts with.
func signature(language lang.Language) Text {
	switch language {
	case lang.Java:
		return Text{language, "class Solution {\n    public int calculateMinimumHP(int[][] dungeon) {\n        \n    }\n}\n"}
	case lang.CPP:
		return Text{language, "class Solution {\npublic:\n    int calculateMinimumHP(vector<vector<int>>& dungeon) {\n        \n    }\n};\n"}
	}
	return Text{lang.Python, "class Solution:\n    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:\n        "}
}

// Blank reports whether nothing has been written yet.
func (t Text) Blank() bool {
	source := strings.TrimSpace(t.Source)
	return source == "" || source == strings.TrimSpace(signature(t.Language).Source)
}

// linkLanguage is the language as a link names it, or "" for one that links do not have.
func (t Text) linkLanguage() string {
	if !lang.Runnable(t.Language) {
		return ""
	}
	return string(t.Language)
}

// textOf is source as a text field would hold it. Its language is the one given,
// or else the one it appears to be in.
func textOf(language lang.Language, source string) Text {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(source)
	if language == "" {
		language = lang.Detect("", source)
	}
	if language == "" {
		language = lang.Python
	}
	return Text{language, source}
}

// The limits of the drafts that are kept. The oldest are dropped first.
const (
	maxDrafts     = 20
	maxDraftBytes = 4 * lang.MaxSource
)

// draftsKey is the name in lasting storage of the learner's drafts, newest first.
const draftsKey = "code drafts 1"

// writeTexts writes each text as its language, a space, its length in bytes, a line break and its source.
func writeTexts(texts ...Text) string {
	var b strings.Builder
	for _, t := range texts {
		b.WriteString(string(t.Language) + " " + strconv.Itoa(len(t.Source)) + "\n")
		b.WriteString(t.Source)
	}
	return b.String()
}

// readTexts reads what writeTexts wrote, as far as it is whole.
func readTexts(stored string) (texts []Text) {
	for {
		head, rest, _ := strings.Cut(stored, "\n")
		language, digits, _ := strings.Cut(head, " ")
		length, err := strconv.Atoi(digits)
		if err != nil || length < 0 || length > len(rest) {
			return texts
		}
		texts, stored = append(texts, Text{lang.Language(language), rest[:length]}), rest[length:]
	}
}

// keepDraft stores a text as the newest draft, in place of an earlier version of
// it. A draft is known by its content, so one that another tab has changed in the
// meantime stays. It returns all the drafts.
func keepDraft(store view.Store, text, earlier Text) []Text {
	drafts := slices.DeleteFunc(readTexts(store.Get(draftsKey)), func(t Text) bool { return t == earlier || t == text })
	if !text.Blank() {
		drafts = slices.Insert(drafts, 0, text)
	}
	size := 0
	for i, t := range drafts {
		size += len(t.Source)
		if i == maxDrafts || i > 0 && size > maxDraftBytes {
			drafts = drafts[:i]
			break
		}
	}
	store.Set(draftsKey, writeTexts(drafts...))
	return drafts
}

// replaces reports whether an edit removed or added so much that the result is
// another program, not a later version of the same one.
func replaces(before, after string) bool {
	const least = 40
	most, start, end := min(len(before), len(after)), 0, 0
	for start < most && before[start] == after[start] {
		start++
	}
	for start+end < most && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	kept := start + end
	return max(len(before), len(after))-kept > max(least, kept)
}

// Line is one line of the source, counted from 1, without its indentation. It is "" when there is none.
func (t Text) Line(number int) string {
	for line := range strings.Lines(t.Source) {
		number--
		if number == 0 {
			return strings.TrimSpace(line)
		}
	}
	return ""
}
