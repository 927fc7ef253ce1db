// Command trim is the build step that leaves go-app's unused parts out of the
// wasm: its server, router, storage and encryption. The linker cannot drop them,
// because the packages they import run code at start-up. Trim writes a copy of
// go-app without them to bin/go-app, and bin/wasm.mod, which builds with it.
package main

import (
	"bytes"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const module, version = "github.com/maxence-charriere/go-app/v10", "v10.1.11"

var (
	leftOut  = regexp.MustCompile(`^(http|wasm|wasmexec|static|scripts.*|.*_test)\.go$`)
	unwanted = regexp.MustCompile(`\b(aes|html|http|json|regexp|uuid)\.[A-Z]`)
	function = regexp.MustCompile(`(?m)^(func .*\{\n)(?:.*\n)*?\}`)
	imported = regexp.MustCompile(`(?m)^\t"(?:.*/)?(\w+)"\n`)
	// These are the uses of unwanted packages that the page does reach.
	edits = strings.NewReplacer("\thttp.Handler\n", "", "*regexp.Regexp", "any", "json.RawMessage", "[]byte",
		"Encoder = json.Marshal\n", "Encoder = func(v any) ([]byte, error) { e := v.(Error); return fmt.Append(nil, e.Message, e.Tags, e.WrappedErr), nil }\n")
)

func main() {
	listed := must(exec.Command("go", "mod", "download", "-json", module).Output())
	if !bytes.Contains(listed, []byte(`"Version": "`+version+`"`)) {
		log.Fatalf("go-app is no longer %s. Check what internal/build/trim removes from it, then change the version there.", version)
	}
	source := strings.TrimSpace(string(must(exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output())))
	for _, folder := range []string{"pkg/app", "pkg/errors"} {
		for _, file := range must(filepath.Glob(filepath.Join(source, folder, "*.go"))) {
			if name := filepath.Base(file); !leftOut.MatchString(name) {
				write(path.Join("bin/go-app", folder, name), trim(string(must(os.ReadFile(file)))))
			}
		}
	}
	write("bin/go-app/go.mod", "module "+module+"\ngo 1.22\n")
	write("bin/wasm.mod", string(must(os.ReadFile("go.mod")))+"replace "+module+" => ./bin/go-app\n")
	write("bin/wasm.sum", string(must(os.ReadFile("go.sum"))))
}

// trim makes each function that uses an unwanted package panic, and removes the imports that are then unused.
func trim(text string) string {
	text = function.ReplaceAllStringFunc(edits.Replace(text), func(whole string) string {
		if !unwanted.MatchString(whole) {
			return whole
		}
		return function.ReplaceAllString(whole, `${1}panic("internal/build/trim left this part of go-app out")}`)
	})
	return imported.ReplaceAllStringFunc(text, func(line string) string {
		if regexp.MustCompile(`(?m)^[^/\n]*\b` + imported.FindStringSubmatch(line)[1] + `\.[A-Z]`).MatchString(text) {
			return line
		}
		return ""
	})
}

func write(name, text string) {
	must(0, os.MkdirAll(filepath.Dir(name), 0o777))
	must(0, os.WriteFile(name, []byte(text), 0o666))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
