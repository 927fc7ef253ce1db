package report

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
)

// zipped takes each file's name and then its text.
func zipped(files ...string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for file := range slices.Chunk(files, 2) {
		out, _ := w.Create(file[0])
		out.Write([]byte(file[1]))
	}
	w.Close()
	return b.String()
}

func delimited(rows [][]string, separator rune) string {
	var b strings.Builder
	w := csv.NewWriter(&b)
	w.Comma = separator
	w.WriteAll(rows)
	return b.String()
}

// xlsx stores equal texts once, leaves out empty cells and escapes carriage returns, as Excel does.
func xlsx(rows [][]string) string {
	var shared []string
	var sheet, texts strings.Builder
	for i, row := range rows {
		fmt.Fprintf(&sheet, `<row r="%d">`, i+1)
		for j, cell := range row {
			if !slices.Contains(shared, cell) {
				shared = append(shared, cell)
				fmt.Fprintf(&texts, "<si><r><t>%s</t></r><rPh><t>x</t></rPh></si>", strings.ReplaceAll(html.EscapeString(cell), "\r", "_x000D_"))
			}
			if cell != "" {
				fmt.Fprintf(&sheet, `<c r="%c%d" t="s"><v>%d</v></c>`, 'A'+j, i+1, slices.Index(shared, cell))
			}
		}
		sheet.WriteString("</row>")
	}
	return zipped("xl/worksheets/sheet1.xml", "<worksheet><sheetData>"+sheet.String()+"</sheetData></worksheet>", sharedStringsPart, "<sst>"+texts.String()+"</sst>")
}

func ods(rows [][]string) string {
	var b strings.Builder
	for _, row := range rows {
		b.WriteString("<table:table-row>")
		for _, cell := range row {
			fmt.Fprintf(&b, "<table:table-cell><text:p>%s</text:p></table:table-cell>", strings.ReplaceAll(html.EscapeString(cell), "\r\n", "</text:p><text:p>"))
		}
		b.WriteString(`<table:table-cell table:number-columns-repeated="16000"/></table:table-row>`)
	}
	return zipped(contentPart, "<table:table>"+b.String()+`<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row></table:table>`)
}

// everyFormat is one export as each program saves it.
func everyFormat(rows [][]string) map[string]string {
	plain := delimited(rows, ',')
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(delimited(rows, '\t'))
	narrow, _ := charmap.Windows1252.NewEncoder().String(delimited(rows, ';'))
	return map[string]string{
		"CSV": plain, "UTF-16": wide, "Windows-1252": narrow, "CR": strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace(plain),
		"xlsx": xlsx(rows), "ods": ods(rows), "zipped CSV": zipped("a.csv", plain), "zipped workbook": zipped("a.xlsx", xlsx(rows)),
	}
}

// scores is the first columns of the report's CSV, and the line of each problem.
func scores(r Report) string {
	var lines []string
	for _, section := range r.Sections {
		for _, s := range section.Students {
			lines = append(lines, fmt.Sprintf("%s %d %d %d %v", s.Name, s.Score, s.First, s.Tries, s.Mistakes))
		}
	}
	for _, p := range r.Problems {
		lines = append(lines, fmt.Sprintf("%d %s", p.Place.Line, p.Student))
	}
	return strings.Join(lines, "\n")
}

func wantScores(t *testing.T, rows [][]string, want ...string) {
	t.Helper()
	for format, data := range everyFormat(rows) {
		if r, err := reportOnFile([]byte(data)); err != nil || scores(r) != strings.Join(want, "\n") {
			t.Errorf("%s: %v\n%s", format, err, scores(r))
		}
	}
}

func TestEveryFormatOfAnExportGivesOneReport(t *testing.T) {
	right := coursetest.Walk(coursetest.Fixed(quiz.PuzzleKind(), "", dungeontest.Classic()), 0)
	code, low := right.Record().Code(), coursetest.Walk(coursetest.Fixed(quiz.PuzzleKind(), "", dungeontest.Classic()), -1).Save()
	wantScores(t, [][]string{
		{"Week 3"},
		{"Group", "First name", "Last name", "Email address", "Your code"},
		{"", "Zoë", "O'Neil", "zoe@example.edu", code},
		{"Red", "Bob", "Ray, Jr", "bob@example.edu", code},
		{"Red", "Cy", "", "cy@example.edu", `{"progress": "` + low + `"}`},
		{"Red", "Dee", "", "dee@example.edu", code[:40]},
		{"Red", "Eve", "", "eve@example.edu", code[1:]},
		{"Red", "Flo", "", "flo@example.edu", low[1:]},
		{"Red", "Gus", "", "gus@example.edu", code[20:]},
		{"Red", "Hal", "", "hal@example.edu", ""},
		{"Red", "Ida", "", "ida@example.edu", code[:30] + "\r\n" + code[30:]},
	}, "Bob Ray, Jr 100 100 1 []", "Cy 0 0 1 [started 1 too low, as if 0 health were alive]", "Ida 100 100 1 []", "Zoë O'Neil 100 100 1 []",
		"6 Dee", "7 Eve", "8 Flo", "9 Gus")
	wantScores(t, [][]string{{"Ann", code}, {"Bob", code}}, "Ann 100 100 1 []", "Bob 100 100 1 []")
}

func TestMailHasNoRows(t *testing.T) {
	code := coursetest.Walk(coursetest.Fixed(quiz.PuzzleKind(), "", dungeontest.Classic()), 0).Record().Code()
	long := table("ann", coursetest.Right).Record().Code()
	r := reportOn(t, "Hi,", "Here it is, "+code[:30], code[30:], "Commit "+strings.Repeat("ab12", 10), "Thanks", long[:40], long[41:90], long[90:])
	if got := scores(r); got != " 100 100 1 []\n6 " {
		t.Error(got)
	}
}

func TestMoodlesInteractionsReport(t *testing.T) {
	heading := []string{"Name", "Email address", "Attempt", "Score", "Question 0", "Response 0", "Question 1", "Response 1", "Question 2", "Response 2"}
	wantScores(t, [][]string{heading,
		{"Ann", "ann@example.edu", "1", "50", "try-1_room-0-1_no-clamp", "'-3", "try-1_room-0-1_right", "1", "try-1_room-0-0_right", "4"},
		{"Ann", "ann@example.edu", "2", "100", "try-1_room-0-1_right", "1", "try-1_room-0-0_right", "4"},
		{"Ann", "ann2@example.edu", "1", "50", "try-1_room-0-1_shown", "Show me", "try-2_room-0-1_no-clamp-or-zero-alive", "0", "try-2_room-0-0_right", "4"},
		{"Bob", "bob@example.edu", "1", "0"},
		{"Cy", "cy@example.edu", "-", "-"},
	}, "Ann 100 100 1 [left out the max(1, …)]", "Ann 50 0 2 [left out the max(1, …), or answered 1 too low, as if 0 health were alive]", "Bob 0 0 0 []", "3 Ann")
}

func TestRefusals(t *testing.T) {
	for says, data := range map[string]string{
		"limit of 32 MiB":     zipped("large.csv", strings.Repeat(" ", MaxBytes+1)),
		"32 MiB: export":      zipped(contentPart, `<table><table-row number-rows-repeated="999999"><table-cell number-columns-repeated="9999"><p>x</p></table-cell></table-row></table>`),
		"20,000 codes":        strings.Repeat("DUNGEON2XVVVV\n", MaxCodes+1),
		"4,000,000 cells":     "a,b\n" + strings.Repeat("a,", maxCells),
		"old .xls":            "\xd0\xcf\x11\xe0",
		"archive is damaged":  xlsx([][]string{{"a"}})[:60],
		"workbook is damaged": zipped(contentPart, "<table><p>"),
		"Summary of question": "Name,Attempt,Score,Response 0\nAnn,1,100,7\n",
		"no hand-in code":     "Name,Score,Question 1\nAnn,100,7\n",
	} {
		if _, err := reportOnFile([]byte(data)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}
