package report

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
)

// The parts of a workbook: Excel's .xlsx has the first two, and OpenDocument's .ods the last.
const (
	sharedStringsPart = "xl/sharedStrings.xml"
	sheetsFolder      = "xl/worksheets"
	contentPart       = "content.xml"
)

// The most rows and columns of a sheet, as in Excel.
const (
	maxRows    = 1 << 20
	maxColumns = 1 << 14
)

var errWorkbook = errors.New("this workbook is damaged: export it again, or as CSV")

func isSheet(file *zip.File) bool {
	return file.Name == contentPart || path.Dir(file.Name) == sheetsFolder && path.Ext(file.Name) == ".xml"
}

// workbook writes each sheet as a table with a line for each row, and reads that as any other.
func (r *reader) workbook(name string, archive *zip.Reader) error {
	parts := slices.DeleteFunc(slices.Clone(archive.File), func(f *zip.File) bool { return !isSheet(f) && f.Name != sharedStringsPart })
	slices.SortFunc(parts, func(a, b *zip.File) int { // the strings, then sheet9 before sheet10
		return cmp.Or(strings.Compare(path.Dir(a.Name), path.Dir(b.Name)), len(a.Name)-len(b.Name), strings.Compare(a.Name, b.Name))
	})
	var b book
	for _, part := range parts {
		data, err := r.unpack(part)
		if err != nil {
			return err
		}
		if err := r.readPart(&b, data); err != nil {
			return err
		}
	}
	for i, sheet := range b.sheets {
		place := Place{File: name, Sheet: true}
		if i > 0 {
			place.File = "sheet " + strconv.Itoa(i+1) + " of " + name
		}
		if err := r.text(place, sheet); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readPart(b *book, data []byte) error {
	const tokenCost = 300 // steps
	for in := xml.NewDecoder(bytes.NewReader(data)); b.size <= MaxBytes; r.meter.Spend(tokenCost) {
		token, err := in.Token()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return errWorkbook
		}
		switch token := token.(type) {
		case xml.StartElement:
			b.start(token)
		case xml.CharData:
			if b.inText > 0 && !b.inRemark {
				b.cell.Write(token)
			}
		case xml.EndElement:
			b.end(token.Name.Local)
		}
	}
	return errTooLarge
}

// A book gathers a workbook's sheets from its XML. The two formats have different
// names for their elements, so one reader takes both.
type book struct {
	shared []string // the texts that Excel's cells name by number
	sheets []string
	size   int // of all the cells written

	sheet           strings.Builder
	lines           int // in sheet
	row, rowRepeats int // the row's number, from 1
	cells           []string
	column, repeats int // the cell's place, from 0
	cell            strings.Builder
	isShared        bool
	inText          int
	inRemark        bool
}

func (b *book) start(e xml.StartElement) {
	attribute := func(name string) string {
		if i := slices.IndexFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
			return e.Attr[i].Value
		}
		return ""
	}
	number := func(name string, least int) int {
		n, _ := strconv.Atoi(attribute(name))
		return max(least, min(n, maxRows))
	}
	switch e.Name.Local {
	case "row", "table-row":
		b.row, b.rowRepeats = number("r", b.row+1), number("number-rows-repeated", 1)
		b.cells, b.column = nil, 0
	case "c", "table-cell", "covered-table-cell", "si":
		b.column, b.repeats = max(b.column, columnOf(attribute("r"))), number("number-columns-repeated", 1)
		b.isShared = attribute("t") == "s"
		b.cell.Reset()
	case "t", "v", "p":
		b.inText++
	case "s", "tab", "line-break":
		b.cell.WriteByte(' ')
	case "rPh", "annotation": // a name's pronunciation, and a comment
		b.inRemark = true
	}
}

func (b *book) end(name string) {
	switch name {
	case "worksheet", "table":
		b.sheets = append(b.sheets, b.sheet.String())
		*b = book{shared: b.shared, sheets: b.sheets, size: b.size}
	case "row", "table-row":
		b.endRow()
	case "c", "table-cell", "covered-table-cell":
		b.endCell()
	case "si":
		b.shared = append(b.shared, b.cell.String())
	case "p":
		b.cell.WriteByte(' ')
		b.inText--
	case "t", "v":
		b.inText--
	case "rPh", "annotation":
		b.inRemark = false
	}
}

// escapes are how Excel writes a line break or a tab in a cell, and a real "_x".
var escapes = strings.NewReplacer("_x000D_", " ", "_x000d_", " ", "_x000A_", " ", "_x000a_", " ", "_x0009_", " ", "_x005F_", "_", "_x005f_", "_")

func (b *book) endCell() {
	text := b.cell.String()
	if i, err := strconv.Atoi(text); b.isShared && err == nil && 0 <= i && i < len(b.shared) {
		text = b.shared[i]
	}
	text = strings.Join(strings.Fields(escapes.Replace(text)), " ")
	end := min(b.column+b.repeats, maxColumns)
	if text != "" && b.column < end {
		b.size += (end - len(b.cells)) + (end-b.column)*len(text)
		b.cells = append(b.cells, make([]string, b.column-len(b.cells))...)
		b.cells = append(b.cells, slices.Repeat([]string{text}, end-b.column)...)
	}
	b.column = end
}

func (b *book) endRow() {
	first := b.row
	b.row = min(b.row+b.rowRepeats-1, maxRows)
	if len(b.cells) == 0 || b.size > MaxBytes {
		return
	}
	var line strings.Builder
	out := csv.NewWriter(&line)
	out.Comma = '\t'
	_ = out.WriteAll([][]string{b.cells}) // a Builder takes every write
	empty := max(0, first-1-b.lines)
	b.size += empty + (b.rowRepeats-1)*line.Len()
	if b.size <= MaxBytes {
		b.sheet.WriteString(strings.Repeat("\n", empty) + strings.Repeat(line.String(), b.rowRepeats))
		b.lines += empty + b.rowRepeats
	}
}

// columnOf is the column of a cell's name such as "AB12", from 0. With no name it is −1.
func columnOf(name string) int {
	column := 0
	for _, letter := range strings.TrimRight(name, "0123456789") {
		column = min(column*26+int(letter-'A')+1, maxColumns)
	}
	return column - 1
}
