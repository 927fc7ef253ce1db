package wrong

// An arrival is all that matters about a route from the start up to and
// including some room. The zero arrival is the knight before the first room.
type arrival struct {
	sum int32 // of its rooms
	low int32 // its lowest running sum, or 0 if it never dips
}

func (a arrival) enter(room int) arrival {
	sum := a.sum + int32(room)
	return arrival{sum, min(a.low, sum)}
}

// dip is how far below his starting health the knight has been.
func (a arrival) dip() int { return -int(a.low) }

// need is the least starting health that survives the route, if it ends here.
func (a arrival) need() int { return a.dip() + 1 }

// prefers reports whether a table keeps a rather than b. The number that does
// not decide settles a tie, so an arrival never loses to one that is no better
// in either: each method is shown at its best.
func (r rule) prefers(a, b arrival) bool {
	if r == lowest {
		return a.low > b.low || a.low == b.low && a.sum > b.sum
	}
	return a.sum > b.sum || a.sum == b.sum && a.low > b.low
}

// keep is what a table keeps of the two ways into a room.
func (r rule) keep(left, above arrival) arrival {
	if r == tables {
		return arrival{max(left.sum, above.sum), max(left.low, above.low)}
	} else if r.prefers(left, above) {
		return left
	}
	return above
}

// answer is what a method says once it has this arrival in the last room.
func (r rule) answer(last arrival) int {
	if r == total {
		return max(1, 1-int(last.sum))
	}
	return last.need()
}

// rank is the number that decides between two arrivals. The higher is kept.
func (r rule) rank(a arrival) int32 {
	if r == lowest {
		return a.low
	}
	return a.sum
}

// showsSum reports whether a badge holds the sum rather than the dip.
func (r rule) showsSum() bool { return r == total || r == richest }
