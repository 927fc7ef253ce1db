package wrong

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/listing/listingtest"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func method(key string) Method {
	m, _ := Find(key)
	return m
}

func TestEachListingGivesItsMethodsAnswers(t *testing.T) {
	var dungeons []solver.Dungeon
	eachDungeon(t, func(d solver.Dungeon) { dungeons = append(dungeons, d) })
	for _, m := range Methods() {
		var want []string
		for _, d := range dungeons {
			want = append(want, strconv.Itoa(m.Try(trace.New(d)).Answer()))
		}
		trial := m.Try(trace.New(Example()))
		codes := map[string]listing.Code{}
		for step := 1; step <= trial.Steps(); step++ {
			codes[trial.Code(step).Name] = trial.Code(step)
			if backward := strings.Contains(trial.Code(step).Source(listing.Languages()[0]), "reversed"); backward != strings.HasPrefix(trial.Scene(step).Legend, "Backward") {
				t.Errorf("%s: step %d shows the code of the other pass", m.Key, step)
			}
		}
		for name, code := range codes {
			for _, lang := range listing.Languages() {
				t.Run(name+"/"+lang.Key, func(t *testing.T) {
					t.Parallel()
					source := strings.ReplaceAll(code.Source(lang), "minPathSum", "calculateMinimumHP")
					if got := listingtest.Run(t, lang, source, dungeons); !slices.Equal(got, want) {
						t.Error("the listing and the board give different answers")
					}
					if !slices.ContainsFunc(code.Lines(lang), func(l listing.Line) bool { return l.Active }) {
						t.Error("no line is marked")
					}
				})
			}
		}
	}
}

func TestEveryTrialShowsEveryStepAndCanConcealItsVerdict(t *testing.T) {
	for _, d := range several(40, 3, 4, 12) {
		for _, m := range Methods() {
			trial := m.Try(trace.New(d))
			if wrong := m.CanBeWrong() && trial.Answer() != solver.Rolling(d); wrong != (trial.FaultStep() > 0) {
				t.Fatalf("%s on %v says %d, with a fault at step %d", m.Key, d.Grid(), trial.Answer(), trial.FaultStep())
			}
			for step := range trial.Steps() + 1 {
				scene := trial.Scene(step)
				for n := range 12 {
					trial.Point(step, board.RoomAt(d, n))
					if mark := scene.Mark(board.RoomAt(d, n)); utf8.RuneCountInString(mark.Badge) > scene.Digits {
						t.Fatalf("%s on %v: step %d has the badge %q", m.Key, d.Grid(), step, mark.Badge)
					}
				}
				if note := trial.Note(step).String(); strings.Contains(note, "{}") || scene.Unit == board.Need {
					t.Fatalf("%s on %v: step %d has the need's mark, or says %q", m.Key, d.Grid(), step, note)
				}
			}
			concealed := trial.Concealed()
			for step := range concealed.Steps() + 1 {
				if note := concealed.Note(step); step >= trial.VerdictStep() || note.Tone != prose.Plain || strings.Contains(note.Heading, "mistake") || concealed.Scene(step).Route != nil && m.rule != tables {
					t.Fatalf("%s on %v: concealed step %d says %q", m.Key, d.Grid(), step, note)
				}
			}
		}
	}
}

func TestOfTheTwoKnightsOnlyTheDroppedOneArrives(t *testing.T) {
	compared := 0
	eachDungeon(t, func(d solver.Dungeon) {
		for _, m := range []Method{Greedy(), Richest(), Lowest()} {
			trial, health := try(m, d), solver.Rolling(d)
			if trial.right() {
				continue
			}
			compared++
			first, last := trial.Scene(trial.VerdictStep()), trial.Scene(trial.Steps())
			a := last.Rival
			if !last.Second.Dead || need(d, a) <= health || need(d, a[:len(a)-1]) > health || last.Knight != d.Princess() || need(d, last.Route) != health {
				t.Fatalf("%s on %v: A walks %v and B %v", m.Key, d.Grid(), a, last.Route)
			}
			if m.rule != greedy && (first.Knight != trial.fault || !first.Second.Dead && first.Second.At != trial.fault) {
				t.Fatalf("%s on %v: the knights do not meet at %v", m.Key, d.Grid(), trial.fault)
			}
			if m.rule != greedy {
				kept, dropped := trial.at(trial.fault), trial.offered(trial.fault, other(trial.enters(trial.fault)))
				if m.rule == lowest && kept.Dip() >= dropped.Dip() || m.rule == richest && kept.Sum <= dropped.Sum {
					t.Fatalf("%s on %v: %q is false", m.Key, d.Grid(), trial.decision())
				}
			}
		}
	})
	if compared < 50 {
		t.Errorf("only %d comparisons", compared)
	}
}

func TestTheFaultOfTwoTablesIsReal(t *testing.T) {
	mixed := 0
	check := func(d solver.Dungeon) {
		if trial := try(method("tables"), d); !trial.right() {
			mixed++
			if !trial.mixed(trial.fault) || trial.Answer() >= solver.Rolling(d) || !trial.method.Fails(d) {
				t.Fatalf("two tables on %v: %q", d.Grid(), trial.Note(trial.Steps()))
			}
		}
	}
	for grid := range slices.Chunk(dungeontest.Random(1000, 16, 9).Grid(), 4) {
		for col := 0; col < 16; col += 4 {
			check(dungeontest.Of(grid[0][col:], grid[1][col:], grid[2][col:], grid[3][col:]))
		}
	}
	if mixed < 20 {
		t.Errorf("only %d faults", mixed)
	}
}

func TestStatesAndPathSumsAgreeWithAllRoutes(t *testing.T) {
	eachDungeon(t, func(d solver.Dungeon) {
		states, least := map[[3]int]bool{}, solver.Inf
		for _, path := range routes(d) {
			sums := path.Sums(d)
			for i, p := range path {
				states[[3]int{p.Row, p.Col, sums[i]}] = true
			}
			least = min(least, sums[len(sums)-1])
		}
		totals := method("states").Try(trace.New(d)).work.(*stateCount).totals
		sums := method("pathsum").Try(trace.New(d))
		if backward, _ := sums.Backward(); totals[len(totals)-1] != len(states) || sums.Answer() != least || backward != least {
			t.Fatalf("%v: %d states, want %d; sums %d and %d, want %d", d.Grid(), totals[len(totals)-1], len(states), sums.Answer(), backward, least)
		}
	})
	large := method("states").Try(trace.New(dungeontest.Random(200, 200, 1000)))
	sums := method("pathsum").Try(trace.New(Example()))
	if a, b := large.Note(large.Steps()).Heading, sums.Note(sums.Steps()).String(); !strings.Contains(a, "more than") || !strings.Contains(b, "2 backward but 3 forward") {
		t.Errorf("%q; %q", a, b)
	}
}
