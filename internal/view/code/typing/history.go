package typing

import (
	"strings"
	"unicode/utf8"
)

// Change is the smallest edit that turns one text into another.
func Change(before, after string) Edit {
	most, start, end := min(len(before), len(after)), 0, 0
	for start < most && before[start] == after[start] {
		start++
	}
	for start > 0 && start < len(after) && !utf8.RuneStart(after[start]) {
		start--
	}
	for start+end < most && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	for end > 0 && !utf8.RuneStart(after[len(after)-end]) {
		end--
	}
	return insert(start, len(before)-end, after[start:len(after)-end])
}

// A History is the editor's undo. The browser's own makes a step of every key,
// because the colours under the text change between keys.
type History struct {
	past, future []string
	inRun        bool // the latest step may take more keys
}

// maxBytes is about how much text the steps hold in all. The oldest are forgotten first.
const maxBytes = 16 << 20

// Typed notes an edit. Keys that add or remove characters at one place in a line are one step.
func (h *History) Typed(before, after string) {
	key := Change(before, after)
	oneKey := utf8.RuneCountInString(key.Text+before[key.From:key.To]) == 1
	if !oneKey || !h.inRun || !continues(h.past[len(h.past)-1], before, after) {
		h.past = append(h.past[max(0, len(h.past)-maxBytes/(len(before)+1)):], before)
	}
	h.future, h.inRun = nil, oneKey
}

// continues reports whether the step from start to before is still one insertion, or one deletion, with the key after it.
func continues(start, before, after string) bool {
	if len(after) < len(before) {
		start, after = after, start
	}
	run := Change(start, after)
	return len(start) < len(before) && len(before) < len(after) && run.From == run.To && !strings.Contains(run.Text, "\n")
}

// Undo is the text before the latest step, or else the text as it is now.
func (h *History) Undo(now string) string { return h.move(now, &h.past, &h.future) }

// Redo is the reverse of Undo.
func (h *History) Redo(now string) string { return h.move(now, &h.future, &h.past) }

func (h *History) move(now string, from, to *[]string) string {
	if len(*from) == 0 {
		return now
	}
	last := len(*from) - 1
	text := (*from)[last]
	*from, *to, h.inRun = (*from)[:last], append(*to, now), false
	return text
}
