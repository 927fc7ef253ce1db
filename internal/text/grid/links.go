package grid

import (
	"errors"
	"slices"
	"strings"

	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

var errNoLinkedRooms = errors.New("the link holds no dungeon: copy it again from Share")

// readLinks gives the dungeons of our links in a text, and then those of the lists
// beside them, each once. It returns nothing if there is no link, and errNoLinkedRooms
// if the links have only settings.
func readLinks(text string) (_ []Reading, err error) {
	all := reading(asRooms, everyNumber)
	seen := map[string][]solver.Dungeon{}
	add := func(d solver.Dungeon) {
		if check := link.Check(d); !slices.ContainsFunc(seen[check], d.Equal) {
			seen[check], all.Dungeons = append(seen[check], d), append(all.Dungeons, d)
		}
	}
	for start, end, rooms := 0, 0, 0; start < len(text) && len(all.Dungeons) <= maxDungeons; start = end {
		end = nextAddress(text, start)
		fragment, linked := link.Find(text[start:end])
		if !linked {
			continue
		}
		state, broken := link.Decode(fragment)
		// A short packed link can hold a million rooms.
		rooms += state.Dungeon.Rows() * state.Dungeon.Cols()
		switch {
		case broken != nil:
			return nil, broken
		case rooms > maxLinkedRooms:
			return nil, tooMany("4,000,000 rooms in links")
		case state.Dungeon.Rows() == 0:
			err = errNoLinkedRooms
		default:
			add(state.Dungeon)
			all.used = append(all.used, linkExtent(text[:end], start, fragment))
		}
	}
	if all.Dungeons == nil {
		return nil, err
	}
	beside := []byte(text)
	for _, e := range all.used {
		blank(beside[e.start:e.end])
	}
	// Text around a link may be anything, so its errors are ignored.
	_, listed, _ := readLists(withoutComments(string(beside), false))
	for _, d := range listed.Dungeons {
		add(d)
	}
	all.used, all.Doubts = append(all.used, listed.used...), listed.Doubts
	return []Reading{all}, nil
}

// linkExtent finds the link with this fragment, from an offset on.
func linkExtent(text string, from int, fragment string) extent {
	const bounds = spaces + `"<>`
	first, _, _ := strings.Cut(fragment, "&") // the text may spell it "&amp;"
	at := from + max(0, strings.Index(text[from:], first))
	return wholeExtent(int32(at-len(afterLast(text[from:at], bounds))), int32(nextAny(text, min(at+len(fragment), len(text)), bounds)))
}

// nextAddress is the start of the first word after an offset that holds an address, or the end of the text.
func nextAddress(text string, at int) int {
	at = nextAny(text, at, spaces)
	before, _, found := strings.Cut(text[at:], "://")
	if !found {
		return len(text)
	}
	return at + len(before) - len(afterLast(before, spaces))
}
