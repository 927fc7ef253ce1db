package picture

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"time"
)

// A GIF writes a looping animation a frame at a time, and keeps only the frame
// before. (image/gif wants all of them at once.) Each frame after the first
// holds just the rectangle that changed.
type GIF struct {
	out     io.Writer
	palette *palette
	size    image.Point
	shown   []byte // what the frames so far have drawn, as palette indices
	changes []byte
	packed  bytes.Buffer
}

// NewGIF starts an animation of pictures drawn with these options.
func NewGIF(out io.Writer, opts Options) *GIF {
	return &GIF{out: out, palette: newPalette(opts.theme())}
}

// Add writes an opaque frame, which the caller may then reuse. Every frame must
// have the size of the first.
func (g *GIF) Add(frame *image.RGBA, delay time.Duration) error {
	var block []byte
	switch size := frame.Rect.Size(); {
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > math.MaxUint16:
		return fmt.Errorf("a GIF cannot be %d × %d pixels", size.X, size.Y)
	case g.shown == nil:
		g.size, g.shown, g.changes = size, bytes.Repeat([]byte{unchanged}, size.X*size.Y), make([]byte, size.X*size.Y)
		block = g.header()
	case size != g.size:
		return fmt.Errorf("a frame is %d × %d pixels, but the first was %d × %d", size.X, size.Y, g.size.X, g.size.Y)
	}
	changed := g.compare(frame)
	const keepAndSeeThrough = 1<<2 | 1
	block = appendWords(append(block, 0x21, 0xf9, 4, keepAndSeeThrough), int(max(0, min(delay/(10*time.Millisecond), math.MaxUint16))))
	block = appendWords(append(block, unchanged, 0, 0x2c), changed.Min.X, changed.Min.Y, changed.Dx(), changed.Dy())
	block = append(block, 0, 8) // no palette of its own; 8 bits a pixel
	for chunk := range slices.Chunk(g.pack(changed), 255) {
		block = append(append(block, byte(len(chunk))), chunk...)
	}
	_, err := g.out.Write(append(block, 0))
	return err
}

// Close ends the animation. It does not close the writer.
func (g *GIF) Close() error {
	if g.shown == nil {
		return errors.New("a GIF needs at least one frame")
	}
	_, err := g.out.Write([]byte{0x3b})
	return err
}

func (g *GIF) header() []byte {
	const palette256 = 0xf7
	header := append(appendWords([]byte("GIF89a"), g.size.X, g.size.Y), palette256, 0, 0)
	for _, c := range g.palette.colours {
		header = append(header, byte(c>>16), byte(c>>8), byte(c))
	}
	header = append(header, make([]byte, 3*(256-len(g.palette.colours)))...)
	return append(header, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
}

// compare fills changes and brings shown up to date. It returns the bounds of
// what changed, or one pixel if nothing did, since a frame cannot be empty.
func (g *GIF) compare(frame *image.RGBA) image.Rectangle {
	var changed image.Rectangle
	last, index := uint32(0), g.palette.index(0)
	for y := range g.size.Y {
		pixels := frame.Pix[y*frame.Stride:][:4*g.size.X]
		shown, changes := g.shown[y*g.size.X:][:g.size.X], g.changes[y*g.size.X:][:g.size.X]
		from, to := len(shown), 0
		for x := range shown {
			if pixel := binary.LittleEndian.Uint32(pixels[4*x:]); pixel != last {
				last, index = pixel, g.palette.index(colour(pixel&255<<16|pixel&0xff00|pixel>>16&255))
			}
			changes[x] = unchanged
			if shown[x] != index {
				shown[x], changes[x] = index, index
				from, to = min(from, x), x+1
			}
		}
		if from < to {
			changed = changed.Union(image.Rect(from, y, to, y+1))
		}
	}
	if changed.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return changed
}

// pack compresses a rectangle of the changes. It cannot fail: every byte is a colour, and a Buffer takes every write.
func (g *GIF) pack(r image.Rectangle) []byte {
	g.packed.Reset()
	packer := lzw.NewWriter(&g.packed, lzw.LSB, 8)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		_, _ = packer.Write(g.changes[y*g.size.X:][r.Min.X:r.Max.X])
	}
	_ = packer.Close()
	return g.packed.Bytes()
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint16(data, uint16(word))
	}
	return data
}
