package report

import (
	"slices"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/judge/fix"
	"dungeongame/internal/lang"
)

// A sourceCode is a program as it was handed in.
type sourceCode struct{ language, text string }

func sourceOf(mark quiz.Mark) sourceCode { return sourceCode{mark.Board.Language, mark.Board.Source} }

// wrongPrograms lists each different program that is not right once.
func (r Report) wrongPrograms() (programs []sourceCode) {
	listed := map[sourceCode]bool{}
	for _, section := range r.Sections {
		for _, student := range section.Students {
			for _, mark := range student.wrong {
				if code := sourceOf(mark); code.text != "" && mark.Diagnosis != quiz.Unjudged && !listed[code] {
					listed[code], programs = true, append(programs, code)
				}
			}
		}
	}
	return programs
}

// WrongPrograms is how many searches [Report.FindSlips] makes. Each can take seconds.
func (r Report) WrongPrograms() int { return len(r.wrongPrograms()) }

// FindSlips searches each wrong program for a small change that makes it right. At its
// end it counts the students whose code has one under their slips, in place of its symptom.
func (r Report) FindSlips(m *job.Meter) Report {
	programs, fixes := r.wrongPrograms(), map[sourceCode]*fix.Fix{}
	for i, p := range programs {
		m.Count, m.Share = i, float64(i)/float64(len(programs))
		code, check := judge.CheckSource(lang.Language(p.language), p.text, "")
		if verdict := job.Await(m, check); fix.Applies(verdict) {
			// A named mistake that the fix agrees with says more than its slip.
			if advice := job.Await(m, fix.Find(code, p.text, verdict)); advice.Mistake == nil {
				fixes[p] = advice.Fix
			}
		}
	}
	for _, section := range r.Sections {
		for i := range section.Students {
			section.Students[i].nameSlips(fixes)
		}
		section.count()
	}
	return r
}

func (s *Student) nameSlips(fixes map[sourceCode]*fix.Fix) {
	marks := s.wrong
	s.wrong = nil
	for _, mark := range marks {
		f := fixes[sourceOf(mark)]
		if f == nil {
			s.addMark(mark)
			continue
		}
		for _, slip := range f.Slips {
			mark.Diagnosis, mark.Did, mark.Example = "slip "+slip.Key, slip.Did, describe(f)
			s.addMark(mark)
		}
	}
}

// describe says what a fix changes.
func describe(f *fix.Fix) prose.Text {
	var text prose.Text
	for _, c := range f.Changes {
		old, changed := prose.Code.Of(strings.TrimSpace(c.Old)), prose.Code.Of(strings.TrimSpace(c.New))
		switch {
		case c.Old == "":
			text = append(text, prose.Say("before line {}, add {}; ", c.Line, changed)...)
		case c.New == "":
			text = append(text, prose.Say("remove line {}, {}; ", c.Line, old)...)
		default:
			text = append(text, prose.Say("on line {}, change {} to {}; ", c.Line, old, changed)...)
		}
	}
	return slices.Concat(prose.Say("An example: "), text, prose.Say("then no counterexample was found."))
}
