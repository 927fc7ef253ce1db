// Package notices gathers the licence texts that must go with a copy of the program.
package notices

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Target is a main package and the system that it is built for.
type Target struct{ Package, OS, Arch string }

// Page is the wasm.
var Page = Target{"./app", "js", "wasm"}

// Go is the go command with these arguments, set to build for the target.
func (t Target) Go(args ...string) *exec.Cmd {
	cmd := exec.Command("go", append(args, t.Package)...)
	cmd.Env = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "CGO_ENABLED=0")
	return cmd
}

// Text is our licence, then those of all that is compiled into the targets. The go
// command says what that is, so a new dependency cannot be forgotten. Call it in
// the repository's root.
func Text(targets ...Target) ([]byte, error) {
	const goItself = "Go: the runtime, the standard library and wasm_exec.js"
	const format = `{{if .Standard}}` + goItself + `={{.Root}}{{else if not .Module.Main}}` +
		`{{.Module.Path}} {{.Module.Version}}={{.Module.Dir}}{{end}}`
	dirs := map[string]string{}
	for _, t := range targets {
		cmd := t.Go("list", "-deps", "-f", format)
		cmd.Stderr = os.Stderr
		listed, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("listing what %s bundles: %w", t.Package, err)
		}
		for line := range strings.Lines(string(listed)) {
			if name, dir, ok := strings.Cut(strings.TrimSpace(line), "="); ok {
				dirs[name] = dir
			}
		}
	}

	ours, err := licences(".")
	if err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, "Dungeon Game\n============\n%s\nDungeon Game includes the software below, under these terms.\n", ours)
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		terms, err := licences(dirs[name])
		if err != nil && name == goItself {
			// Homebrew keeps Go's licence beside the toolchain's folder.
			terms, err = licences(filepath.Dir(dirs[name]))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s", name, strings.Repeat("=", len(name)), terms)
	}
	return text, nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.txt|\.md)?$`)

func licences(dir string) (terms []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			terms = fmt.Appendf(terms, "\n%s", text)
		}
	}
	if terms == nil {
		return nil, fmt.Errorf("no licence in %s", dir)
	}
	return terms, nil
}
