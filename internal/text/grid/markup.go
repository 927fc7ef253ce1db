package grid

import "strings"

// withoutMarkup respells as plain rows and cells what HTML, LaTeX, YAML, string escapes
// and printing routines add to them. Each rule applies only to a text that shows
// it is of that kind, since the same characters mean other things elsewhere.
func withoutMarkup(text string) string {
	has := func(sign string) bool { return strings.Contains(text, sign) }
	respell := func(shown bool, pairs ...string) {
		for i := 0; shown && i < len(pairs); i += 2 {
			text = replacePattern(text, pairs[i], pairs[i+1])
		}
	}
	if has("</") || has("<br") {
		text = withoutTags(withoutLineBreaks(text, "<tr", "</table"))
	}
	// A CSV may name its separator on the first line. The usual ones are found anyway.
	if first := strings.Trim(text[:nextAny(text, 0, "\n")], `" `); len(first) == 5 && strings.EqualFold(first[:4], "sep=") {
		text = strings.Replace(text, first, "", 1)
		if !isOneOf(first[4], separators) {
			text = strings.ReplaceAll(text, first[4:], ";")
		}
	}
	respell(has("&"), "&minus;", "-", "&#8722;", "-", "&ndash;", "-", "&nbsp;", " ", "&quot;", `"`)
	if has(`\begin{`) {
		text = withoutLineBreaks(text, `\begin{`, `\end{`)
		respell(true, `\\`, rowEnd, "&", "|", `\hline`, "", "$", "", `\[`, "", `\]`, "", `\(`, "", `\)`, "", `\left[`, "", `\right]`, "", `\left(`, "", `\right)`, "",
			`\begin{*}{*}`, rowEnd, `\begin{*}`, rowEnd, `\end{*}`, rowEnd)
	}
	if has(`\`) {
		respell(true, `\\n`, rowEnd, `\n`, rowEnd, `\r`, "", `\t`, "\t", `\u2212`, "-", `\`, "")
		text = withStringsApart(text)
	}
	// In a YAML list of lists, each room has its own line.
	respell(has("- ") && (hasPattern(text, "^- - @") || hasPattern(text, "^- - -@") || hasPattern(text, "^-_\n _- ")),
		"^- - ", "", "^-_\n _- ", lineEnd, "\n _- ", lineEnd+" ")
	// A terminal's colours, and a prompt's second line.
	respell(true, "\x1b[~m", "")
	respell(has(">>>") || has("...:"), "^...: ", "", "^... ", "")
	// R's names for columns and rows. A second block of columns gets MATLAB's heading.
	respell(has("[,1]"), "[,1]", "column", "^[,@]", "Columns through ", "[,@]", "column", "[@,]", "row:")
	// The name that pandas gives to an empty heading.
	respell(has("Unnamed: "), "Unnamed: @.@", "", "Unnamed: @", "")
	// The index before each element, and the length before each list.
	respell(has("[0] =") || has("0 =>") && has("array ("), "^[@] =>", "", "^[@] =", "", "^@ =>", "")
	respell(has("size=") || has("of length") || has(") ["), "size=@ {", "{", "std::* of length @, capacity @ = ", "", "(@) [...]", "",
		"^@: Array(@) [", "[", "^@: (@) [", "[", "^Array(@) [", "[", "^(@) [", "[")
	// A console's name for a row that is folded away, and the time of a message in a chat or a log.
	respell(has("[Array("), "Array(@)", "")
	respell(has("] ") && has(":"), "^[*:@*] ", "")
	return withoutMarks(text)
}

// rewrite calls match at each byte that is one of the marks. Where match gives an end
// past that byte, the text up to the end is replaced.
func rewrite(text, marks string, match func(at int) (end int, with string)) string {
	var b strings.Builder
	kept := 0
	for at := nextAny(text, 0, marks); at < len(text); at = nextAny(text, max(at+1, kept), marks) {
		if end, with := match(at); end > at {
			b.WriteString(text[kept:at])
			b.WriteString(with)
			kept = end
		}
	}
	return b.String() + text[kept:]
}

// replacePattern replaces every match of a pattern. In it, a first ^ stands for the start
// of a line and its indent, @ for digits, ~ for digits and semicolons, _ for any blanks, and * for a few
// characters other than brackets and semicolons. The regexp package is too large for the wasm.
func replacePattern(text, pattern, with string) string {
	pattern, anchored := strings.CutPrefix(pattern, "^")
	return rewrite(text, strings.Replace(pattern[:1], "@", digits, 1), func(at int) (int, string) {
		if anchored && !isOneOf(lastByte(strings.TrimRight(text[:at], " \t")), "\x00\n"+lineEnd) {
			return 0, ""
		}
		return matchEnd(text, at, pattern), with
	})
}

// hasPattern reports whether a pattern matches anywhere.
func hasPattern(text, pattern string) bool { return len(replacePattern(text, pattern, "")) < len(text) }

// matchEnd is the end of the shortest match of a pattern at an offset, or -1.
func matchEnd(text string, at int, pattern string) int {
	const longestGap = 30
	for i := range len(pattern) {
		switch c := pattern[i]; {
		case c == '*':
			for end := at; end < min(len(text), at+longestGap); end++ {
				if found := matchEnd(text, end, pattern[i+1:]); found >= 0 || isOneOf(text[end], "[]{};"+breaks+lineEnd) {
					return found
				}
			}
			return -1
		case c == '~':
			at = skipAny(text, at, digits+";")
		case c == '_':
			at = skipBlanks(text, at)
		case c == '@' && isDigit(byteAt(text, at)):
			at += digitsAt(text, at)
		case c != '@' && c == byteAt(text, at):
			at++
		default:
			return -1
		}
	}
	return at
}

// withoutLineBreaks lets a row run over several lines between two marks.
func withoutLineBreaks(text, begin, end string) string {
	inside := false
	return rewrite(text, begin[:1]+"\n", func(at int) (int, string) {
		starts := func(mark string) bool { return strings.EqualFold(text[at:min(len(text), at+len(mark))], mark) }
		inside = starts(begin) || inside && !starts(end)
		if inside && text[at] == '\n' {
			return at + 1, lineEnd
		}
		return 0, ""
	})
}

// withStringsApart puts each string that holds several rows apart from the rest of its line.
func withStringsApart(text string) string {
	return rewrite(text, `"'`, func(at int) (int, string) {
		end := nextAny(text, at+1, text[at:at+1]+"\n")
		if byteAt(text, end) != text[at] || text[at] == '\'' && isLetter(byteAt(text, at-1)) {
			return 0, ""
		}
		if inside := text[at+1 : end]; strings.Contains(inside, rowEnd) && !strings.ContainsAny(inside, "[{") {
			return end + 1, rowEnd + inside + rowEnd
		}
		return end + 1, text[at : end+1]
	})
}

const markWords vocabulary = " k p knight princess start end "

// withoutMarks takes out the (K) or (P) beside a room that shows who stands there.
func withoutMarks(text string) string {
	return rewrite(text, "(", func(at int) (int, string) {
		end := matchEnd(text, at, "(*)")
		if end > 0 && markWords.has(strings.TrimSpace(text[at+1:end-1])) &&
			(isDigit(lastByte(strings.TrimRight(text[:at], " *`"))) || startsNumber(text, skipBlanks(text, end))) {
			return end, ""
		}
		return 0, ""
	})
}

const tags vocabulary = " table thead tbody tr td th br p li div span pre code b i em strong font "

// withoutTags makes each row of an HTML table a row of cells between bars.
func withoutTags(text string) string {
	inRow := false
	return rewrite(text, "<", func(at int) (int, string) {
		tag, with := text[at+1:nextAny(text, at+1, "<>")], ""
		end, name := at+len(tag)+2, strings.ToLower(strings.TrimRight(tag[:nextAny(tag, 0, spaces)], "/"))
		switch {
		case byteAt(text, end-1) != '>' || !tags.has(strings.TrimPrefix(name, "/")):
			return 0, ""
		case name == "td", name == "th":
			with = "|"
		case name == "tr", name == "/tr", name == "/table", !inRow && vocabulary(" br /p /li /div ").has(name):
			inRow, with = name == "tr", rowEnd
		}
		return end, with + strings.Repeat(lineEnd, countAny(tag, "\n"+lineEnd))
	})
}
