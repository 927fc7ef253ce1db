package fix

// A Slip is a kind of small fault. It names what a fix changed.
type Slip struct {
	Key string // in the command's JSON; it never changes
	Did string // for people, after "you" or a number of students

	mistakes string // the keys of the judge's mistakes that such a slip can be
}

// slipMistakes are all the mistakes that some slip can be. Any other is a wrong method.
const slipMistakes = wrongValues + " " + roomsMissed + " " + wrongInfinity + " " + wrongMemo + " no-clamp"

const (
	wrongInfinity = "small-infinity overflow int-max-overflow border-one border-zero"
	wrongMemo     = "kept-state shared-memo-entry"
	wrongValues   = "zero-alive clamp-zero zero-answer border-one border-zero"
	roomsMissed   = "first-room last-room"
)

var (
	loopEndsEarly   = &Slip{"loop-ends-early", "ended a loop one short", roomsMissed}
	loopEndsLate    = &Slip{"loop-ends-late", "ended a loop one too late", ""}
	loopStartsEarly = &Slip{"loop-starts-early", "started a loop one too early", ""}
	loopStartsLate  = &Slip{"loop-starts-late", "started a loop one too late", roomsMissed}
	loopDirection   = &Slip{"loop-direction", "ran a loop in the wrong direction", ""}
	comparison      = &Slip{"comparison", "used the wrong comparison", "zero-alive clamp-zero zero-answer"}
	offByOne        = &Slip{"off-by-one", "had a number or an index off by one", "zero-alive zero-answer"}
	minAndMax       = &Slip{"min-max", "swapped min and max", ""}
	sign            = &Slip{"sign", "used the wrong sign or operator", ""}
	andOr           = &Slip{"and-or", "swapped “and” and “or”", ""}
	wrongName       = &Slip{"name", "used the wrong variable", ""}
	wrongIndex      = &Slip{"index", "used the wrong index", ""}
	baseValue       = &Slip{"base-value", "used the wrong base value", wrongValues}
	infinity        = &Slip{"infinity", "used the wrong number for infinity", wrongInfinity}
	tableSize       = &Slip{"size", "made the table too small", ""}
	missingClamp    = &Slip{"clamp", "left out the clamp", "no-clamp clamp-zero zero-answer"}
	missingBase     = &Slip{"base-case", "left out a base case or a starting value", "border-zero last-room"}
	sharedRows      = &Slip{"shared-rows", "used one list for several rows", ""}
	memo            = &Slip{"memo", "did not store, look up or clear the memo correctly", wrongMemo}
	wrongCell       = &Slip{"returned-cell", "returned the wrong cell", ""}
	misplaced       = &Slip{"statement", "had a statement missing, extra or in the wrong place", ""}
)
