package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Each solution is right on one room, and fails on line 3 for a second column. It is written as
// people save it: with a package, prints, imports left out and a main of its own.
var oneRoomSolutions = map[string]struct{ tool, source, stops string }{
	"a.go": {"go", `package p174
func calculateMinimumHP(d [][]int) int { fmt.Println("debug")
	return int(math.Max(1, float64(1-d[len(d[0])-1][0])))
}
func main() { panic("main ran") }`, "index out of range"},
	"a.js": {"node", `const helper = (x) => Math.max(1, x);
export default class Solution { minPoints(m, n, points) { console.log("debug");
  return helper(1 - points[n - m][0]); }
}`, "TypeError"},
	"a.py": {"python3", `class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        print("debug"); return max(1, 1 - dungeon[len(dungeon[0]) - 1][0], -inf)
if __name__ == "__main__": raise SystemExit(1)`, "IndexError"},
	"a.java": {"javac", `package p174;
public class Cave { public int calculateMinimumHP(ArrayList<ArrayList<Integer>> d) { System.out.println("debug");
    return Math.max(1, 1 - d.get(d.get(0).size() - 1).get(0)); }
}`, "IndexOutOfBounds"},
}

func needTool(t *testing.T, tool string) {
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI must have every toolchain: %v", err)
	} else if err != nil {
		t.Skip(err)
	}
}

// checkBuilt judges one file with its toolchain, on some dungeons or with none on the usual
// search. It runs beside the other tests that call it, since most of their time is a compiler's.
func checkBuilt(t *testing.T, tool, file, source, dungeons string) checkLine {
	t.Helper()
	t.Parallel()
	needTool(t, tool)
	dir := t.TempDir()
	putFiles(t, dir, map[string]string{file: source})
	command := "check --json --toolchain"
	if dungeons != "" {
		command += " --on -"
	}
	return checkLines(t, runLine(dungeons, command, filepath.Join(dir, file)))[0]
}

func TestToolchainsNeedNoDriver(t *testing.T) {
	t.Parallel()
	for file, s := range oneRoomSolutions {
		t.Run(file, func(t *testing.T) {
			line := checkBuilt(t, s.tool, file, s.source, "[[-4]]\n[[1,2]]")
			if len(line.Cases) != 2 || line.Cases[0].Verdict != "right" || line.Verdict != "error" || line.Line != 3 || !strings.Contains(line.Message, s.stops) {
				t.Errorf("%+v", line)
			}
		})
	}
}

func TestTheCPPToolchainGivesPointersAndSizes(t *testing.T) {
	const source = `#include "mine.h"
#define rows 0
struct Cave { int least(int cols, int **p, int r) { printf("debug"); return max(1, 1 - p[r - 1][0] - p[0][cols - 1]); } };
int main() { abort(); }`
	if line := checkBuilt(t, "g++", "a.cpp", source, "[[1,-4]]"); line.Verdict != "right" || line.Function != "least" {
		t.Errorf("%+v", line)
	}
}

func TestAToolchainFindsACounterexample(t *testing.T) {
	if line := checkBuilt(t, "go", "a.go", "func calculateMinimumHP(d [][]int) int { return 1 }", ""); line.Verdict != "wrong" || line.Expected < 2 || line.Language != "go" {
		t.Errorf("%+v", line)
	}
}

func TestTypeScriptIsJudgedOrTheNodeIsNamed(t *testing.T) {
	line := checkBuilt(t, "node", "a.ts", "export function least(d: number[][]): number { return 1 - d[0][0]; }", "[[-4]]")
	want := "unsupported The code needs something that this computer does not have: TypeScript needs node 22.13"
	if exec.Command("node", "-e", `require("node:module").stripTypeScriptTypes("")`).Run() == nil {
		want = "right"
	}
	if !strings.HasPrefix(string(line.Verdict)+" "+line.Message, want) {
		t.Errorf("%+v", line)
	}
}

func TestWhatAToolchainRefuses(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, source, want string }{
		{"a.js", "var calculateMinimumHP = d => {\n  return 1 +;\n}", "invalid Line 2: SyntaxError"},
		{"a.js", "const q = require('no-such-package');\nconst calculateMinimumHP = d => 1;", "unsupported Line 1: The code needs something"},
		{"a.js", "console.log(1)", "invalid There is no function calculateMinimumHP"},
		{"a.js", "function calculateMinimumHP(d) { process.exit(0) }", "does not return an answer"},
		{"a.rs", "fn f() {}", "unsupported This is Rust"},
	} {
		t.Run(c.file, func(t *testing.T) {
			if line := checkBuilt(t, "node", c.file, c.source, "[[0]]"); !strings.Contains(string(line.Verdict)+" "+line.Message, c.want) {
				t.Errorf("%q: %s %s", c.source, line.Verdict, line.Message)
			}
		})
	}
}

func TestAMissingToolIsNamed(t *testing.T) {
	inFolder(t, map[string]string{"a.go": "func calculateMinimumHP(d [][]int) int { return 1 }"})
	t.Setenv("PATH", "")
	if line := checkLines(t, runLine("", "check --json --toolchain a.go"))[0]; line.Verdict != "unsupported" || !strings.Contains(line.Message, "Go needs the program go,") {
		t.Errorf("%+v", line)
	}
}
