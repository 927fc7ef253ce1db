package fix

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
)

func advise(language lang.Language, source string) (judge.Report, Advice) {
	code := judge.NewCode(language, source, "")
	report := code.Check().Finish()
	return report, Find(code, source, report).Finish()
}

// Each part of advice.txt has a heading "=== file | slips | a part of the observation | the mistake's key".
// In its program a line that starts with "-" is the learner's, and one that starts with "+" is the fix's.
func TestAdvice(t *testing.T) {
	text, err := os.ReadFile("testdata/advice.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range strings.Split(string(text), "\n=== ")[1:] {
		heading, body, _ := strings.Cut(part, "\n")
		fields := strings.Split(heading+" | | |", "|")
		for i := range fields {
			fields[i] = strings.TrimSpace(fields[i])
		}
		var before, after string
		for line := range strings.Lines(body + "\n") {
			if line[0] != '+' {
				before += strings.TrimPrefix(line, "-")
			}
			if line[0] != '-' {
				after += strings.TrimPrefix(line, "+")
			}
		}
		t.Run(fields[0], func(t *testing.T) {
			t.Parallel()
			report, advice := advise(lang.Detect(fields[0], before), before)
			source, slips, mistake := before, []string{}, ""
			if advice.Fix != nil {
				source = advice.Fix.Source
				for _, slip := range advice.Fix.Slips {
					slips = append(slips, slip.Key)
				}
			}
			if advice.Mistake != nil {
				mistake = advice.Mistake.Key
			}
			slices.Sort(slips)
			if !Applies(report) || source != after || strings.Join(slips, " ") != fields[1] || !strings.Contains(advice.Observation, fields[2]) || mistake != fields[3] {
				t.Errorf("%s\n%v | %s | %s\n%v", report.Message, slips, advice.Observation, mistake, diff(before, source))
			}
		})
	}
}

const shortLoop = `def calculateMinimumHP(d):
    need = [inf] * (len(d[0]) - 1) + [1, inf]
    for row in reversed(d):
        for j in range(len(row) - 1, 0, -1):
            need[j] = max(1, min(need[j], need[j + 1]) - row[j])
    return need[0]
`

func TestTheFixKeepsTheTextAroundTheCode(t *testing.T) {
	numbered := ""
	for i, line := range strings.SplitAfter(shortLoop, "\n")[:6] {
		numbered += fmt.Sprint(i+1, "  ", line)
	}
	for _, text := range []string{numbered, "Mine:\n```python\n" + shortLoop + "```\n", strings.ReplaceAll(shortLoop, "\n", "\r\n")} {
		if _, advice := advise(lang.Python, text); advice.Fix == nil || advice.Fix.Source != strings.Replace(text, ", 0, -1", ", -1, -1", 1) || len(advice.Fix.Changes) != 1 {
			t.Errorf("%q gives %+v", text, advice.Fix)
		}
	}
}

func TestDataBesideTheCodeIsKeptAndNotSearched(t *testing.T) {
	data := "grid = [" + strings.Repeat("["+strings.Repeat("-123, ", 199)+"4],\n", 70) + "]\n"
	source := data + shortLoop + data
	if _, advice := advise(lang.Python, source); advice.Fix == nil || advice.Fix.Source != strings.Replace(source, ", 0, -1", ", -1, -1", 1) {
		t.Errorf("there is a fix: %v", advice.Fix != nil)
	}
}

func TestSlicesChangeNothing(t *testing.T) {
	report, whole := advise(lang.Python, shortLoop)
	search := Find(judge.NewCode(lang.Python, shortLoop, ""), shortLoop, report)
	for before := 0.0; !search.Done(); {
		search.Work(97)
		_, share := search.Progress()
		if share < before {
			t.Fatalf("the progress fell from %v to %v", before, share)
		}
		before = share
	}
	if got := search.Result(); got.Observation != whole.Observation || !reflect.DeepEqual(got.Fix.Changes, whole.Fix.Changes) || !slices.Equal(got.Fix.Lines(), []int{4}) {
		t.Errorf("in slices %+v, at once %+v", got, whole)
	}
}

func TestDiff(t *testing.T) {
	for after, want := range map[string][]Change{
		"a\nB\nc\nd":       {{2, "b", "B"}},
		"a\nx\nb\nc\nd":    {{2, "", "x"}},
		"a\nc\nd":          {{2, "b", ""}},
		"A\nb\nc\nx\nd":    {{1, "a", "A"}, {4, "", "x"}},
		"a\nx\nB\nc\nd":    {{2, "b", "x"}, {3, "", "B"}},
		"a\r\nb\r\nc\r\nd": nil,
	} {
		if got := diff("a\nb\nc\nd", after); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %v", after, got)
		}
	}
}

// The rules read any tokens, so they must not fail on any.
func FuzzRules(f *testing.F) {
	f.Add(shortLoop)
	f.Add("int f(int a[][2]) { for (;;) { a[][] = (-) ? x[ : range() * [[]] ; } for (i = ; i < ; --) fill(); }")
	f.Fuzz(func(t *testing.T, source string) {
		for _, language := range []lang.Language{lang.Python, lang.CPP} {
			p := &program{outline: newOutline(language, source), doubt: map[int]int{}, function: map[int]string{}, helpers: map[string]bool{"f": true}, recursive: map[string]bool{"f": true}}
			for i := range p.tokens {
				p.doubt[p.line(i)], p.function[p.line(i)] = 0, "f"
			}
			for _, rule := range rules {
				rule(p)
			}
			for _, e := range p.edits {
				e.apply(source)
			}
			if short := p.without(p.unusedFunctions(nil)); short.restore.apply(short.source) != source {
				t.Error("what was trimmed is not put back")
			}
		}
	})
}
