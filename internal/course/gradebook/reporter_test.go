package gradebook

import "testing"

func TestReportsWaitForTheHostsReplyOrItsTimeout(t *testing.T) {
	var r Reporter
	exercise := table(t)
	if !r.Ask(exercise, "a") || r.Ask(exercise, "b") {
		t.Fatal("the host must be asked exactly once")
	}
	exercise.Answer(2)
	for _, id := range []string{"b", "a"} {
		r.TimeOut(id)
		if _, due := r.Due(exercise); due != (id == "a") {
			t.Errorf("after the timeout of %s: due %v", id, due)
		}
	}
}

func TestReadPassMark(t *testing.T) {
	for text, want := range map[string]int{"": 100, "79.5": 80, "0": 0, "120": 120, "1e30": 1e6} {
		if got := ReadPassMark(text); got != want {
			t.Errorf("%q is %d, want %d", text, got, want)
		}
	}
}
