package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"dungeongame/internal/export/bundle/bundletest"
)

func TestServePrintsAnAddressThatWorks(t *testing.T) {
	printed, stdout := io.Pipe()
	root := rootCommand(bundletest.Source(t, "program"))
	root.SetArgs([]string{"serve", "--addr", "127.0.0.1:0"})
	root.SetOut(stdout)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	done := make(chan error, 1)
	go func() { done <- root.ExecuteContext(ctx); stdout.Close() }()

	line, _ := bufio.NewReader(printed).ReadString('\n')
	response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line))
	if err != nil {
		t.Fatalf("it printed %q: %v", line, err)
	}
	page, _ := io.ReadAll(response.Body)
	response.Body.Close()
	if !strings.Contains(string(page), "<title>Dungeon Game</title>") {
		t.Errorf("the page is %.100q", page)
	}
	stop()
	if err := <-done; err != nil {
		t.Errorf("stopping is an error: %v", err)
	}
}

func TestServeExplainsABadAddress(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for addr, want := range map[string]string{
		taken.Addr().String(): "is already in use",
		"8080":                "must be HOST:PORT",
		"127.0.0.1:":          "must be HOST:PORT",
		"127.0.0.1:99999":     "must be HOST:PORT",
	} {
		if got := runOn(bundletest.Source(t, "program"), "", "serve --addr", addr); !got.matches(transcript{failed, "", want}) {
			t.Errorf("--addr %s: %+v", addr, got)
		}
	}
}
