//go:build js && wasm

package main

import (
	"crypto/rand"
	"errors"
	"strconv"
	"syscall/js"
	"time"

	"dungeongame/internal/course/gradebook"
)

const (
	// patience is how long reports wait for the host's saved progress, so that a
	// first small score does not overwrite a better one that is on its way.
	patience = 3 * time.Second
	// lull is the pause in the learner's work at which a gradebook keeps their progress.
	lull = 2 * time.Second
)

// host is the course page round the app, if there is one.
type host struct {
	ledger  *gradebook.Ledger
	course  *gradebook.Course // set in a SCORM package
	commit  *time.Timer       // runs out at the next lull
	request string            // the id of the SPLICE.getState still unanswered
	waiting bool

	given         int // the frame's height before any request
	width, height int // of the last request to resize
}

func (p *page) watchHost() {
	if passMark, err := strconv.Atoi(meta("dungeon-pass-mark")); err == nil {
		p.openCourse(passMark)
	}
	p.listen(window, "message", p.hearHost)
}

func (p *page) openCourse(passMark int) {
	// A reload may come from another view or dungeon, but the score is for the package's own.
	p.m.Open(meta("dungeon-link"))
	api, exercise := findAPI(), p.m.Assigned()
	if exercise == nil {
		return
	}
	if !api.Truthy() {
		p.m.Fail(errors.New("no gradebook was found, so this score will not be recorded: open the exercise from the course"))
		return
	}
	course, saved, err := gradebook.Open(func(method string, args ...string) (reply string) {
		values := make([]any, len(args))
		for i, arg := range args {
			values[i] = arg
		}
		// A runtime that throws gives no reply, which the course takes as a refusal.
		_ = try(func() { reply = window.Call("String", api.Call(method, values...)).String() })
		return reply
	}, passMark)
	if err == nil {
		p.host.course, p.host.ledger = course, gradebook.NewLedger(exercise)
		err = p.host.ledger.Restore(saved)
		p.listen(window, "pagehide", func(js.Value) bool {
			p.reportScore()
			course.Close()
			return false
		})
	}
	if err != nil {
		p.m.Fail(err)
	}
}

// findAPI looks for the SCORM runtime up the frames, then up the opener's.
func findAPI() js.Value {
	// Reading another origin's window throws, and only a call's exception can be caught.
	get := func(object js.Value, name string) (value js.Value) {
		_ = try(func() { value = window.Get("Reflect").Call("get", object, name) })
		return value
	}
	for _, start := range []js.Value{window, get(window.Get("top"), "opener")} {
		for at, last := start, js.Undefined(); at.Truthy() && !at.Equal(last); at, last = get(at, "parent"), at {
			if api := get(at, "API"); api.Truthy() {
				return api
			}
		}
	}
	return js.Undefined()
}

func post(message map[string]any) { window.Get("parent").Call("postMessage", message, "*") }

// tellHost runs after each render.
func (p *page) tellHost() {
	h := &p.host
	if framed() && p.m.Options().Embed && p.m.Measured() {
		h.askForRoom()
	}
	if exercise := p.m.Assigned(); exercise != nil && framed() && h.course == nil && !h.ledger.Follow(exercise) {
		request := rand.Text()
		h.ledger, h.request, h.waiting = gradebook.NewLedger(exercise), request, true
		post(map[string]any{"subject": "SPLICE.getState", "message_id": request})
		time.AfterFunc(patience, func() { p.later(func() { h.waiting = h.waiting && h.request != request }) })
	}
	p.reportScore()
}

func (p *page) reportScore() {
	h := &p.host
	if h.waiting || !h.ledger.Follow(p.m.Assigned()) {
		return
	}
	report, isNew := h.ledger.News()
	switch {
	case !isNew:
	case h.course == nil:
		post(map[string]any{
			"subject": "SPLICE.reportScoreAndState", "message_id": rand.Text(),
			"score": report.Score, "state": map[string]any{"progress": report.Progress},
		})
	default:
		p.warn(h.course.Record(report))
		if h.commit != nil {
			h.commit.Stop()
		}
		h.commit = time.AfterFunc(lull, func() { p.later(func() { p.warn(h.course.Commit()) }) })
	}
}

// warn shows a gradebook's error, if there is one, with a render of its own.
func (p *page) warn(err error) {
	if err != nil {
		p.later(func() { p.m.Fail(err) })
	}
}

// hearHost takes the parent's reply to our one question, and nothing else.
func (p *page) hearHost(e js.Value) bool {
	h, data := &p.host, e.Get("data")
	is := func(name, want string) bool { return data.Get(name).Equal(js.ValueOf(want)) }
	if h.request == "" || !e.Get("source").Equal(window.Get("parent")) || data.Type() != js.TypeObject ||
		!is("subject", "SPLICE.getState.response") || !is("message_id", h.request) {
		return false
	}
	h.request, h.waiting = "", false
	saved, err := keptProgress(data)
	if err == nil {
		err = h.ledger.Restore(saved)
	}
	if err != nil {
		p.m.Fail(err)
	}
	return true
}

// keptProgress is the progress in a reply, or "" from a host that has none yet.
func keptProgress(reply js.Value) (string, error) {
	state := reply.Get("state")
	if state.Type() == js.TypeObject {
		state = state.Get("progress")
	}
	switch {
	case state.Type() == js.TypeString:
		return state.String(), nil
	case reply.Get("error").Truthy():
		return "", errors.New("the course page could not send your earlier progress, if you have any")
	case state.Truthy():
		return "", errors.New("earlier progress was not restored: the saved progress is damaged")
	}
	return "", nil
}
