package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"dungeongame/internal/lang"
	"dungeongame/internal/text/charset"
)

// standardStream is the file name that stands for standard input or output.
const standardStream = "-"

// readFile stops one byte past the limit, which is enough for the file to be refused.
// Its error leaves out the path.
func readFile(cmd *cobra.Command, path string, limit int64) ([]byte, error) {
	in := cmd.InOrStdin()
	if path != standardStream {
		file, err := os.Open(path)
		if err != nil {
			return nil, withoutPath(err)
		}
		defer file.Close()
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, limit+1))
	return data, withoutPath(err)
}

// readText is readFile for what can also be pasted. It gives the text to use, and names
// the file in any error.
func readText(cmd *cobra.Command, path, what string, limit int64, use func(source string, text []byte) error) error {
	source := path
	if path == standardStream {
		source = "standard input"
		if isTerminal(cmd.InOrStdin()) {
			note(cmd, "paste %s, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).", what)
		}
	}
	text, err := readFile(cmd, path, limit)
	if err == nil {
		err = use(source, text)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	return nil
}

// readSource reads a file of code. Past the engine's limit it reads only enough for it to be refused.
func readSource(cmd *cobra.Command, path string) (string, error) {
	const mostInUTF16 = 2*lang.MaxText + 2
	data, err := readFile(cmd, path, mostInUTF16)
	return charset.Decode(data), err
}

// withoutPath is for a message that names the file already.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// isTerminal reports whether someone types or watches a stream.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	if err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}
