package homework

import (
	"bytes"
	"compress/flate"
	"io"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
)

// FuzzUnpack changes a record before it is compressed, which is how a forger would.
func FuzzUnpack(f *testing.F) {
	for _, kind := range Kinds()[:2] {
		for _, s := range []link.State{{Dungeon: dungeontest.Classic()}, {Deal: deal.Spec{Rows: 2, Cols: 3, Seed: "a"}}} {
			w, _ := New(Assign(kind, s), "", trace.New(dungeontest.Classic()))
			w.Exercise().ShowMe()
			w.Update()
			data, _ := io.ReadAll(flate.NewReader(bytes.NewReader(w.Record().pack())))
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var packed bytes.Buffer
		w, _ := flate.NewWriter(&packed, flate.NoCompression)
		w.Write(data)
		w.Close()
		r, err := unpack(packed.Bytes())
		if err != nil {
			return
		}
		again, err := unpack(r.pack())
		if err != nil || again.Best() != r.Best() || r.Best() > 1 {
			t.Fatalf("best %v, then %v, %v", r.Best(), again.Best(), err)
		}
	})
}
