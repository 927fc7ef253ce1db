package grid

import (
	"slices"

	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// A rank is how sure a reader is that what it found is meant as a dungeon.
type rank uint8

const (
	nothing rank = iota
	stray        // it may be anything: one number, or the round brackets of prose
	likely       // rows, even faulty ones
	certain      // a link, a list of rows, or a table of several rows and columns
)

// A finding is what a reader made of a text: its readings, or what is wrong.
type finding struct {
	rank     rank
	numbers  int // how many it found, which decides between two of one rank below certain
	readings []Reading
	err      error
}

func (f finding) beats(other finding) bool {
	return f.rank > other.rank || f.rank == other.rank && f.rank != nothing && f.rank != certain && f.numbers > other.numbers
}

// best asks the readers in turn, each about the text that those before it have not
// read. Certain findings are all kept. Otherwise the highest rank wins, then the most
// numbers, and then the first.
func best(text string, readers ...func(text string) finding) finding {
	found := finding{err: errNoRooms}
	for i, read := range readers {
		next := read(text)
		if next.rank == certain && found.rank == certain && next.err == nil && found.err == nil {
			found.readings = joined(found.readings, next.readings)
		} else if next.beats(found) {
			found = next
		}
		if i == len(readers)-1 || found.rank == certain && found.err != nil {
			break
		}
		if next.rank >= likely && next.err == nil {
			rest := []byte(text)
			for _, e := range next.readings[0].used {
				overwrite(rest[e.start:e.end], "")
			}
			text = string(rest)
		}
		if found.rank == certain && countAny(text, digits) == 0 {
			break
		}
	}
	return found
}

// joined adds the dungeons of one finding to each reading of a later one, in the order of the text.
func joined(earlier, later []Reading) []Reading {
	known := map[string]bool{}
	for _, d := range earlier[0].Dungeons {
		known[link.Pack(d)] = true
	}
	for i, r := range later {
		// A page often shows one dungeon in two ways.
		r.Dungeons = slices.DeleteFunc(slices.Clone(r.Dungeons), func(d solver.Dungeon) bool { return known[link.Pack(d)] })
		if len(r.Dungeons) == 0 {
			earlier[0].used = append(earlier[0].used, r.used...)
			return earlier[:1]
		}
		first, second := earlier[0], r
		if second.used[0].start < first.used[0].start {
			first, second = second, first
		}
		later[i] = reading(r.Name, r.Says)
		later[i].add(first)
		later[i].add(second)
	}
	return later
}
