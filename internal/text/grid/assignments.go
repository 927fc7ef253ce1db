package grid

import (
	"strings"

	"dungeongame/solver"
)

// readAssignments finds an array that is given one room at a time, as in d[0][1] = 5 or d[0, 1] = 5.
// Every room must be given once.
func readAssignments(s source) finding {
	if !strings.Contains(s.text, "=") {
		return finding{}
	}
	var used []extent
	rooms, array, m, n, end := map[solver.Pos]int{}, "", 0, 0, -1
	for statement := range strings.SplitSeq(strings.ReplaceAll(s.text, ";", "\n"), "\n") {
		at := end + 1
		end = at + len(statement)
		left, right, _ := strings.Cut(statement, "=")
		name, place, _ := strings.Cut(strings.TrimSpace(left), "[")
		if !strings.HasSuffix(place, "]") || labelOf(name) >= otherLabel || strings.Contains(name, " ") || array != "" && array != name {
			continue
		}
		p := plainRooms(strings.Replace(place[:len(place)-1], "][", ",", 1), ',')
		if value, why := room(strings.TrimSpace(right), inCode); len(p) == 2 && min(p[0], p[1]) >= 0 && why == valid {
			array, rooms[solver.Pos{Row: p[0], Col: p[1]}], m, n = name, value, max(m, p[0]+1), max(n, p[1]+1)
			used = append(used, extent{at, end, at + len(left), end})
		}
	}
	if len(rooms) != m*n || len(rooms) != len(used) || len(rooms) < 2 || min(m, n) < 2 && s.program {
		return finding{}
	}
	r := build(m, n, func(p solver.Pos) int { return rooms[p] }, used...)
	r.doubt(used[0].start, "starts the assignments that are taken as a dungeon, but the array may have more rooms")
	return finding{likely, 3 * len(rooms), []Reading{r}}
}
