package listing_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/listing/listingtest"
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/solver"
)

func testDungeons() []solver.Dungeon {
	all := []solver.Dungeon{
		dungeontest.Classic(),
		dungeontest.Random(200, 200, 1000),
		dungeontest.Uniform(solver.MaxSide, solver.MaxSide, -solver.MaxRoom), // the largest need there is
	}
	for _, shape := range [][2]int{{1, 1}, {1, solver.MaxSide}, {solver.MaxSide, 1}, {30, 40}} {
		for _, room := range []int{-solver.MaxRoom, 0, solver.MaxRoom} {
			all = append(all, dungeontest.Uniform(shape[0], shape[1], room))
		}
	}
	for rows := 1; rows <= 12; rows++ {
		for cols := 1; cols <= 12; cols++ {
			all = append(all, dungeontest.Random(rows, cols, 9), dungeontest.Random(rows, cols, solver.MaxRoom))
		}
	}
	all = slices.AppendSeq(all, dungeontest.Every(2, 3, 1))
	return slices.AppendSeq(all, dungeontest.Every(2, 2, 2))
}

// Each listing is compiled with one line added, which prints its variables on
// dungeons with 7 rows and columns together. Its answers must be the solver's,
// and what it prints must be the values that are shown beside the code.
func TestListingsRunAsShown(t *testing.T) {
	all := testDungeons()
	asShown := strings.NewReplacer("Infinity", "∞", "inf", "∞", "2147483647", "∞", "-", "−")
	forEachListing(t, func(t *testing.T, lang listing.Language, kind algorithm.Kind, steps []listing.Code) {
		t.Parallel()
		dungeons := slices.DeleteFunc(slices.Clone(all), func(d solver.Dungeon) bool {
			return kind == algorithm.Recursion && recursion.PlainCalls(d.Rows(), d.Cols()).Log10 > 4 ||
				kind == algorithm.Search && lang.Key == "python" && d.Rows()*d.Cols() > 10_000 // its passes take Python too long
		})
		probed, names := "hp", []string{"i", "j", "down", "right", "best", "hp"}
		switch kind {
		case algorithm.OneColumn:
			names[0], names[1] = "j", "i"
		case algorithm.Search:
			probed, names = "mid", []string{"low", "high", "mid"}
		}
		probedLine := regexp.MustCompile(`(?m)^([ \t]+)(int |const )?` + probed + ` :?= .*$`)
		source := probedLine.ReplaceAllString(steps[0].Source(lang), "${0}\n${1}"+listingtest.PrintIf(lang, "m+n == 7", names...))

		var want []string
		for _, d := range dungeons {
			if d.Rows()+d.Cols() == 7 {
				want = append(want, shownValues(d, lang, kind, probedLine)...)
			} else {
				want = append(want, strconv.Itoa(solver.Solve(d).Health()))
			}
		}
		printed := listingtest.Run(t, lang, source, dungeons)
		if len(printed) != len(want) {
			t.Fatalf("the program printed %d lines, want %d", len(printed), len(want))
		}
		for i, line := range printed {
			line = asShown.Replace(line)
			if line != want[i] {
				t.Fatalf("line %d: the program printed %q, want %q", i, line, want[i])
			}
		}
	})
}

var numbers = regexp.MustCompile(`−?\d+|∞`)

// shownValues has a line for each step that marks the probed line: the numbers
// beside the code down to there. Its last line is the answer beside the return.
func shownValues(d solver.Dungeon, lang listing.Language, kind algorithm.Kind, probedLine *regexp.Regexp) []string {
	var lines []string
	answer := ""
	for _, code := range codes(kind, d)[1:] {
		var values []string
		for _, line := range code.Lines(lang) {
			text, shown := line.Text.String(), numbers.FindAllString(line.Value.String(), -1)
			switch {
			case strings.Contains(text, "return need"), strings.Contains(text, "return low"):
				answer, shown = line.Value.String(), nil
			case line.Active && strings.Contains(text, "right = 1"):
				values = append(values, "1", "1") // the base case sets both
			case strings.Contains(text, "= need(") && shown == nil && !slices.Equal(values[:min(2, len(values))], princess(d)):
				shown = []string{"∞"} // a wall is not called
			}
			values = append(values, shown...)
			if line.Active && probedLine.MatchString(text) {
				lines = append(lines, strings.Join(values, " "))
			}
		}
	}
	return append(lines, answer)
}

func princess(d solver.Dungeon) []string {
	return []string{strconv.Itoa(d.Rows() - 1), strconv.Itoa(d.Cols() - 1)}
}

// A learner can open a listing in My code, which runs it with our own interpreter.
func TestListingsRunInOurInterpreter(t *testing.T) {
	forEachListing(t, func(t *testing.T, language listing.Language, _ algorithm.Kind, steps []listing.Code) {
		if language.Key == "go" {
			return
		}
		code := judge.NewCode(lang.Language(language.Key), steps[0].Source(language), "")
		for _, d := range []solver.Dungeon{dungeontest.Classic(), dungeontest.Uniform(1, 1, 5), dungeontest.Random(4, 6, 1000)} {
			if report := code.Run(d).Finish(); report.Verdict != judge.Right {
				t.Errorf("%v: %s", d.Grid(), report.Message)
			}
		}
	})
}
