package lesson

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/listing/listingtest"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

// survives tries every route from p, for a knight who enters p with this health.
func survives(d solver.Dungeon, p solver.Pos, health, limit int) bool {
	if !d.Contains(p) {
		return false
	}
	health = min(limit, health+d.Room(p))
	return health >= 1 && (p == d.Princess() || survives(d, p.Next(solver.Down), health, limit) || survives(d, p.Next(solver.Right), health, limit))
}

func bruteForceNeed(d solver.Dungeon, p solver.Pos, limit int) int {
	for health := 1; health <= limit; health++ {
		if survives(d, p, health, limit) {
			return health
		}
	}
	return solver.Inf
}

func smallDungeons() []solver.Dungeon {
	all := []solver.Dungeon{dungeontest.Classic(), dungeontest.Of(pageRooms(CapPage)...)}
	for size := range 25 {
		for most := 3; most < 12; most++ {
			all = append(all, dungeontest.Random(1+size/5, 1+size%5, most))
		}
	}
	return slices.AppendSeq(all, dungeontest.Every(2, 2, 2))
}

func TestTheCapAgreesWithBruteForce(t *testing.T) {
	for _, d := range smallDungeons() {
		run := trace.New(d)
		for limit := 1; limit <= run.LargestNeed+1; limit++ {
			c, impossible := newCapped(run, limit), 0
			for i := range run.Fills() {
				p := solver.Pos{Row: i / d.Cols(), Col: i % d.Cols()}
				want := bruteForceNeed(d, p, limit)
				if c.need(p) != want {
					t.Fatalf("%v with cap %d: room %v needs %d, want %d", d.Grid(), limit, p, c.need(p), want)
				}
				if want == solver.Inf {
					impossible++
				}
			}
			if c.impossible != impossible || (impossible == 0) != (limit >= c.Enough) {
				t.Fatalf("%v with cap %d: %d impossible rooms, want %d", d.Grid(), limit, c.impossible, impossible)
			}
			health := c.need(solver.Pos{})
			if (health == solver.Inf) == c.route.Has(d.Princess()) {
				t.Fatalf("%v with cap %d: the route is %v", d.Grid(), limit, c.route)
			}
			for _, p := range c.route {
				health = min(limit, health+d.Room(p))
				if health < 1 {
					t.Fatalf("%v with cap %d: he dies in room %v of the route", d.Grid(), limit, p)
				}
			}
		}
	}
}

func TestTheCapPageDoesWhatItPromises(t *testing.T) {
	run := trace.New(dungeontest.Of(pageRooms(CapPage)...))
	for limit, want := range map[int]string{0: "No room is impossible. The answer is 2", 10: "rises from 2 to 8", 7: "cannot rescue"} {
		c := newCapped(run, limit)
		if note := c.Note(0).String(); !strings.Contains(note, want) {
			t.Errorf("cap %d: %q lacks %q", limit, note, want)
		}
		for i := range run.Fills() {
			checkCues(t, c.Code(0, &solver.Pos{Row: i / 4, Col: i % 4}))
		}
	}
}

func TestTheRouteIsSpelledAsItGrows(t *testing.T) {
	show := printedRoute{trace.New(dungeontest.Classic())}
	for step, want := range []string{"", "R", "RR", "RRD", "RRDD", "RRDD"} {
		if got := show.Note(step).Formula.String(); got != `route = "`+want+`"` {
			t.Errorf("step %d: %s", step, got)
		}
	}
	long := printedRoute{trace.New(dungeontest.Uniform(1, 1000, 0))}
	if got := long.Note(900).Formula.String(); got != `route = "…`+strings.Repeat("R", 20)+`"` {
		t.Errorf("a long route is %s", got)
	}
}

// withCap turns the cap's listing into one that the judge can call: the cap is 6 + the number of rows.
var withCap = strings.NewReplacer(
	"room, cap):\n", "room):\n    cap = 6 + len(room)\n",
	"[] room, int cap) {", "[] room) { int cap = 6 + room.length;",
	"& room, int cap) {", "& room) { int cap = 6 + room.size();",
	"(room, cap) {", "(room) { const cap = 6 + room.length;",
	", cap int) int {", ") int { cap := 6 + len(room)",
)

func TestTheListingsOfTheFollowUpsRun(t *testing.T) {
	dungeons := append(smallDungeons(), dungeontest.Uniform(2, solver.MaxSide, -solver.MaxRoom), dungeontest.Random(40, 30, solver.MaxRoom))
	prints := map[string]func(trace.Run) []string{
		"route": func(r trace.Run) []string {
			return strings.Fields(r.Route.String() + " " + strconv.Itoa(r.Table.Health()))
		},
		"inplace": func(r trace.Run) []string { return []string{strconv.Itoa(r.Table.Health())} },
		"capped": func(r trace.Run) []string {
			if need := newCapped(r, 6+r.Dungeon().Rows()).need(solver.Pos{}); need != solver.Inf {
				return []string{strconv.Itoa(need)}
			}
			return []string{"-1"}
		},
	}
	for name, printed := range prints {
		var want []string
		for _, d := range dungeons {
			want = append(want, printed(trace.New(d))...)
		}
		for _, lang := range listing.Languages() {
			t.Run(name+"/"+lang.Key, func(t *testing.T) {
				t.Parallel()
				if got := listingtest.Run(t, lang, withCap.Replace(listing.Code{Name: name}.Source(lang)), dungeons); !slices.Equal(got, want) {
					t.Errorf("printed %v, want %v", got, want)
				}
			})
		}
	}
}
