package grid

import (
	"strings"

	"dungeongame/solver"
)

// readAssignments finds an array that is given one room at a time, as in d[0][1] = 5.
// Every room must be given once.
func readAssignments(text string) finding {
	if !strings.Contains(text, "=") {
		return finding{}
	}
	r, rooms := reading(asRooms, everyNumber), map[solver.Pos]int{}
	array, m, n, at := "", 0, 0, 0
	for statement := range strings.SplitSeq(strings.ReplaceAll(text, ";", "\n"), "\n") {
		if name, p, value, ok := assignedRoom(statement); ok && labelOf(name) < otherLabel && (array == "" || array == name) {
			array, rooms[p], m, n = name, value, max(m, p.Row+1), max(n, p.Col+1)
			r.used = append(r.used, extent{at, at + len(statement), at + strings.Index(statement, "="), at + len(statement)})
		}
		at += len(statement) + 1
	}
	if len(rooms) != m*n || len(rooms) != len(r.used) || len(rooms) < 2 || min(m, n) < 2 && isProgram(text) {
		return finding{}
	}
	d, err := build(r.used[0].start, m, n, func(p solver.Pos) int { return rooms[p] })
	r.Dungeons = []solver.Dungeon{d}
	r.doubt(r.used[0].start, "starts the assignments that are taken as a dungeon, but the array may have more rooms")
	return finding{rank: likely, numbers: 3 * len(rooms), readings: []Reading{r}, err: err}
}

// assignedRoom reads a statement such as d[0][1] = 5 or d[0, 1] = 5.
func assignedRoom(statement string) (array string, p solver.Pos, value int, ok bool) {
	left, right, _ := strings.Cut(statement, "=")
	if !strings.HasSuffix(strings.TrimSpace(left), "]") {
		return "", p, 0, false
	}
	parts := strings.FieldsFunc(left, func(r rune) bool { return strings.ContainsRune(spaces+"[],", r) })
	if len(parts) != 3 {
		return "", p, 0, false
	}
	row, rowFlaw := room(parts[1], inCode)
	col, colFlaw := room(parts[2], inCode)
	value, why := room(strings.TrimSpace(right), inCode)
	return parts[0], solver.Pos{Row: row, Col: col}, value, rowFlaw == valid && colFlaw == valid && why == valid && min(row, col) >= 0
}
