package code

import "dungeongame/internal/algorithm/trace"

// warmUp judges and records a wrong example in each language, and shows none of it.
// That reads each language's library, and has the browser compile the engine, which
// would otherwise be more than half of the learner's first run.
type warmUp struct {
	finished int    // how many of Languages
	trial    *trial // of the next one
	frames   frames
}

// Prepared reports whether the warm-up is over.
func (w *warmUp) Prepared() bool { return w.finished == len(Languages) }

// Prepare does one animation frame's share of the warm-up.
func (w *warmUp) Prepare() { w.frames.tick(w.work) }

func (w *warmUp) work() (finished bool) {
	if w.trial == nil {
		w.trial = newTrial(Examples[0].Text(Languages[w.finished]), "")
	}
	if t := w.trial; !t.search.Done() {
		t.search.Work(piece)
		return false
	}
	w.trial.aim(trace.New(w.trial.search.Report().Dungeon), false)
	if w.trial.busy() {
		w.trial.work(piece, "")
	} else {
		w.trial, w.finished = nil, w.finished+1
	}
	return w.trial == nil
}
