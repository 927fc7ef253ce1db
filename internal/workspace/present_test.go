package workspace_test

import (
	"testing"

	"dungeongame/internal/text/link"
	"dungeongame/internal/workspace"
)

func TestAClickerDrivesAPresentation(t *testing.T) {
	m := open("present=1")
	if got := m.Frame.Note.Sentence().String(); got != "He must never drop below 1 health: what is the least he can start with?" {
		t.Errorf("it begins with %q", got)
	}
	m.Keys("PageDown", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowLeft", "5", "Enter")
	m.Paste([]byte("[[1,2]]"))
	m = m.Reload()
	if got := m.Frame.Note.Sentence().String(); got != "Going down hits a wall, so he must go right, which needs 1." || m.HasOwn() {
		t.Errorf("step %d of %v says %q", m.Frame.Step, m.Dungeon().Grid(), got)
	}
	if !m.Options.Present || m.Share(workspace.AtThisStep, "").Present {
		t.Error("a reload ends the presentation, or a shared link starts one")
	}
	m.Keys("Escape")
	if m.Link().Present || m.Frame.Step != 3 || !m.Editor.Editable {
		t.Errorf("Escape gave %s", link.Encode(m.Link()))
	}
	left := m.Link()
	m.SetPresent(true)
	m.Revisit(left)
	if m.Options.Present {
		t.Error("Back does not end the presentation")
	}
	if open("view=practice&present=1").Options.Present {
		t.Error("an exercise lost its fields")
	}
}
