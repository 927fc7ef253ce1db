package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dungeongame/internal/build/notices"
)

func TestAShrunkProgramStillRuns(t *testing.T) {
	must := func(data []byte, err error) []byte {
		t.Helper()
		if err != nil {
			t.Fatalf("%v\n%s", err, data)
		}
		return data
	}
	file := filepath.Join(t.TempDir(), "program.wasm")
	must(notices.Target{Package: "./testdata", OS: "js", Arch: "wasm"}.Go("build", "-ldflags=-w", "-o", file).CombinedOutput())
	linked := must(os.ReadFile(file))
	must(nil, os.WriteFile(file, must(shrink(linked)), 0o666))

	root := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	node := exec.Command("node", filepath.Join(root, "lib/wasm/wasm_exec_node.js"), file)
	node.Env = []string{} // the program has little room for variables
	output, err := node.CombinedOutput()
	if got := string(output); !strings.HasPrefix(got, "5000 true 111\npanic: the end\n") || strings.Contains(got, "main.main") || strings.Contains(got, "program.go") {
		t.Errorf("%v; it printed:\n%s", err, got)
	}

	for _, bad := range []string{"<html>", string(linked[:len(linked)/2]), strings.ReplaceAll(string(linked), tableMagic[:4], "next")} {
		if _, err := shrink([]byte(bad)); err == nil {
			t.Errorf("%.10q… was accepted", bad)
		}
	}
}
