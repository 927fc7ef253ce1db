package grid

import (
	"cmp"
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
	rooms, array, m, n := map[solver.Pos]int{}, "", 0, 0
	for at, statement := range linesOf(strings.ReplaceAll(s.text, ";", "\n")) {
		left, right, _ := strings.Cut(statement, "=")
		name, place, _ := strings.Cut(strings.TrimSpace(left), "[")
		if !strings.HasSuffix(place, "]") || labelOf(name) >= otherLabel || strings.Contains(name, " ") || array != "" && array != name {
			continue
		}
		down, across, _ := strings.Cut(strings.Replace(place[:len(place)-1], "][", ",", 1), ",")
		i, rowFlaw := integer(strings.TrimSpace(down), inCode)
		j, colFlaw := integer(strings.TrimSpace(across), inCode)
		if value, why := room(strings.TrimSpace(right), inCode); cmp.Or(rowFlaw, colFlaw, why) == valid && min(i, j) >= 0 {
			array, rooms[solver.Pos{Row: i, Col: j}], m, n = name, value, max(m, i+1), max(n, j+1)
			used = append(used, extent{at, at + len(statement), at + len(left), at + len(statement)})
		}
	}
	if len(rooms) != m*n || len(rooms) != len(used) || len(rooms) < 2 || min(m, n) < 2 && s.program {
		return finding{}
	}
	r := build(m, n, func(p solver.Pos) int { return rooms[p] }, used...)
	r.doubt(used[0].start, "starts the assignments that are taken as a dungeon, but the array may have more rooms")
	return finding{likely, 3 * len(rooms), []Reading{r}}
}
