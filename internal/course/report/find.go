package report

import (
	"errors"
	"slices"
	"strings"

	"dungeongame/internal/course/homework"
)

var errLostStart = errors.New("is damaged: its start was lost or changed")

// find lists the codes of a text in order, with what is left of those that lost their start.
// It stops past MaxCodes.
func (r *reader) find(text string) []homework.Found {
	const codeCost = 20_000 // steps to unpack one
	var all []homework.Found
	for found := range homework.Find(text) {
		r.meter.Spend(codeCost)
		all = append(appendRemnants(all, text[:found.Start]), found)
		if len(all) > MaxCodes {
			return all
		}
	}
	return appendRemnants(all, text)
}

const hexDigits = "0123456789abcdef"

// codeTail reports whether a word, in one case, has only a code's digits after the
// place of its start, DUNGEON2X. A hash has no letter after F.
func codeTail(word string) bool {
	lower := strings.ToLower(word)
	tail := lower[len(homework.CodeStart):]
	return (word == lower || word == strings.ToUpper(word)) && strings.Trim(tail, hexDigits+"ghijklmnopqrstuv") == "" && strings.Trim(tail, hexDigits) != ""
}

// progressTail reports whether a word ends as saved progress does: with a long part, a state and a checksum.
func progressTail(word string) bool {
	parts := strings.Split(strings.TrimSuffix(word, "."), ".")
	checksum := parts[len(parts)-1]
	return len(parts) > 2 && len(checksum) == 8 && strings.Trim(checksum, hexDigits) == "" &&
		slices.ContainsFunc(parts, func(part string) bool { return len(part) >= 20 })
}

// appendRemnants adds the long words after the last code that look like a part of one.
func appendRemnants(all []homework.Found, text string) []homework.Found {
	const shortest = 36
	at := 0
	if len(all) > 0 {
		at = all[len(all)-1].End
	}
	for ; at < len(text) && len(all) <= MaxCodes; at++ {
		start := at
		for at < len(text) && inWord(text[at]) {
			at++
		}
		switch word, last := text[start:at], len(all)-1; {
		case len(word) < shortest || !progressTail(word) && !codeTail(word):
		case !progressTail(word) && last >= 0 && all[last].Err != nil && !strings.ContainsAny(word, "xX") && strings.Trim(text[all[last].End:start], " \n>=") == "":
			all[last].End = at // it is the next line of a damaged code
		default:
			all = append(all, homework.Found{Start: start, End: at, Err: errLostStart})
		}
	}
	return all
}

func inWord(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '.' || c == '_' || c == '-'
}
