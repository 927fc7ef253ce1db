package quiz

import (
	"strings"
	"testing"
	"time"

	"dungeongame/internal/dungeontest"
	"dungeongame/internal/trace"
)

// BenchmarkHunt times a whole hunt and its slices. For the browser's figures,
// run it with GOOS=js GOARCH=wasm.
func BenchmarkHunt(b *testing.B) {
	classic, largest := trace.New(dungeontest.Classic()), trace.New(dungeontest.Random(1000, 1000, 1000))
	for _, c := range []struct {
		name   string
		run    trace.Run
		fields texts
	}{
		{"right", classic, solution},
		{"right on 1000x1000", largest, solution},
		{"longest right formula", classic, texts{"inf", "1", rightFormula + strings.Repeat("*1", 64), "start"}},
		{"wall 99999", classic, texts{"99999", "1", rightFormula, "start"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := set(NewRecurrence(c.run), c.fields)
			var count int
			var slowest time.Duration
			for b.Loop() {
				for r.Check(); r.Hunting(); count++ {
					start := time.Now()
					r.Hunt(Slice)
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(float64(count)/float64(b.N), "slices")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(count), "ms/slice")
			b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
		})
	}
}
