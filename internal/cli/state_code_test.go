package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeongame/internal/link"
)

func TestALinkWithStarterCode(t *testing.T) {
	const starter = "class Solution {\n}\n"
	folder := t.TempDir()
	for name, refusal := range map[string]string{"Start.java": "", "start.rs": "that is Rust"} {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte("\ufeff"+starter), 0o600); err != nil {
			t.Fatal(err)
		}
		got := runLine("", "link --base https://example.edu/ --starter", path)
		_, fragment, _ := strings.Cut(got.stdout, "#")
		s, err := link.Decode(fragment)
		if refusal == "" && (err != nil || !s.Equal(link.State{View: link.Code, Language: "java", Starter: starter})) || !strings.Contains(got.stderr, refusal) {
			t.Errorf("%s: %+v opens %+v", name, got, s)
		}
	}
}
