package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
)

func TestDealPrintsTheRoomsThatThePageDeals(t *testing.T) {
	got := runLine("", "deal --size 4x5 --try 2 bob ann --seed", "week 3")
	work := coursetest.Fill(coursetest.Dealt(quiz.TableKind(), "ann", 0), 1, coursetest.Right)
	work.Restart()
	var line struct {
		Student, Route string
		Health         int
		Grid, Need     [][]int
	}
	_, second, _ := strings.Cut(got.stdout, "\n")
	run := work.Run()
	if err := json.Unmarshal([]byte(second), &line); err != nil || line.Student != "ann" || line.Health != run.Table.Health() || line.Route != run.Route.String() ||
		!slices.EqualFunc(line.Grid, run.Dungeon().Grid(), slices.Equal) || !slices.EqualFunc(line.Need, run.Table.Grid(), slices.Equal) {
		t.Errorf("%+v, %v", got, err)
	}
	if counted, named := runLine("", "deal --size 2x3 --seed a --count 2"), runLine("", "deal --size 2x3 --seed a 1 2"); counted != named || counted.code != 0 {
		t.Errorf("--count gives %+v, IDs give %+v", counted, named)
	}
}

func TestADealtLinkReadsNoDungeon(t *testing.T) {
	got := runLine("", "link --deal 4x5 --seed a --tries 3 --student ann --task recurrence --base "+hostedAddress)
	fragment, _ := link.Find(got.stdout)
	if s, err := link.Decode(fragment); err != nil || s.Deal.Size() != "4x5" || s.Tries != 3 || s.Student != "ann" || s.Task != link.Recurrence {
		t.Errorf("%+v opens %+v, %v", got, s, err)
	}
}

func TestHomeworkFlagsThatMakeNoSense(t *testing.T) {
	for line, says := range map[string]string{
		"deal --size 4x5 --seed a":                 "either the students' IDs or --count",
		"deal --size 4x5 --seed a --count 2 ann":   "either the students' IDs or --count",
		"deal --size 4x5 --seed a --count 0":       "from 1 to",
		"deal --size 2x2 --seed a ann":             "too small",
		"deal --size 4x5 --seed= ann":              "from 1 to 120 characters",
		"deal --size 4x5 ann":                      `"seed" not set`,
		"link --deal 4x5":                          "needs --seed",
		"link --tries 2":                           "need --deal",
		"link --deal 4x5 --seed a week3.csv":       "takes no FILE",
		"link --deal 4x5 --seed a --view explore":  "a view with a score",
		"link --task table --ask room --deal 4x5":  "no other --view or --task",
		"link --ask room --view puzzle --deal 4x5": "no other --view or --task",
		"export scorm --deal 4x5 --tries 0 -o a.z": "from 1 to 99",
	} {
		if got := runLine("", line); !got.matches(transcript{2, "", says}) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestReport(t *testing.T) {
	code := coursetest.Fill(coursetest.Dealt(quiz.TableKind(), "ann", 0), 20, coursetest.NoClamp).Record().Code()
	for line, want := range map[string]string{"report": "1 of 1 left out the max(1, …)", "report --csv -": "\r\nann,80,"} {
		if got := runLine(code, line); got.code != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
	if got := runLine("name,score\nann,100\n", "report"); !got.matches(transcript{1, "", "no hand-in code"}) {
		t.Errorf("%+v", got)
	}
}

func TestALinkWithStarterCode(t *testing.T) {
	const starter = "class Solution {\n}\n"
	inFolder(t, map[string]string{"Start.java": "\ufeff" + starter, "start.rs": starter, "long.py": strings.Repeat("#", link.MaxSource+1), "a.zip": "PK\x03\x04\x00"})
	for name, refusal := range map[string]string{"Start.java": "", "start.rs": "that is Rust", "long.py": "at most 64 KiB", "a.zip": "no code"} {
		got := runLine("", "link --base https://example.edu/ --starter", name)
		_, fragment, _ := strings.Cut(got.stdout, "#")
		s, err := link.Decode(fragment)
		if refusal == "" && (err != nil || !s.Equal(link.State{View: link.Code, Language: "java", Starter: starter})) || !strings.Contains(got.stderr, refusal) {
			t.Errorf("%s: %+v opens %+v", name, got, s)
		}
	}
}
