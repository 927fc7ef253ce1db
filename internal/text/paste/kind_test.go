package paste

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/link"
)

// Each case of the file is a line "=== name: what it is", and then the text.
func TestKinds(t *testing.T) {
	file, err := os.ReadFile("testdata/kinds.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range strings.Split("\n"+string(file), "\n=== ")[1:] {
		head, text, _ := strings.Cut(c, "\n")
		name, want, _ := strings.Cut(head, ": ")
		for _, lineEnd := range []string{"\n", "\r\n"} {
			if read := Read([]byte(strings.ReplaceAll(text, "\n", lineEnd))); describe(read) != want {
				t.Errorf("%s is %q, want %q (%v, %+v)", name, describe(read), want, read.Err, read.Current().Doubts)
			}
		}
	}
}

func describe(t *Text) string {
	kind := []string{Rooms: "rooms", Number: "number", Solution: "solution", Result: "result"}[t.Kind]
	switch d, _ := t.Chosen(); {
	case t.Kind == Solution:
		return kind
	case t.Kind == Number:
		return fmt.Sprint(kind, " ", t.Value)
	case t.Err == errCutShort:
		return kind + " cut short"
	case t.Err != nil:
		return kind + " refused"
	case !t.Certain():
		return kind + " to choose"
	default:
		return strings.TrimSpace(kind + " " + link.Spell(d) + " " + t.Output)
	}
}

func TestAResultMayBeLongerThanAnyCode(t *testing.T) {
	want := dungeontest.Random(200, 200, 1000)
	text := Read([]byte("Time Limit Exceeded\nLast Executed Input\ndungeon =\n" + grid.Formats()[0].Write("dungeon", want.Grid())))
	if got, _ := text.Chosen(); text.Kind != Result || !got.Equal(want) {
		t.Errorf("it is of kind %d: %v", text.Kind, text.Err)
	}
}

func TestASolutionIsFoundBelowItsTestData(t *testing.T) {
	data := grid.Formats()[0].Write("dungeon", dungeontest.Random(200, 200, 1000).Grid())
	if text := Read([]byte("grid = " + data + "\ndef calculateMinimumHP(d):\n  return 1")); text.Kind != Solution {
		t.Errorf("it is of kind %d: %v", text.Kind, text.Err)
	}
}
