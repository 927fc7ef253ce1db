package report

import (
	"errors"
	"regexp"
	"strings"

	"dungeongame/internal/course/homework"
)

var errLostStart = errors.New("is damaged: its start was lost or changed")

// find lists the codes of a text in order, with what is left of those that lost their start.
func (r *reader) find(text string) ([]homework.Found, error) {
	const codeCost = 20_000 // steps to unpack one
	var all []homework.Found
	for found := range homework.Find(text) {
		r.meter.Spend(codeCost)
		all = append(appendRemnants(all, text[:found.Start]), found)
		if len(r.codes)+len(all) > MaxCodes {
			return nil, errTooManyCodes()
		}
	}
	all = appendRemnants(all, text)
	if len(r.codes)+len(all) > MaxCodes {
		return nil, errTooManyCodes()
	}
	return all, nil
}

// The words that look like a code or like saved progress. A hash has no letter after F.
var (
	likeCodeStart = regexp.MustCompile(`(?i)^[A-Z0-9]{0,8}X0[0-9A-V]{30,}$`)
	likeCodeRest  = regexp.MustCompile(`^([0-9A-Z]{0,9}[0-9A-V]{30,}|[0-9a-z]{0,9}[0-9a-v]{30,})$`)
	likeProgress  = regexp.MustCompile(`[\w-]{20,}\.[\w.-]*\.[0-9a-f]{8}\.?$`)
)

// appendRemnants adds the long words after the last code that look like a part of one.
func appendRemnants(all []homework.Found, text string) []homework.Found {
	const shortest = 36
	at := 0
	if len(all) > 0 {
		at = all[len(all)-1].End
	}
	for at < len(text) && len(all) <= MaxCodes {
		start := at
		for at < len(text) && inWord(text[at]) {
			at++
		}
		if word := text[start:at]; len(word) >= shortest {
			all = appendRemnant(all, text, homework.Found{Start: start, End: at, Err: errLostStart})
		}
		at++
	}
	return all
}

func appendRemnant(all []homework.Found, text string, remnant homework.Found) []homework.Found {
	word, last := text[remnant.Start:remnant.End], len(all)-1
	switch {
	case likeCodeStart.MatchString(word), likeProgress.MatchString(word):
	case !likeCodeRest.MatchString(word) || !strings.ContainsAny(strings.ToLower(word[9:]), "ghijklmnopqrstuv"):
		return all
	case last >= 0 && all[last].Err != nil && strings.Trim(text[all[last].End:remnant.Start], " \n>=") == "":
		all[last].End = remnant.End // it is the next line of a damaged code
		return all
	}
	return append(all, remnant)
}

func inWord(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '.' || c == '_' || c == '-'
}
