package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dungeongame/internal/judge/external"
)

// An output is where an export goes.
type output struct {
	path  string
	force bool
}

// outputFlags adds -o and --force. The kind of output is FILE or DIR.
func outputFlags(cmd *cobra.Command, kind string) *output {
	out := new(output)
	usage := "write to this `" + kind + "`"
	if kind == "FILE" {
		usage += ", or with - to standard output"
	}
	cmd.Flags().StringVarP(&out.path, "output", "o", "", usage+" (required)")
	cmd.Flags().BoolVar(&out.force, "force", false, "replace what is there")
	cmd.MarkFlagRequired("output")
	return out
}

// write writes an export that is one file.
func (out *output) write(cmd *cobra.Command, data []byte) error {
	if out.path == standardStream {
		_, err := cmd.OutOrStdout().Write(data)
		return err
	}
	ctx, stop := external.UntilSignal(cmd.Context()) // so that Ctrl+C leaves no half-written file
	defer stop()
	return writeFile(ctx, out.path, data, out.force)
}

var errInterrupted = errors.New("the export was interrupted, and nothing was written")

// writeFile writes a whole file or changes nothing. It replaces a file only when forced.
func writeFile(ctx context.Context, path string, data []byte, force bool) error {
	if path == "" {
		return errors.New("the name of the file to write is empty")
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Lstat(target)
	switch {
	case err != nil: // there is nothing to replace
	case !old.Mode().IsRegular():
		return fmt.Errorf("%s exists and is not an ordinary file; give -o the name of a file, or - for standard output", path)
	case !force:
		return fmt.Errorf("%s already exists; --force replaces it", path)
	}

	draft := filepath.Join(filepath.Dir(target), ".dungeon-"+rand.Text())
	defer os.Remove(draft)
	err = writeDraft(draft, data, old)
	if ctx.Err() != nil {
		return errInterrupted
	} else if err == nil {
		err = publish(draft, target, force)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("can't write %s: there is no folder %s", path, filepath.Dir(path))
	case errors.Unwrap(err) != nil:
		err = errors.Unwrap(err) // without the draft's name, which the user never gave
	}
	return fmt.Errorf("can't write %s: %w", path, err)
}

// writeDraft writes a new file, with the permissions of old if there is one.
func writeDraft(path string, data []byte, old fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		file.Chmod(old.Mode().Perm()) // some disks have no permissions
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// publish gives a draft its name in one step.
func publish(draft, path string, force bool) error {
	if !force {
		// A hard link fails if the name was taken meanwhile, but not every file system has hard links.
		if err := os.Link(draft, path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return os.Rename(draft, path)
}
