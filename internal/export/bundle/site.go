// Package bundle turns the built page into what people host and keep: a site
// for any static host, one HTML file, or a SCORM package. It follows the tags in
// the head of index.html, and runs both in the command and in the page.
package bundle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"dungeongame/internal/board/prose"
)

// The two files of a site whose names never change.
const (
	Index  = "index.html"
	Worker = "sw.js"
)

// Pieces is the folder that holds every other file of a site.
const Pieces = "web"

// ErrNotBuilt means that the source lacks what the Go toolchain adds to it.
var ErrNotBuilt = errors.New(`this copy of dungeon was built without the page's WebAssembly; build it with "make build"`)

// A Site is a release's files by name. Each piece has its content's hash in its
// name, so no cache can give a page the piece of another release.
type Site map[string][]byte

// A ReadFile reads a file of a site by its path from the site's root.
type ReadFile func(name string) ([]byte, error)

// Read is the site's [ReadFile].
func (s Site) Read(name string) ([]byte, error) {
	data, ok := s[name]
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	return data, nil
}

// Release makes the site for a static host from the repository's files. The wasm
// is gzipped, because many hosts compress nothing. Style sheets go inside
// index.html, which then paints without waiting for them.
//
// base is the site's address, or nil. With it, the picture of a link's preview has a
// whole address, which most chat programs need.
func Release(source fs.FS, base *url.URL) (Site, error) {
	if base != nil && !strings.HasSuffix(base.Path, ".html") {
		base = base.JoinPath("/") // it names the site's folder
	}
	return release{source: source, site: Site{}, base: base}.build()
}

// ReleaseUncompressed is [Release] with the plain wasm, for a server that compresses it.
func ReleaseUncompressed(source fs.FS) (Site, error) {
	return release{source: source, site: Site{}, plainWasm: true}.build()
}

func (r release) build() (Site, error) {
	page, err := r.read(Index)
	if err != nil {
		return nil, err
	}
	r.site[Worker], err = r.read(Worker)
	if err != nil {
		return nil, err
	}
	text, err := rewriteHead(string(page), func(t tag) (string, error) {
		switch {
		case t.isStyleSheet():
			return inlineStyleSheet(t, r.read)
		case t.isStart():
			return r.startTag(t)
		case t.isPreview() && r.base != nil:
			picture, err := r.read(t.file("content"))
			address := r.base.ResolveReference(&url.URL{Path: r.add(t.file("content"), picture)})
			return strings.Replace(string(t), t.attribute("content"), prose.EscapeHTML(address.String()), 1), err
		}
		return r.addNamed(string(t), ".")
	})
	if err != nil {
		return nil, err
	}
	text, err = withPolicy(text, SitePolicy)
	if err != nil {
		return nil, err
	}
	// The page names every piece, so its hash stands for the whole release.
	const mark = " data-wasm="
	r.site[Index] = []byte(strings.Replace(text, mark, ` data-release="`+Hash([]byte(text))+`"`+mark, 1))
	return r.site, nil
}

type release struct {
	source    fs.FS
	site      Site
	plainWasm bool
	base      *url.URL // nil if the address is not known
}

func (r release) read(name string) ([]byte, error) { return fs.ReadFile(r.source, name) }

// startTag adds the program and what loads it.
func (r release) startTag(t tag) (string, error) {
	gzipName := t.file("data-wasm")
	wasmName := strings.TrimSuffix(gzipName, ".gz")
	wasm, wasmErr := r.read(wasmName)
	loader, loaderErr := r.read(t.file("data-loader"))
	start, err := r.read(t.file("src"))
	if errors.Is(wasmErr, fs.ErrNotExist) || errors.Is(loaderErr, fs.ErrNotExist) {
		return "", ErrNotBuilt
	}
	if err := errors.Join(wasmErr, loaderErr, err); err != nil {
		return "", err
	}
	best, _ := r.read(gzipName)
	gzipped := ReuseGzip(wasm, best)
	if !r.plainWasm {
		wasmName, wasm = gzipName, gzipped
	}
	return fmt.Sprintf(`<script src="./%s" data-loader="./%s" data-wasm="./%s" data-packed="./%s" data-size="%d"></script>`,
		r.add(t.file("src"), start), r.add(t.file("data-loader"), loader), r.add(wasmName, wasm),
		r.add(t.file("data-packed"), Pack(gzipped)), len(wasm)), nil
}

// addNamed adds each file that a text in folder names as "./file", and returns
// the text with the new names.
func (r release) addNamed(text, folder string) (string, error) {
	parts := strings.Split(text, `"`)
	for i, part := range parts {
		if !strings.HasPrefix(part, "./") {
			continue
		}
		name := path.Join(folder, part)
		data, err := r.read(name)
		if err == nil && path.Ext(name) == ".webmanifest" {
			var manifest string
			manifest, err = r.addNamed(string(data), Pieces)
			data = []byte(manifest)
		}
		if err != nil {
			return "", err
		}
		parts[i] = "./" + strings.TrimPrefix(r.add(name, data), folder+"/")
	}
	return strings.Join(parts, `"`), nil
}

// add stores a piece, and returns its name in the site.
func (r release) add(name string, data []byte) string {
	ext := path.Ext(name)
	name = Pieces + "/" + strings.TrimSuffix(path.Base(name), ext) + "." + Hash(data) + ext
	r.site[name] = data
	return name
}

// Hash is sixteen hex digits that stand for some content. The salt keeps another
// tool's hashed files from being taken for ours.
func Hash(data []byte) string {
	h := sha256.New()
	h.Write([]byte(appName))
	h.Write(data)
	return hex.EncodeToString(h.Sum(nil)[:8])
}

// Owns reports whether a file is part of some release, and so may be replaced.
func Owns(name string, data []byte) bool {
	switch name {
	case Index:
		return bytes.Contains(data, []byte(meta("generator", appName)[1:])) && bytes.Contains(data, []byte(` data-release="`))
	case Worker:
		return bytes.HasPrefix(data, []byte("// "+appName+"'s service worker"))
	}
	return path.Dir(name) == Pieces && strings.HasSuffix(name, "."+Hash(data)+path.Ext(name))
}
