package report

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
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
	r, err := reportOnFile([]byte(strings.Join(lines, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func reportOnFile(data []byte) (r Report, err error) {
	r = job.New(func(m *job.Meter) Report {
		var codes []Code
		codes, err = Read(m, "", data)
		return Make(m, codes)
	}).Finish()
	return r, err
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
	wantText(t, r, "3 students. Median 100%", "with 99 tries\n1 student.", "handed in by: eve.", "Line 2 (ann): The student also has a code at line 1. One continues",
		"Line 4 (bob): The code is a duplicate of the one at line 3", "Line 5 (Bob): The code at line 3 has this name too", "Line 6 (dee@example.edu): The code is damaged", "Line 7: The code is progress of version 1")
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

func TestOneNameAndTwoPeople(t *testing.T) {
	weak, strong := table("Alex Kim", coursetest.NoClamp).Record().Code(), table("Alex Kim", coursetest.Right).Record().Code()
	two := reportOn(t, "Email,Code", "kim1@example.edu,"+weak, "kim2@example.edu,"+strong)
	if len(two.Sections[0].Students) != 2 || len(two.Problems) > 0 {
		t.Error(two.Text())
	}
	wantText(t, reportOn(t, "Email,Code", "kim1@example.edu,"+weak, "Kim1@example.edu,"+strong), "1 student. Median 100%", "started afresh", "1 of 1 left out")
	wantText(t, reportOn(t, "Email,Code", "kim1@example.edu,"+weak, "kim2@example.edu,"+weak), "2 students", "another sender")

	first, second := table("Alex Kim", coursetest.Right).Record(), table("Alex Kim", coursetest.Right).Record()
	first.ID, second.ID = 1, 2
	wantText(t, reportOn(t, first.Code(), second.Code(), first.Code()), "2 students", "Line 2 (Alex Kim): The code at line 1 has this name too", "Line 3 (Alex Kim): The code is a duplicate")
}

func TestTheFirstTryIsTheFirstWithAnAnswer(t *testing.T) {
	record := table("ann", coursetest.NoClamp).Record()
	record.Tries = append([]homework.Try{{Number: 1}}, record.Tries...)
	record.Tries[1].Number = 2
	if s := reportOn(t, record.Code()).Sections[0].Students[0]; s.Tries != 1 || s.First != s.Score || s.Score == 0 {
		t.Errorf("ann has score %d, first try %d, tries %d", s.Score, s.First, s.Tries)
	}
}

// program is a student's hand-in of some Python.
func program(student, source string) string {
	record := coursetest.Dealt(quiz.CodeKind(), student, 0).Record()
	record.Tries[0].Replies = []quiz.Reply{{Text: "python\n" + source, Diagnosis: quiz.Unknown}}
	return record.Code()
}

func TestCodeThatCannotBeJudgedHasNoScore(t *testing.T) {
	const unknownModule = "import numpy\ndef calculateMinimumHP(dungeon):\n    return numpy.sum(dungeon)\n"
	r := reportOn(t, program("ann", unknownModule), program("bob", "def calculateMinimumHP(dungeon):\n    return 1\n"))
	wantText(t, r, "2 students. Median 0%, mean 0%. No score for 1 whose code could not be judged.", "0%     1", "Could not be judged\n  ann: ")
	if s := r.Sections[0]; len(s.Mistakes) != 1 || s.Unjudged[0].Board.Source != unknownModule || !strings.Contains(r.CSV(), "\nann,,,1,") {
		t.Error(r.Text(), r.CSV())
	}
	wantText(t, reportOn(t, program("ann", unknownModule)), "1 student. No score for 1")
}

func TestMarkingShowsProgressAndStops(t *testing.T) {
	codes := job.New(func(m *job.Meter) []Code {
		codes, _ := Read(m, "", []byte(class(60)))
		return codes
	}).Finish()
	marking := job.New(func(m *job.Meter) Report { return Make(m, codes) })
	marking.Work(job.Slice)
	if count, share := marking.Progress(); count == 0 || share > 0.5 {
		t.Errorf("one slice marks %d codes, a share of %g", count, share)
	}
	marking.Stop()
	if len(marking.Result().Sections) > 0 {
		t.Error("a stopped job gives a part of the report")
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
