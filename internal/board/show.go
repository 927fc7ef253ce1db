package board

import (
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Show is something the board plays: a scene and a note for each step from 0
// to Steps.
type Show interface {
	Steps() int
	Scene(step int) Scene
	Note(step int) prose.Note
}

// A Guide is a show that can explain a room that is pointed at.
type Guide interface {
	Show
	// Point is the scene and note about the room at p, if there is anything to say by this step.
	Point(step int, p solver.Pos) (Scene, prose.Note, bool)
}

// Still is a show of one step.
func Still(scene Scene, note prose.Note) Show { return still{scene, note} }

type still struct {
	scene Scene
	note  prose.Note
}

func (still) Steps() int            { return 0 }
func (s still) Scene(int) Scene     { return s.scene }
func (s still) Note(int) prose.Note { return s.note }
