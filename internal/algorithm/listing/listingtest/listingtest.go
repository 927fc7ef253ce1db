// Package listingtest compiles and runs listings with the real toolchains.
package listingtest

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/solver"
)

// Each judge reads dungeons and prints what calculateMinimumHP returns for each.
//
//go:embed testdata/judge.*
var judges embed.FS

// A toolchain builds and runs a listing with its judge.
type toolchain struct {
	header     string // what the judge puts before a listing
	build, run []string
	printIf    string // a statement that prints the second %s when the first holds
	between    string // what stands between the values in it
}

var toolchains = map[string]toolchain{
	"python": {
		build:   []string{"python3", "-m", "py_compile", "solution.py"},
		run:     []string{"python3", "judge.py"},
		printIf: "if %s: print(%s)", between: ", ",
	},
	"java": {
		// The -J options make the compiler start sooner.
		build:   []string{"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-Werror", "solution.java", "judge.java"},
		run:     []string{"java", "-cp", ".", "Judge"},
		printIf: "if (%s) System.out.println(%s);", between: `+" "+`,
	},
	"cpp": {
		// -ftrapv makes an overflow fatal.
		build:   []string{"g++", "-std=c++17", "-Wall", "-Werror", "-ftrapv", "-o", "judge.exe", "judge.cpp"},
		run:     []string{"./judge.exe"},
		printIf: "if (%s) { show({%s}); }", between: ", ",
	},
	"javascript": {
		build:   []string{"node", "--check", "solution.js"},
		run:     []string{"node", "judge.js"},
		printIf: "if (%s) console.log([%s].join(' '));", between: ", ",
	},
	"go": {
		header:  "package main\n",
		build:   []string{"go", "build", "-o", "judge.exe", "judge.go", "solution.go"},
		run:     []string{"./judge.exe"},
		printIf: "if %s { show(%s) }", between: ", ",
	},
}

// PrintIf is a statement that prints integer expressions on one line, with spaces
// between them, when the condition holds.
func PrintIf(lang listing.Language, condition string, expressions ...string) string {
	tools := toolchains[lang.Key]
	return fmt.Sprintf(tools.printIf, condition, strings.Join(expressions, tools.between))
}

// Run gives the lines that the source prints on these dungeons: for each, whatever
// the source prints itself and then its answer. Without the language's toolchain
// it skips the test, or fails it in CI.
func Run(t *testing.T, lang listing.Language, source string, dungeons []solver.Dungeon) []string {
	t.Helper()
	tools, ext, dir := toolchains[lang.Key], lang.Extension(), t.TempDir()
	if _, err := exec.LookPath(tools.build[0]); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatalf("CI must have every toolchain: %v", err)
		}
		t.Skipf("the %s listing was not run: %v", lang.Name, err)
	}
	judge, err := judges.ReadFile("testdata/judge" + ext)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string][]byte{"judge": judge, "solution": []byte(tools.header + source)} {
		if err := os.WriteFile(filepath.Join(dir, name+ext), text, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var output []byte
	input := inputOf(dungeons)
	for _, args := range [][]string{tools.build, tools.run} {
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Dir, cmd.Stdin, cmd.Stderr = dir, bytes.NewReader(input), &stderr
		output, err = cmd.Output()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, &stderr)
		}
	}
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == '\r' || r == '\n' })
}

func inputOf(dungeons []solver.Dungeon) []byte {
	var input []byte
	for _, d := range dungeons {
		input = fmt.Appendln(input, d.Rows(), d.Cols())
		for _, room := range slices.Concat(d.Grid()...) {
			input = append(strconv.AppendInt(input, int64(room), 10), '\n')
		}
	}
	return input
}
