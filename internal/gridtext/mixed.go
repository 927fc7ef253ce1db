package gridtext

import (
	"cmp"
	"slices"
)

// withTables adds to the reading of some lists the valid tables on the other lines.
func (b *brackets) withTables(listed Reading) []Reading {
	if b.outside < 4 {
		return []Reading{listed}
	}
	lists := slices.Clone(b.steps)
	for _, found := range b.literals {
		if n := len(found.rows); n > 0 {
			lists = append(lists, span{start: int32(found.at), end: found.rows[n-1].end})
		}
	}
	t, tables, err := readTable(withoutLines(b.text, lists), true)
	if err != nil || !t.isRectangle() {
		return []Reading{listed}
	}
	for i, r := range tables {
		// A page often shows one dungeon both ways.
		if len(r.Dungeons) == 1 && slices.ContainsFunc(listed.Dungeons, r.Dungeons[0].Equal) {
			listed.used = append(listed.used, r.used...)
			return []Reading{listed}
		}
		if tables[i].add(listed); t.rows[0].at > listed.used[0].start {
			tables[i].Dungeons = slices.Concat(listed.Dungeons, r.Dungeons)
		}
	}
	return tables
}

// withoutLines blanks every line that one of the spans touches.
func withoutLines(text string, spans []span) string {
	if len(spans) == 0 {
		return text
	}
	slices.SortFunc(spans, func(x, y span) int { return cmp.Compare(x.start, y.start) })
	rest, done := []byte(text), 0
	for _, s := range spans {
		start := max(done, int(s.start))
		start -= len(afterLast(text[done:start], "\n"))
		done = nextAny(text, max(done, int(s.end)), "\n")
		blank(rest[start:done])
	}
	return string(rest)
}
