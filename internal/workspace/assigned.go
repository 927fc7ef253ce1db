package workspace

import "dungeongame/internal/course/homework"

func (w *Workspace) onAssignedRooms() bool {
	return w.Visit.Dealt() || w.Own.Dungeon().Equal(w.assigned.Dungeon)
}

// Assigned is the work on screen if it is on the exercise that the link set, and
// is not practice. Only that is handed in.
func (w *Workspace) Assigned() *homework.Work {
	if w.Visit.Practice() || w.Work != w.Visit.Assigned() {
		return nil
	}
	return w.Work
}

// Unrecorded says what of the exercise on screen is not being recorded, and why. Usually it is "".
func (w *Workspace) Unrecorded() string {
	if !w.key.Scored() || w.Frame.Game || w.Visit.Damaged() && !w.onAssignedRooms() {
		return ""
	}
	if work := w.Assigned(); w.Visit.Unrecorded == "" && work != nil && work.Trimmed && w.Options.Embed {
		return "Your answer is too long for a course to keep. Your score is still recorded."
	}
	return w.Visit.Unrecorded
}

// Warning says that the work on screen may be lost or forgotten. Usually it is "".
func (w *Workspace) Warning() string {
	if w.Assigned() == nil && !w.Visit.Asks(w.key) {
		return ""
	}
	return w.Visit.Warning()
}
