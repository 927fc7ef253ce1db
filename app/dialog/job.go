//go:build js && wasm

package dialog

import (
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/job"
)

// A background runs one job at a time for a dialog, and shows its progress.
type background struct {
	doing string  // "" when there is no job
	share float64 // of the job that is done
	turn  int     // how many jobs have been stopped or replaced
}

// start runs work in place of any earlier job, and gives its result to done. The work
// may wait for the browser. It goes on in a hidden tab, which has no animation frames.
func start[T any](b *background, doing string, work func(*job.Meter) T, done func(T)) {
	const longestTurn = 30 * time.Millisecond
	b.stop()
	b.doing = doing
	turn, j := b.turn, job.New(work)
	go func() {
		defer j.Stop()
		for b.turn == turn && !j.Done() {
			for began := time.Now(); time.Since(began) < longestTurn && !j.Done(); {
				j.Work(job.Slice)
			}
			_, share := j.Progress()
			finished := j.Done()
			dom.Later(func() {
				if b.turn != turn {
					return
				}
				b.share = share
				if finished {
					b.stop()
					done(j.Result())
				}
			})
			giveWay()
		}
	}()
}

// giveWay lets the page handle its events. A timer would take a second or more in a hidden tab.
func giveWay() {
	channel := dom.Window.Get("MessageChannel").New()
	defer channel.Get("port1").Call("close")
	_, _ = awaitCallback(func(done js.Value) { // it is never refused
		channel.Get("port1").Set("onmessage", done)
		channel.Get("port2").Call("postMessage", nil)
	})
}

func (b *background) stop() { *b = background{turn: b.turn + 1} }

func (b *background) busy() bool { return b.doing != "" }

// status is the job's name, its progress and its Stop button.
func (b *background) status() app.UI {
	return dom.When(b.busy(), func() app.UI {
		bar := app.Progress().Attr("aria-label", b.doing)
		if b.share > 0 {
			bar.Attr("value", b.share)
		}
		return dom.Div("row", app.Span().Class("quiet").Attr("role", "status").Text(b.doing+"…"), bar, dom.Button("Stop", dom.NoIcon, b.stop))
	})
}
