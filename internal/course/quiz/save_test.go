package quiz

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// frozen is testdata/saved.txt: saved progress, each with what it must open as.
func frozen(t testing.TB) map[string]string {
	data, err := os.ReadFile("testdata/saved.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases := map[string]string{}
	for line := range strings.Lines(string(data)) {
		if saved, want, ok := strings.Cut(strings.TrimSpace(line), " "); ok && saved != "#" {
			cases[saved] = want
		}
	}
	if len(cases) == 0 {
		t.Fatal("no saved progress to open")
	}
	return cases
}

func describe(e Exercise) string {
	text := fmt.Sprintf("score=%.3f best=%.3f hints=%d done=%t ", e.Score(), e.Best(), len(e.Hints()), e.Done())
	switch e := e.(type) {
	case *Table:
		right, filled, _ := e.Counts()
		text += fmt.Sprintf("right=%d filled=%d focus=%v", right, filled, e.Scene().Focus)
	case *Puzzle:
		text += fmt.Sprintf("start=%d health=%d knight=%v", e.StartingHealth(), e.Health(), e.Scene().Knight)
	case *Recurrence:
		text += fmt.Sprintf("checked=%t %q", e.Run() != nil, texts{e.Text(Wall), e.Text(Exit), e.Text(Formula), e.Text(Answer)})
	}
	return text
}

func TestFrozenProgressOpens(t *testing.T) {
	for saved, want := range frozen(t) {
		e := newExercise(strings.Split(saved, ".")[1], dungeontest.Classic())
		if err := e.Restore(saved); err != nil {
			t.Errorf("%s: %v", saved, err)
		}
		before := e.Save()
		finish(e)
		if describe(e) != want || e.Save() != before {
			t.Errorf("%s\n got %s\nwant %s", saved, describe(e), want)
		}
	}
}

// forged is progress on the classic dungeon with a good checksum.
func forged(kind, rest string) string {
	return Seal("1." + kind + "." + link.Check(dungeontest.Classic()) + "." + rest)
}

func TestFaultyProgressIsRefusedWithItsCause(t *testing.T) {
	other := newExercise("puzzle", dungeontest.Uniform(3, 3, 0)).Save()
	for _, c := range []struct{ kind, saved, cause string }{
		{"table", "", "cut short"},
		{"table", strings.Repeat("1.", MaxSaved), "too long"},
		{"table", "2.table.anything", "newer version"},
		{"table", forged("puzzle", "0.0.0."), "another kind"},
		{"puzzle", other, "another dungeon"},
		{"puzzle", forged("puzzle", "0.0.0"), "number of parts"},
		{"puzzle", forged("puzzle", "2.0.0."), "best score is impossible"},
		{"puzzle", forged("puzzle", "0.5.0."), "hints"},
		{"puzzle", forged("puzzle", "0.0.-1."), "starting health"},
		{"puzzle", forged("puzzle", "0.0.07."), "starting health"},
		{"puzzle", forged("puzzle", "0.0.2000000001."), "starting health"},
		{"puzzle", forged("puzzle", "0.0.0.R"), "move 1"},
		{"puzzle", forged("puzzle", "0.0.7.DD"), "move 2"},
		{"puzzle", forged("puzzle", "0.0.7.RRR"), "move 3"},
		{"puzzle", forged("puzzle", "0.0.7.X"), "move 1"},
		{"puzzle", forged("puzzle", "0.0.7.RRDD"), "below this try"},
		{"table", forged("table", "10.0.0.uuuuuuuuu"), "best score is impossible"},
		{"table", forged("table", "0.0.0.uuuu"), "4 rooms"},
		{"table", forged("table", "0.0.0.xuuuuuuuu"), "unknown mark"},
		{"table", forged("table", "1.0.0.uuuuuuuur"), "(0, 0) was answered before"},
		{"table", forged("table", "0.0.0.mmuuuuuuu"), "(2, 1) was answered before"},
		{"table", forged("table", "1.0.0.ruuuuuuuu"), "cannot be asked"},
		{"table", forged("table", "1.0.4.ruuuuuuuu"), "cannot be asked"},
		{"table", forged("table", "1.0.9.ruuuuuuuu"), "cannot be asked"},
		{"table", forged("table", "1.4.1.ruuuuuuuu"), "no room was shown"},
		{"table", forged("table", "0.0.1.ruuuuuuuu"), "below this try"},
		{"recurrence", forged("recurrence", "1.0.1...."), "cannot have been checked"},
		{"recurrence", forged("recurrence", "0.0.2.MQ.MQ.MQ.MQ"), "cannot have been checked"},
		{"recurrence", forged("recurrence", "0.0.0.!..."), "Beyond the walls"},
		{"recurrence", forged("recurrence", "0.0.0.._w.."), "Past the princess"},
		{"recurrence", forged("recurrence", "0.0.0..."+strings.Repeat("MTEx", 60)+"."), "Formula"},
	} {
		if err := newExercise(c.kind, dungeontest.Classic()).Restore(c.saved); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.60s: got %v, want %q", c.saved, err, c.cause)
		}
	}
}

func TestProgressCutShortOrChangedIsRefused(t *testing.T) {
	for saved := range frozen(t) {
		e := newExercise(strings.Split(saved, ".")[1], dungeontest.Classic())
		for i := range saved {
			if e.Restore(saved[:i]) == nil || e.Restore(saved[:i]+string(saved[i]^1)+saved[i+1:]) == nil {
				t.Errorf("%s opened when damaged at %d", saved, i)
			}
		}
	}
}

func TestARestoredVerdictIsEarnedAgain(t *testing.T) {
	r := classicRecurrence()
	if err := r.Restore(forged("recurrence", "1.0.1.MQ.MQ.MQ.MQ")); err != nil || !r.Searching() {
		t.Fatal(err)
	}
	finish(r)
	if r.Done() || r.Score() != 0 {
		t.Errorf("four fields of 1 scored: %s", r.Note())
	}
}

var printable = regexp.MustCompile(`^[A-Za-z0-9._-]+$`)

func TestTheLargestProgressFits(t *testing.T) {
	table, puzzle := newTable(dungeontest.Random(20, 20, 9)), NewPuzzle(trace.New(dungeontest.Uniform(solver.MaxSide, solver.MaxSide, -solver.MaxRoom)))
	solve(table)
	solve(puzzle)
	long := strings.Repeat("😀", 5000)
	for begun, e := range map[Exercise]Exercise{
		table: newTable(table.run.Dungeon()), puzzle: NewPuzzle(puzzle.run), set(classicRecurrence(), texts{long, long, long, long}): classicRecurrence(),
	} {
		saved, score := begun.Save(), begun.Score()
		if err := e.Restore(saved); err != nil || len(saved) > MaxSaved || !printable.MatchString(saved) || e.Score() != score {
			t.Errorf("%T: %d characters, %v", e, len(saved), err)
		}
	}
	if puzzle.Score() != 1 {
		t.Error("the hardest dungeon cannot be solved")
	}
}

func TestATextTooLongStaysTooLong(t *testing.T) {
	r := classicRecurrence()
	r.Set(Wall, "1"+strings.Repeat(" ", 300)+"+ 1")
	again := classicRecurrence()
	if err := again.Restore(r.Save()); err != nil || again.Fault(Wall) == nil {
		t.Errorf("%v; the wall came back as %q", err, again.Text(Wall))
	}
}

// FuzzRestore tries each text as it is and with a good checksum, which the
// fuzzer could not find by itself.
func FuzzRestore(f *testing.F) {
	for saved := range frozen(f) {
		f.Add(saved)
		f.Add(saved[:strings.LastIndex(saved, ".")])
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, kind := range kinds {
			for _, saved := range []string{text, Seal(text)} {
				e := newExercise(kind, dungeontest.Classic())
				if e.Restore(saved) != nil {
					continue
				}
				if e.Save() != saved || !printable.MatchString(saved) || e.Score() > e.Best() || e.Best() > 1 {
					t.Fatalf("%q opened as %s, %s", saved, e.Save(), describe(e))
				}
				if r, ok := e.(*Recurrence); ok {
					r.Search(job.Slice / 20)
				}
				if len(marks(e.Scene())) == 0 || e.Note().Heading == "" {
					t.Fatalf("%q shows nothing", saved)
				}
				// The page can always go on from restored progress.
				if _, slow := e.(*Recurrence); !slow {
					e.ShowMe()
					if kind == "table" {
						solve(e)
					}
					if !e.Done() {
						t.Fatalf("%q cannot be finished", saved)
					}
				}
			}
		}
	})
}
