package report

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/judge"
	"dungeongame/internal/text/link"
)

func threeStudents() (class []*homework.Work) {
	for i, wrong := range [][]string{{"cost", "route"}, {"cost"}, nil} {
		w := coursetest.Answer(coursetest.Dealt(coursetest.Questions("route2,order,cost,table"), fmt.Sprint("s", i), 2), wrong...)
		w.Exercise().(*quiz.Set).Open(4)
		class = append(class, coursetest.Fill(w, 20-i, coursetest.NoClamp))
	}
	return class
}

func TestTheWeakestKindIsFirstFromCodesAndFromInteractions(t *testing.T) {
	var codes, export strings.Builder
	rows, heading := csv.NewWriter(&export), []string{"Name", "Email address", "Attempt", "Score"}
	for n := range 30 {
		heading = append(heading, fmt.Sprint("Question ", n), fmt.Sprint("Response ", n), fmt.Sprint("Result ", n))
	}
	_ = rows.Write(heading)
	for _, w := range threeStudents() {
		name := w.Record().Student
		fmt.Fprintln(&codes, w.Record().Code())
		m := coursetest.NewMoodle(name)
		course, _ := gradebook.Open(m.Call, 100)
		course.Record(w)
		course.Close()
		row := []string{name, name + "@example.edu", "1", m.Server["cmi.core.score.raw"]}
		for _, interaction := range m.Interactions() {
			row = append(row, interaction[:]...)
		}
		_ = rows.Write(row)
	}
	rows.Flush()
	r := reportOn(t, codes.String())
	frozen, err := os.ReadFile("testdata/interactions.csv") // the same export, from the first release that wrote it
	if err != nil {
		t.Fatal(err)
	}
	for _, interactions := range []string{export.String(), string(frozen)} {
		if fromMoodle := reportOn(t, interactions).Text(); fromMoodle != r.Text() {
			t.Errorf("the codes give\n%s\nand the interactions\n%s", r.Text(), fromMoodle)
		}
	}
	topics := r.Sections[0].Topics
	if got := fmt.Sprint(topics[:2], topics[3]); got != "[Count the calls: 33% correct in the first try (1 of 3) A route’s need: 66% correct in the first try (4 of 6)] "+
		"The order of filling: 100% correct in the first try (3 of 3)" || topics[2].Unanswered != 3 {
		t.Errorf("the kinds are %v", topics)
	}

	example := topics[1].Mistakes[0]
	opened, _ := link.Decode(link.Encode(example.Board))
	kind, _ := homework.KindOf(opened)
	set, _ := kind.New(trace.New(opened.Dungeon))
	if !set.(*quiz.Set).Parts()[opened.Page-1].Scene().Dungeon.Equal(example.Rooms) {
		t.Errorf("%s opens another question", link.Encode(example.Board))
	}
}

func TestARosterListsWhoHasNotHandedIn(t *testing.T) {
	code := func(name string) string { return table(name, coursetest.Right).Record().Code() }
	r := reportOn(t, "Email,Code", "al@x.edu,"+code("ann  LEE"), "b7@x.edu,"+code("b7"), "zed@x.edu,"+code("Zed"))
	for roster, missing := range map[string][]string{
		"Lee, Ann\nBob Roe,b7\nCy Poe\n":             {"Cy Poe"},
		"\ufeffName\r\nAnn Lee\r\nAnn Lee\r\n\r\nB7": {"Ann Lee"},
		"al@x.edu\nb7@x.edu\ncy@x.edu":               {"cy@x.edu"},
		"First name\tLast name\tEmail\tGroup\nAnn\tLee\tother@x.edu\t1\nAnn\tLee\tAL@x.edu\t1\nBob\tRoe\tb7@x.edu\t2": {"Ann Lee, other@x.edu"},
	} {
		people, err := ReadRoster([]byte(roster))
		r.Check(people)
		if s := r.Sections[0]; err != nil || !slices.Equal(s.Missing, missing) || !slices.Equal(s.Unlisted, []string{"Zed"}) || !strings.Contains(r.CSV(), "Not handed in") {
			t.Errorf("with %q, missing %q and unlisted %q: %v", roster, s.Missing, s.Unlisted, err)
		}
	}
}

func TestCodeThatCannotBeJudgedIsLeftToTheTeacherInAHomeworkOfParts(t *testing.T) {
	w := coursetest.Answer(coursetest.Dealt(coursetest.Questions("route,code"), "ann", 1))
	code := w.Exercise().(*quiz.Set).Parts()[1].(*quiz.Code)
	code.Write("go", "func calculateMinimumHP(d [][]int) int { return 1 }")
	code.Judged(judge.Report{Outcome: judge.Outcome{Verdict: judge.Unsupported}})
	w.Update()
	r := reportOn(t, w.Save())
	if s := r.Sections[0]; len(s.Unjudged) != 1 || len(s.Topics) != 1 || !strings.Contains(r.CSV(), `ann,,,1,no,,"The code could not be judged. Without it the score is 25%.`) {
		t.Errorf("the report is\n%s%s", r.Text(), r.CSV())
	}
}

func TestShowMeIsNoAnswer(t *testing.T) {
	w := coursetest.ShowMe(coursetest.Dealt(coursetest.Questions("order"), "ann", 1))
	wantText(t, reportOn(t, w.Save()), "(0 of 1; 1 not answered)")
}
