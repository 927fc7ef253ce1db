package build

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers are the folders of internal/. Each may import only those after it.
var layers = []string{"cli", "build", "export", "workspace", "view", "course", "judge", "text", "generate", "algorithm", "lang", "board", "job"}

// eachSourceFile visits every Go file of the module that is not a test or a listing.
func eachSourceFile(t *testing.T, visit func(path string, file *ast.File, places *token.FileSet)) {
	t.Chdir("../..")
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name := entry.Name(); entry.IsDir() && (name[0] == '_' || slices.Contains([]string{".git", "bin", "node_modules", "testdata"}, name)) {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		places := token.NewFileSet()
		file, err := parser.ParseFile(places, path, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(filepath.ToSlash(path), file, places)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// layerOf is the place in layers of a path below internal/, or -1.
func layerOf(path string) int {
	folder, _, _ := strings.Cut(path, "/")
	return slices.Index(layers, folder)
}

func TestImportsGoDownward(t *testing.T) {
	eachSourceFile(t, func(path string, file *ast.File, _ *token.FileSet) {
		inside, ok := strings.CutPrefix(path, "internal/")
		if !ok {
			return
		}
		if layerOf(inside) < 0 {
			t.Errorf("%s is in none of the folders %v", path, layers)
		}
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "dungeongame/internal/")
			if ours && layerOf(imported) < layerOf(inside) {
				t.Errorf("%s imports upward: %s", path, imported)
			}
		}
	})
}

func TestHeadersOnlyDeclare(t *testing.T) {
	eachSourceFile(t, func(_ string, file *ast.File, places *token.FileSet) {
		for node := range ast.Preorder(file) {
			var first ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				first = node.Init
			case *ast.SwitchStmt:
				first = node.Init
			}
			if assignment, ok := first.(*ast.AssignStmt); first != nil && (!ok || assignment.Tok != token.DEFINE) {
				t.Errorf("%s: a change of state needs a line of its own", places.Position(first.Pos()))
			}
		}
	})
}

// Their size depends on the release of Go, so the cap on the wasm may hold here and fail on a newer one.
func TestThePageAvoidsLargePackages(t *testing.T) {
	large := []string{"crypto/rand", "encoding/json", "go/parser", "html", "net/http", "regexp"}
	list := exec.Command("go", "list", "-deps", "-f", `{{if .Module}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "dungeongame/app")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	listed, err := list.Output()
	if err != nil || !strings.Contains(string(listed), "dungeongame/solver") {
		t.Fatalf("go list gave %q: %v", listed, err)
	}
	for line := range strings.Lines(string(listed)) {
		names := strings.Fields(line)
		for _, imported := range names[1:] {
			if strings.HasPrefix(names[0], "dungeongame/") && slices.Contains(large, imported) {
				t.Errorf("%s imports %s", names[0], imported)
			}
		}
	}
}
