package picture

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
	"time"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/generate/dungeontest"
)

func TestFrames(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 2}, {3, 3}, {10, 10}, {10, 11}, {1, 59}, {1, 60}, {1, 100}, {200, 200}, {1000, 2}} {
		run := trace.New(dungeontest.Uniform(size[0], size[1], 0))
		for _, run.Memory = range memories {
			var steps []int
			for i, frame := range Frames(run) {
				// Browsers slow down a frame shorter than 20 ms.
				if frame.Delay < 20*time.Millisecond || i > 0 && frame.Step <= steps[i-1] {
					t.Errorf("%v: %+v follows %v", size, frame, steps)
				}
				steps = append(steps, frame.Step)
			}
			want := run.Steps() + 1
			if want > 120 {
				want = 36
			}
			if len(steps) != want || steps[0] != 0 || steps[1] != 1 ||
				!slices.Contains(steps, run.Fills()) || steps[len(steps)-1] != run.Steps() {
				t.Errorf("%v, memory %d: got steps %v", size, run.Memory, steps)
			}
		}
	}
}

func rgba(c colour) color.RGBA { return color.RGBA{byte(c >> 16), byte(c >> 8), byte(c), 255} }

func TestGIFPlaysBackItsFrames(t *testing.T) {
	var file bytes.Buffer
	encoder := NewGIF(&file, Options{Dark: true})
	colours, random := encoder.palette.colours, rand.New(rand.NewPCG(1, 7))
	// A part of a larger image, so that its stride and origin are not the usual ones.
	frame := image.NewRGBA(image.Rect(0, 0, 320, 220)).SubImage(image.Rect(10, 10, 310, 210)).(*image.RGBA)
	whole := image.Rect(0, 0, 300, 200)
	changes := []image.Rectangle{whole, image.Rect(40, 50, 90, 60), {}, image.Rect(299, 199, 300, 200), whole}
	var want []*image.RGBA
	for i, changed := range changes {
		for y := changed.Min.Y; y < changed.Max.Y; y++ {
			for x := changed.Min.X; x < changed.Max.X; x++ {
				for old := frame.RGBAAt(x+10, y+10); frame.RGBAAt(x+10, y+10) == old; {
					frame.SetRGBA(x+10, y+10, rgba(colours[random.IntN(len(colours))]))
				}
			}
		}
		if err := encoder.Add(frame, time.Duration(i+1)*time.Second); err != nil {
			t.Fatal(err)
		}
		want = append(want, image.NewRGBA(whole))
		draw.Draw(want[i], whole, frame, frame.Rect.Min, draw.Src)
	}
	if err := encoder.Close(); err != nil {
		t.Fatal(err)
	}

	played, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(played.Delay, []int{100, 200, 300, 400, 500}) || played.LoopCount != 0 {
		t.Fatalf("delays %v, loop count %d", played.Delay, played.LoopCount)
	}
	screen := image.NewRGBA(whole)
	for i, patch := range played.Image {
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		if !bytes.Equal(screen.Pix, want[i].Pix) || played.Disposal[i] != gif.DisposalNone {
			t.Errorf("frame %d plays back changed", i)
		}
		if !changes[i].Empty() && patch.Rect != changes[i] {
			t.Errorf("frame %d covers %v, want %v", i, patch.Rect, changes[i])
		}
	}
}

func TestPaletteIsExactAndSmooth(t *testing.T) {
	for _, opts := range []Options{{}, {Dark: true}} {
		theme := opts.theme()
		p := newPalette(theme)
		var exact []string
		for _, c := range p.colours {
			exact = append(exact, p.colours[p.index(c)].String())
		}
		run := trace.New(dungeontest.Random(30, 30, 300))
		for _, run.Memory = range memories {
			for _, step := range []int{500, run.Steps()} {
				for _, c := range regexp.MustCompile(`#[0-9a-f]{6}`).FindAllString(string(Step(run, step, opts)), -1) {
					if !slices.Contains(exact, c) {
						t.Fatalf("%+v: %s is drawn, but is not in the palette", opts, c)
					}
				}
			}
		}
		for _, pair := range [][2]colour{{theme.card, theme.text}, {theme.card, theme.down}, {theme.page, theme.right},
			{theme.here, theme.onHere}, {theme.monsters[3], theme.onMonster}, {theme.potions[1], theme.onPotion}} {
			for part := range 100 {
				edge := pair[0].towards(pair[1], part, 100)
				got := p.colours[p.index(edge)]
				for i, channel := range got.channels() {
					if off := channel - edge.channels()[i]; max(off, -off) > 20 {
						t.Errorf("%+v: %s becomes %s", opts, edge, got)
					}
				}
			}
		}
	}
}

func TestGIFErrors(t *testing.T) {
	frame := func(w, h int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, w, h)) }
	encoder := NewGIF(io.Discard, Options{})
	if encoder.Close() == nil || encoder.Add(frame(0, 5), 0) == nil || encoder.Add(frame(70_000, 1), 0) == nil {
		t.Error("an impossible GIF was accepted")
	}
	if err := encoder.Add(frame(4, 4), 0); err != nil {
		t.Fatal(err)
	}
	if err := encoder.Add(frame(4, 5), 0); err == nil || err.Error() != "a frame is 4 × 5 pixels, but the first was 4 × 4" {
		t.Errorf("got %v", err)
	}
	reader, closed := io.Pipe()
	reader.Close()
	if err := NewGIF(closed, Options{}).Add(frame(4, 4), 0); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want the writer's error", err)
	}
}
