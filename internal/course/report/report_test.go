package report

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
)

func table(student string, rule func(trace.Fill) int) *homework.Work {
	return coursetest.Fill(coursetest.Dealt(quiz.TableKind(), student, 3), 20, rule)
}

// class is a form's results, in which every third student leaves out the max(1, …).
func class(students int) string {
	var b strings.Builder
	for i := range students {
		rule := coursetest.Right
		if i%3 == 0 {
			rule = coursetest.NoClamp
		}
		fmt.Fprintf(&b, "s%d@example.edu,%s\r\n", i, table(fmt.Sprint("s", i), rule).Record().Code())
	}
	return b.String()
}

func reportOn(t testing.TB, lines ...string) Report {
	t.Helper()
	codes, err := Read("", []byte(strings.Join(lines, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return Make(codes, func(int) bool { return true })
}

func wantText(t *testing.T, r Report, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.Text(), part) {
			t.Errorf("the report lacks %q:\n%s", part, r.Text())
		}
	}
}

func TestAClassOf120(t *testing.T) {
	r := reportOn(t, class(120))
	wantText(t, r, "120 students. Median 100%, mean 93%.", "80–99%    40", "100%    80", "40 of 120 left out the max(1, …)")
	if len(r.Sections) != 1 || len(r.Sections[0].Mistakes) != 1 || len(r.Problems) != 0 {
		t.Fatal(r.Text())
	}
	board := r.Sections[0].Mistakes[0].Board
	run := trace.New(board.Dungeon)
	if p, _ := run.Filling(board.Step); coursetest.NoClamp(run.Fill(p)) >= 1 {
		t.Errorf("the example's room %v does not need the max", p)
	}
}

func TestAClaimedScoreIsNotBelieved(t *testing.T) {
	borrowed, carried := table("ann", coursetest.Right).Record(), table("cy", coursetest.NoClamp).Record()
	borrowed.Student, carried.Carried = "bob", 20
	r := reportOn(t, borrowed.Code(), carried.Code())
	wantText(t, r, "Line 1 (bob): The code claims 100%", "Line 2 (cy): The code claims 100%, but the answers in it earn 80%.")
	if bob := r.Sections[0].Students[0]; bob.Score > 30 {
		t.Errorf("a friend's answers earn %d%%", bob.Score)
	}
}

func TestDuplicatesAndDamage(t *testing.T) {
	ann := table("ann", coursetest.NoClamp)
	early, bob := ann.Record().Code(), table("bob", coursetest.NoClamp).Record().Code()
	ann.Restart()
	r := reportOn(t, coursetest.Fill(ann, 20, coursetest.Right).Save(), early, bob, bob, table("Bob", coursetest.Right).Record().Code(),
		"dee@example.edu;"+bob[:50], "1.table.4a2e68b6.9.0.9.rrrrrrrrr.d9e35899",
		coursetest.Fill(coursetest.Dealt(quiz.TableKind(), "eve", 99), 20, coursetest.Right).Record().Code())
	wantText(t, r, "2 students. Median 100%", "with 99 tries\n1 student.", "handed in by: eve.", "Line 2 (ann): The student also has a code at line 1. One continues",
		"Line 4 (bob): The code is a duplicate of the one at line 3", "started afresh", "Line 6 (dee@example.edu): The code is damaged", "Line 7: The code is progress of version 1")
	if s := r.Sections[0].Students[0]; s.Score != 100 || s.First != 80 || s.Tries != 2 {
		t.Errorf("ann has %+v", s)
	}
}

func TestPuzzlesAndRecurrencesAreMarkedAgain(t *testing.T) {
	puzzle := func(student string) *homework.Work {
		return coursetest.Fixed(quiz.PuzzleKind(), student, dungeontest.Classic())
	}
	recurrence := func(student, formula string) *homework.Work {
		return coursetest.Write(coursetest.Dealt(quiz.RecurrenceKind(), student, 0), formula)
	}
	forged := recurrence("cy", "min(down, right) - room").Record()
	forged.Tries[0].Replies[0].Diagnosis = ""
	r := reportOn(t, coursetest.Walk(coursetest.Walk(puzzle(""), -1), 0).Save(), coursetest.Walk(puzzle(""), 2).Save(), coursetest.Walk(coursetest.ShowMe(puzzle("")), 0).Save(),
		recurrence("ann", "max(1, min(down, right) - room)").Save(), forged.Code())
	wantText(t, r, "3 students. Median 0%, mean 33%.", "1 of 3 started 1 too low", "1 of 3 arrived, but started with more",
		"2 students. Median 50%", "1 of 2 left out the max(1, …)", "(cy): The code claims 100%, but the answers in it earn 0%.")
}

func TestStudentsTextStaysTextInTheCSV(t *testing.T) {
	names := []string{"+1", "-2+3", "=cmd|' /C calc'!A0", "@SUM(A1)", `a,"b"`}
	var lines []string
	for _, name := range names {
		lines = append(lines, "=1+1,"+table(name, coursetest.Right).Record().Code())
	}
	rows, err := csv.NewReader(strings.NewReader(reportOn(t, lines...).CSV())).ReadAll()
	if err != nil || len(rows) != 1+len(names) {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for i, row := range rows[1:] {
		if strings.TrimPrefix(row[0], "'") != names[i] || row[1] != "100" || slices.ContainsFunc(row, func(cell string) bool { return strings.IndexAny(cell, "=+-@") == 0 }) {
			t.Errorf("row %q", row)
		}
	}
}

func zipped(name string, data []byte) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	file, _ := w.Create(name)
	file.Write(data)
	w.Close()
	return b.Bytes()
}

func TestExportsAsTheyAreSaved(t *testing.T) {
	w := table("ann", coursetest.Right)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tCode\r\nZoë\t" + w.Record().Code())
	for name, data := range map[string][]byte{
		"UTF-16":       []byte(wide),
		"Windows-1252": []byte("Zo\xeb;" + w.Record().Code()),
		"SPLICE state": []byte(`ann,"{""progress"": ""` + w.Save() + `""}",1.0`),
		"zipped CSV":   zipped("responses.csv", []byte(w.Record().Code())),
		"workbook":     zipped("xl/sharedStrings.xml", []byte("<sst><si><t>"+w.Save()+"</t></si></sst>")),
	} {
		if codes, err := Read(name, data); err != nil || len(codes) != 1 || codes[0].Err != nil || codes[0].Record.Student != "ann" {
			t.Errorf("%s: %+v, %v", name, codes, err)
		}
	}
}

func TestLimits(t *testing.T) {
	for says, data := range map[string][]byte{
		"32 MiB":       zipped("large.csv", make([]byte, MaxBytes+1)),
		"20,000 codes": bytes.Repeat([]byte("DUNGEON2XVVVV\n"), MaxCodes+1),
	} {
		if _, err := Read("", data); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

// BenchmarkReport shows how the time grows with the class.
func BenchmarkReport(b *testing.B) {
	for _, students := range []int{120, 1200} {
		text := class(students)
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			for b.Loop() {
				r := reportOn(b, text)
				_, _ = r.Text(), r.CSV()
			}
		})
	}
}
