package gridtext

// readAcrossGaps reads rows that blank lines or headings divide into parts: as one
// dungeon, as one for each part, or both ways. headed says that words stand in a gap.
// That, or prefersSplit, makes the separate dungeons the default reading.
func readAcrossGaps[Row any](rows []Row, parts [][]Row, headed, prefersSplit bool, read func([]Row) ([]Reading, error)) ([]Reading, error) {
	joined, joinErr := read(rows)
	doubleSpaced := len(parts) == len(rows) && !headed
	if len(parts) == 1 || doubleSpaced || joinErr == nil && joined[0].Name == asHeader {
		return joined, joinErr
	}
	if len(parts) > maxDungeons {
		return nil, tooManyDungeons()
	}
	// A part's first line is a size only if it must be, or if every part's could be.
	split := Reading{Name: asSplit, Says: "each gap starts another dungeon"}
	sized := split
	allSized := true
	for _, part := range parts {
		readings, err := read(part)
		if err != nil && joinErr == nil {
			return joined, nil
		} else if err != nil {
			return nil, err
		}
		sized.add(readings[0])
		if allSized = allSized && readings[0].Name == asHeader; readings[0].Name == asHeader && len(readings) > 1 {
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
