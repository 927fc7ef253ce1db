package quiz

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// slipsGiving is the known slips that lead to the wrong need n.
func slipsGiving(f trace.Fill, n int) []question.Slip {
	return slices.DeleteFunc(question.Slips(f), func(s question.Slip) bool { return !slices.Contains(s.Gives, n) })
}

// diagnose says what may have led to the wrong need n. A number alone cannot
// tell two slips apart, so it names all that match.
func diagnose(f trace.Fill, n int) prose.Text {
	slips, did := slipsGiving(f, n), didInRoom(roomDiagnosis(f, n))
	switch len(slips) {
	case 0:
		return prose.Say("Compare the needs {} and to the {}. Then see what this room does to his health.", prose.Down.Of("below"), prose.Way(solver.Right))
	case 1:
		return prose.Say("Perhaps you {}. {}", did, slips[0].Advice)
	}
	return prose.Say("More than one mistake gives {}. Perhaps you {}.", prose.Monster.Of(n), did)
}

// roomDiagnosis is the Diagnosis of the need n.
func roomDiagnosis(f trace.Fill, n int) string {
	if n == f.Need {
		return ""
	}
	var keys []string
	for _, slip := range slipsGiving(f, n) {
		keys = append(keys, slip.Key)
	}
	return cmp.Or(strings.Join(keys, "+"), Unknown)
}

func didInRoom(diagnosis string) string {
	if diagnosis == Unknown {
		return "gave a need that no known mistake explains"
	}
	var did []string
	for _, slip := range question.Slips(trace.Fill{}) {
		if slices.Contains(strings.Split(diagnosis, "+"), slip.Key) {
			did = append(did, slip.Did)
		}
	}
	return strings.Join(did, ", or ")
}

func markRoom(run trace.Run, a Reply, _ *job.Meter) Mark {
	p, inside := run.Filling(a.Question + 1)
	n, err := strconv.Atoi(a.Text)
	if !inside || err != nil {
		return unreadable()
	}
	f := run.Fill(p)
	return Mark{
		Diagnosis: roomDiagnosis(f, n), Rooms: run.Dungeon(), Board: link.State{Dungeon: run.Dungeon(), Step: a.Question + 1},
		Example: prose.Say("Room {} holds {}, with {} below it and {} to its right. A student answered {}. It needs {}.",
			p, prose.RoomTone(f.Room).Of(prose.Signed(f.Room)), prose.Down.Of(f.Down), prose.Right.Of(f.Right), prose.Monster.Of(n), prose.Potion.Of(f.Need)),
	}
}
