package lang_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// These are LeetCode's empty solutions.
var signatures = map[lang.Language]string{
	"python":     "class Solution:\n    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:\n",
	"java":       "class Solution {\n    public int calculateMinimumHP(int[][] dungeon) {\n    }\n}",
	"cpp":        "class Solution {\npublic:\n    int calculateMinimumHP(vector<vector<int>>& dungeon) {\n    }\n};",
	"c":          "int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {\n}",
	"csharp":     "public class Solution {\n    public int CalculateMinimumHP(int[][] dungeon) {\n    }\n}",
	"javascript": "/** @param {number[][]} dungeon */\nvar calculateMinimumHP = function(dungeon) {\n};",
	"typescript": "function calculateMinimumHP(dungeon: number[][]): number {\n};",
	"go":         "func calculateMinimumHP(dungeon [][]int) int {\n}",
	"rust":       "impl Solution {\n    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {\n    }\n}",
	"kotlin":     "class Solution {\n    fun calculateMinimumHP(dungeon: Array<IntArray>): Int {\n    }\n}",
	"swift":      "class Solution {\n    func calculateMinimumHP(_ dungeon: [[Int]]) -> Int {\n    }\n}",
	"ruby":       "# @param {Integer[][]} dungeon\ndef calculate_minimum_hp(dungeon)\nend",
	"php":        "class Solution {\n    function calculateMinimumHP($dungeon) {\n    }\n}",
	"scala":      "object Solution {\n    def calculateMinimumHP(dungeon: Array[Array[Int]]): Int = {\n    }\n}",
	"dart":       "class Solution {\n  int calculateMinimumHP(List<List<int>> dungeon) {\n  }\n}",
	"elixir":     "defmodule Solution do\n  @spec calculate_minimum_hp(dungeon :: [[integer]]) :: integer\n  def calculate_minimum_hp(dungeon) do\n  end\nend",
}

func TestDetect(t *testing.T) {
	for want, text := range signatures {
		if got := lang.Detect("notes.txt", text); got != want || !lang.IsSource(text) {
			t.Errorf("got %q for %s, and IsSource is %v", got, want, lang.IsSource(text))
		}
	}
	listings, _ := filepath.Glob("../algorithm/listing/_source/*.*")
	if len(listings) == 0 {
		t.Fatal("no listings")
	}
	for _, path := range listings {
		text, err := os.ReadFile(path)
		if got, want := lang.Detect("", string(text)), lang.Detect(strings.ToUpper(path), ""); got != want || want == "" || err != nil {
			t.Errorf("%s: got %q, want %q (%v)", path, got, want, err)
		}
	}
}

func TestCodeIsFoundBelowALargeDungeon(t *testing.T) {
	text := "grid = [" + strings.Repeat("[-1000, 1000],\n", 20_000) + "]\n" + signatures["python"]
	if !lang.IsSource(text) || lang.Detect("", text) != lang.Python {
		t.Errorf("the start of the text is %.200q", lang.WithoutData(text))
	}
}

func TestAGridIsNotSource(t *testing.T) {
	for _, text := range []string{
		"", "[[-2,-3,3],[-5,-10,1]]", "int[][] d = {{1, 2}, {3, 4}};", "vector<vector<int>> d{{1, 2}};", "vector<vector<int>> d({{1}});",
		"dungeon = np.array([[1, 2]])  # for def f(x)", "d := [][]int{{1, 2}}", "print(Solution().calculateMinimumHP([[0]]))", "-2 (K)\t-3\n5\t1 (P)",
	} {
		if lang.IsSource(text) {
			t.Errorf("%q is taken for source", text)
		}
	}
}

func TestCompileRefusesWhatItCannotRun(t *testing.T) {
	if _, err := lang.Compile("rust", signatures["rust"]); err == nil || err.Kind != lang.Unsupported || !strings.Contains(err.Message, "Rust") {
		t.Errorf("for Rust got %v", err)
	}
	for source, limit := range map[string]string{strings.Repeat("x=y\n", lang.MaxSource/4+1): "64 KiB", strings.Repeat("#", lang.MaxText+1): "1 MiB"} {
		if _, err := lang.Compile(lang.Python, source); err == nil || !strings.Contains(err.Message, limit) {
			t.Errorf("past %s got %v", limit, err)
		}
	}
}

func TestWindowsTextCompiles(t *testing.T) {
	_, err := lang.Compile(lang.Python, "\ufeffx = 1 + \\\r\n 2\r\nif x:\r\n\ty = (\r\n")
	if err == nil || err.Line != 4 {
		t.Errorf("got %v, want an error on line 4", err)
	}
}

// outline writes a tree with its brackets.
func outline(n *syntax.Node) string {
	parts := []string{map[syntax.NodeKind]string{syntax.CallNode: "call", syntax.IndexNode: "at", syntax.ConditionalNode: "if", syntax.ReturnNode: "return"}[n.Kind] + n.Text}
	for _, kid := range n.Kids {
		parts = append(parts, outline(kid))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func TestParseLine(t *testing.T) {
	for line, want := range map[string]string{
		"dp[i] = std::max(1, a - b * -2); // need": "(= (at dp i) (call (max std) 1 (- a (* b (- 2)))))",
		"return a > 0 && !b ? 1 : Math.abs(a);":    "(return (if (and (> a 0) (not b)) 1 (call (abs Math) a)))",
		"1 if not a >= 1e9 else float('inf') # x":  "(if (not (>= a 1e9)) 1 (call float inf))",
		"int need = (a + b) // 2":                  "(= need (// (+ a b) 2))",
		"max(1, ":                                  "Line 1: expected a value, but found the end of the code",
		"a b":                                      `Line 1: expected an operator, but found "b"`,
	} {
		n, err := lang.ParseLine(line)
		if err != nil && err.Error() != want || err == nil && outline(n) != want {
			t.Errorf("%s: got %v and the error %v", line, n, err)
		}
	}
}

// The tokens must be the source without its white space, however it is cut off.
func FuzzScan(f *testing.F) {
	for _, text := range signatures {
		f.Add(text)
	}
	f.Add("#define A \\\n 1'000 /* x\n f'''a\\")
	f.Fuzz(func(t *testing.T, source string) {
		lang.Detect("", source)
		lang.IsSource(source)
		for _, language := range []lang.Language{lang.Python, lang.Java, lang.CPP, lang.JavaScript} {
			end := 0
			for _, token := range append(lang.Scan(language, source), lang.Token{Offset: len(source), Line: 1 + strings.Count(source, "\n")}) {
				gap := strings.ReplaceAll(source[end:token.Offset], "\ufeff", "")
				if strings.TrimSpace(gap) != "" || !strings.HasPrefix(source[token.Offset:], token.Text) || token.Line != 1+strings.Count(source[:token.Offset], "\n") {
					t.Fatalf("%s: %+v after %q", language, token, gap)
				}
				end = token.Offset + len(token.Text)
			}
		}
	})
}
