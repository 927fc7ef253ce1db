package homework_test

import (
	"fmt"
	"mime/quotedprintable"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
)

// frozen reads lines of a stored text, a space, and what it must open as.
func frozen(t testing.TB, path string) map[string]string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	cases := map[string]string{}
	for line := range strings.Lines(string(data)) {
		if text, want, ok := strings.Cut(strings.TrimSpace(line), " "); ok && text != "#" {
			cases[text] = want
		}
	}
	if len(cases) == 0 {
		t.Fatalf("%s has no cases", path)
	}
	return cases
}

func describe(r homework.Record) string {
	text := fmt.Sprintf("%s %q %s %q limit=%d rooms=%v best=%.3f", r.Kind.Key, r.Student, r.Deal.Size(), r.Deal.Seed, r.Limit, r.Dungeon.Grid(), r.Best())
	for _, try := range r.Tries {
		text += fmt.Sprintf(" try%d", try.Number)
		for _, reply := range try.Replies {
			text += fmt.Sprintf(":%d,%q,%s", reply.Question, reply.Text, reply.Diagnosis)
		}
	}
	return text
}

// reopen is fresh work on a record's assignment.
func reopen(r homework.Record) (*homework.Work, error) {
	if r.Deal.Dealt() {
		return homework.New(r.Assignment, r.Student, trace.Run{})
	}
	return homework.New(r.Assignment, r.Student, trace.New(r.Dungeon))
}

func TestFrozenProgressAndCodesOpen(t *testing.T) {
	for text, want := range frozen(t, "testdata/version2.txt") {
		found := slices.Collect(homework.Find(text))
		if len(found) != 1 || found[0].Err != nil || describe(found[0].Record) != want {
			t.Fatalf("%s opens as %+v", text, found)
		}
		if strings.HasPrefix(text, "2.") {
			w, _ := reopen(found[0].Record)
			if err := w.Restore(text); err != nil || describe(w.Record()) != want || !strings.Contains(text, w.Exercise().Save()) {
				t.Errorf("%s resumes as %s, %v", text, describe(w.Record()), err)
			}
		}
	}
}

func TestFrozenProgressOfVersion1Opens(t *testing.T) {
	for saved, want := range frozen(t, "../quiz/testdata/saved.txt") {
		kinds := homework.Kinds()
		kind := kinds[slices.IndexFunc(kinds, func(k quiz.Kind) bool { return strings.HasPrefix(saved, "1."+k.Key) })]
		w, again := coursetest.Fixed(kind, "", dungeontest.Classic()), coursetest.Fixed(kind, "", dungeontest.Classic())
		if err := w.Restore(saved); err != nil {
			t.Fatalf("%s: %v", saved, err)
		}
		if err := again.Restore(w.Save()); err != nil || again.Exercise().Save() != saved || !strings.Contains(want, fmt.Sprintf("best=%.3f", again.Best())) {
			t.Errorf("%s became %s with best %v, %v", saved, again.Exercise().Save(), again.Best(), err)
		}
	}
}

func TestACodeSurvivesMailAndExports(t *testing.T) {
	record := coursetest.Fill(coursetest.Dealt(table, "Zoë O’Brien", 3), 20, coursetest.NoClamp).Record()
	code := record.Code()
	wrap := func(between string) string { return regexp.MustCompile(`.{60}`).ReplaceAllString(code, "${0}"+between) }
	var quoted strings.Builder
	mail := quotedprintable.NewWriter(&quoted)
	mail.Write([]byte("My code: " + code + "\n"))
	mail.Close()
	for _, text := range []string{
		code, strings.ToLower(code), "Here it is:" + code + "Thanks", "**" + code + "**.", "\"ann\",\"" + code + "\",\"7\"\r\n",
		wrap("\r\n") + "\r\nBest wishes", "> > " + wrap("\n> > "), wrap(" "), wrap("<br>"), wrap(`\n`), wrap("\u200b"), quoted.String(),
	} {
		found := slices.Collect(homework.Find(text))
		if len(found) != 1 || found[0].Err != nil || describe(found[0].Record) != describe(record) {
			t.Errorf("%q gives %+v", text, found)
		}
	}
}

func TestADamagedCodeIsNoticedAndSparesTheNext(t *testing.T) {
	code := coursetest.Walk(coursetest.Dealt(puzzle, "ann", 0), 0).Record().Code()
	for i := len("DUNGEON2X"); i < len(code)-1; i++ {
		for _, damaged := range []string{code[:i], code[:i] + code[i+1:], code[:i] + string(code[i]^1) + code[i+1:]} {
			found := slices.Collect(homework.Find(damaged + "\n" + code))
			if len(found) != 2 || found[0].Err == nil || found[1].Err != nil {
				t.Fatalf("%s gives %+v", damaged, found)
			}
		}
	}
}
