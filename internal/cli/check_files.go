package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
)

// findSubmissions lists the files that args name, with each folder replaced by the
// source files under it. With no args it lists one empty name, for --run.
func findSubmissions(cmd *cobra.Command, args []string) (files []string, err error) {
	if len(args) == 0 {
		return []string{""}, nil
	}
	var skipped []string
	for _, arg := range args {
		info, err := os.Stat(arg)
		if arg == standardStream || err == nil && !info.IsDir() {
			files = append(files, arg)
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", arg, withoutPath(err))
		}
		before := len(files)
		err = fs.WalkDir(os.DirFS(arg), ".", func(name string, entry fs.DirEntry, err error) error {
			path := filepath.Join(arg, name)
			switch {
			case err != nil:
				return fmt.Errorf("%s: %w", path, withoutPath(err))
			case name != "." && madeByTools(entry.Name()):
				if entry.IsDir() {
					return fs.SkipDir
				}
			case entry.IsDir():
			case isSubmission(cmd, path):
				files = append(files, path)
			default:
				skipped = append(skipped, path)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: the folder has no source files", arg)
		}
	}
	if len(skipped) > 0 {
		note(cmd, "skipped %s with no source code:\n  %s", prose.Count(len(skipped), "file"), printable(skipped))
	}
	return files, nil
}

func madeByTools(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "__pycache__", "node_modules"}, name)
}

// isSubmission reports whether a file in a folder is named as source code is, or
// is plain text that defines a function.
func isSubmission(cmd *cobra.Command, path string) bool {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return false
	}
	if extension := strings.ToLower(filepath.Ext(path)); extension != "" && extension != ".txt" {
		return lang.Detect(path, "") != ""
	}
	source, err := readSource(cmd, path)
	return err != nil || lang.IsSource(source)
}
