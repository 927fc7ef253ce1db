package question

import (
	"slices"
	"unicode/utf8"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// twoWays is the routes of a 2 × 4 dungeon that meet in room (1, 2): from above, and from the left.
func twoWays() [2]board.Path { return [2]board.Path{board.Walk("RRDR"), board.Walk("DRRR")} }

// dealArrival gives one way in the larger sum and the other the smaller dip. The four answers are equally likely.
func dealArrival(random deal.Random) *Question {
	right, ways := Answer{random.Between(0, 1), random.Between(0, 1)}, twoWays()
	for {
		d := randomDungeon(random, 2, 4)
		first, second := board.WithRoom(d, d.Princess(), random.Between(-20, 5)), board.WithRoom(d, d.Princess(), random.Between(-20, 5))
		above, left := ways[0][:4], ways[1][:4]
		tradeOff := (above.Need(d)-left.Need(d))*(above.Sums(d)[3]-left.Sums(d)[3]) > 0
		if tradeOff && !first.Equal(second) && right.Is(Answer{betterWay(first), betterWay(second)}) {
			return Arrival(first, second)
		}
	}
}

// betterWay is the index of the way that needs less, or −1 in a tie.
func betterWay(d solver.Dungeon) int {
	ways := twoWays()
	switch above, left := ways[0].Need(d), ways[1].Need(d); {
	case above < left:
		return 0
	case left < above:
		return 1
	}
	return -1
}

// Arrival asks which way into room (1, 2) is better in each of two 2 × 4 dungeons that
// differ only in the last room. One way has the larger sum, and the other needs less so far.
func Arrival(first, second solver.Dungeon) *Question {
	ways, last := twoWays(), first.Princess()
	names := [2]prose.Span{prose.Here.Of("from above"), prose.Monster.Of("from the left")}
	other := "or " + prose.Signed(second.Room(last))
	q := &Question{
		Given: []prose.Text{prose.Say("Two routes meet in room (1, 2), one {} and one {}. Both go on to the last room, which is {} {}.",
			names[0], names[1], prose.Signed(first.Room(last)), other)},
		Asks: prose.Say("For each of the two last rooms, which route needs less starting health?"),
	}
	q.Picture = TwoWays(first, 5).WithAt(last, func(mark *board.Mark) {
		*mark = board.Mark{Badge: other, Style: board.Bare, Tone: prose.Here, Says: other}
	})
	q.Picture.Digits = max(q.Picture.Digits, utf8.RuneCountInString(other))
	q.Scene = withMarks(q.Picture, Rooms(first, func(p solver.Pos) bool { return p != last }), func(mark *board.Mark) { mark.Badge, mark.Says = "", "" })
	q.Scene.Legend, q.Scene.Digits = "Solid: from above. Dashed: from the left.", len("or -9")

	var sums, lows [2]int
	for i, way := range ways {
		soFar := way[:4].Sums(first)
		sums[i], lows[i] = soFar[3], slices.Min(soFar)
	}
	q.Explanation.Body = []prose.Text{prose.Say("In room (1, 2), the route {} has sum {}, and its lowest sum was {}. The route {} has {}, and its lowest was {}.",
		names[0], prose.Signed(sums[0]), prose.Signed(lows[0]), names[1], prose.Signed(sums[1]), prose.Signed(lows[1]))}
	for _, d := range [...]solver.Dungeon{first, second} {
		ending, better := prose.Signed(d.Room(last)), betterWay(d)
		q.Fields = append(q.Fields, Field{"If the last room is " + ending, []string{names[0].Text, names[1].Text}})
		q.Right = append(q.Right, better)
		q.Explanation.Body = append(q.Explanation.Body, prose.Say("With {} last, the route {} needs {} and the other needs {}.",
			ending, names[better], prose.Potion.Of(ways[better].Need(d)), ways[1-better].Need(d)))
	}
	q.Explanation.Heading = prose.Say("With {}, the route {}; with {}, the route {}",
		prose.Signed(first.Room(last)), names[q.Right[0]], prose.Signed(second.Room(last)), names[q.Right[1]]).String()
	if q.Right[0] == q.Right[1] {
		q.Explanation.Heading = "Both times, the route " + names[q.Right[0]].Text
	}
	richer := slices.Index(sums[:], max(sums[0], sums[1]))
	q.Mistakes = []Mistake{
		{"larger-sum", "always chose the larger sum", Answer{richer, richer}.Is},
		{"smaller-dip", "always chose the route that needs less so far", Answer{1 - richer, 1 - richer}.Is},
		{"always-differs", "assumed that another last room must change the better route", func(a Answer) bool { return a[0] != a[1] && q.Right[0] == q.Right[1] }},
	}
	return q
}

// TwoWays draws so many rooms of both routes, with their sums so far.
func TwoWays(d solver.Dungeon, rooms int) board.Scene {
	ways := twoWays()
	above, left := ways[0][:rooms], ways[1][:rooms]
	scene := Plain(d, "Under a room: the sum so far, from above (solid) | from the left (dashed).", func(p solver.Pos) (mark board.Mark) {
		switch i := p.Row + p.Col; {
		case above.Has(p) && left.Has(p) && i > 0:
			a, b := prose.Signed(above.Sums(d)[i]), prose.Signed(left.Sums(d)[i])
			mark = board.Mark{Badge: a + "|" + b, Style: board.Bare, Says: "sum " + a + " from above and " + b + " from the left"}
		case above.Has(p):
			mark = sumMark(above.Sums(d)[i])
		case left.Has(p):
			mark = sumMark(left.Sums(d)[i])
			mark.Arrow = left.Leaves(p)
		default:
			mark.Dim = true
		}
		return mark
	})
	scene.Route, scene.Rival = above, left
	for _, p := range above {
		scene.Digits = max(scene.Digits, utf8.RuneCountInString(scene.Mark(p).Badge))
	}
	return scene
}
