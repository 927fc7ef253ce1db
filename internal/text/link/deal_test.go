package link

import (
	"strings"
	"testing"

	"dungeongame/internal/generate/deal"
	"dungeongame/internal/generate/dungeontest"
)

func TestDealtLinks(t *testing.T) {
	spec := deal.Spec{Rows: 4, Cols: 5, Seed: "week 3"}
	for fragment, want := range map[string]State{
		"deal1=4x5&seed=week%203":                         {View: Practice, Deal: spec},
		"deal1=4%C3%975&seed=week+3).":                    {View: Practice, Deal: spec},
		"view=explore&deal1=4x5&seed=week 3&grid=1":       {View: Practice, Deal: spec},
		"view=why&lesson=1&deal1=4x5&seed=week 3":         {View: Practice, Deal: spec},
		"view=puzzle&deal1=4x5&seed=week 3&tries=2":       {View: Puzzle, Deal: spec, Tries: 2},
		"deal1=4x5&seed=week 3&student=a%2Bb@example.edu": {View: Practice, Deal: spec, Student: "a+b@example.edu"},
		"seed=week 3": {},
		Encode(State{View: Practice, Deal: spec}) + "&student=Ann": {View: Practice, Deal: spec, Student: "Ann"},
	} {
		if got, err := Decode(fragment); err != nil || !same(got, want) {
			t.Errorf("Decode(%q) = %+v, %v", fragment, got, err)
		}
	}
}

func TestDamageIsToldFromALesserProblem(t *testing.T) {
	limited := Encode(State{View: Practice, Deal: deal.Spec{Rows: 4, Cols: 5, Seed: "a"}, Tries: 3})
	for fragment, says := range map[string]string{
		"deal1=4x5":                "seed is missing",
		"deal1=2x2&seed=a":         "too small",
		"deal1=big&seed=a":         "such as 4x5",
		"deal2=4x5&seed=a":         "newer version",
		"deal1=4x5&seed=a&tries=0": "from 1 to 99",
		"theme=red&task=tabel":     "task must be",
		limited + "&tries=9":       "changed",
		Encode(State{View: Puzzle, Dungeon: dungeontest.Classic(), Damaged: true}): "changed",
		Encode(State{View: Puzzle, Damaged: true}):                                 "cut short",
	} {
		if _, err := Decode(fragment); !IsDamage(err) || !strings.Contains(err.Error(), says) {
			t.Errorf("Decode(%q): %v", fragment, err)
		}
	}
	if _, err := Decode("view=puzzle&theme=red"); err == nil || IsDamage(err) {
		t.Errorf("a bad theme: %v", err)
	}
}

func TestTheLinkUnderAnExerciseIsForPractice(t *testing.T) {
	snippet, err := Snippet("https://example.edu/", State{View: Puzzle, Deal: deal.Spec{Rows: 4, Cols: 5, Seed: "a"}, Tries: 3, Student: "ann"})
	frame, under, _ := strings.Cut(snippet, "\n")
	for text, practice := range map[string]bool{frame: false, under: true} {
		fragment, _ := Find(text)
		if s, _ := Decode(fragment); err != nil || !s.Deal.Dealt() || s.NoCredit != practice || (s.Student == "") != practice {
			t.Errorf("%s opens %+v, %v", text, s, err)
		}
	}
}
