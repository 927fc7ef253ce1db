package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dungeongame/internal/export/bundle"
	"dungeongame/internal/judge/external"
	"dungeongame/internal/text/link"
)

func exportSiteCommand(source fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "site -o DIR",
		Short: "Write a folder for any static host",
		Long: `Write the app as a folder for any static host, under any path.

With --force it writes into a folder that has files in it. It replaces an earlier
export there, and never touches any other file.

With --base, links to the site get a picture in chat programs.`,
		Example: `  dungeon export site -o public
  dungeon export site -o public --base https://example.edu/dungeon/
  dungeon export site -o ~/course/dungeon --force`,
		Args: cobra.NoArgs,
	}
	out := outputFlags(cmd, "DIR")
	var base *url.URL
	cmd.Flags().Func("base", "the `URL` at which the site will be hosted", func(text string) error {
		address, err := link.Address(text, link.State{})
		if err != nil {
			return err
		}
		if !strings.HasPrefix(address, "http") {
			return errors.New("give a web address, such as https://example.edu/dungeon/")
		}
		base, err = url.Parse(address)
		return err
	})
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		site, err := bundle.Release(source, base)
		if err != nil {
			return err
		}
		ctx, stop := external.UntilSignal(cmd.Context()) // so that Ctrl+C leaves no half-written site
		defer stop()
		return writeSite(ctx, out.path, site, out.force)
	}
	return cmd
}

// writeSite writes the page last: until then the folder's earlier release still
// runs, and a failure or an interrupt is undone by removing what was added.
func writeSite(ctx context.Context, dir string, site bundle.Site, force bool) (err error) {
	if err := checkFolder(dir, force); err != nil {
		return err
	}
	pieces := filepath.Join(dir, bundle.Pieces)
	var added []string // children before their folders
	defer func() {
		if err != nil {
			for _, path := range added {
				os.Remove(path)
			}
		}
	}()
	for folder := pieces; isAbsent(folder) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		added = append(added, folder)
	}
	if err := os.MkdirAll(pieces, 0o777); err != nil {
		return err
	}

	names := slices.Sorted(maps.Keys(site))
	slices.Reverse(names) // web/…, sw.js, index.html
	for _, name := range names {
		path := filepath.Join(dir, name)
		isNew := isAbsent(path)
		if err := writeFile(ctx, path, site[name], force); err != nil {
			return err
		}
		if name == bundle.Worker { // it may have replaced the earlier release's, so the page must follow
			ctx = context.WithoutCancel(ctx)
		}
		if isNew {
			added = slices.Insert(added, 0, path)
		}
	}

	// An old piece that can't be removed does no harm: nothing names it.
	entries, _ := os.ReadDir(pieces)
	for _, entry := range entries {
		if name := bundle.Pieces + "/" + entry.Name(); site[name] == nil && isOurs(dir, name) {
			os.Remove(filepath.Join(dir, name))
		}
	}
	return nil
}

// checkFolder says why a site may not be written to dir, if it may not.
func checkFolder(dir string, force bool) error {
	if dir == "" {
		return errors.New("the name of the folder to write is empty")
	}
	if dir == standardStream {
		return errors.New("a site is a folder, so it can't go to standard output; give -o the name of a folder, or use 'export html'")
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; give -o the name of a folder", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(entries) > 0 && !force {
		return fmt.Errorf("%s is not empty; --force writes there, and replaces only an earlier export", dir)
	}
	// Only an export makes files with the pieces' names, so a damaged piece is written again.
	for _, name := range []string{bundle.Index, bundle.Worker} {
		if path := filepath.Join(dir, name); !isAbsent(path) && !isOurs(dir, name) {
			return fmt.Errorf("%s is not from an earlier export, so even --force leaves it alone; move it, or pick another folder", path)
		}
	}
	return nil
}

func isAbsent(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// isOurs reports whether an export wrote the file with this name in dir.
func isOurs(dir, name string) bool {
	path := filepath.Join(dir, name)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && bundle.Owns(name, data)
}
