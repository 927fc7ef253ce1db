package grid

import "strings"

// respell takes out what web pages, string escapes, YAML and printing routines add to
// rows. Each rule applies only to a text that shows it is of that kind, since the same
// characters mean other things elsewhere.
func respell(text string) string {
	has := func(sign string) bool { return strings.Contains(text, sign) }
	if has("</") || has("<br") {
		text = withoutTags(text, false)
	}
	// A CSV may name its separator on the first line. The usual ones are found anyway.
	if first := strings.Trim(text[:nextAny(text, 0, "\n")], `" `); len(first) == 5 && strings.EqualFold(first[:4], "sep=") {
		text = strings.Replace(text, first, "     ", 1)
		if !isOneOf(first[4], separators) {
			text = strings.ReplaceAll(text, first[4:], ";")
		}
	}
	if has(`\`) || has("&") {
		text = escapes.Replace(withStringsApart(text))
	}
	for _, p := range printedNumbers {
		text = editAt(text, has(p.before) && has(p.sign), digits, func(out []byte, at int) int {
			end := skipAny(text, at, digits+";.") // as in the colour 1;33 and the heading Unnamed: 0.1
			end = at + len(strings.TrimRight(text[at:end], ";."))
			if strings.HasSuffix(text[:at], p.before) && strings.HasPrefix(text[end:], p.after) {
				overwrite(out[at-len(p.before):end+len(p.after)], p.with)
			}
			return end
		})
	}
	text = editLines(text, has(">>>") || has("...:") || has("] ") && has(":"), blankPrompt)
	return withoutMarks(withYAMLRows(text))
}

// samePlaces replaces the first text of each pair by the second, with spaces before it to keep the length.
func samePlaces(pairs ...string) *strings.Replacer {
	for i := 1; i < len(pairs); i += 2 {
		pairs[i] = strings.Repeat(" ", len(pairs[i-1])-len(pairs[i])) + pairs[i]
	}
	return strings.NewReplacer(pairs...)
}

var escapes = samePlaces("&minus;", "-", "&#8722;", "-", "&ndash;", "-", "&nbsp;", "", "&quot;", `"`,
	`\\n`, "\n", `\n`, "\n", `\r`, "", `\t`, "\t", `\u2212`, "-", `\`, "")

// moreColumns heads R's second block of columns.
const moreColumns = "col+"

// printedNumbers has the numbers that programs print beside the rooms. In a text that has
// the sign, a number with these texts before and after it is overwritten.
var printedNumbers = []struct{ sign, before, after, with string }{
	{"\x1b[", "\x1b[", "m", ""},          // a terminal's colour
	{"[,1]", "[", ",]", "row:"},          // R
	{"[,1]", "[,", "]", moreColumns},     // R
	{"Unnamed: ", "Unnamed: ", "", ""},   // pandas, for an empty heading
	{"[0] =>", "[", "] =>", ""},          // PHP
	{"array (", " ", " =>", ""},          // PHP
	{"= size=", "[", "] =", ""},          // LLDB
	{"size=", "size=", " {", "{"},        // LLDB
	{"of length", "of length ", ",", ""}, // GDB
	{"capacity ", "capacity ", " =", ""}, // GDB
	{"[Array(", "Array(", ")", ""},       // a row that a browser's console has folded
	{") [...]", "(", ") [...]", ""},      // the same
	{"0: Array(", "Array(", ") [", "["},  // a row's length in a console
	{") [", "(", ") [", "["},             // the same
}

// blankPrompt takes out a prompt's second line, and the time of a message in a chat or a log.
func blankPrompt(out []byte, at int, line string) {
	start := skipBlanks(line, 0)
	first, _, _ := strings.Cut(line[start:], " ")
	stamp, _, closed := strings.Cut(line[start:min(len(line), start+40)], "] ")
	if _, minutes, _ := strings.Cut(stamp, ":"); closed && strings.LastIndexAny(stamp, "[]{};") == 0 && stamp[0] == '[' && digitsAt(minutes, 0) > 0 {
		overwrite(out[at:at+start+len(stamp)+1], "")
	} else if (first == "..." || first == "...:") && strings.TrimSpace(line) != first {
		overwrite(out[at:at+start+len(first)], "")
	}
}

// withYAMLRows joins the rooms of a YAML list of lists, where each has its own line.
func withYAMLRows(text string) string {
	rowAt, rowIndent := -1, 0 // the dash that starts the current row
	return editLines(text, strings.Contains(text, "- "), func(out []byte, at int, line string) {
		indent := skipBlanks(line, 0)
		switch item := strings.TrimSpace(line); {
		case strings.HasPrefix(item, "- - ") && startsNumber(item, len("- - ")):
			rowAt, rowIndent = at+indent, indent
			overwrite(out[rowAt:rowAt+len("- -")], "")
		case item == "-":
			rowAt, rowIndent = at+indent, indent
		case rowAt >= 0 && indent > rowIndent && strings.HasPrefix(item, "- "):
			out[rowAt], out[at-1], out[at+indent] = ' ', ' ', ' '
		default:
			rowAt = -1
		}
	})
}

// withStringsApart puts each string that holds several rows on lines of its own.
func withStringsApart(text string) string {
	return editAt(text, true, `"'`, func(out []byte, at int) int {
		end := nextAny(text, at+1, text[at:at+1]+"\n")
		if byteAt(text, end) != text[at] || text[at] == '\'' && isLetter(byteAt(text, at-1)) {
			return at + 1
		} else if inside := text[at+1 : end]; strings.Contains(inside, `\n`) && !strings.ContainsAny(inside, "[{") {
			out[at], out[end] = '\n', '\n'
		}
		return end + 1
	})
}

const markWords vocabulary = " k p knight princess start end "

// withoutMarks takes out the (K) or (P) beside a room that shows who stands there.
func withoutMarks(text string) string {
	return editAt(text, strings.Contains(text, "("), "(", func(out []byte, at int) int {
		inside, _, closed := strings.Cut(text[at+1:min(len(text), at+20)], ")")
		if end := at + len(inside) + 2; closed && markWords.has(strings.TrimSpace(inside)) &&
			(isDigit(lastByte(strings.TrimRight(text[:at], " *`"))) || startsNumber(text, skipBlanks(text, end))) {
			overwrite(out[at:end], "")
		}
		return at + 1
	})
}
