package listing

import (
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Gives marks a line and writes one value beside it.
func Gives(line string, tone prose.Tone, value any) Cue {
	return Cue{Line: line, Value: prose.Text{tone.Of(value)}}
}

// Arithmetic is the lines that turn two needs into this room's, which every recurrence has.
func Arithmetic(fill trace.Fill) []Cue {
	return []Cue{
		Gives("best =", prose.Way(fill.Move).Tone, fill.Best()),
		Gives("hp =", prose.Plain, fill.Best()-fill.Room),
		Gives("max(1, hp)", prose.Here, fill.Need),
	}
}

// Loops writes the row and the column beside the two loops that fill a table.
func Loops(p solver.Pos) []Cue {
	return []Cue{
		{Line: "for i |int i =", Value: prose.Say("i = {}", p.Row), ValueOnly: true},
		{Line: "for j |int j =", Value: prose.Say("j = {}", p.Col), ValueOnly: true},
	}
}

// Table is the code of the table, the row or the column at this step. Step 0 marks
// the set-up, a fill marks the loop's body, and the return is marked from the last fill on.
func Table(run trace.Run, step int) Code {
	var cues []Cue
	if step <= 0 {
		cues = []Cue{{Line: "m, n =|int m =", Through: "-1] = 1|[n] = 1"}}
	}
	if p, ok := run.Filling(step); ok {
		fill := run.Fill(p)
		cues = append(append(Loops(p), Arithmetic(fill)...),
			Gives("down =", prose.Down, fill.Down), Gives("right =", prose.Right, fill.Right))
	}
	if health, known := run.Answer(step); known {
		cues = append(cues, Gives("return", prose.Strong, health))
	}
	return Code{[...]string{trace.FullTable: "table", trace.OneRow: "row", trace.OneColumn: "column"}[run.Memory], cues}
}

// Recursion is the code of plain or memoised recursion at this step, as the newest call sees it.
func Recursion(run recursion.Run, step int) Code {
	const firstCall, lookUp = "need(0, 0)", "memo[i][j] > 0"
	code, e := Code{Name: "recursion"}, run.At(step)
	if run.Memoised() {
		code.Name = "memo"
	}
	if e.Kind == recursion.Start {
		code.Cues = []Cue{{Line: firstCall}}
		return code
	}
	p := e.Stack.Top()
	fill := run.Fill(p)
	add := func(cues ...Cue) { code.Cues = append(code.Cues, cues...) }
	add(Cue{Line: "def need|int need|need = func", Value: prose.Say("i = {}, j = {}", p.Row, p.Col), ValueOnly: e.Kind == recursion.Return || e.Kind == recursion.Base})
	down, right := Gives("down = need", prose.Down, fill.Down), Gives("right = need", prose.Right, fill.Right)
	switch e.Kind {
	case recursion.Hit:
		add(Gives(lookUp, prose.Plain, "hit"), Gives("return memo", prose.Here, fill.Need))
		return code
	case recursion.Call:
		next := Gives(down.Line, prose.Down, "?")
		if fill.Down == solver.Inf {
			next = Gives(right.Line, prose.Right, "?")
		}
		add(Gives(lookUp, prose.Plain, "miss"), next)
		return code
	case recursion.Base:
		add(Cue{Line: "i == m-1", Through: "right = 1"})
	default:
		if fill.Down != solver.Inf {
			add(down)
		}
		if fill.Right != solver.Inf {
			add(right)
		}
	}
	add(Arithmetic(fill)...)
	add(Cue{Line: "max(1, hp)", Through: "return"})
	if health, known := run.Answer(step); known {
		add(Cue{Line: firstCall, Value: prose.Text{prose.Strong.Of(health)}, ValueOnly: true})
	}
	return code
}

// Search is the code of the binary search at this step.
func Search(run search.Run, step int) Code {
	const loop, call = "low < high", "if survives|if (survives"
	code := func(cues ...Cue) Code { return Code{"search", cues} }
	phase, i := run.At(step)
	switch phase {
	case search.Start:
		return code(Cue{Line: "calculateMinimumHP"})
	case search.Bounds:
		return code(Cue{Line: "worst = 0", Through: "high = 1 +"},
			Gives("low = 1", prose.Plain, 1), Gives("high = 1 +", prose.Here, run.High))
	case search.Done:
		health, _ := run.Answer(step)
		return code(Cue{Line: loop, Value: prose.Say("false"), ValueOnly: true}, Gives("return low", prose.Here, health))
	}
	g := run.Guesses[i]
	verdict := prose.Monster.Of(false)
	if g.Enough {
		verdict = prose.Potion.Of(true)
	}
	switch phase {
	case search.Choose:
		return code(Cue{Line: loop, Value: prose.Say("{} < {}", g.Low, g.High)}, Gives("mid =", prose.Here, g.Mid))
	case search.Check:
		return code(Cue{Line: "health = |health(n+1", Through: "return health"},
			Gives("= start", prose.Strong, g.Mid), Cue{Line: "return health", Value: prose.Text{verdict}})
	}
	move := Gives("low = mid + 1", prose.Here, g.Mid+1)
	if g.Enough {
		move = Gives("high = mid", prose.Here, g.Mid)
	}
	return code(Cue{Line: call, Value: prose.Text{verdict}}, move)
}
