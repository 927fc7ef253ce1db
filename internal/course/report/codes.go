package report

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/job"
	"dungeongame/internal/text/charset"
	"dungeongame/internal/text/link"
)

// The limits of one text or file.
const (
	MaxBytes = 32 << 20
	MaxCodes = 20_000
	maxCells = 4_000_000
)

const exportLess = "export fewer columns, or one class at a time"

var (
	errTooLarge     = errors.New("this is past the limit of 32 MiB: " + exportLess)
	errTooManyCells = errors.New("this is past the limit of 4,000,000 cells: " + exportLess)
	errTooManyCodes = errors.New("this is past the limit of 20,000 codes: take one class at a time")
	errArchive      = errors.New("this archive is damaged or has a password: export it again as CSV")
	errOldWorkbook  = errors.New("this is an old .xls workbook, or one with a password: save it as .xlsx or CSV")
	errNoCodes      = errors.New("there is no hand-in code here: a code starts with DUNGEON2X, and a gradebook's export needs the column with the saved progress (suspend_data or state)")
)

// A Place is where a code was found.
type Place struct {
	File   string // "" for pasted text
	Line   int    // from 1
	Sheet  bool   // the line is a row of a workbook
	Beside string // who sent it, or else the text before the code on its line
}

// String is the place as the start of a sentence.
func (p Place) String() string {
	place := "Line " + strconv.Itoa(p.Line)
	if p.Sheet {
		place = "Row " + strconv.Itoa(p.Line)
	}
	if p.File == "" {
		return place
	}
	return place + " of " + p.File
}

func (p Place) inSentence() string { return strings.ToLower(p.String()[:1]) + p.String()[1:] }

// A Code is one piece of work, read or not: a hand-in code, saved progress, or a
// row of a gradebook's interactions.
type Code struct {
	homework.Found
	Place Place

	sender   sender
	graded   bool // it is interactions
	score    int  // the gradebook's, for those
	sizeOnly bool // they do not name their assignment, so only the size of the rooms is known
}

// Read finds the codes in a file: text of any layout, a workbook, or a zip of such
// files. It is an error if there are none.
func Read(m *job.Meter, name string, data []byte) ([]Code, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	r := reader{meter: m, left: MaxBytes}
	if err := r.file(name, data, 0); err != nil {
		return nil, err
	}
	if len(r.codes) == 0 {
		return nil, cmp.Or(r.lacks, errNoCodes)
	}
	return r.codes, nil
}

// A reader gathers the codes of one file.
type reader struct {
	meter *job.Meter
	codes []Code
	left  int   // how many more bytes may be unpacked
	lacks error // what an export with no codes should have had, if that is known
}

// file reads a file that is inside so many archives.
func (r *reader) file(name string, data []byte, depth int) error {
	const deepest = 2
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return errOldWorkbook
	}
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return r.text(Place{File: name}, charset.Decode(data))
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || depth > deepest {
		return errArchive
	}
	if slices.ContainsFunc(archive.File, isSheet) {
		return r.workbook(name, archive)
	}
	for _, file := range archive.File {
		data, err := r.unpack(file)
		if err == nil {
			err = r.file(link.OneLine(file.Name, link.MaxTitle), data, depth+1)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) unpack(file *zip.File) ([]byte, error) {
	if file.UncompressedSize64 > uint64(r.left) {
		return nil, errTooLarge
	}
	in, err := file.Open()
	if err != nil {
		return nil, errArchive
	}
	data, err := io.ReadAll(in) // it fails past the size that the archive states
	if err != nil {
		return nil, errArchive
	}
	r.left -= len(data)
	r.meter.Spend(len(data))
	return data, nil
}

// text reads mail or a table. A code is looked for in the whole text, because mail
// breaks it into lines. The row in which it starts says who sent it.
func (r *reader) text(place Place, text string) error {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	found := r.find(text)
	if len(r.codes)+len(found) > MaxCodes {
		return errTooManyCodes
	}
	rows, err := rowsOf(text)
	if err != nil {
		return err
	}
	var (
		heading heading
		counted int // the offset up to which the lines are counted
		graded  []Code
	)
	place.Line = 1
	placeAt := func(at int, from sender) Place {
		place.Line += strings.Count(text[counted:at], "\n")
		place.Beside = link.OneLine(cmp.Or(from.String(), textBefore(text[counted:at])), link.MaxTitle)
		counted = at
		return place
	}
	for row := range rows {
		r.meter.Spend(row.end - row.start)
		inRow := 0
		for inRow < len(found) && found[inRow].Start < row.end {
			inRow++
		}
		var from sender
		if inRow == 1 || heading != nil { // with no heading, a line of several codes may be several people's
			from = heading.sender(row.cells)
		}
		for _, f := range found[:inRow] {
			r.codes = append(r.codes, Code{Place: placeAt(f.Start, from), Found: f, sender: from})
			place.Line += strings.Count(text[f.Start:f.End], "\n")
			counted = f.End
		}
		found = found[inRow:]
		if inRow > 0 {
			continue
		}
		if code, ok := readInteractions(heading, row.cells); ok {
			code.sender = heading.sender(row.cells)
			code.Place = placeAt(max(counted, row.start), code.sender)
			graded = append(graded, code)
		} else if next := headingOf(row.cells); next != nil {
			heading = next
		}
		if len(r.codes)+len(graded) > MaxCodes {
			return errTooManyCodes
		}
	}
	r.codes = append(r.codes, ofOneExercise(graded)...)
	if heading.lacksQuestions() {
		r.lacks = errNoQuestions
	}
	return nil
}

// textBefore is the last line of a text, which often has a sender's name.
func textBefore(text string) string {
	return strings.Trim(text[strings.LastIndexByte(text, '\n')+1:], " \t,;:\"'>")
}
