// Package bundletest gives tests the page's source without waiting for a build.
package bundletest

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// repository is found at start-up, while the working directory is that of a package below internal/.
var repository = func() string {
	folder, _ := os.Getwd()
	return folder[:max(0, strings.LastIndex(filepath.ToSlash(folder), "/internal/"))]
}()

// Source is the repository's real page, with wasm standing in for the program.
func Source(t testing.TB, wasm string) fstest.MapFS {
	t.Helper()
	root := os.DirFS(repository)
	web, err := fs.Glob(root, "web/*")
	if err != nil {
		t.Fatal(err)
	}
	source := fstest.MapFS{
		"web/app.wasm":    {Data: []byte(wasm)},
		"web/notices.txt": {Data: []byte("The licences.\n")},
		"wasm_exec.js":    {Data: []byte("self.Go = class {};\n")},
	}
	for _, name := range append(web, "index.html", "start.js", "sw.js") {
		if source[name] != nil || strings.HasPrefix(name, "web/app.wasm") {
			continue
		}
		data, err := fs.ReadFile(root, name)
		if err != nil {
			t.Fatal(err)
		}
		source[name] = &fstest.MapFile{Data: data}
	}
	return source
}
