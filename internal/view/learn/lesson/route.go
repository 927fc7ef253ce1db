package lesson

import (
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// printedRoute reads the route from the full table. Step 0 is that table, each
// later step chooses one move, and the last step prints them.
type printedRoute struct{ run trace.Run }

func (r printedRoute) Steps() int { return len(r.run.Route) }

// fill is the two needs that a step from 1 on compares.
func (r printedRoute) fill(step int) trace.Fill { return r.run.Fill(r.run.Route[step-1].Pos) }

func (r printedRoute) Scene(step int) board.Scene {
	walk := r.run.Fills() + max(1, step)
	scene := r.run.Scene(walk)
	if step == 0 {
		scene.Route, scene.Health = nil, ""
	} else if step < r.Steps() {
		scene, _, _ = r.run.Point(walk, scene.Focus)
	}
	return scene
}

// moves spells the first moves of the route. Of a long route it spells only the latest.
func (r printedRoute) moves(count int) prose.Text {
	const longest = 20
	var text prose.Text
	if count > longest {
		text = prose.Say("…")
	}
	for _, visit := range r.run.Route[max(0, count-longest):count] {
		move := r.run.Table.Move(visit.Pos)
		text = append(text, prose.Way(move).Tone.Of(string(rune(move))))
	}
	return prose.Say(`route = "{}"`, text)
}

func (r printedRoute) Note(step int) prose.Note {
	note := prose.Note{Formula: r.moves(min(step, r.Steps()-1))}
	switch step {
	case 0:
		note.Heading = "The table is full"
		note.Body = []prose.Text{prose.Say("The answer is {}. The route starts empty, in room (0, 0).", prose.Strong.Of(r.run.Table.Health()))}
	case r.Steps():
		note.Heading = "Print the route"
		note.Body = []prose.Text{prose.Say("He is in the princess’s room, so the route is complete. It has {}.", prose.Count(step-1, "move"))}
	default:
		f := r.fill(step)
		reason := "below is smaller"
		if f.Down == f.Right {
			reason = "below is chosen in a tie"
		} else if f.Move == solver.Right {
			reason = "to the right is smaller"
		}
		note.Heading = "Room " + f.Pos.String()
		note.Body = []prose.Text{prose.Say("The need below is {} and the need to the right is {}. The need {}, so add {}.",
			prose.Down.Of(f.Down), prose.Right.Of(f.Right), reason, prose.Way(f.Move).Tone.Of(string(rune(f.Move))))}
	}
	return note
}

func (r printedRoute) Code(step int, _ *solver.Pos) listing.Code {
	code := listing.Code{Name: "route"}
	switch step {
	case 0:
		code.Cues = []listing.Cue{{Line: `route = ""`}}
	case r.Steps():
		code.Cues = []listing.Cue{{Line: "print(|println(|Println(|cout"}, listing.Gives("return", prose.Strong, r.run.Table.Health())}
	default:
		f := r.fill(step)
		code.Cues = []listing.Cue{
			{Line: "while|for i < m-1", Value: prose.Say("i = {}, j = {}", f.Pos.Row, f.Pos.Col), ValueOnly: true},
			{Line: "<= need[i][j+1]", Value: prose.Say("{} ≤ {}?", prose.Down.Of(f.Down), prose.Right.Of(f.Right))},
			{Line: `"` + string(rune(f.Move)) + `"`, Through: "+= 1|++"},
		}
	}
	return code
}
