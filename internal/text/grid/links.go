package grid

import (
	"errors"
	"strings"

	"dungeongame/internal/text/link"
)

// readLinks finds the dungeons of our links, each once.
func readLinks(text string) (found finding) {
	all, seen := reading(asRooms, everyNumber), map[string]bool{}
	for start, end, rooms := 0, 0, 0; start < len(text) && len(all.Dungeons) <= maxDungeons; start = end {
		end = nextAddress(text, start)
		fragment, linked := link.Find(text[start:end])
		if !linked {
			continue
		}
		state, err := link.Decode(fragment)
		// A short packed link can hold a million rooms.
		rooms += state.Dungeon.Rows() * state.Dungeon.Cols()
		switch {
		case err != nil:
			return finding{rank: certain, err: err}
		case rooms > maxLinkedRooms:
			return finding{rank: certain, err: tooMany("4,000,000 rooms in links")}
		case state.Dungeon.Rows() == 0:
			found = finding{rank: stray, err: errors.New("the link holds no dungeon: copy it again from Share")}
			continue
		}
		if packed := link.Pack(state.Dungeon); !seen[packed] {
			seen[packed], all.Dungeons = true, append(all.Dungeons, state.Dungeon)
		}
		all.used = append(all.used, linkExtent(text[:end], start, fragment))
	}
	if all.Dungeons == nil {
		return found
	}
	return finding{rank: certain, readings: []Reading{all}}
}

// linkExtent finds the link with this fragment, from an offset on.
func linkExtent(text string, from int, fragment string) extent {
	const bounds = spaces + `"<>`
	first, _, _ := strings.Cut(fragment, "&") // the text may spell it "&amp;"
	at := from + max(0, strings.Index(text[from:], first))
	return wholeExtent(at-len(afterLast(text[from:at], bounds)), nextAny(text, min(at+len(fragment), len(text)), bounds))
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
