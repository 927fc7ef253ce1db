package picture

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func TestWorksheetAndKey(t *testing.T) {
	run := trace.New(dungeontest.Classic())
	for _, run.Memory = range memories {
		sheet, key, err := Worksheet(run, "Week 6 & 7")
		if err != nil {
			t.Fatal(err)
		}
		wantWords(t, sheet, "|Week 6 &amp; 7|Worksheet|", "|Name|", "|−2|−3|+3|∞|−5|−10|+1|∞|+10|+30|−5|1|∞|∞|1|")
		wantWords(t, key, "|Key|", "|−2|7|−3|5|+3|2|∞|−5|6|−10|11|+1|5|∞|+10|1|+30|1|−5|6|1|", "|Least starting health|7|")
		route := []byte(paper.here.String())
		if !strings.HasSuffix(parse(t, sheet).words(), "|Least starting health|") || bytes.Contains(sheet, route) {
			t.Error("the worksheet gives the answer or the route away")
		}
		if got := bytes.Count(key, route); got != 5+4 {
			t.Errorf("the key's route has %d parts, want 5 rooms and 4 bridges", got)
		}
		for _, page := range [][]byte{sheet, key} {
			if root := parse(t, page); root.attr("width") != "180mm" || root.attr("height") != "240mm" {
				t.Errorf("a page is %s × %s", root.attr("width"), root.attr("height"))
			}
			for _, c := range regexp.MustCompile(`#[0-9a-f]{6}`).FindAllString(string(page), -1) {
				if c[1:3] != c[3:5] || c[3:5] != c[5:] {
					t.Fatalf("%s is not a grey", c)
				}
			}
		}
	}
}

func TestWhatFitsOnPaper(t *testing.T) {
	for _, d := range []solver.Dungeon{dungeontest.Uniform(1, 1, 0), dungeontest.Uniform(12, 13, -3), dungeontest.Uniform(12, 7, -solver.MaxRoom)} {
		sheet, key, err := Worksheet(trace.New(d), strings.Repeat("Long ", 40))
		if err != nil {
			t.Fatal(err)
		}
		checkFit(t, parse(t, sheet))
		checkFit(t, parse(t, key))
	}
	for _, d := range []solver.Dungeon{dungeontest.Uniform(13, 1, 0), dungeontest.Uniform(1, 14, 0)} {
		_, _, err := Worksheet(trace.New(d), "")
		if want := "too large for paper: with numbers of this length, a page holds 12 rows and 13 columns"; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d × %d: got %v, want %q", d.Rows(), d.Cols(), err, want)
		}
	}
}

func TestVersionsHaveTheirOwnKeys(t *testing.T) {
	spec := deal.Spec{Rows: 4, Cols: 5, Seed: "week 3"}
	pages, err := Versions(quiz.TableKind(), spec, MaxVersions, strings.Repeat("Long ", 40))
	if err != nil || len(pages) != 2*MaxVersions {
		t.Fatalf("%d pages, %v", len(pages), err)
	}
	wantWords(t, pages[MaxVersions], fmt.Sprintf("|Least starting health|%d|", solver.Rolling(spec.Dungeon("A", 1))))
	answers := map[string]bool{}
	for i := range MaxVersions {
		letter, sheet, key := string(rune('A'+i)), pages[i], pages[MaxVersions+i]
		wantWords(t, sheet, "|Version "+letter+"|", "∞ is a wall", "Seed: week 3")
		wantWords(t, key, "|Key to version "+letter+"|", "Seed: week 3")
		checkFit(t, parse(t, sheet))
		checkFit(t, parse(t, key))
		_, answer, _ := strings.Cut(parse(t, key).words(), "|Least starting health|")
		answers[answer] = true
	}
	if len(answers) != MaxVersions {
		t.Errorf("%d versions have only these answers: %v", MaxVersions, answers)
	}
	spec.Seed = strings.Repeat("Wm", 60)
	pages, _ = Versions(quiz.TableKind(), spec, 1, "")
	checkFit(t, parse(t, pages[0]))
	if _, err := Versions(quiz.TableKind(), spec, MaxVersions+1, ""); err == nil {
		t.Error("there are more versions than letters")
	}
}

func TestAHomeworkOnPaperHasItsAnswersOnlyOnTheKeys(t *testing.T) {
	asked, _ := quiz.ReadAsked("route,room,order,table,code")
	kind, spec := quiz.QuestionsKind(asked), deal.Spec{Rows: 3, Cols: 4, Seed: "w3"}
	pages, err := Versions(kind, spec, 2, "")
	if err != nil || len(pages) != 16 {
		t.Fatalf("%d pages, %v", len(pages), err)
	}
	set, _ := kind.New(trace.New(spec.Dungeon("A", 1)))
	answer := strings.Fields(set.(*quiz.Set).Parts()[0].(*quiz.Short).Question().Explanation.Heading)
	for i, page := range pages {
		text := strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(page), " ")), " ")
		if isKey := i >= 8; !strings.Contains(text, "Seed: w3") || strings.Contains(text, "Key to") != isKey ||
			i%8 == 0 && strings.Contains(text, strings.Join(answer, " ")) != isKey {
			t.Errorf("page %d says %s", i+1, text)
		}
	}
}
