package link

import (
	"strings"

	"dungeongame/solver"
)

// Find looks for one of our links in pasted text: an address or a bare fragment,
// alone or inside a sentence, Markdown or HTML. It returns the fragment, without
// its '#', of the first link with rooms, or else of the first that names a view.
// Code such as "grid=[[1,2]]" is not a link.
func Find(text string) (fragment string, ok bool) {
	text = strings.TrimFunc(text, endsWord)
	for rest := text; ; {
		// Every link has a '=', which may be percent-encoded.
		at := strings.IndexAny(rest, "=%")
		if at < 0 {
			return fragment, ok
		}
		start := len(strings.TrimRightFunc(rest[:at], func(r rune) bool { return !endsWord(r) }))
		end := start + wordLength(rest[start:])
		word := rest[start:end]
		rest = rest[end:]

		candidate, inAddress := fragmentOf(word)
		// Among other words, "#grid=3,3" is more likely a comment above the rooms.
		if !inAddress && len(word) < len(text) && !strings.ContainsAny(candidate, "&;") {
			continue
		}
		rooms, view := contents(candidate, inAddress)
		if rooms {
			return candidate, true
		}
		if view && !ok {
			fragment, ok = candidate, true
		}
	}
}

func endsWord(r rune) bool {
	return r <= ' ' || strings.ContainsRune("\"<>`|“”。、，（）「」\u00a0\u200b\u3000\ufeff", r)
}

// wordLength measures the run of characters that could be an address. Rooms
// typed with spaces, as in "#grid=1, 2; 3, 4", stay in one piece.
func wordLength(text string) int {
	end := strings.IndexFunc(text, endsWord)
	if end < 0 {
		return len(text)
	}
	word := text[:end]
	if !strings.Contains(word, "#") || !strings.Contains(word, "grid=") || strings.Contains(word, "check=") ||
		!strings.ContainsAny(word[end-1:], ",;") {
		return end
	}
	for {
		rest := strings.TrimLeft(text[end:], " ")
		number := strings.TrimLeft(rest, "[-+−")
		if len(rest) == len(text[end:]) || number == "" || number[0] < '0' || number[0] > '9' {
			return end
		}
		piece := rest
		if i := strings.IndexAny(rest, " \t\n\f\r\"<>"); i >= 0 {
			piece = rest[:i]
		}
		end = len(text) - len(rest) + len(piece)
		if strings.Trim(piece, "-+−0123456789[],;") != "" || !strings.ContainsAny(piece[len(piece)-1:], ",;") {
			return end
		}
	}
}

// fragmentOf is the part of a word that would be a link's fragment.
func fragmentOf(word string) (fragment string, inAddress bool) {
	// The label of a Markdown link may be a shortened copy of its address.
	if _, address, ok := strings.Cut(word, "]("); ok {
		word = address
	}
	before, fragment, ok := strings.Cut(word, "#")
	if !ok {
		// A mail filter's redirect holds the whole address as one value of its query.
		before, fragment, ok = strings.Cut(word, "%23")
		if value, _, _ := strings.Cut(fragment, "&"); !strings.Contains(value, "=") {
			fragment = value
		}
		ok = ok && !strings.Contains(before, "title=") && !strings.Contains(before, "student=")
	}
	if !ok {
		before, fragment = "", strings.TrimLeft(word, "(['*_")
	}
	fragment = strings.ReplaceAll(beforeStrayBracket(fragment), "&amp;", "&")
	// The brackets that are left are in pairs, so they belong to the link.
	return strings.TrimRight(fragment, ".,;:!?'*_~…’»"), strings.ContainsAny(before, "/.:")
}

// contents reports whether a fragment has rooms or once had them, and whether it
// names a view. Outside an address, text that could be source code does not count.
func contents(fragment string, inAddress bool) (rooms, view bool) {
	for key, value := range fields(fragment) {
		switch {
		case isVersionOf("deal", key), key == "lesson":
			rooms = rooms || inAddress
		case key == "grid", isVersionOf("pack", key):
			rooms = rooms || inAddress || value != "" && !strings.ContainsAny(value, "[({")
		case key == "check":
			rooms = rooms || inAddress || len(value) == len(Check(solver.Dungeon{}))
		case key == "view":
			view = inAddress && views.read(value, new(View)) == ""
		}
	}
	return rooms, view
}
