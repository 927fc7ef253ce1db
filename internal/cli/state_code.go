package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"dungeongame/internal/gridtext"
	"dungeongame/internal/lang"
	"dungeongame/internal/link"
)

// codeFlag is the function of a flag that names a file of code for the code view.
// The file's language is the link's, unless --lang gives one.
func codeFlag(cmd *cobra.Command, state *link.State, into *string) func(path string) error {
	return func(path string) error {
		source, err := readLinkSource(path)
		if err != nil {
			return err
		}
		language := lang.Detect(path, source)
		switch {
		case cmd.Flags().Changed("lang"):
		case lang.Runnable(language):
			state.Language = string(language)
		case language != "":
			return fmt.Errorf("that is %s, and the page runs only Python, Java and C++", lang.Title(language))
		}
		if *into = source; !cmd.Flags().Changed("view") {
			state.View = link.Code
		}
		return nil
	}
}

func readLinkSource(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	const mostInUTF16 = 2*link.MaxSource + 2
	data, err := io.ReadAll(io.LimitReader(file, mostInUTF16+1))
	if err != nil {
		return "", err
	}
	source, err := gridtext.Decode(data)
	switch {
	case len(data) > mostInUTF16 || len(source) > link.MaxSource:
		return "", fmt.Errorf("a link holds at most %d KiB of code", link.MaxSource>>10)
	case err != nil || strings.TrimSpace(source) == "":
		return "", fmt.Errorf("%s holds no code that can be read", path)
	}
	return strings.ToValidUTF8(source, "\ufffd"), nil
}

// needsRooms reports whether a dungeon must be read for a state. Dealt rooms need
// none, and the code view needs one only if a file is named.
func needsRooms(s link.State, files []string) bool {
	return !s.Deal.Dealt() && (s.View != link.Code || len(files) > 0)
}
