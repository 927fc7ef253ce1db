package grid

// A gap is what stands between two rows.
type gap uint8

const (
	noGap    gap = iota
	blankGap     // a blank line or a border
	wordsGap     // a heading
)

// readAcrossGaps reads rows that gaps divide into parts: as one dungeon, as one for each
// part, or both ways. Words in a gap, or prefersSplit, make the separate dungeons the default reading.
func readAcrossGaps[Row any](rows []Row, before func(i int) gap, prefersSplit bool, read func([]Row) ([]Reading, error)) ([]Reading, error) {
	var parts [][]Row
	from, headed := 0, false
	for i := 1; i < len(rows); i++ {
		if g := before(i); g != noGap {
			parts, from, headed = append(parts, rows[from:i]), i, headed || g == wordsGap
		}
	}
	parts = append(parts, rows[from:])
	joined, joinErr := read(rows)
	doubleSpaced := len(parts) == len(rows) && !headed
	if len(parts) == 1 || doubleSpaced || joinErr == nil && joined[0].Name == asHeader {
		return joined, joinErr
	}
	if len(parts) > maxDungeons {
		return nil, errTooManyDungeons
	}
	// A part's first line is a size only if it must be, or if every part's could be.
	split := reading(asSplit, "each gap starts another dungeon")
	sized, allSized := split, true
	for _, part := range parts {
		readings, err := read(part)
		if err != nil {
			return nil, err
		}
		sized.add(readings[0])
		allSized = allSized && readings[0].Name == asHeader
		if readings[0].Name == asHeader && len(readings) > 1 {
			readings = readings[1:]
		}
		split.add(readings[0])
		prefersSplit = prefersSplit && len(part) > 1
	}
	if allSized {
		split = sized
	}
	if len(joined) == 1 {
		joined[0].Name, joined[0].Says = asJoined, "the rows make one dungeon across the gaps"
	}
	if headed || prefersSplit {
		return append([]Reading{split}, joined...), nil
	}
	return append(joined, split), nil
}
