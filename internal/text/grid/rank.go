package grid

import (
	"slices"
	"sync"

	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// A source is a text, with what several readers need to know of it.
type source struct {
	text    string
	program bool // it is source code, so some lists and lines are not dungeons
	rows    func() ([]*row, error)
}

func newSource(text string) source {
	return source{text, isProgram(text), sync.OnceValues(func() ([]*row, error) { return findRows(text) })}
}

// A rank is how sure a reader is that what it found is meant as a dungeon.
type rank uint8

const (
	nothing rank = iota
	stray        // it may be anything: one number, or the round brackets of prose
	likely       // rows, even faulty ones
	unused       // a list that its program passes to no call, which is certain if there is no better list
	certain      // a link, a list of rows, or a table of several rows and columns
)

// A finding is what a reader made of a text: its readings, or one that has failed.
type finding struct {
	rank     rank
	numbers  int // how many it found, which decides between two of one rank below certain
	readings []Reading
}

func sole(sure rank, r Reading) finding { return finding{sure, 0, []Reading{r}} }

func (f finding) failed() bool { return f.readings[0].err != nil }

func (f finding) beats(other finding) bool {
	return f.rank > other.rank || f.rank == other.rank && f.rank != nothing && f.rank != certain && f.numbers > other.numbers
}

// best asks the readers in turn, each about the text that those before it have not
// read. Certain findings are all kept. Otherwise the highest rank wins, then the most
// numbers, and then the first.
func best(text string, readers ...func(source) finding) finding {
	found, s := sole(nothing, refused(errNoRooms)), newSource(text)
	for i, read := range readers {
		if found.rank != nothing && countAny(s.text, digits) == 0 {
			break
		}
		next := read(s)
		if next.rank == certain && found.rank == certain && !next.failed() {
			found.readings = joined(found.readings[0], next.readings)
		} else if next.beats(found) {
			found = next
		}
		if i == len(readers)-1 || found.rank == certain && found.failed() {
			break
		}
		if next.rank >= likely && !next.failed() {
			rest := []byte(s.text)
			for _, e := range next.readings[0].used {
				overwrite(rest[e.start:e.end], "")
			}
			s = newSource(string(rest))
		}
	}
	return found
}

// joined adds the dungeons of one reading to each of some others, in the order of the text.
func joined(earlier Reading, later []Reading) (all []Reading) {
	known := map[string]bool{}
	for _, d := range earlier.Dungeons {
		known[link.Pack(d)] = true
	}
	for _, r := range later {
		// A page often shows one dungeon in two ways.
		r.Dungeons = slices.DeleteFunc(slices.Clone(r.Dungeons), func(d solver.Dungeon) bool { return known[link.Pack(d)] })
		if len(r.Dungeons) == 0 {
			return []Reading{together(earlier.Name, earlier.Says, earlier, Reading{used: r.used})}
		} else if r.used[0].start < earlier.used[0].start {
			all = append(all, together(r.Name, r.Says, r, earlier))
		} else {
			all = append(all, together(r.Name, r.Says, earlier, r))
		}
	}
	return all
}
