// Package claims_test checks what each step says against a separate, plain run of its method.
//
// A claim is a pattern and what must hold where it occurs. In a pattern # is a number, @ a room and
// % a direction. A note may hold no number or direction outside a claim, and every claim must occur.
package claims_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

const down, right = int(solver.Down), int(solver.Right)

// A claim is given the numbers found: two for a room, and a move for a direction.
type claim[R any] struct {
	pattern string
	holds   func(run R, found []int) bool
}

type checker[R any] struct {
	t        *testing.T
	claims   []claim[R]
	patterns []*regexp.Regexp
	seen     []bool
}

func newChecker[R any](t *testing.T, claims []claim[R]) *checker[R] {
	c := &checker[R]{t: t, claims: claims, seen: make([]bool, len(claims))}
	wildcards := strings.NewReplacer("#", `\(?([−+]?[\d,]*\d|∞)\)?`, "@", `\((\d+), (\d+)\)`, "%", `(?:from )?(?:the )?(above|left|[dD]own|[rR]ight)`, "~", `\w*`)
	for _, claim := range claims {
		c.patterns = append(c.patterns, regexp.MustCompile(wildcards.Replace(regexp.QuoteMeta(claim.pattern))))
	}
	t.Cleanup(func() {
		if i := slices.Index(c.seen, false); i >= 0 && !t.Failed() {
			t.Errorf("no note says %q", claims[i].pattern)
		}
	})
	return c
}

var unchecked = regexp.MustCompile(`\d|∞|\b(above|left|down|tie|equal|other way|wall|dashed|solid)\b`)

func (c *checker[R]) check(d solver.Dungeon, run R, note prose.Note) {
	rest := note.String()
	for i, claim := range c.claims {
		if literal := longestLiteral(claim.pattern); !strings.Contains(rest, literal) {
			continue
		}
		for _, match := range c.patterns[i].FindAllStringSubmatch(rest, -1) {
			if !claim.holds(run, values(match[1:])) {
				c.t.Fatalf("on %v, %q is false in\n%s", d.Grid(), match[0], note)
			}
			c.seen[i], rest = true, strings.Replace(rest, match[0], " ", 1)
		}
	}
	if unchecked.MatchString(rest) {
		c.t.Fatalf("no claim covers %q in\n%s", rest, note)
	}
}

func longestLiteral(pattern string) string {
	parts := strings.FieldsFunc(pattern, func(r rune) bool { return strings.ContainsRune("#@%~", r) })
	return slices.MaxFunc(parts, func(a, b string) int { return len(a) - len(b) })
}

func values(words []string) (numbers []int) {
	for _, word := range words {
		n, known := map[string]int{"∞": solver.Inf, "above": down, "down": down, "left": right, "right": right}[strings.ToLower(word)]
		if !known {
			n, _ = strconv.Atoi(strings.NewReplacer("−", "-", ",", "").Replace(word))
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func are(found []int, want ...int) bool { return slices.Equal(found, want) }

func general[R any](R, []int) bool { return true }

func pos(found []int) solver.Pos { return solver.Pos{Row: found[0], Col: found[1]} }

func next(p solver.Pos, move int) solver.Pos { return p.Next(solver.Move(move)) }

func other(move int) int { return down + right - move }

func before(p solver.Pos, move int) solver.Pos {
	if move == down {
		return solver.Pos{Row: p.Row - 1, Col: p.Col}
	}
	return solver.Pos{Row: p.Row, Col: p.Col - 1}
}

// samples is so many dungeons of each small size, with few values so that ties are common.
func samples(count int) (all []solver.Dungeon) {
	for _, size := range [][2]int{{1, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 4}, {3, 3}, {3, 4}, {4, 4}} {
		for grid := range slices.Chunk(dungeontest.Random(count*size[0], size[1], 2+size[1]).Grid(), size[0]) {
			all = append(all, dungeontest.Of(grid...))
		}
	}
	return all
}

// routes is every route from the first room to end.
func routes(end solver.Pos) (all []board.Path) {
	if end == (solver.Pos{}) {
		return []board.Path{{end}}
	} else if end.Row < 0 || end.Col < 0 {
		return nil
	}
	for _, path := range append(routes(before(end, down)), routes(before(end, right))...) {
		all = append(all, append(slices.Clip(path), end))
	}
	return all
}

// A score is a route's sum and its dip.
type score struct{ sum, dip int }

func (s score) enter(room int) score { return score{s.sum + room, max(s.dip, -s.sum-room)} }

func scoreOf(d solver.Dungeon, path board.Path) (s score) {
	for _, p := range path {
		s = s.enter(d.Room(p))
	}
	return s
}

// needOf is the need of a place, by plain recursion.
func needOf(d solver.Dungeon, p solver.Pos) int {
	if p == next(d.Princess(), down) || p == next(d.Princess(), right) {
		return 1
	} else if !d.Contains(p) {
		return solver.Inf
	}
	return max(1, min(needOf(d, next(p, down)), needOf(d, next(p, right)))-d.Room(p))
}
