package bundle

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"dungeongame/internal/export/bundle/bundletest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unpack is the wasm in a text that holds the packed script.
func unpack(text []byte) string {
	encoded := regexp.MustCompile(`self\.dungeonWasm = "([^"]*)"`).FindSubmatch(text)[1]
	gzipped := must(base64.StdEncoding.AppendDecode(nil, encoded))
	return string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(gzipped))))))
}

func TestASiteIsWhatItsPageNames(t *testing.T) {
	site := must(Release(bundletest.Source(t, "program"), nil))
	named := map[string]bool{Index: true, Worker: true}
	for name, data := range site {
		if name == Index || path.Ext(name) == ".webmanifest" {
			for _, match := range regexp.MustCompile(`"\./([^"]+)"`).FindAllSubmatch(data, -1) {
				named[path.Join(path.Dir(name), string(match[1]))] = true
			}
		}
	}
	for name := range named {
		if site[name] == nil {
			t.Errorf("%s is named but missing", name)
		}
	}
	for name, data := range site {
		if !named[name] {
			t.Errorf("nothing names %s", name)
		}
		if !Owns(name, data) || Owns(name, []byte("someone else's")) {
			t.Errorf("Owns can't tell our %s from another", name)
		}
	}
	if page := string(site[Index]); !strings.Contains(page, SitePolicy) || strings.Contains(page, `rel="stylesheet"`) {
		t.Error("the page must carry its policy and its styles")
	}
}

func TestReleasesNeverShareANameForDifferentBytes(t *testing.T) {
	old := must(Release(bundletest.Source(t, "program"), nil))
	id := regexp.MustCompile(`data-release="\w+"`)
	for changed := range bundletest.Source(t, "program") {
		if changed == Worker {
			continue // browsers never take it from a cache
		}
		source := bundletest.Source(t, "program")
		source[changed].Data = append(source[changed].Data, '\n')
		site := must(Release(source, nil))
		if bytes.Equal(id.Find(site[Index]), id.Find(old[Index])) {
			t.Errorf("a change to %s does not make a new release: does index.html name it?", changed)
		}
		for name, data := range site {
			if name != Index && old[name] != nil && !bytes.Equal(old[name], data) {
				t.Errorf("a change to %s gives %s other bytes", changed, name)
			}
		}
	}
}

func TestThePackedScriptHoldsThisBuild(t *testing.T) {
	var stored bytes.Buffer
	w := must(gzip.NewWriterLevel(&stored, gzip.NoCompression))
	must(w.Write([]byte("program")))
	w.Close()
	for name, c := range map[string]struct {
		gzipped []byte
		reused  bool
	}{
		"current": {stored.Bytes(), true},
		"stale":   {Gzip([]byte("earlier")), false},
		"cut":     {stored.Bytes()[:20], false},
	} {
		source := bundletest.Source(t, "program")
		source["web/app.wasm.gz"] = &fstest.MapFile{Data: c.gzipped}
		page := []byte(must(Inline(must(Release(source, nil)).Read, nil)))
		if got, reused := unpack(page), bytes.Contains(page, Pack(c.gzipped)); got != "program" || reused != c.reused {
			t.Errorf("with a %s gzip copy the program is %q, and reused is %v", name, got, reused)
		}
	}
}

func TestAMissingFileIsNamed(t *testing.T) {
	for name, want := range map[string]error{
		"web/app.wasm": ErrNotBuilt, "wasm_exec.js": ErrNotBuilt,
		"web/base.css": fs.ErrNotExist, "web/icon-512.png": fs.ErrNotExist, "start.js": fs.ErrNotExist,
	} {
		source := bundletest.Source(t, "program")
		delete(source, name)
		if _, err := Release(source, nil); !errors.Is(err, want) || want != ErrNotBuilt && !strings.Contains(err.Error(), name) {
			t.Errorf("without %s: %v", name, err)
		}
	}
}
