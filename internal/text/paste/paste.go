// Package paste holds the rules for a text that is pasted or dropped on the page: what
// it is, how large it may be, whether it loads at once, and what the paste dialog shows of it.
package paste

import (
	"fmt"
	"slices"

	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

// The page reads a text between two frames, so its limits are lower than the command's.
const (
	// MaxBytes is enough for the largest dungeon in every format that the app writes.
	MaxBytes = 16 << 20

	// MaxShown is the most bytes put in a dialog's field. A browser takes seconds to lay out more.
	MaxShown = 200_000

	// MaxInField is the most characters that may be pasted into any other field.
	MaxInField = 1_000_000

	// maxNumbers is enough for the largest dungeon with its table of needs.
	maxNumbers = 2_100_000

	// A text of more than largeBytes must have a digit in every bytesPerDigit, on average.
	largeBytes    = 1 << 20
	bytesPerDigit = 20
)

// TooLarge is the error for a text or a file of more than MaxBytes.
func TooLarge(what string) error {
	return fmt.Errorf("%s is %w of 16 MiB in the page: keep only the dungeon, or use the dungeon command", what, solver.ErrLimit)
}

// TooLongForField is the error for more than MaxInField characters.
func TooLongForField() error {
	return fmt.Errorf("nothing was pasted: the text is %w of 1,000,000 characters for a field", solver.ErrLimit)
}

// check refuses quickly a text that would take the reader seconds.
func check(data []byte) error {
	if len(data) > MaxBytes {
		return TooLarge("the text")
	}
	digits, numbers, inNumber := 0, 0, false
	for _, c := range data {
		isDigit := '0' <= c && c <= '9'
		if isDigit {
			digits++
			if !inNumber {
				numbers++
			}
		}
		inNumber = isDigit
	}
	if numbers > maxNumbers {
		return fmt.Errorf("the text is %w of 2,100,000 numbers in the page: keep only one dungeon, or use the dungeon command", solver.ErrLimit)
	}
	if len(data) > largeBytes && digits*bytesPerDigit < len(data) {
		return fmt.Errorf("the text has few numbers, and is %w of 1 MiB for such a text: keep only the dungeon", solver.ErrLimit)
	}
	return nil
}

// A Text is a pasted text with the user's choices about it. The zero Text is empty.
type Text struct {
	Kind   Kind
	File   string // the name of the file that held the text, or ""
	Value  int    // of a Number
	Source string // of a Solution
	Output string // what a Result says that the code returned; "" if it does not say

	Readings []grid.Reading // none if the text is empty or refused
	Err      error
	Reading  int // the chosen one
	Dungeon  int // the chosen one in that reading

	data    []byte // nil if it is too large to show
	skipped []grid.LineRange
	lines   []Line // what Lines returned since the last change
}

// Read decides what a text is, and chooses the first dungeon of its default reading.
func Read(data []byte) *Text {
	if err := check(data); err != nil {
		return &Text{Err: err}
	}
	t := &Text{data: data}
	text, _ := grid.Decode(data) // the reader reports a text that cannot be decoded
	t.decide(text)
	return t
}

// ReadFile is Read for a file. One that holds a single number is a dungeon of one room.
func ReadFile(name string, data []byte) *Text {
	t := Read(data)
	t.File = name
	if name != "" && t.Kind == Number {
		t.Kind = Rooms
	}
	return t
}

func (t *Text) read() {
	t.Readings, t.Err = grid.Read(t.data, t.skipped...)
	for i, r := range t.Readings { // the output of a test repeats its dungeon
		t.Readings[i].Dungeons = slices.CompactFunc(r.Dungeons, solver.Dungeon.Equal)
	}
	t.ChooseReading(0)
}

// Certain reports whether the text is one dungeon with nothing in doubt, and so may be
// loaded without asking.
func (t *Text) Certain() bool {
	return len(t.Readings) == 1 && len(t.Readings[0].Dungeons) == 1 && len(t.Readings[0].Doubts) == 0
}

// Current is the chosen reading, or the zero Reading if there is none.
func (t *Text) Current() grid.Reading {
	if t.Readings == nil {
		return grid.Reading{}
	}
	return t.Readings[t.Reading]
}

// Chosen is the chosen dungeon, if there is one.
func (t *Text) Chosen() (d solver.Dungeon, ok bool) {
	if t.Readings == nil {
		return d, false
	}
	return t.Current().Dungeons[t.Dungeon], true
}

// ChooseReading chooses a reading and its first dungeon.
func (t *Text) ChooseReading(i int) { t.Reading, t.Dungeon, t.lines = i, 0, nil }

// Toggle leaves a line out, or takes it back, and reads the text again.
func (t *Text) Toggle(line int) {
	only := grid.LineRange{First: line, Last: line}
	if i := slices.Index(t.skipped, only); i >= 0 {
		t.skipped = slices.Delete(t.skipped, i, i+1)
	} else {
		t.skipped = append(t.skipped, only)
	}
	t.read()
}
