//go:build js && wasm

package dialog

import (
	"errors"
	"fmt"
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/export/bundle"
	"dungeongame/internal/text/link"
)

// singleFile is one HTML file that opens on a state. It blocks, so call it from a goroutine.
func singleFile(s link.State) ([]byte, error) {
	single, err := inlineSite()
	if err != nil {
		return nil, err
	}
	return single.HTML(s)
}

// scormPackage is the zip of an exercise. It blocks, so call it from a goroutine.
func scormPackage(s link.State, passMark int) ([]byte, error) {
	single, err := inlineSite()
	if err != nil {
		return nil, err
	}
	return single.SCORM(s, passMark)
}

// inlineSite gathers the site that this page came from. It asks only for files
// that the page has loaded already, so it works offline too.
func inlineSite() (bundle.Single, error) {
	if pristine := js.Global().Get("dungeonSingleFile"); pristine.Truthy() {
		return bundle.Single(pristine.Invoke().String()), nil
	}
	if js.Global().Get("location").Get("protocol").String() == "file:" {
		return "", errors.New("a folder on a disk can't read its own files; open the app from a web address")
	}
	return bundle.Inline(
		func(name string) ([]byte, error) { return readSiteFile(name, false) },
		func(name string) ([]byte, error) { return readSiteFile(name, true) },
	)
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
