//go:build js && wasm

package dialog

import (
	"bytes"
	"errors"
	"image"
	"math"
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/job"
)

// widestGIF is in pixels. A GIF's cost and size grow with its area, and few pages show one wider.
const widestGIF = 1440

// pngOf is a picture as a PNG of twice its size. It waits for the browser.
func pngOf(svg []byte) (png []byte, err error) {
	defer dom.CatchRefusal(&err)
	surface := newOffscreen()
	defer surface.release()
	if _, err := surface.draw(svg, 2, math.Inf(1)); err != nil {
		return nil, err
	}
	blob, err := awaitCallback(func(done js.Value) { surface.canvas.Call("toBlob", done, "image/png") })
	if err != nil || blob.IsNull() {
		return nil, errors.New("the browser could not make a PNG of the picture")
	}
	return dom.BytesOf(blob)
}

// gifOf is a whole run as an animation. Each frame is a slice of the job.
func gifOf(m *job.Meter, run algorithm.Solution, opts picture.Options) (gif []byte, err error) {
	defer dom.CatchRefusal(&err)
	surface := newOffscreen()
	defer surface.release()
	var file bytes.Buffer
	var pixels *image.RGBA
	frames, encoder := picture.Frames(run), picture.NewGIF(&file, opts)
	for i, frame := range frames {
		m.Share = float64(i) / float64(len(frames))
		m.Spend(job.Slice)
		size, err := surface.draw(picture.Step(run, frame.Step, opts), 1, widestGIF)
		if err != nil {
			return nil, err
		}
		if pixels == nil {
			pixels = image.NewRGBA(image.Rectangle{Max: size})
		}
		surface.read(pixels)
		if err := encoder.Add(pixels, frame.Delay); err != nil {
			return nil, err
		}
	}
	err = encoder.Close()
	return file.Bytes(), err
}

// An offscreen is a canvas off the page, on which the browser draws SVG.
type offscreen struct{ canvas, context js.Value }

func newOffscreen() offscreen {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	return offscreen{canvas, canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})}
}

// release frees the pixels now: Safari limits the memory of all canvases together.
func (e offscreen) release() { e.canvas.Set("width", 0) }

// draw sizes the canvas to the picture, at this scale but no wider than widest,
// and draws it there. Waiting for the image lets the page handle events: unlike
// a timer or decode(), its load event is not held back in a hidden tab.
func (e offscreen) draw(svg []byte, scale, widest float64) (image.Point, error) {
	img := js.Global().Get("Image").New()
	defer img.Call("removeAttribute", "src") // frees the parsed picture
	event, err := awaitCallback(func(done js.Value) {
		img.Set("onload", done)
		img.Set("onerror", done)
		img.Set("src", svgAddress(svg))
	})
	if err != nil || event.Get("type").String() != "load" || e.context.IsNull() {
		return image.Point{}, errors.New("the browser could not draw the picture")
	}
	width, height := img.Get("naturalWidth").Float(), img.Get("naturalHeight").Float()
	scale = min(scale, widest/width)
	size := image.Pt(int(math.Round(width*scale)), int(math.Round(height*scale)))
	e.canvas.Set("width", size.X)
	e.canvas.Set("height", size.Y)
	e.context.Call("drawImage", img, 0, 0, size.X, size.Y)
	return size, nil
}

// read copies the canvas into pixels of the same size.
func (e offscreen) read(pixels *image.RGBA) {
	data := e.context.Call("getImageData", 0, 0, pixels.Rect.Dx(), pixels.Rect.Dy()).Get("data")
	js.CopyBytesToGo(pixels.Pix, data)
	// Go would keep the browser's copy alive until its next collection, many frames on.
	if buffer := data.Get("buffer"); buffer.Get("transfer").Truthy() {
		buffer.Call("transfer", 0)
	}
}

// awaitCallback waits for the browser to call done, and returns its argument.
func awaitCallback(start func(done js.Value)) (js.Value, error) {
	var resolve js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve = args[0]
		return nil
	})
	defer executor.Release()
	promise := js.Global().Get("Promise").New(executor)
	start(resolve)
	return dom.Await(promise)
}
