package grid

import "strings"

type lineKind uint8

const (
	wordsLine  lineKind = iota // a title, the names of columns, or anything else that is not known to be a row
	rowLine                    // it stands for rooms, even if it has a fault
	resultLine                 // the heading of an answer
	otherLine                  // a border, a total, a size, an answer, an assignment or a K or P
	blankLine                  // it is empty, or has only separators
)

// A gap is what stands between two rows.
type gap uint8

const (
	noGap    gap = iota
	blankGap     // a blank line or a border
	emptyRow     // a line of separators
	wordsGap     // a heading
)

// noLine is the header of a row that has none. It has no cells and no separator.
var noLine = &row{}

// cutLine reads the line that is at an offset. A line that holds only rooms is a row.
// colons says that the text has no other separator.
func cutLine(at int, line string, colons bool) row {
	if !strings.ContainsFunc(line, func(r rune) bool { return r > ' ' && !strings.ContainsRune(",;|\"'`", r) }) {
		return row{kind: blankLine}
	}
	name, body := cutName(line)
	sep, body := separator(body, colons)
	style := inTable
	if sep == ';' {
		style = inSemicolons
	}
	l := cutRow(at+len(name)+strings.Index(line[len(name):], body), body, sep, style)
	first := firstWord(strings.TrimLeft(line, titleMarks))
	l.start, l.name, l.titled, l.header = at, strings.TrimSpace(name), headingWords.has(first), noLine
	l.heading = l.titled || strings.HasSuffix(strings.TrimRight(line, spaces+"*"), ":")
	clean := l.isClean() && l.numbers == l.filled
	assigned := strings.ContainsAny(name, "=<")
	switch result := !(clean && name == "") && headsResult(line); {
	case clean && name == "":
		l.kind = rowLine
	case result && (name == "" || l.numbers == 0) && !strings.Contains(line, `"input":`):
		l.kind = resultLine
	case result, isBorder(line), sizeWords.has(first), assigned && l.numbers == 1 && (!inputWords.has(first) || strings.Contains(name, "[")):
		l.kind = otherLine
	case clean && (assigned || inputWords.has(first) && (l.numbers > 1 || strings.EqualFold(first, "input"))):
		// "Input: 1 2 3" starts a dungeon, but "Case: 1" only counts them.
		l.kind, l.start, l.name, l.gap = rowLine, l.at, "", wordsGap
	default:
		words := countWords(line)
		l.sentence = words > 2 && words > l.numbers && (!l.isClean() || l.filled > l.numbers+1)
	}
	return l
}

// isBorder reports whether a line is a border, or holds only the marks K and P.
// Single dashes are missing rooms.
func isBorder(line string) bool {
	marks := strings.Trim(line, spaces+"|()")
	if strings.Trim(line, spaces+"-=+|:~_*") != "" {
		return (marks == "K" || marks == "P") && strings.Contains(line, "|")
	}
	return !strings.Contains(line, "- ") && !strings.Contains(line, "-\t") && len(marks) > 1 || strings.Contains(line, "--")
}

// cutName takes off the "Row 1:", "dungeon =" or "2." that may come before a row.
func cutName(text string) (name, body string) {
	start := skipBlanks(text, 0)
	if i := start + digitsAt(text, start); i > start && byteAt(text, i+1) == ' ' &&
		(isOneOf(text[i], ":)") || text[i] == '.' && !strings.Contains(text[i+1:], ".")) {
		return text[:i+1], text[i+1:]
	} else if !isLetter(byteAt(text, skipAny(text, start, "* "))) {
		return "", text
	}
	// "Input: dungeon = 1 2" has two names.
	if i := max(strings.IndexAny(text, ":<"), strings.IndexByte(text, '=')); i > 0 && !strings.ContainsAny(text[:i], ",;|\t") {
		return text[:i+1], strings.TrimLeft(text[i+1:], "<*")
	}
	return "", text
}

// separator finds what stands between the cells of a row, and trims the row.
func separator(row string, colons bool) (byte, string) {
	row = strings.Trim(row, " `")
	core := strings.TrimRight(strings.TrimLeft(row, "\t"), spaces+",;")
	// A row may be one string, as when a spreadsheet had it all in one cell.
	if inside := strings.Trim(core, `"`); inside != core && !strings.Contains(inside, `"`) && flawOf(core, inTable) == notNumber {
		row, core = inside, inside
	}
	bare := core // without a row's name, which may hold any separator
	if _, rest, _ := strings.Cut(strings.TrimPrefix(core, `"`), `"`); byteAt(core, 0) == '"' && isOneOf(byteAt(rest, 0), separators) {
		bare = rest
	} else if at := nextAny(core, 0, digits+","); isLetter(byteAt(core, 0)) && byteAt(core, at) == ',' && startsNumber(core, at+1) {
		bare = core[at:]
	}
	has := func(part string) bool { return strings.Contains(bare, part) }
	switch {
	case strings.Count(core, "|") == 2 && core[0] == '|' && lastByte(core) == '|' && hasSpacedNumbers(core):
		return ' ', core[1 : len(core)-1] // the sides of a matrix
	case has("|"):
		return '|', strings.TrimSuffix(strings.TrimPrefix(core, "|"), "|")
	case has(";"):
		return ';', row
	case has("\t") && !has(",\t") && !has("\t,"):
		if !hasSpacedNumbers(core) {
			return '\t', row
		}
	case has(","):
		return ',', strings.TrimRight(row, "; \t")
	case has(":") && colons && !has(" "):
		return ':', row
	}
	return ' ', core
}

// hasSpacedNumbers reports whether spaces alone stand between two numbers, other
// than between the thousands of one.
func hasSpacedNumbers(text string) bool {
	return strings.Contains(text, " ") && !holds(len(text), func(i int) bool {
		return text[i] != ' ' || !isDigit(byteAt(text, i-1)) || !startsNumber(text, skipAny(text, i, " ")) || digitsAt(text, i+1) == 3
	})
}

// withSemicolonRows breaks a line like "1 2; 3 4" into rows. Where several lines
// have semicolons inside, those stand between rooms instead.
func withSemicolonRows(text string) string {
	only := ""
	for line := range strings.Lines(text) {
		if hasInside := strings.Contains(strings.Trim(line, spaces+";"), ";"); hasInside && only != "" {
			return text
		} else if hasInside {
			only = line
		}
	}
	for piece := range strings.SplitSeq(only, ";") {
		_, piece = cutName(piece)
		piece = strings.Trim(piece, spaces+`"`)
		if startsNumber(piece, 0) && strings.ContainsAny(piece, ", \t") {
			return strings.Replace(text, only, strings.ReplaceAll(only, ";", "\n"), 1)
		}
	}
	return text
}
