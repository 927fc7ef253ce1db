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

// A Script is a show whose steps, from 0 to Last, come from one function.
type Script struct {
	Last int
	At   func(step int) (Scene, prose.Note)
}

func (s Script) Steps() int { return s.Last }

func (s Script) Scene(step int) Scene {
	scene, _ := s.At(step)
	return scene
}

func (s Script) Note(step int) prose.Note {
	_, note := s.At(step)
	return note
}

// Still is a show that is the same at every step. It has only one, unless Last is set.
func Still(scene Scene, note prose.Note) Script {
	return Script{At: func(int) (Scene, prose.Note) { return scene, note }}
}
