//go:build js && wasm

package dialog

import (
	"errors"
	"fmt"
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/export/bundle"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
)

// exportSite offers a file that pack makes of the whole site and a state.
func (s *shareDialog) exportSite(name, mediaType string, state link.State, pack func(bundle.Single, link.State) ([]byte, error)) {
	s.export(name, mediaType, func(m *job.Meter) ([]byte, error) {
		single, err := inlineSite(m)
		if err != nil {
			return nil, err
		}
		return pack(single, state)
	})
}

// inlineSite gathers the site that this page came from. It asks only for files
// that the page has loaded already, so it works offline too.
func inlineSite(m *job.Meter) (bundle.Single, error) {
	if pristine := js.Global().Get("dungeonSingleFile"); pristine.Truthy() {
		return bundle.Single(pristine.Invoke().String()), nil
	}
	if js.Global().Get("location").Get("protocol").String() == "file:" {
		return "", errors.New("a folder on a disk can't read its own files; open the app from a web address")
	}
	// The files are about the page itself and those that its head names.
	files := 1 + dom.Document.Get("head").Call("querySelectorAll", "link, script").Length()
	reader := func(gzipped bool) bundle.ReadFile {
		return func(name string) ([]byte, error) {
			m.Count++
			m.Share = min(1, float64(m.Count)/float64(files))
			m.Spend(job.Slice)
			return readSiteFile(name, gzipped)
		}
	}
	return bundle.Inline(reader(false), reader(true))
}

func readSiteFile(name string, gzipped bool) ([]byte, error) {
	address := "./" + name
	if name == bundle.Index {
		address = dom.Window.Get("location").Get("href").String() // a host may serve it by another name
	}
	response, err := dom.Await(dom.Window.Call("fetch", address))
	if err != nil {
		return nil, fmt.Errorf("%s did not load; check your connection", name)
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("the host answered %d for %s; reload the page", response.Get("status").Int(), name)
	}
	if gzipped {
		stream := response.Get("body").Call("pipeThrough", dom.Window.Get("CompressionStream").New("gzip"))
		response = dom.Window.Get("Response").New(stream)
	}
	data, err := dom.BytesOf(response)
	if err != nil {
		return nil, fmt.Errorf("%s was cut short; check your connection", name)
	}
	return data, nil
}
