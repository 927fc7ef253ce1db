package puzzle

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"dungeongame/internal/generate/puzzles"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/puzzle/game"
	"dungeongame/solver"
)

// A Choice is one puzzle that can be played.
type Choice struct {
	Game         link.Game
	Index        int // in [Play.Own], if Game is zero
	Name, Detail string
	Level        puzzles.Level // zero unless it is one
	rooms        solver.Dungeon
}

// choice works out the puzzle that a link names.
func (p *Play) choice(g link.Game, index int) Choice {
	date, isDaily := puzzles.ReadDate(g.Daily)
	seed, isRandom := puzzles.ReadSeed(g.Random)
	switch {
	case g.Level > 0:
		level := puzzles.Levels[g.Level-1]
		return Choice{Game: link.Game{Level: g.Level}, Name: fmt.Sprint("Level ", g.Level), Detail: level.Title, Level: level, rooms: level.Dungeon()}
	case isDaily:
		return Choice{Game: Daily(date), Name: "Daily puzzle", Detail: date.Format("Mon 2 Jan"), rooms: puzzles.Daily(date)}
	case isRandom:
		return Choice{Game: link.Game{Random: g.Random}, Name: "Random puzzle", Detail: puzzles.Strengths[seed.Strength], rooms: seed.Dungeon()}
	}
	own := p.Own()
	choice := Choice{Index: index, Name: cmp.Or(p.c.Own.Title(), "Puzzle"), rooms: own[index]}
	if len(own) > 1 {
		choice.Detail = fmt.Sprintf("%d of %d", index+1, len(own))
	}
	return choice
}

// Daily names the puzzle of a date.
func Daily(date time.Time) link.Game { return link.Game{Daily: date.Format(time.DateOnly)} }

// Random names a new random puzzle of one of the [puzzles.Strengths].
func Random(strength int) link.Game {
	return link.Game{Random: puzzles.Seed{Strength: strength, Number: rand.Uint32N(1_000_000)}.String()}
}

// Own is the learner's dungeon and the puzzles that came with it in one link. It is empty if they have none.
func (p *Play) Own() []solver.Dungeon {
	if !p.c.HasOwn() {
		return nil
	}
	return append([]solver.Dungeon{p.c.Own.Dungeon()}, p.more...)
}

// progressKey is where the progress of a puzzle is stored. It takes what [View.Choose] does.
func (p *Play) progressKey(g link.Game, index int) string {
	if g == (link.Game{}) {
		return "puzzle1 check=" + link.Check(p.Own()[index])
	}
	return "puzzle1 " + link.Encode(link.State{Game: g})
}

// HasSolved reports whether a puzzle was solved in this browser.
func (p *Play) HasSolved(g link.Game, index int) bool {
	return p.stored(p.progressKey(g, index)).Solved
}

func (p *Play) stored(key string) game.Progress { return game.ReadProgress(p.c.Lasting.Get(key)) }

// nextLevel is the first level that is not solved, or else the last.
func (p *Play) nextLevel() int {
	level := 1
	for level < len(puzzles.Levels) && p.HasSolved(link.Game{Level: level}, 0) {
		level++
	}
	return level
}

// nextOwn is the first of [Play.Own] that is not solved, or else the first.
func (p *Play) nextOwn() int {
	for i := range p.Own() {
		if !p.HasSolved(link.Game{}, i) {
			return i
		}
	}
	return 0
}

// Onward is the button that follows a win. After the last level it has no action, because it leads to Learn.
func (v *View) Onward() (label string, act func()) {
	p := &v.Play
	choose := func(g link.Game) func() { return func() { v.Choose(g, 0) } }
	seed, isRandom := puzzles.ReadSeed(p.Game.Random)
	switch level := p.Game.Level; {
	case level == len(puzzles.Levels):
		return "Learn the method", nil
	case level > 0:
		return "Next level", choose(link.Game{Level: level + 1})
	case isRandom:
		return "Next puzzle", choose(Random(seed.Strength))
	case p.Game.Daily != "" && !p.HasSolved(link.Game{Level: p.nextLevel()}, 0):
		return "Play the levels", choose(link.Game{Level: p.nextLevel()})
	case p.Game.Daily == "" && p.Index < len(p.more):
		return "Next puzzle", func() { v.Choose(link.Game{}, p.Index+1) }
	case p.Game.Daily == "" && p.sent && !v.c.Options.Lock:
		return "Make one back", choose(link.Game{Make: true})
	}
	return "Next puzzle", choose(Random(1))
}

// Result is the text to send after a win, with a link to the puzzle in the app at base.
func (p *Play) Result(base string) (string, error) {
	s := link.State{View: link.Puzzle, Game: p.Game}
	if p.Game == (link.Game{}) {
		s.Dungeon, s.More, s.Title = p.c.Own.Dungeon(), p.more, p.c.Own.Title()
	}
	address, err := link.Address(base, s)
	return p.Progress.Result(strings.TrimSuffix(p.Name+", "+p.Detail, ", "), address), err
}
