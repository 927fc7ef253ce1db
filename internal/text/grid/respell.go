package grid

import "strings"

// respell takes out what web pages, string escapes, YAML and printing routines add to
// rows. Each rule applies only to a text that shows it is of that kind, since the same
// characters mean other things elsewhere.
func respell(text string) string {
	has := func(sign string) bool { return strings.Contains(text, sign) }
	if has("</") || has("<br") {
		text = withoutTags(text)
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
		if has(p.sign) {
			text = p.replace(text)
		}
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

// A printedNumber is a number that a program prints beside the rooms, with the text around it.
type printedNumber struct {
	sign          string // shows that the text is from that program
	before, after string
	with          string // replaces all three
	startsLine    bool
}

// moreColumns heads R's second block of columns.
const moreColumns = "col+"

var printedNumbers = []printedNumber{
	{sign: "\x1b[", before: "\x1b[", after: "m"},                   // a terminal's colour
	{sign: "[,1]", before: "[", after: ",]", with: "row:"},         // R
	{sign: "[,1]", before: "[,", after: "]", with: moreColumns},    // R
	{sign: "Unnamed: ", before: "Unnamed: "},                       // pandas, for an empty heading
	{sign: "[0] =>", before: "[", after: "] =>", startsLine: true}, // PHP
	{sign: "array (", after: " =>", startsLine: true},              // PHP
	{sign: "size=", before: "[", after: "] =", startsLine: true},   // LLDB
	{sign: "size=", before: "size=", after: " {", with: "{"},       // LLDB
	{sign: "of length", before: "of length ", after: ","},          // GDB
	{sign: "capacity ", before: "capacity ", after: " ="},          // GDB
	{sign: "[Array(", before: "Array(", after: ")"},                // a row that a browser's console has folded
	{sign: ") [...]", before: "(", after: ") [...]"},               // the same
	{sign: "0: Array(", before: "Array(", after: ") [", with: "["}, // a row's length in a console
	{sign: ") [", before: "(", after: ") [", with: "["},            // the same
}

func (p printedNumber) replace(text string) string {
	out := []byte(text)
	for at, end := nextAny(text, 0, digits), 0; at < len(text); at = nextAny(text, end, digits) {
		start := at - len(p.before)
		end = skipAny(text, at, digits)
		if byteAt(text, end+1) != ' ' && (p.after == "m" && byteAt(text, end) == ';' || p.after == "" && byteAt(text, end) == '.') {
			end = skipAny(text, end, digits+text[end:end+1]) // as in the colour 1;33 and the heading Unnamed: 0.1
		}
		if strings.HasSuffix(text[:at], p.before) && strings.HasPrefix(text[end:], p.after) &&
			(!p.startsLine || isOneOf(lastByte(strings.TrimRight(text[:start], " \t")), "\x00\n")) {
			overwrite(out[start:end+len(p.after)], p.with)
		}
	}
	return string(out)
}

// blankPrompt takes out a prompt's second line, and the time of a message in a chat or a log.
func blankPrompt(out []byte, at int, line string) {
	start := skipBlanks(line, 0)
	first, _, _ := strings.Cut(line[start:], " ")
	stamp, _, closed := strings.Cut(line[start:min(len(line), start+40)], "] ")
	if _, minutes, _ := strings.Cut(stamp, ":"); closed && stamp != "" && strings.LastIndexAny(stamp, "[]{};") == 0 && stamp[0] == '[' && digitsAt(minutes, 0) > 0 {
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
	out := []byte(text)
	for at := nextAny(text, 0, `"'`); at < len(text); at = nextAny(text, at+1, `"'`) {
		end := nextAny(text, at+1, text[at:at+1]+"\n")
		if byteAt(text, end) != text[at] || text[at] == '\'' && isLetter(byteAt(text, at-1)) {
			continue
		}
		if inside := text[at+1 : end]; strings.Contains(inside, `\n`) && !strings.ContainsAny(inside, "[{") {
			out[at], out[end] = '\n', '\n'
		}
		at = end
	}
	return string(out)
}

const markWords vocabulary = " k p knight princess start end "

// withoutMarks takes out the (K) or (P) beside a room that shows who stands there.
func withoutMarks(text string) string {
	out := []byte(text)
	for at := nextAny(text, 0, "("); at < len(text); at = nextAny(text, at+1, "(") {
		inside, _, closed := strings.Cut(text[at+1:min(len(text), at+20)], ")")
		if end := at + len(inside) + 2; closed && markWords.has(strings.TrimSpace(inside)) &&
			(isDigit(lastByte(strings.TrimRight(text[:at], " *`"))) || startsNumber(text, skipBlanks(text, end))) {
			overwrite(out[at:end], "")
		}
	}
	return string(out)
}

const (
	knownTags    vocabulary = " table thead tbody tr td th br p li div span pre code b i em strong font "
	breakingTags vocabulary = " br /p /li /div /tr "
)

func withoutTags(text string) string {
	out := []byte(text)
	for at, tag := range tags(text) {
		if name := tagName(tag); breakingTags.has(name) {
			overwrite(out[at:at+len(tag)], "\n")
		} else if name == "td" || name == "th" {
			overwrite(out[at:at+len(tag)], "|")
		} else if knownTags.has(strings.TrimPrefix(name, "/")) {
			overwrite(out[at:at+len(tag)], "")
		}
	}
	return string(out)
}
