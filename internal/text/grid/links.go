package grid

import (
	"errors"
	"strings"

	"dungeongame/internal/text/link"
)

// readLinks finds the dungeons of our links, each once.
func readLinks(s source) finding {
	const bounds = spaces + `"<>`
	text, all, seen := strings.TrimRight(s.text, bounds), Reading{Name: asRooms, Says: everyNumber}, map[string]bool{}
	fragment, linked := link.Find(text)
	for end, rooms := 0, 0; linked && len(all.Dungeons) <= maxDungeons; fragment, linked = link.Find(text[end:]) {
		state, err := link.Decode(fragment)
		rooms += state.Dungeon.RoomCount()
		switch {
		case err != nil:
			return sole(certain, refused(err))
		case rooms > maxLinkedRooms: // a short packed link can hold a million
			return sole(certain, refused(tooMany("4,000,000 rooms in links")))
		}
		first, _, _ := strings.Cut(fragment, "&") // the text may spell it "&amp;"
		at := end + max(0, strings.Index(text[end:], first))
		start := at - len(afterLast(text[end:at], bounds))
		end = nextAny(text, min(at+len(fragment), len(text)), bounds)
		all.used = append(all.used, wholeExtent(start, end))
		if state.Dungeon.Rows() == 0 { // Find gives such a link only when no other is left
			break
		} else if packed := link.Pack(state.Dungeon); !seen[packed] {
			seen[packed], all.Dungeons = true, append(all.Dungeons, state.Dungeon)
		}
	}
	if all.used == nil {
		return finding{}
	} else if all.Dungeons == nil {
		return sole(stray, refused(errors.New("the link holds no dungeon: copy it again from Share")))
	}
	return sole(certain, all)
}
