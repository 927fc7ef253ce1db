package grid

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/solver"
)

// A spelling is a case from a text file in testdata; see the README there.
type spelling struct {
	name, text string
	readings   []string
	refusal    string
	doubts     []string
}

const sample = "-4,6,-1;2,-12,7"

func spellings(t testing.TB) []spelling {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no spellings: %v", err)
	}
	var all []spelling
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			mark, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
			if mark == "===" {
				all = append(all, spelling{name: rest})
				continue
			}
			switch last := &all[len(all)-1]; mark {
			case "==>":
				last.readings = append(last.readings, rest)
			case "==!":
				last.refusal = rest
			case "==?":
				last.doubts = append(last.doubts, rest)
			default:
				last.text += line
			}
		}
	}
	return all
}

// spell writes dungeons as the cases do: "1,2;3,4 + 5".
func spell(dungeons ...solver.Dungeon) string {
	var all []string
	for _, d := range dungeons {
		all = append(all, spellGrid(d.Grid()))
	}
	return strings.Join(all, " + ")
}

func spellGrid(grid [][]int) string {
	return strings.NewReplacer("] [", ";", " ", ",", "[", "", "]", "").Replace(fmt.Sprint(grid))
}

func (s spelling) check(t *testing.T, text string) {
	t.Helper()
	readings, err := Read([]byte(text))
	var got []string
	for _, r := range readings {
		if len(readings) > 1 {
			got = append(got, r.Name+": "+spell(r.Dungeons...))
		} else {
			got = append(got, spell(r.Dungeons...))
		}
	}
	want := s.readings
	if want == nil {
		want = []string{sample}
	}
	if s.refusal != "" && (err == nil || !strings.Contains(err.Error(), s.refusal)) {
		t.Fatalf("got %q, %v; want an error with %q", got, err, s.refusal)
	} else if s.refusal == "" && !slices.Equal(got, want) {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
	if err == nil && !slices.EqualFunc(readings[0].Doubts, s.doubts, func(d Doubt, want string) bool {
		line, words, _ := strings.Cut(want, " ")
		return line == strconv.Itoa(d.Lines.First) && strings.Contains(d.Says, words)
	}) {
		t.Fatalf("got the doubts %v; want %q", readings[0].Doubts, s.doubts)
	}
}

func TestSpellings(t *testing.T) {
	for _, s := range spellings(t) {
		t.Run(s.name, func(t *testing.T) {
			s.check(t, s.text)
			s.check(t, strings.TrimSuffix(s.text, "\n"))
			s.check(t, "\ufeff"+strings.ReplaceAll(s.text, "\n", "\r\n")+"\r\n")
			s.check(t, strings.ReplaceAll(s.text, "\n", "\r"))
			s.check(t, strings.ReplaceAll(s.text, "\n", "  \n"))
		})
	}
}

type jsonSpelling struct {
	Style, Expect, Text string
	Grids               [][][]int
}

func jsonSpellings(t testing.TB) []jsonSpelling {
	data, err := os.ReadFile("testdata/spellings.json")
	if err != nil {
		t.Fatal(err)
	}
	var all []jsonSpelling
	if err := json.Unmarshal(data, &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestJSONSpellings(t *testing.T) {
	for _, s := range jsonSpellings(t) {
		t.Run(s.Style, func(t *testing.T) {
			readings, err := Read([]byte(s.Text))
			if err != nil {
				if !strings.Contains(s.Expect, "refuse") {
					t.Fatal(err)
				}
				return
			}
			var got, want []string
			for _, r := range readings {
				got = append(got, spell(r.Dungeons...))
			}
			for _, grid := range s.Grids {
				want = append(want, spellGrid(grid))
			}
			switch s.Expect {
			case "read-or-refuse":
				got = got[:1]
			case "read":
				want = []string{strings.Join(want, " + ")}
			}
			if !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}
