package link

import (
	"encoding/hex"
	"iter"
	"strings"
)

// punctuation is what the sentence around a link may leave stuck to its end.
const punctuation = " \t\r\n.,;:!?)]}>\"'`*_~/\\|…”’»。、，）」"

// markdownEscapes undoes what a Markdown editor does to a link that it takes for text.
var markdownEscapes = strings.NewReplacer(`\_`, "_", `\-`, "-", `\&`, "&", `\~`, "~", `\=`, "=", `\.`, ".")

// fields yields each key and value of a fragment, undoing what mail and chat
// programs do to links.
func fields(fragment string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		rest := strings.TrimLeft(unwrap(markdownEscapes.Replace(fragment)), "#?/! \t\r\n")
		for more := true; more; {
			var text string
			text, rest, more = strings.Cut(rest, "&")
			key, value, ok := strings.Cut(unwrap(text), "=")
			if !ok {
				continue
			}
			for strings.HasPrefix(key, "amp;") {
				key = key[len("amp;"):]
			}
			key = strings.ToLower(key)
			if !yield(key, readValue(key, value, !more)) {
				return
			}
		}
	}
}

// unwrap undoes the percent-encoding of a whole text, which each program that
// passes a link on may add again.
func unwrap(text string) string {
	const layers = 3
	for range layers {
		if strings.Contains(text, "=") {
			break
		}
		text = unescape(text)
	}
	return text
}

func readValue(key, value string, last bool) string {
	if key == "title" {
		return readTitle(value, last)
	}
	// Trackers add "?source=…" to a link without looking for its fragment.
	value, _, _ = strings.Cut(value, "?")
	if key == "seed" || key == "student" {
		value = unescape(formSpaces(value))
	} else {
		// Some programs encode only the '%' signs again, as in "%252C".
		value = strings.TrimSpace(markdownEscapes.Replace(unescape(unescape(value))))
	}
	if last {
		return strings.TrimRight(value, punctuation)
	}
	return value
}

// readTitle keeps a title's punctuation. At the end of a link it drops only a
// closing bracket that has no opening one.
func readTitle(value string, last bool) string {
	value = formSpaces(value)
	if inside := beforeStrayBracket(value); last && strings.Trim(value[len(inside):], punctuation) == "" {
		value = inside
	}
	return unescape(value)
}

// formSpaces reads '+' as a space, as forms write it, unless the text has another
// kind of space or "++".
func formSpaces(value string) string {
	if strings.Contains(value, "%20") || strings.Contains(value, " ") || strings.Contains(value, "++") {
		return value
	}
	return strings.ReplaceAll(value, "+", " ")
}

// beforeStrayBracket cuts text at the first bracket that closes without opening.
func beforeStrayBracket(text string) string {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
			if depth < 0 {
				return text[:i]
			}
		}
	}
	return text
}

// unescape is url.PathUnescape, except that a stray '%' stays, as in "100%".
func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] == '%' && i+2 < len(text) {
			if longer, err := hex.AppendDecode(plain, []byte(text[i+1:i+3])); err == nil {
				plain = longer
				i += 2
				continue
			}
		}
		plain = append(plain, text[i])
	}
	return string(plain)
}
