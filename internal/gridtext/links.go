package gridtext

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"dungeongame/internal/link"
	"dungeongame/solver"
)

var errNoLinkedRooms = errors.New("the link holds no dungeon: copy it again from Share")

// readLinks gives the dungeons of our links in a text, and then those of the lists
// beside them, each once. It returns nothing if there is no link, and errNoLinkedRooms
// if the links have only settings.
func readLinks(text string) (_ []Reading, err error) {
	all := onlyReading()[0]
	seen := map[string][]solver.Dungeon{}
	add := func(d solver.Dungeon) {
		if check := link.Check(d); !slices.ContainsFunc(seen[check], d.Equal) {
			seen[check], all.Dungeons = append(seen[check], d), append(all.Dungeons, d)
		}
	}
	rooms, end := 0, 0
	for piece := range cutAtAddresses(text) {
		start := end
		end += len(piece)
		fragment, linked := link.Find(piece)
		if !linked {
			continue
		}
		state, broken := link.Decode(fragment)
		if broken != nil {
			return nil, broken
		}
		d := state.Dungeon
		// A short packed link can hold a million rooms.
		if rooms += d.Rows() * d.Cols(); rooms > maxLinkedRooms {
			return nil, tooMany("4,000,000 rooms in links")
		}
		if d.Rows() == 0 {
			err = errNoLinkedRooms
			continue
		}
		if add(d); len(all.Dungeons) > maxDungeons {
			return nil, tooManyDungeons()
		}
		all.used = append(all.used, linkExtent(piece, start, fragment))
	}
	if all.Dungeons == nil {
		return nil, err
	}
	beside := []byte(text)
	for _, e := range all.used {
		copy(beside[e.start:], strings.Repeat(" ", int(e.end-e.start)))
	}
	// Text around a link may be anything, so its errors are ignored.
	if found, err := findBrackets(withoutComments(string(beside), false)); err == nil {
		listed, _ := found.readLists(found.chosen())
		for _, d := range listed.Dungeons {
			add(d)
		}
		all.used, all.Doubts = append(all.used, listed.used...), listed.Doubts
	}
	return []Reading{all}, nil
}

// linkExtent finds a link in the piece of text that starts at an offset.
func linkExtent(piece string, offset int, fragment string) extent {
	first, _, _ := strings.Cut(fragment, "&") // the text may spell it "&amp;"
	at := max(0, strings.Index(piece, first))
	start, end := 1+strings.LastIndexAny(piece[:at], spaces+`"<>`), min(at+len(fragment), len(piece))
	for end < len(piece) && !isOneOf(piece[end], spaces+`"<>`) {
		end++
	}
	return wholeExtent(int32(offset+start), int32(offset+end))
}

// cutAtAddresses cuts a text before each word that holds an address.
func cutAtAddresses(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		from := 0
		for at := 0; ; {
			n := strings.Index(text[at:], "://")
			if n < 0 {
				yield(text[from:])
				return
			}
			if space := strings.LastIndexAny(text[at:at+n], spaces); space >= 0 {
				if !yield(text[from : at+space]) {
					return
				}
				from = at + space
			}
			at += n + len("://")
		}
	}
}
