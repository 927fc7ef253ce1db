package workspace

import (
	"dungeongame/internal/course/homework"
	"dungeongame/internal/view"
)

func (w *Workspace) onAssignedRooms() bool {
	return w.Visit.Dealt() || w.Own.Dungeon().Equal(w.assigned.Dungeon)
}

// Assigned is the work on screen if it is on the exercise that the link set, and
// is not practice. Only that is reported to a course or handed in.
func (w *Workspace) Assigned() *homework.Work {
	_, scored := w.View().(view.Scored)
	switch set := w.assigned; {
	case w.Visit.Practice():
		return nil
	case w.Visit.Dealt():
		return w.Visit.Work()
	case scored && w.key == set.View && w.Link().Task == set.Task && w.onAssignedRooms():
		return w.Work
	}
	return nil
}

// Assignment is the exercise of that work. A dealt one is known before its student is.
func (w *Workspace) Assignment() (homework.Assignment, bool) {
	if work := w.Assigned(); work != nil {
		return work.Record().Assignment, true
	}
	if w.Visit.NeedsStudent() {
		return w.Visit.Assignment(), true
	}
	return homework.Assignment{}, false
}

// Unrecorded says what of the exercise on screen is not being recorded, and why. Usually it is "".
func (w *Workspace) Unrecorded() string {
	switch work := w.Assigned(); {
	case !w.key.Scored(), w.Visit.Damaged() && !w.onAssignedRooms():
		return ""
	case w.Visit.Unrecorded == "" && work != nil && work.Trimmed():
		return "Your answer is too long for a course to keep. Your score is still recorded."
	}
	return w.Visit.Unrecorded
}
