package gridtext

import "strings"

// withoutMarkup respells as plain rows and cells what HTML, LaTeX, YAML, string escapes
// and printing routines add to them. Each rule applies only to a text that shows
// it is of that kind, since the same characters mean other things elsewhere.
func withoutMarkup(text string) string {
	has := func(sign string) bool { return strings.Contains(text, sign) }
	respell := func(pairs ...string) {
		for i := 0; i < len(pairs); i += 2 {
			text = replacePattern(text, pairs[i], pairs[i+1])
		}
	}
	if has("</") || has("<br") {
		text = withoutTags(text)
	}
	if has("&") {
		respell("&minus;", "-", "&#8722;", "-", "&ndash;", "-", "&nbsp;", " ", "&quot;", `"`)
	}
	if has(`\begin{`) {
		respell(`\\`, rowEnd, "&", "|", `\hline`, "", "$", "", `\[`, "", `\]`, "", `\(`, "", `\)`, "", `\left[`, "", `\right]`, "", `\left(`, "", `\right)`, "")
		text = withLaTeXRows(text)
	}
	if has(`\`) {
		respell(`\\n`, rowEnd, `\n`, rowEnd, `\r`, "", `\t`, "\t", `\u2212`, "-", `\`, "")
		text = withStringsApart(text)
	}
	if has("- ") {
		text = withYAMLRows(text)
	}
	if has("\x1b[") { // a terminal's colours
		respell("\x1b[~m", "")
	}
	if has(">>>") || has("...:") { // a prompt's second line
		respell("^...: ", "", "^... ", "")
	}
	if has("[,1]") { // R's names for columns and rows; a second block of columns gets MATLAB's heading
		respell("[,1]", "column", "^[,@]", "Columns through ", "[,@]", "column", "[@,]", "row:")
	}
	if has("Unnamed: ") { // the name that pandas gives to an empty heading
		respell("Unnamed: @.@", "", "Unnamed: @", "")
	}
	if has("[0] =") || has("0 =>") && has("array (") { // the index before each element
		respell("^[@] =>", "", "^[@] =", "", "^@ =>", "")
	}
	if has("size=") || has("of length") || has(") [") { // the length before each list
		respell("size=@ {", "{", "std::* of length @, capacity @ = ", "", "(@) [...]", "",
			"^@: Array(@) [", "[", "^@: (@) [", "[", "^Array(@) [", "[", "^(@) [", "[")
	}
	if has("[Array(") { // a console's name for a row that is folded away
		respell("Array(@)", "")
	}
	if has("] ") && has(":") { // the time of a message in a chat or a log
		respell("^[*:@*] ", "")
	}
	return withoutMarks(text)
}

// replacePattern replaces every match of a pattern. In it, a first ^ stands for the start
// of a line and its indent, @ for digits, ~ for digits and semicolons, and * for a few
// characters other than brackets and semicolons. The regexp package is too large for the wasm.
func replacePattern(text, pattern, with string) string {
	pattern, anchored := strings.CutPrefix(pattern, "^")
	var b strings.Builder
	kept := 0
	for at := 0; at < len(text); at++ {
		if anchored {
			at = skipBlanks(text, at)
		} else if n := strings.IndexByte(text[at:], pattern[0]); n >= 0 {
			at += n
		} else {
			break
		}
		if end := matchEnd(text, at, pattern); end >= 0 {
			b.WriteString(text[kept:at])
			b.WriteString(with)
			kept, at = end, end-1
		}
		for anchored && at < len(text) && text[at] != '\n' && text[at] != lineEnd[0] {
			at++
		}
	}
	if kept == 0 {
		return text
	}
	b.WriteString(text[kept:])
	return b.String()
}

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
			for isDigit(byteAt(text, at)) || byteAt(text, at) == ';' {
				at++
			}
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

// withLaTeXRows lets a row run over several lines between \begin and \end, and takes those out.
func withLaTeXRows(text string) string {
	parts := strings.Split(text, `\begin{`)
	for i, part := range parts[1:] {
		inside, _, _ := strings.Cut(part, `\end{`)
		parts[i+1] = strings.ReplaceAll(inside, "\n", lineEnd) + part[len(inside):]
	}
	text = strings.Join(parts, `\begin{`)
	for _, command := range []string{`\begin{*}{*}`, `\begin{*}`, `\end{*}`} {
		text = replacePattern(text, command, rowEnd)
	}
	return text
}

// withStringsApart puts each string that holds several rows apart from the rest of its line.
func withStringsApart(text string) string {
	apart, open := []byte(text), -1
	for i, c := range apart {
		switch {
		case c == '\n':
			open = -1
		case open < 0 && (c == '"' || c == '\'' && !isLetter(byteAt(text, i-1))):
			open = i
		case open >= 0 && c == text[open]:
			if inside := text[open:i]; strings.Contains(inside, rowEnd) && !strings.ContainsAny(inside, "[{") {
				apart[open], apart[i] = rowEnd[0], rowEnd[0]
			}
			open = -1
		}
	}
	return string(apart)
}

// withYAMLRows makes a row of each list within a YAML list, where every room has its own line.
func withYAMLRows(text string) string {
	plain := []byte(text)
	rowIndent, at := -1, 0 // of the dash that started the row
	for l := range strings.Lines(text) {
		indent, item := skipBlanks(l, 0), trim(l)
		switch {
		case strings.HasPrefix(item, "- - ") && !strings.Contains(item[4:], " "):
			rowIndent, plain[at+indent], plain[at+indent+2] = indent, ' ', ' '
		case item == "-" && strings.HasPrefix(strings.TrimLeft(text[at+len(l):], " "), "- "):
			rowIndent, plain[at+indent] = indent, ' '
		case strings.HasPrefix(item, "- ") && 0 <= rowIndent && rowIndent < indent:
			plain[at-1], plain[at+indent] = lineEnd[0], ' '
		default:
			rowIndent = -1
		}
		at += len(l)
	}
	return string(plain)
}

const markWords vocabulary = " k p knight princess start end "

// withoutMarks takes out the (K) or (P) beside a room that shows who stands there.
func withoutMarks(text string) string {
	var b strings.Builder
	kept := 0
	for at := strings.IndexByte(text, '('); 0 <= at && at < len(text); at++ {
		if text[at] != '(' {
			continue
		}
		start := skipBlanks(text, at+1)
		name := firstWord(text[start:])
		end := skipBlanks(text, start+len(name)) + 1
		if byteAt(text, end-1) != ')' || !markWords.has(name) {
			continue
		}
		if before := strings.TrimRight(text[:at], " *`"); isDigit(byteAt(before, len(before)-1)) || startsNumber(text, skipBlanks(text, end)) {
			b.WriteString(text[kept:at])
			kept = end
		}
	}
	if kept == 0 {
		return text
	}
	return b.String() + text[kept:]
}

// withoutTags makes each row of an HTML table a row of cells between bars.
func withoutTags(text string) string {
	var b strings.Builder
	inRow := false
	for text != "" {
		name, length := tagAt(text)
		switch name {
		case "":
			if length = 1; inRow && text[0] == '\n' {
				b.WriteString(lineEnd)
			} else {
				b.WriteByte(text[0])
			}
		case "td", "th":
			b.WriteByte('|')
		case "tr", "/tr", "/table":
			inRow = name == "tr"
			b.WriteString(rowEnd)
		case "br", "/p", "/li", "/div":
			if !inRow {
				b.WriteString(rowEnd)
			}
		}
		if name != "" {
			b.WriteString(strings.Repeat(lineEnd, strings.Count(text[:length], "\n")))
		}
		text = text[length:]
	}
	return b.String()
}

const tags vocabulary = " table thead tbody tr td th br p li div span pre code b i em strong font "

// tagAt is the name and the length of the HTML tag that text starts with, if any.
func tagAt(text string) (name string, length int) {
	if text[0] != '<' {
		return "", 0
	}
	end := 1 + strings.IndexAny(text[1:], "<>")
	if text[end] != '>' {
		return "", 0
	}
	name = strings.TrimRight(text[1:end], "/")
	if space := strings.IndexAny(name, spaces); space >= 0 {
		name = name[:space]
	}
	if !tags.has(strings.TrimPrefix(name, "/")) {
		return "", 0
	}
	return strings.ToLower(name), end + 1
}
