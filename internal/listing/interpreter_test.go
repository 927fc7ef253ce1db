package listing_test

import (
	"testing"

	"dungeongame/internal/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/listing"
	"dungeongame/solver"
)

// A learner can open a listing in My code, which runs it with our own interpreter.
func TestListingsRunInOurInterpreter(t *testing.T) {
	forEachListing(t, func(t *testing.T, language listing.Language, s solution) {
		if language.Key == "go" {
			return
		}
		code := judge.NewCode(lang.Language(language.Key), listing.Code{Name: s.name}.Source(language), "")
		for _, d := range []solver.Dungeon{dungeontest.Classic(), dungeontest.Uniform(1, 1, 5), dungeontest.Random(4, 6, 1000)} {
			if report := code.Run(d).Finish(); report.Verdict != judge.Right {
				t.Errorf("%v: %s", d.Grid(), report.Message)
			}
		}
	})
}
