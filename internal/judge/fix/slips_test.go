package fix

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
)

var slipsFolder = flag.String("slips", "", "measure the search on every slip of this `folder`, which is laid out like testdata")

// A slipped program is a right one with some lines replaced.
type slipped struct {
	Program, Kind string
	Lines         map[int]string
}

func slipsIn(t testing.TB, folder string) (all []slipped) {
	data, err := os.ReadFile(filepath.Join(folder, "slips.json"))
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func (s slipped) source(t testing.TB, folder string) (lang.Language, string) {
	data, err := os.ReadFile(filepath.Join(folder, "programs", s.Program))
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(data), "\n")
	for number, line := range s.Lines {
		lines[number-1] = line
	}
	return lang.Detect(s.Program, string(data)), strings.Join(lines, "\n")
}

func TestAllSlipsOfAFolder(t *testing.T) {
	if *slipsFolder == "" {
		t.Skip("this takes minutes: name a folder with -slips")
	}
	var fixed, all [3]int
	for i, s := range slipsIn(t, *slipsFolder) {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			language, source := s.source(t, *slipsFolder)
			code := judge.NewCode(language, source, "")
			report := code.Check().Finish()
			if !Applies(report) {
				t.Skip(s, report.Message)
			}
			search := Find(code, source, report)
			steps := search.Work(1 << 40)
			advice := search.Result()
			tried, _ := search.Progress()
			all[len(s.Lines)]++
			found := "NO FIX"
			if advice.Fix != nil && len(advice.Fix.Changes) <= len(s.Lines)+1 {
				fixed[len(s.Lines)]++
				found = fmt.Sprint(advice.Fix.Slips[0].Key, advice.Fix.Changes)
			}
			fmt.Println(strings.Join(strings.Fields(fmt.Sprint(i, " ", s, " => ", found, " | ", tried, " tried, ", steps>>20, "M | ", advice.Observation)), " "))
		})
	}
	t.Logf("one slip: %d of %d; two: %d of %d", fixed[1], all[1], fixed[2], all[2])
	if 10*fixed[1] < 9*all[1] || 2*fixed[2] < all[2] {
		t.Error("the targets are 90% and 50%")
	}
}
