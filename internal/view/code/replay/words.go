package replay

import (
	"slices"
	"strconv"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

func (s *Show) legend() string {
	if s.layer == nil {
		return "No array of yours could be matched to the rooms."
	}
	name, text := s.layer.String(), ""
	switch {
	case s.basis == closest:
		text = "Best guess: your " + name + " " + s.holds() + " " + s.convention.String() + "."
	case s.holdsNeeds():
		text = "Your " + name + ". ♥ = the room’s true need."
	case s.convention != nil:
		text = "Your " + name + " " + s.holds() + " " + s.convention.String() + "."
	case s.layer.layout == asCalls:
		text = "What " + name + " last returned for each room."
	default:
		text = "What your " + name + " holds for each room."
	}
	if s.hasDifference && !s.beside {
		text += " After ≠: what it should be."
	}
	if s.layer.rolling() {
		text += " Faded = overwritten."
	}
	return text
}

func (s *Show) Note(step int) prose.Note {
	recorded, index := s.recorded(step)
	switch {
	case step > s.End() && s.proof != nil:
		return s.proof.Note(step - s.End() - 1)
	case s.run == nil:
		return prose.Note{Heading: "Too large to play", Body: []prose.Text{
			prose.Say("A run is recorded on dungeons of up to {}.", prose.Count(MaxRooms, "room"))}}
	case recorded == nil:
		return prose.Note{Heading: "Nothing to play", Body: []prose.Text{prose.Say("Your code stopped before the function began.")}}
	case s.parting.own > 0 && index == s.parting.own:
		return s.partingNote(recorded)
	case s.faultStep > 0 && index == s.faultStep && index != s.reuse.step:
		return s.faultNote(recorded)
	}

	note := prose.Note{Heading: "Line " + strconv.Itoa(recorded.line), Body: []prose.Text{s.action(recorded)}}
	if at, ok := s.placeOfStep(index); ok && s.run.Dungeon.Contains(at) {
		note.Heading += " · room " + at.String()
	}
	if len(recorded.reads) > 0 {
		note.Body = append(note.Body, s.readings(index))
	}
	switch {
	case recorded.kind == failed && s.outcome.Verdict == judge.Unsupported:
		note.Heading = "Not supported: line " + strconv.Itoa(recorded.line)
	case recorded.kind == failed:
		note.Heading, note.Tone = "Error on line "+strconv.Itoa(recorded.line), prose.Monster
	case index > 0 && index == s.reuse.step:
		note.Tone, note.Body = prose.Monster, []prose.Text{note.Body[0], s.reuse.says}
	case step == s.End() && s.run.cut:
		note.Heading = "The recording stops here"
		note.Body = []prose.Text{prose.Say("The run is too long to keep whole. These are its first {}.", prose.Count(s.End(), "step")), note.Body[0]}
	case step == s.End() && s.tableIsRight():
		note.Tone, note.Body = prose.Monster, append(note.Body, s.noWrongValue())
	}
	return note
}

func code(text string) prose.Span { return prose.Code.Of(text) }

// action says what a step did.
func (s *Show) action(step *step) prose.Text {
	c, a, result := step.call, step.target.array, prose.Here.Of(step.value.String())
	switch step.kind {
	case called:
		if c.depth == 1 && s.run.Before.Rows() > 0 {
			return prose.Say("{} starts, with what is left from its run on a {} dungeon.", code(c.function), prose.Size(s.run.Before))
		} else if c.depth == 1 {
			return prose.Say("{} starts on this dungeon.", code(c.function))
		}
		return prose.Say("It calls {}.", code(c.String()))
	case returned:
		switch {
		case step.value == unset:
			return prose.Say("{} ends without a value.", code(c.String()))
		case c.depth > 1:
			return prose.Say("{} returns {}.", code(c.String()), result)
		case step.value == value{number: int64(s.outcome.Want)}:
			return prose.Say("Your code returns {}, which is the answer.", prose.Potion.Of(step.value.String()))
		}
		return prose.Say("Your code returns {}. The answer is {}.", prose.Monster.Of(step.value.String()), prose.Strong.Of(s.outcome.Want))
	case wrote:
		if a.sharedRows {
			return prose.Say("{} becomes {}. Rows of {} are the same list, so they change together.", code(step.target.String()), result, code(a.name))
		}
		return prose.Say("{} becomes {}.", code(step.target.String()), result)
	case filled:
		if step.value == unset {
			return prose.Say("It changes {}.", code(a.name))
		}
		return prose.Say("It writes {} in several places of {}.", result, code(a.name))
	case created:
		if a.wasEmpty {
			return prose.Say("It adds to {}, which was empty.", code(a.name))
		}
		if step.value != unset && !a.input {
			return prose.Say("{} is set to {}, filled with {}.", code(a.name), a.description(), result)
		}
		return prose.Say("{} is set to {}.", code(a.name), a.description())
	case failed:
		return prose.Say("The run stops here: {}.", s.run.result.Err.Message)
	}
	return prose.Say("This line has just run.")
}

func (a *array) description() string {
	switch {
	case a.keyed:
		return "a dictionary"
	case a.input:
		return "a copy of the dungeon"
	case a.sharedRows:
		return "a table whose rows are the same list"
	case a.rank == 2:
		return "a table"
	}
	return "an array"
}

// readings lists what a recorded step read, in the colours of the board.
func (s *Show) readings(index int) prose.Text {
	const most = 5
	var reads []read
	for _, r := range s.run.steps[index].reads {
		if !slices.Contains(reads, r) {
			reads = append(reads, r)
		}
	}
	text := prose.Say("It read ")
	if len(reads) > most {
		text, reads = prose.Say("It last read "), reads[len(reads)-most:]
	}
	for i, r := range reads {
		_, tone, _ := s.toneOfRead(index, r)
		if r.room && tone == prose.Strong && r.value.number != 0 {
			tone = prose.RoomTone(int(r.value.number))
		}
		before, name, after := "", "", ", "
		if r.call == nil {
			name = r.element.String()
		} else {
			name = r.call.String()
		}
		if r.call != nil && r.call.cached {
			before = "the cached "
		}
		if i == len(reads)-1 {
			after = "."
		} else if i == len(reads)-2 {
			after = " and "
		}
		text = prose.Say("{}{}{}\u00a0=\u00a0{}{}", text, before, code(name), tone.Of(r.value.String()), after)
	}
	return text
}

// partingNote sets a step beside the one that the fixed code takes in its place.
func (s *Show) partingNote(step *step) prose.Note {
	note := prose.Note{Heading: "First difference: line " + strconv.Itoa(step.line), Tone: prose.Monster, Body: []prose.Text{s.action(step)}}
	if len(step.reads) > 0 {
		note.Body[0] = prose.Say("{} {}", note.Body[0], s.readings(s.parting.own))
	}
	note.Body = append(note.Body, prose.Say("{} {}", prose.Potion.Of("With a small change:"), s.fixed.action(&s.fixed.run.steps[s.parting.fixed])))
	return note
}

// holds is the verb between the table's name and its meaning.
func (s *Show) holds() string {
	verb := "holds"
	if s.layer.layout == asCalls {
		verb = "returns"
	}
	if last := s.layer.entries[len(s.layer.entries)-1]; last.value.text == isPair && s.convention != nil {
		verb += [...]string{", as its first number,", ", as its second number,"}[s.convention.part]
	}
	return verb
}

// because says why a value should be another.
func (s *Show) because() prose.Text {
	name, verb := code(s.layer.String()), s.holds()
	switch s.basis {
	case byFix:
		return prose.Say("That is its value with a small change.")
	case proven:
		return prose.Say("When your code is right, {} {} {}.", name, verb, s.convention.String())
	}
	return prose.Say("That is so if {} {} {}.", name, verb, s.convention.String())
}

func (s *Show) faultNote(step *step) prose.Note {
	e, _ := s.layer.last(s.faultAt)
	want, _ := s.should(s.faultAt)
	theirs, right := prose.Monster.Of(e.value.String()), prose.Potion.Of(want.String())
	did := prose.Say("{} gets {} for this room", code(s.layer.String()), theirs)
	if step.kind == returned {
		did = prose.Say("{} returns {}", code(step.call.String()), theirs)
	} else if step.kind == wrote {
		did = prose.Say("{} becomes {}", code(step.target.String()), theirs)
	}
	note := prose.Note{Heading: "First wrong value: line " + strconv.Itoa(step.line) + ", room " + s.faultAt.String(), Tone: prose.Monster, Body: []prose.Text{
		prose.Say("{}, but should be {}. {}", did, right, s.because()),
	}}
	if len(step.reads) > 0 {
		note.Body = append(note.Body, s.readings(s.faultStep))
	}
	return note
}

// FirstWrongValue says which value of the table is the first to be wrong, or is "".
func (s *Show) FirstWrongValue() string {
	if s.faultStep == 0 {
		return ""
	}
	return s.faultNote(&s.run.steps[s.faultStep]).Body[0].String()
}

// noWrongValue explains a wrong answer that comes from no wrong value.
func (s *Show) noWrongValue() prose.Text {
	name := code(s.layer.String())
	switch e, ok := s.layer.last(solver.Pos{}); {
	case ok && e.computed && (s.basis == closest || s.basis == chosen):
		return prose.Say("Every value that it computed in {} is right. {}", name, s.because())
	case ok && e.computed:
		return prose.Say("Every value that it computed in {} is right.", name)
	case ok && e.step == 0 && !e.original:
		return prose.Say("The first room’s value in {} was there before this run began.", name)
	}
	return prose.Say("It computed no value in {} for the first room.", name)
}
