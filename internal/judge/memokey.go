package judge

import "dungeongame/solver"

// sharedEntry names the mistake of code that reads another call's memo entry on the failing dungeon.
func (c *Code) sharedEntry(m *Meter, failed Case) *Mistake {
	read, writer := c.Watch(m.Meter, failed).SharedEntry()
	if writer == nil {
		return nil
	}
	return explained("shared-memo-entry", read.Call.String()+" returns "+read.Element.String()+", which "+writer.String()+" stored. "+
		"Each subproblem needs a key of its own, such as the pair of its row and its column.")
}

// sharedEntryCases watches the code on the shapes in which keys collide. Where two calls
// share an entry, it returns dungeons whose only good route passes through one of their rooms.
func (c *Code) sharedEntryCases(s *search) (cases []Case) {
	for _, shape := range [...][2]int{{2, ProblemSide}, {ProblemSide, 2}, {24, 24}} {
		rows, cols := shape[0], shape[1]
		d := random(rows, cols, problemRoom, 1).dungeon(0)
		read, writer := c.Watch(s.Meter.Meter, s.newCase(d)).SharedEntry()
		if writer == nil {
			continue
		}
		for _, numbers := range [...][]int{read.Call.Numbers, writer.Numbers} {
			for i := 1; i < len(numbers); i++ {
				a, b := numbers[i-1], numbers[i]
				for _, p := range [...]solver.Pos{{Row: a, Col: b}, {Row: b, Col: a}, {Row: a - 1, Col: b - 1}} {
					if d.Contains(p) {
						cases = append(cases, s.newCase(oneRoute(rows, cols, p)))
					}
				}
			}
		}
	}
	return cases
}
