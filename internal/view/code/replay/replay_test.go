package replay

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/solver"
)

func subjectOf(t *testing.T, source string) *Subject {
	t.Helper()
	if !strings.Contains(source, "calculateMinimumHP") {
		source = "def calculateMinimumHP(d):\n m, n = len(d), len(d[0])" + strings.ReplaceAll(source, "\n", "\n ")
	}
	code := judge.NewCode(lang.Detect("", source), source, "")
	if code.Program == nil {
		t.Fatal(code.Check().Finish().Message)
	}
	return &Subject{Code: code}
}

func showOf(subject *Subject, asked request) *job.Job[*Show] {
	report := subject.Code.Run(asked.Dungeon).Finish()
	return job.New(func(m *job.Meter) *Show { return NewShow(m, subject, trace.New(asked.Dungeon), report, asked.ByLine) })
}

func play(t *testing.T, source string, asked request, array string) *Show {
	t.Helper()
	s := showOf(subjectOf(t, source), asked).Finish()
	s.LayOut(array, "")
	return s
}

// badges writes the rooms' badges at a step, with ♥ where the board draws one.
func badges(s *Show, step int) string {
	scene := s.Scene(step)
	var rows []string
	for i := range scene.Dungeon.Rows() {
		var row []string
		for j := range scene.Dungeon.Cols() {
			mark := scene.Mark(solver.Pos{Row: i, Col: j})
			if mark.Badge != "" && mark.Style == board.Solid {
				mark.Badge = "♥" + mark.Badge
			}
			row = append(row, mark.Badge)
		}
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, " / ")
}

const (
	needs    = "♥7 ♥5 ♥2 / ♥6 ♥11 ♥5 / ♥1 ♥1 ♥6"
	oneRow   = "♥7 ♥5 ♥2 / 6 11 5 / 1 1 6"
	backward = "\nfor i in reversed(range(m)):\n for j in reversed(range(n)):\n  "
	bordered = "\ndp = [[inf] * (n + 1) for _ in range(m + 1)]\ndp[m][n-1] = 1" + backward
)

func TestTablesOfEveryShapeLieOverTheirRooms(t *testing.T) {
	for name, c := range map[string]struct{ source, want, meaning string }{
		"border": {bordered + "dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) - d[i][j])\nreturn dp[0][0]", needs, "true need"},
		"written twice": {bordered + "dp[i][j] = min(dp[i+1][j], dp[i][j+1]) - d[i][j]\n  if dp[i][j] < 1: dp[i][j] = 1\nreturn dp[0][0]",
			needs, "true need"},
		"less 1": {bordered + "dp[m][n-1] = 0\n  dp[i][j] = max(0, min(dp[i+1][j], dp[i][j+1]) - d[i][j])\nreturn dp[0][0] + 1",
			"6 4 1 / 5 10 4 / 0 0 5", "the need, less 1"},
		"negated": {"\ndp = defaultdict(lambda: -inf)\ndp[m, n-1] = -1" + backward + "dp[i, j] = min(-1, max(dp[i+1, j], dp[i, j+1]) + d[i][j])\nreturn -dp[0, 0]",
			"−7 −5 −2 / −6 −11 −5 / −1 −1 −6", "holds the need, negated"},
		"on leaving": {"\ndp = [[1] * n for _ in d]" + backward + "a = dp[i+1][j] - d[i+1][j] if i+1 < m else inf\n  b = dp[i][j+1] - d[i][j+1] if j+1 < n else inf\n" +
			"  if min(a, b) < inf: dp[i][j] = max(1, min(a, b))\nreturn max(1, dp[0][0] - d[0][0])", "5 2 5 / 1 1 6 / 1 6 1", "on leaving"},
		"in place": {backward + "d[i][j] = max(1, min(d[i+1][j] if i+1 < m else inf, d[i][j+1] if j+1 < n else inf if i+1 < m else 1) - d[i][j])\nreturn d[0][0]",
			needs, "true need"},
		"from 1": {"\ndp = [[inf] * (n + 2) for _ in range(m + 2)]\ndp[m+1][n] = 1" + backward + "dp[i+1][j+1] = max(1, min(dp[i+2][j+1], dp[i+1][j+2]) - d[i][j])\nreturn dp[1][1]",
			needs, "true need"},
		"counted from the princess": {"\ndp = [[inf] * (n + 1) for _ in range(m + 1)]\ndp[0][1] = 1" + backward + "a, b = m - i, n - j\n  dp[a][b] = max(1, min(dp[a-1][b], dp[a][b-1]) - d[i][j])\nreturn dp[m][n]",
			needs, "true need"},
		"flat": {"\nw = n + 1\ndp = [inf] * (w * (m + 1))\ndp[m*w + n-1] = 1" + backward + "dp[i*w+j] = max(1, min(dp[i*w+w+j], dp[i*w+j+1]) - d[i][j])\nreturn dp[0]",
			needs, "true need"},
		"one row, in two statements": {"\nr = [inf] * (n + 1)\nr[n-1] = 1" + backward + "r[j] = min(r[j], r[j+1])\n  r[j] = max(1, r[j] - d[i][j])\nreturn r[0]",
			oneRow, "true need"},
		"one column": {"\nc = [inf] * (m + 1)\nc[m-1] = 1\nfor j in reversed(range(n)):\n for i in reversed(range(m)):\n  c[i] = max(1, min(c[i], c[i+1]) - d[i][j])\nreturn c[0]",
			"♥7 5 2 / ♥6 11 5 / ♥1 1 6", "true need"},
		"a new row each time": {"\nold = [inf] * (n + 1)\nold[n-1] = 1\nfor i in reversed(range(m)):\n new = [inf] * (n + 1)\n for j in reversed(range(n)):\n" +
			"  new[j] = max(1, min(old[j], new[j+1]) - d[i][j])\n old = new\nreturn old[0]", oneRow, "true need"},
		"NumPy": {"\nimport numpy as np\ndp = np.full((m + 1, n + 1), np.inf)\ndp[-1, -2] = 1" + backward + "dp[i, j] = max(1, min(dp[i+1, j], dp[i][j+1]) - d[i][j])\nreturn dp[0, 0]",
			needs, "true need"},
		"one row in NumPy": {"\nimport numpy as np\nr = np.full(n + 1, 10**9)\nr[n-1] = 1" + backward + "r[j] = max(1, min(r[j], r[j+1]) - d[i][j])\nreturn r[0]",
			oneRow, "true need"},
		"no table": {"\n@cache\ndef f(i, j):\n if i == m or j == n: return 1 if i + j == m + n - 1 else inf\n return max(1, min(f(i+1, j), f(i, j+1)) - d[i][j])\nreturn f(0, 0)",
			needs, "true need"},
		"sums, which are not needs": {"\ns = [[0] * n for _ in d]\nfor i in range(m):\n for j in range(n):\n  s[i][j] = d[i][j] + max(s[i-1][j] if i else -inf, s[i][j-1] if j else -inf if i else 0)\nreturn 1 - s[-1][-1]",
			"−2 −5 −2 / −7 −15 −1 / 3 33 28", "What your s holds"},
		"right, with values of its own": {bordered + "dp[i][j] = min(dp[i+1][j], dp[i][j+1]) - d[i][j]\n  if d[i][j] < 0: dp[i][j] = max(1 - d[i][j], dp[i][j])\nreturn max(1, dp[0][0])",
			"7 5 2 / 6 11 5 / −34 −24 6", "What your dp holds"},
		"oversized": {"int dp[300][300];\nint calculateMinimumHP(vector<vector<int>>& d) {\nint m = d.size(), n = d[0].size();\nmemset(dp, 0x3f, sizeof dp);\ndp[m][n-1] = 1;\n" +
			"for (int i = m-1; i >= 0; i--) for (int j = n-1; j >= 0; j--) dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) - d[i][j]);\nreturn dp[0][0];\n}", needs, "true need"},
	} {
		s := play(t, c.source, request{Dungeon: dungeontest.Classic()}, "")
		if got, legend := badges(s, s.End()), s.Scene(0).Legend; got != c.want || !strings.Contains(legend, c.meaning) {
			t.Errorf("%s: the rooms show %s under %q, want %s and %q", name, got, legend, c.want, c.meaning)
		}
		if first := badges(s, 0); strings.Contains(first, "♥") {
			t.Errorf("%s: step 0 shows %s", name, first)
		}
	}
}

func TestAStepShowsItsLineReadsAndVariables(t *testing.T) {
	source := bordered + "best = min(dp[i+1][j], dp[i][j+1])\n  dp[i][j] = max(1, best - d[i][j])\nreturn dp[0][0]"
	s := play(t, source, request{Dungeon: dungeontest.Classic()}, "")
	const step = 7
	want := "Line 8 · room (1, 1)\ndp[1][1] becomes 11.\nIt read dp[2][1] = 1, dp[1][2] = 5 and d[1][1] = −10."
	if got := strings.ReplaceAll(s.Note(step).String(), "\u00a0", " "); got != want {
		t.Errorf("the note is %q", got)
	}
	if got := fmt.Sprint(s.Variables(step)); got != "[m = 3  n = 3  i = 1  j = 1  best = 1 ]" {
		t.Errorf("the variables are %s", got)
	}
	for at, tone := range map[solver.Pos]prose.Tone{{Row: 1, Col: 1}: prose.Here, {Row: 2, Col: 1}: prose.Down, {Row: 1, Col: 2}: prose.Right, {Row: 2, Col: 2}: prose.Plain} {
		if got := s.Scene(step).Mark(at).Ring; got != tone {
			t.Errorf("room %v has the ring %q, want %q", at, got, tone)
		}
	}

	byLine := play(t, source, request{Dungeon: dungeontest.Classic(), ByLine: true}, "")
	same := byLine.StepLike(s, step)
	if byLine.Line(same) != 8 || byLine.Line(same-1) != 7 || badges(byLine, same) != badges(s, step) {
		t.Errorf("line by line, step %d is on line %d and shows %s", same, byLine.Line(same), badges(byLine, same))
	}
}

func TestTheFault(t *testing.T) {
	potionFirst := dungeontest.Of([]int{-3, 9, -1})
	for name, c := range map[string]struct {
		source  string
		dungeon solver.Dungeon
		says    string
	}{
		"a missing clamp": {bordered + "dp[i][j] = min(dp[i+1][j], dp[i][j+1]) - d[i][j]\nreturn dp[0][0]", potionFirst, "dp[0][1] becomes −7, but should be 1. When your code is right, dp holds the need."},
		"a value that is corrected at once is not the fault": {bordered + "dp[i][j] = min(dp[i+1][j], dp[i][j+1]) - d[i][j]\n  if dp[i][j] < 0: dp[i][j] = 1\nreturn dp[0][0]",
			dungeontest.Of([]int{-3, 1, 5}), "dp[0][1] becomes 0, but should be 1"},
		"a table that clamps as it reads": {bordered + "dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1])) - d[i][j]\nreturn dp[0][0]",
			dungeontest.Of([]int{4, 9, -1}), "Every value that it computed in dp is right"},
		"a border of zeros": {"\ndp = [[0] * (n + 1) for _ in range(m + 1)]" + backward + "dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) - d[i][j])\nreturn dp[0][0]",
			potionFirst, "dp[0][2] becomes 1, but should be 2"},
		"always 1 too low, so the meaning is only the closest": {bordered + "dp[m][n-1] = 0\n  dp[i][j] = max(0, min(dp[i+1][j], dp[i][j+1]) - d[i][j])\nreturn dp[0][0]",
			potionFirst, "is right. That is so if dp holds the need, less 1."},
		"too low": {"\nreturn 3", potionFirst, "3 is not enough"},
		"a memo, before the call that returns it": {"\nmemo = {}\ndef f(i, j):\n if i == m or j == n: return inf\n if (i, j) == (m-1, n-1): return max(1, 1 - d[i][j])\n" +
			" memo[i, j] = min(f(i+1, j), f(i, j+1)) - d[i][j]\n return memo[i, j]\nreturn f(0, 0)", potionFirst, "memo[0, 1] becomes −7"},
		"too high":  {"\nreturn 99", potionFirst, "4 is enough"},
		"no health": {"\nreturn 0", potionFirst, "dead before he enters"},
		"an error":  {"\nreturn d[m][0]", potionFirst, "Error on line 3"},
	} {
		s := play(t, c.source, request{Dungeon: c.dungeon}, "")
		if step, _ := s.Fault(); !strings.Contains(s.Note(step).String(), c.says) {
			t.Errorf("%s: the fault is %q, want %q", name, s.Note(step), c.says)
		}
	}
}

func TestTheLastStepNamesItsLineAndWhatItRead(t *testing.T) {
	for source, says := range map[string]string{
		"def calculateMinimumHP(d):\n 'Nothing yet.'":                                 "Line 1\nYour code returns None",
		"\nqueue = [[5, 6], [7, 8]]\nfirst = queue.pop(0)\nreturn first[1]":           "It read first[1] = 6.",
		"\nseen = [True]\nreturn seen[0]":                                             "It read seen[0] = True.",
		"\nt = [[5, 6], [7, 8]]\nrow = t[1]\nreturn row[0]":                           "It read t[1][0] = 7.",
		"\nimport numpy as np\nt = np.zeros((2, 3))\nt[-1, -1] = 4\nreturn t[-1, -1]": "It read t[1][2] = 4.",
	} {
		s := play(t, source, request{Dungeon: dungeontest.Classic()}, "")
		if got := strings.ReplaceAll(s.Note(s.End()).String(), "\u00a0", " "); !strings.Contains(got, says) {
			t.Errorf("%q ends with %q, want %q", source, got, says)
		}
	}
}

func TestAChangeByTheLibraryBelongsToTheLineThatAskedForIt(t *testing.T) {
	const source = "class Solution { int calculateMinimumHP(int[][] d) {\nInteger[] a = {1, 2, 3};\n" +
		"Arrays.sort(a, (x, y) -> y - x);\nreturn 1; } }"
	s := play(t, source, request{Dungeon: dungeontest.Classic()}, "")
	var lines []int
	for step := range s.End() {
		if strings.Contains(s.Note(step).String(), "It changes") {
			lines = append(lines, s.Line(step))
		}
	}
	if !slices.Equal(lines, []int{3}) {
		t.Errorf("the array is changed on the lines %v", lines)
	}
}

func TestAddingToAnEmptyListDoesNotSetIt(t *testing.T) {
	s := play(t, "\nseen = []\nseen.append(8)\nreturn 1", request{Dungeon: dungeontest.Classic(), ByLine: true}, "")
	if got := s.Note(s.End() - 1).String(); got != "Line 4\nIt adds to seen, which was empty." {
		t.Errorf("the step says %q", got)
	}
}

func TestSharedRowsChangeTogether(t *testing.T) {
	s := play(t, "\ndp = [[0] * n] * m"+backward+"dp[i][j] = d[i][j]\nreturn 1", request{Dungeon: dungeontest.Classic()}, "")
	if got := badges(s, 2); got != "0 0 −5 / 0 0 −5 / 0 0 −5" || !strings.Contains(s.Note(2).String(), "the same list") {
		t.Errorf("the rooms show %s: %s", got, s.Note(2))
	}
}

func TestAMemoThatLeavesOutAnArgumentIsPointedAt(t *testing.T) {
	const source = "\nmemo = {}\ndef low(i, j, hp):\n if i == m or j == n: return -inf\n if KEY in memo: return memo[KEY]\n now = hp + d[i][j]\n" +
		" memo[KEY] = now if (i, j) == (m-1, n-1) else min(now, max(low(i+1, j, now), low(i, j+1, now)))\n return memo[KEY]\nreturn 5 - low(0, 0, 0)"
	for key, want := range map[string]string{"(i, j)": "low(1, 1, 0) returns what low(1, 1, −1) stored in memo[1, 1]", "(i, j, hp)": ""} {
		s := play(t, strings.ReplaceAll(source, "KEY", key), request{Dungeon: dungeontest.Of([]int{0, 0}, []int{-1, 0})}, "")
		step, _ := s.Fault()
		if says := s.Note(step).String(); strings.Contains(says, "leaves out") != (want != "") || !strings.Contains(says, want) {
			t.Errorf("with the key %s, step %d says %q", key, step, says)
		}
	}
}

func TestTheArrayOfTheAnswerIsShownUnlessAnotherIsChosen(t *testing.T) {
	source := "\na, b = [[0] * n for _ in d], [[0] * n for _ in d]" + backward + "a[i][j] = d[i][j]\n  b[i][j] = -d[i][j]\nreturn b[0][0]"
	for chosen, want := range map[string]string{"": "−1 2", "a": "1 −2"} {
		s := play(t, source, request{Dungeon: dungeontest.Of([]int{1, -2})}, chosen)
		if got := badges(s, s.End()); got != want || !slices.Equal(s.Arrays(), []string{"b", "a"}) {
			t.Errorf("with %q of %v, the rooms show %s", chosen, s.Arrays(), got)
		}
	}
}

func TestALongRunIsCutAndSaysSo(t *testing.T) {
	s := play(t, bordered+"dp[i][j] = min(dp[i+1][j], dp[i][j+1]) - d[i][j]\nreturn dp[0][0]", request{Dungeon: dungeontest.Random(200, 200, 1000)}, "")
	if step, _ := s.Fault(); s.End() > MaxSteps || s.Note(s.End()).Heading != "The recording stops here" || step <= s.End() {
		t.Errorf("the last step is %d, %q, and the fault is at %d", s.End(), s.Note(s.End()), step)
	}
}
