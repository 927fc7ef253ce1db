package build

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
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
