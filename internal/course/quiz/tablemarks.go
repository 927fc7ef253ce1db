package quiz

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// A roomMistake is a known way to get one room wrong.
type roomMistake struct {
	key    string // in saved progress, so it never changes
	did    string // follows "You may have"
	report string // follows "41 of 120"
	advice string
	gives  []int // the numbers that it leads to in one room
}

// mistakesGiving is the mistakes that lead to the wrong need n.
func mistakesGiving(f trace.Fill, n int) []roomMistake {
	return slices.DeleteFunc(roomMistakes(f), func(s roomMistake) bool { return !slices.Contains(s.gives, n) })
}

func roomMistakes(f trace.Fill) []roomMistake {
	byLarger, throughWall := solver.Inf, []int{max(1, 1-f.Room), max(1, 0-f.Room)} // the wall read as 1, or as 0
	if larger := max(f.Down, f.Right); larger != solver.Inf {
		byLarger, throughWall = max(1, larger-f.Room), nil
	}
	return []roomMistake{
		{"no-clamp", "let the need drop below 1", "left out the max(1, …)",
			"Even if the potion is large, he must be alive to drink it.", []int{f.Best() - f.Room}},
		{"larger-need", "taken the way out that needs more", "took the larger of down and right",
			"The knight chooses his way, so use the smaller need.", []int{byLarger}},
		{"added-room", "added the room’s value", "added the room’s value instead of subtracting it",
			"A monster makes him need more, and a potion makes him need less.", []int{f.Best() + f.Room, max(1, f.Best()+f.Room)}},
		{"zero-alive", "counted 0 health as alive", "answered 1 too low, as if 0 health were alive",
			"At 0 the knight is dead.", []int{f.Need - 1}},
		{"through-wall", "let him leave through the wall", "let the knight leave through a wall",
			"He cannot stop here: he must go on to the princess.", throughWall},
	}
}

// joinMistakes joins one text of each mistake.
func joinMistakes(mistakes []roomMistake, text func(roomMistake) string, between string) string {
	var texts []string
	for _, s := range mistakes {
		texts = append(texts, text(s))
	}
	return strings.Join(texts, between)
}

// diagnose says what may have led to the wrong need n. A number alone cannot
// tell two mistakes apart, so it names all that match.
func diagnose(f trace.Fill, n int) []prose.Text {
	mistakes, again := mistakesGiving(f, n), prose.Say("Try again, or choose Show me.")
	did := joinMistakes(mistakes, func(s roomMistake) string { return s.did }, ", or ")
	switch len(mistakes) {
	case 0:
		return []prose.Text{prose.Say("Compare the needs {} and to the {}. Then see what this room does to his health.",
			prose.Down.Of("below"), prose.Way(solver.Right)), again}
	case 1:
		return []prose.Text{prose.Say("You may have {}. {}", did, mistakes[0].advice), again}
	}
	return []prose.Text{prose.Say("More than one mistake gives {}. You may have {}.", prose.Monster.Of(n), did), again}
}

// roomDiagnosis is the Diagnosis of the need n.
func roomDiagnosis(f trace.Fill, n int) string {
	if n == f.Need {
		return ""
	}
	if mistakes := mistakesGiving(f, n); len(mistakes) > 0 {
		return joinMistakes(mistakes, func(s roomMistake) string { return s.key }, "+")
	}
	return Unknown
}

func didInRoom(diagnosis string) string {
	if diagnosis == Unknown {
		return "gave a need that no known mistake explains"
	}
	keys := strings.Split(diagnosis, "+")
	mistakes := slices.DeleteFunc(roomMistakes(trace.Fill{}), func(s roomMistake) bool { return !slices.Contains(keys, s.key) })
	return joinMistakes(mistakes, func(s roomMistake) string { return s.report }, ", or ")
}

func markRoom(run trace.Run, a Reply, _ *job.Meter) Mark {
	p, inside := run.Filling(a.Question + 1)
	n, err := strconv.Atoi(a.Text)
	if !inside || err != nil {
		return unreadable()
	}
	f := run.Fill(p)
	mark := Mark{Diagnosis: roomDiagnosis(f, n)}
	if mark.Diagnosis == "" {
		return mark
	}
	mark.Did = didInRoom(mark.Diagnosis)
	mark.Example = prose.Say("Room {} holds {}, with {} below it and {} to its right. A student answered {}. It needs {}.",
		p, prose.RoomTone(f.Room).Of(prose.Signed(f.Room)), prose.Down.Of(f.Down), prose.Right.Of(f.Right), prose.Monster.Of(n), prose.Potion.Of(f.Need))
	mark.Board = link.State{Dungeon: run.Dungeon(), Step: a.Question + 1}
	return mark
}
