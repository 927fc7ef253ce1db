// Package server serves a release of the site from memory, and nothing else.
package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"dungeongame/internal/export/bundle"
)

// These are the wasm at the best quality of brotli and of gzip, which is too slow to
// make at start-up. Only release builds include the first.
const bestBrotliFile, gzipFile = "web/app.wasm.br", "web/app.wasm.gz"

// shutdownTimeout is how long downloads under way may take once the server is told to stop.
const shutdownTimeout = 5 * time.Second

// A Server is the [http.Handler] of one release.
type Server struct{ files map[string]*file }

// New makes the server of the site that source builds.
func New(source fs.FS) (*Server, error) {
	site, err := bundle.ReleaseUncompressed(source)
	if err != nil {
		return nil, err
	}
	s := &Server{map[string]*file{}}
	for name, data := range site {
		var best, gzipped []byte
		if path.Ext(name) == ".wasm" {
			best, _ = fs.ReadFile(source, bestBrotliFile) // most builds have none
			gzipped, _ = fs.ReadFile(source, gzipFile)
		}
		s.files["/"+name] = newFile(name, data, best, gzipped)
	}
	s.files["/"] = s.files["/"+bundle.Index]
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", bundle.SitePolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	// Any page may frame or read the site, even a sandboxed one with no origin.
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")

	f := s.files[r.URL.Path]
	if f == nil {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}
	coding, body := f.choose(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	header.Set("Content-Type", f.contentType)
	header.Set("Cache-Control", f.caching)
	header.Set("ETag", body.etag)
	header.Set("Vary", "Accept-Encoding")
	if coding != "" {
		header.Set("Content-Encoding", coding)
		if r.Header.Get("If-Match") == "" {
			// ServeContent leaves out the length of a compressed body.
			header.Set("Content-Length", strconv.Itoa(len(body.data)))
		}
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body.data))
}

// Serve answers visitors until ctx ends, and then lets their downloads finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // the wasm, on the slowest connection
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	go s.compressAhead()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// compressAhead makes the compressed bodies while the first visitor is on the
// way. The largest goes first, since it is the only one worth waiting for.
func (s *Server) compressAhead() {
	files := slices.SortedFunc(maps.Values(s.files), func(a, b *file) int { return cmp.Compare(len(b.plain.data), len(a.plain.data)) })
	for _, f := range files {
		for _, c := range f.codings {
			c.body()
		}
	}
}
