package link

import (
	"strings"
	"testing"
)

func TestPuzzleLinksAreWrittenAsTheyAreRead(t *testing.T) {
	for _, fragment := range []string{
		"view=puzzle&level=12", "view=puzzle&daily1=2028-02-29", "view=puzzle&random1=hard-42", "view=puzzle&make=1",
		"check=4a2e68b6&view=puzzle&title=Three&more=1,-2;3,-4_-5&grid=-2,-3,3;-5,-10,1;10,30,-5",
	} {
		if s, err := Decode(fragment + ")."); err != nil || Encode(s) != fragment {
			t.Errorf("%s became %s, with %v", fragment, Encode(s), err)
		}
	}
}

func TestABadPuzzleKeyIsNamedAndLeftOut(t *testing.T) {
	for field, says := range map[string]string{
		"level=0": "level must be a number from 1 to 12", "level=13": "from 1 to 12", "daily1=2027-02-29": "a date in the calendar",
		"random1=hard": "such as hard-42", "more=1,2;3": "up to 9 dungeons", "more=1" + strings.Repeat("_1", 9): "up to 9 dungeons",
		"more=1,2,3,4,5,6,7,8": "at most 7 × 7", "daily2=2027-01-01": tooNew.Error(),
	} {
		s, err := Decode("view=puzzle&" + field)
		if err == nil || !strings.Contains(err.Error(), says) || !s.Equal(State{View: Puzzle}) {
			t.Errorf("%s: got %s, with %v", field, Encode(s), err)
		}
	}
}
