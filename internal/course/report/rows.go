package report

import (
	"cmp"
	"encoding/csv"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/lang/syntax"
	"dungeongame/internal/text/link"
)

// A row is a piece of a text, with its cells if the text is a table.
type row struct {
	start, end int
	cells      []string
}

// rowsOf cuts a table at the separator that divides the most rows. Any other text,
// such as mail, is one row with no cells.
func rowsOf(text string) (iter.Seq[row], error) {
	const sample = 64 << 10
	var best rune
	mostDivided := 0
	for _, separator := range "\t;," {
		divided, all, headed := 0, 0, false
		for r := range splitRows(text[:min(len(text), sample)], separator) {
			all++
			headed = headed || headingOf(r.cells) != nil
			if len(slices.DeleteFunc(r.cells, func(cell string) bool { return cell == "" })) > 1 {
				divided++
			}
		}
		if divided > mostDivided && (headed || 2*divided > all) {
			best, mostDivided = separator, divided
		}
	}
	switch {
	case mostDivided == 0:
		return slices.Values([]row{{end: len(text)}}), nil
	case strings.Count(text, string(best)) > maxCells:
		return nil, errTooManyCells
	}
	return splitRows(text, best), nil
}

func splitRows(text string, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		in := csv.NewReader(strings.NewReader(text))
		in.Comma, in.LazyQuotes, in.FieldsPerRecord, in.TrimLeadingSpace = separator, true, -1, separator != '\t'
		for {
			start := int(in.InputOffset())
			cells, err := in.Read() // with those settings, the only error is the end
			if err != nil {
				return
			}
			for text[start] == '\n' {
				start++
			}
			for i, cell := range cells {
				cells[i] = strings.TrimSpace(cell)
			}
			if !yield(row{start, int(in.InputOffset()), cells}) {
				return
			}
		}
	}
}

// A column is what a heading says that the cells below it hold.
type column int

const (
	otherColumn column = iota
	fullName
	firstName
	lastName
	studentID
	scoreColumn
	questionColumn
	responseColumn
)

// columnNames are as forms and gradebooks write them, in lower case and with letters only.
var columnNames = [...]string{
	fullName:       "name fullname yourname student studentname displayname firstnamelastname firstnamesurname whatisyourname",
	firstName:      "firstname givenname vorname prénom nombre",
	lastName:       "lastname surname familyname nachname nom apellido apellidos",
	studentID:      "email emailaddress studentid studentnumber idnumber sid sisuserid sisloginid userid username uid login",
	scoreColumn:    "score",
	questionColumn: "question",
	responseColumn: "response",
}

// A heading is the row that names the columns. It is nil until a text has had one.
type heading []column

// headingOf reads a row as a heading. It is nil if no column of it says who a student is.
func headingOf(cells []string) heading {
	const longest = 40
	h := make(heading, len(cells))
	for i, cell := range cells {
		if cell == "" || len(cell) > longest || isAddress(cell) {
			continue
		}
		name := strings.Join(strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) }), "")
		h[i] = column(max(0, slices.IndexFunc(columnNames[:], func(names string) bool { return syntax.HasWord(names, name) })))
	}
	if len(cells) < 2 || !slices.ContainsFunc(h, func(c column) bool { return fullName <= c && c <= studentID }) {
		return nil
	}
	return h
}

// cell is the first cell of a row that is in a column of this kind and not empty.
func (h heading) cell(cells []string, c column) string {
	for i, cell := range cells[:min(len(cells), len(h))] {
		if h[i] == c && cell != "" {
			return cell
		}
	}
	return ""
}

// A sender is who a row is about.
type sender struct {
	name string
	id   string // an address or a number, which tells two people of one name apart
}

func (s sender) String() string { return strings.Trim(s.name+", "+s.id, ", ") }

// sender reads the named columns. With no heading, the name is the first cell that can be one.
func (h heading) sender(cells []string) sender {
	name := cmp.Or(h.cell(cells, fullName), h.cell(cells, firstName)+" "+h.cell(cells, lastName))
	if i := slices.IndexFunc(cells, isName); h == nil && i >= 0 {
		name = cells[i]
	}
	id := h.cell(cells, studentID)
	if i := slices.IndexFunc(cells, isAddress); i >= 0 && (id == "" || id == anonymous) {
		id = cells[i]
	} else if id == anonymous {
		id = ""
	}
	return sender{link.OneLine(name, link.MaxStudent), link.OneLine(strings.ToLower(id), link.MaxStudent)}
}

// anonymous is the address that Microsoft Forms gives everyone who has not signed in.
const anonymous = "anonymous"

func isAddress(cell string) bool {
	user, host, _ := strings.Cut(cell, "@")
	return user != "" && strings.Contains(host, ".") && !strings.ContainsAny(cell, " \"\n")
}

func isName(cell string) bool {
	const longestWord = 30 // a code is longer
	first, _ := utf8.DecodeRuneInString(cell)
	return unicode.IsLetter(first) && !strings.ContainsAny(cell, "@:") && !strings.HasPrefix(strings.ToUpper(cell), homework.CodeStart) &&
		!slices.ContainsFunc(strings.Fields(cell), func(word string) bool { return utf8.RuneCountInString(word) > longestWord })
}
