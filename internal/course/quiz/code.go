package quiz

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// Code is the exercise of writing a whole solution. It is solved by any code for
// which the judge finds no counterexample, so its dungeon is only an illustration.
type Code struct {
	try
	language lang.Language
	source   string
	packed   string // the source as Save writes it; "" until it is needed
	runs     int
	solved   bool
	reply    []Reply
}

// Source is the learner's code. It is "" until they have written some.
func (c *Code) Source() (lang.Language, string) { return c.language, c.source }

// Write changes the code. A try that is solved stays solved.
func (c *Code) Write(language lang.Language, source string) {
	if len(source) <= link.MaxSource && (source != c.source || language != c.language) {
		c.language, c.source, c.packed = language, source, ""
	}
}

// Judged takes the result of a search on the code. Code that does not compile is no answer.
func (c *Code) Judged(r judge.Report) {
	if c.Done() || r.Verdict == judge.Invalid {
		return
	}
	c.reply = []Reply{{Text: string(c.language) + "\n" + c.source, Diagnosis: diagnoseCode(r)}}
	c.solved, c.runs = r.Verdict == judge.Right, c.runs+1
	c.best = max(c.best, int(c.Score()))
}

func diagnoseCode(r judge.Report) string {
	switch {
	case r.Verdict == judge.Right:
		return ""
	case r.Verdict == judge.Unsupported:
		return Unjudged
	case r.Mistake != nil:
		return r.Mistake.Key
	case r.Verdict == judge.Error, r.Verdict == judge.Slow:
		return string(r.Verdict)
	}
	return Unknown
}

func didInCode(diagnosis string) string {
	return cmp.Or(map[string]string{
		string(judge.Error): "wrote code that stops with an error",
		string(judge.Slow):  "wrote code that is too slow or never ends",
		Unknown:             "wrote wrong code that no known mistake explains",
		Unjudged:            "wrote code that could not be judged",
	}[diagnosis], didMistake(diagnosis))
}

func markCode(_ trace.Run, a Reply, meter *job.Meter) Mark {
	if a.Text == "" {
		return Mark{Diagnosis: Unjudged, Example: prose.Say("The code was too long for the course to keep. Ask for a hand-in code.")}
	}
	language, source, _ := strings.Cut(a.Text, "\n")
	r := job.Await(meter, judge.NewCode(lang.Language(language), source, "").Check())
	if r.Verdict == judge.Invalid {
		return unreadable()
	}
	told := prose.Say("One student was told: “{}”", r.Message)
	if r.Verdict == judge.Unsupported { // the report lists these by name
		told = prose.Say("{}", r.Message)
	}
	return Mark{
		Diagnosis: diagnoseCode(r), Example: told, Rooms: r.Dungeon,
		Board: link.State{View: link.Code, Language: language, Source: source, Dungeon: r.Dungeon},
	}
}

// Replies is the code, once a search on it has ended.
func (c *Code) Replies() []Reply { return c.unlessShown(c.reply) }

// Scene is the bare dungeon.
func (c *Code) Scene() board.Scene {
	return board.Scene{Dungeon: c.run.Dungeon(), Mark: func(solver.Pos) board.Mark { return board.Mark{} }}
}

// Note is the task.
func (c *Code) Note() prose.Note {
	return note("Write the code", prose.Say("The knight moves right or down to the princess, and each room adds its value to his health, "+
		"which must never fall below 1. Return the least health that he can start with."))
}

// Hints is those opened so far.
func (c *Code) Hints() []prose.Text {
	return methodHints(prose.Say("From the princess back, each need is {}. This try scores 0.", prose.Code.Of("max(1, min(down, right) - room)")))[:c.hints]
}

// Done reports whether the try is solved or shown.
func (c *Code) Done() bool { return c.solved || c.Shown() }

// Score is 1 when the try was solved before the solution was shown.
func (c *Code) Score() float64 { return point(c.solved && !c.Shown()) }

// codeFormat begins the saved state of a Code. docs/formats.md has the rest.
const codeFormat = "code1"

// Save holds the code, compressed. For long code it is longer than [MaxSaved].
func (c *Code) Save() string {
	if c.packed == "" && c.source != "" {
		c.packed = link.PackSource(c.source)
	}
	return Seal(strings.Join([]string{codeFormat, strconv.Itoa(c.best), strconv.Itoa(c.hints), strconv.Itoa(int(point(c.solved))), strconv.Itoa(c.runs), string(c.language), c.packed}, "."))
}

// Restore continues a saved try.
func (c *Code) Restore(saved string) error {
	body, intact := Unseal(saved)
	parts := strings.Split(body, ".")
	if !strings.HasPrefix(saved, codeFormat+".") {
		return ErrOtherKind
	} else if !intact || len(parts) != 7 {
		return errCutShort
	}
	best, bestRead := whole(parts[1], 1)
	hints, hintsRead := whole(parts[2], solutionOpen)
	runs, runsRead := whole(parts[4], math.MaxInt32)
	source, sourceRead := link.UnpackSource(parts[6])
	if !bestRead || !hintsRead || !runsRead || !sourceRead && parts[6] != "" {
		return damaged("its code or one of its counts cannot be read")
	}
	*c = Code{try: c.try, language: lang.Language(parts[5]), source: source, packed: parts[6], runs: runs, solved: parts[3] == "1"}
	c.hints, c.best = hints, best
	return nil
}
