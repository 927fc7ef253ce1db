package gradebook

import (
	"math"
	"strconv"
)

// ReadPassMark reads a typed pass mark; an empty one is 100. Scores are whole,
// so 79.5 asks for 80. A mark out of range is kept, for the export to refuse.
func ReadPassMark(text string) int {
	mark, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 100
	}
	return int(math.Ceil(max(-1e6, min(mark, 1e6))))
}
