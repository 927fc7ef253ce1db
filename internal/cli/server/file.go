package server

import (
	"bytes"
	"cmp"
	"io"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"

	"dungeongame/internal/export/bundle"
)

// contentTypes is our own because the system's table differs by machine.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// A file is one file of the site. Every visitor reads the same bytes.
type file struct {
	contentType string
	caching     string
	plain       body
	codings     []coding // the smallest first
}

type body struct {
	data []byte
	etag string
}

// A coding is a compressed body, made at most once.
type coding struct {
	name string
	body func() body
}

func newBody(data []byte) body { return body{data, `"` + bundle.Hash(data) + `"`} }

// newFile prepares a file. Each of the two streams that were built with the site may hold it.
func newFile(name string, data, bestBrotli, gzipped []byte) *file {
	f := &file{
		contentType: cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"),
		caching:     "no-cache",
		plain:       newBody(data),
	}
	if path.Dir(name) == bundle.Pieces {
		f.caching = "public, max-age=31536000, immutable"
	}
	if path.Ext(name) != ".png" {
		f.codings = []coding{
			{"br", sync.OnceValue(func() body { return newBody(toBrotli(data, bestBrotli)) })},
			{"gzip", sync.OnceValue(func() body { return newBody(bundle.ReuseGzip(data, gzipped)) })},
		}
	}
	return f
}

// toBrotli uses best if it holds data, and not an earlier build. Otherwise it
// uses a quality that is forty times as quick and a sixth larger.
func toBrotli(data, best []byte) []byte {
	if len(best) > 0 {
		held, err := io.ReadAll(brotli.NewReader(bytes.NewReader(best)))
		if err == nil && bytes.Equal(held, data) {
			return best
		}
	}
	var small bytes.Buffer
	w := brotli.NewWriterLevel(&small, 5)
	w.Write(data) // a bytes.Buffer takes every write
	w.Close()
	return small.Bytes()
}

// choose picks the body that an Accept-Encoding header prefers. The plain
// body's coding is "".
func (f *file) choose(accepted string) (coding string, b body) {
	best, get := 0.0, func() body { return f.plain }
	for _, c := range f.codings {
		if q := weight(accepted, c.name); q > best {
			best, coding, get = q, c.name, c.body
		}
	}
	return coding, get()
}

// weight is the quality value that an Accept-Encoding header gives a coding, from 0 to 1.
func weight(accepted, coding string) float64 {
	others := 0.0
	for item := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(accepted, " ", "")), ",") {
		name, value, weighted := strings.Cut(item, ";q=")
		q := 1.0
		if weighted {
			q, _ = strconv.ParseFloat(value, 64) // an unreadable weight is 0
		}
		switch name {
		case coding:
			return q
		case "*":
			others = q
		}
	}
	return others
}
