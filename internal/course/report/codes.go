package report

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/text/link"
)

// The limits of one text or file.
const (
	MaxBytes = 32 << 20
	MaxCodes = 20_000
)

var errTooLarge = errors.New("this is past the limit of 32 MiB: export fewer columns, or one class at a time")

// ErrNoCodes is the error for a text with nothing to report on.
var ErrNoCodes = errors.New("there is no hand-in code here: a code starts with DUNGEON2X, and a gradebook's export needs the column with the saved progress (suspend_data or state)")

// A Place is where a code was found.
type Place struct {
	File   string // "" for pasted text
	Line   int    // from 1; 0 in a workbook, whose cells have no lines
	Beside string // the text before the code on its line, which often has the sender's name
}

// String is the place as the start of a sentence.
func (p Place) String() string {
	switch {
	case p.Line == 0:
		return "A cell of " + p.File
	case p.File == "":
		return "Line " + strconv.Itoa(p.Line)
	}
	return "Line " + strconv.Itoa(p.Line) + " of " + p.File
}

func (p Place) inSentence() string { return strings.ToLower(p.String()[:1]) + p.String()[1:] }

// A Code is a hand-in code or saved progress, read or not.
type Code struct {
	Place  Place
	Record homework.Record
	Err    error
}

// Read finds the codes in a file: text of any layout, or a zip of such files,
// which is what a workbook is.
func Read(name string, data []byte) ([]Code, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return appendCodes(nil, name, data, true)
	}
	var codes []Code
	left := int64(MaxBytes)
	for _, file := range archive.File {
		in, err := file.Open()
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(in, left+1))
		}
		if err != nil {
			return nil, errors.New("this archive is damaged or has a password: export it again as CSV")
		}
		left -= int64(len(data))
		if left < 0 {
			return nil, errTooLarge
		}
		if strings.HasSuffix(file.Name, ".xml") {
			codes, err = appendCodes(codes, name, data, false)
		} else {
			codes, err = appendCodes(codes, link.OneLine(file.Name, link.MaxTitle), data, true)
		}
		if err != nil {
			return nil, err
		}
	}
	return codes, nil
}

func appendCodes(codes []Code, name string, data []byte, hasLines bool) ([]Code, error) {
	const besideLength = 80
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what it cannot decode holds no code
	text, line, from := string(data), 1, 0
	for found := range homework.Find(text) {
		if len(codes) == MaxCodes {
			return nil, errors.New("this is past the limit of " + prose.Count(MaxCodes, "code") + ": take one class at a time")
		}
		place, before := Place{File: name}, text[from:found.Start]
		line += strings.Count(before, "\n")
		if hasLines {
			beside := strings.Trim(before[strings.LastIndexByte(before, '\n')+1:], " \t,;:\"'>")
			place.Line, place.Beside = line, link.OneLine(beside, besideLength)
		}
		codes = append(codes, Code{place, found.Record, found.Err})
		line, from = line+strings.Count(text[found.Start:found.End], "\n"), found.End
	}
	return codes, nil
}
