// Package report turns a class's hand-in codes into scores and counts of mistakes.
// It marks every recorded answer again, and never uses a score that a code claims.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/job"
)

// A Report is what a class handed in.
type Report struct {
	Sections []*Section // the one with the most students first
	Problems []Problem  // in the order of the codes
}

// A Section is the part of a report about one assignment. A student who changed
// the link's size, seed, tries or rooms is in a section of their own.
type Section struct {
	Title    string // the assignment's, if it has one
	About    string // the exercise, its rooms and its tries
	Kind     quiz.Kind
	Students []Student // by name
	Mistakes []Mistake // the most common first
	Unjudged []Case    // the code that the teacher must read, by name
	Topics   []Topic   // of a homework with parts; the weakest first
	Missing  []string  // the people on the roster who have not handed in
	Unlisted []string  // the students who are not on it

	byName  map[string][]int     // indexes of Students, while the report is made
	marks   map[string]quiz.Mark // of recurrences and programs, by their text: each takes a search, and many are alike
	checked bool                 // it was compared with a roster
}

// A Student is one student's marked work.
type Student struct {
	Code              // with its answers marked again
	Name     string   // from the code, or else from its row; "" when neither has one
	Score    int      // of the best try, out of 100
	First    int      // of the first try that has an answer
	Unjudged bool     // they have no score, because their code could not be judged
	Tries    int      // how many have an answer or a Show me
	Shown    bool     // they chose Show me
	Mistakes []string // what they did, as in Mistake.Did
	Notes    []string // the problems with their codes

	firstTry map[int]bool // its results
	wrong    []quiz.Mark  // the first of each diagnosis
}

func (s Student) label() string { return cmp.Or(s.Name, s.Place.String()) }

// A Mistake is one diagnosis, with the first example of it.
type Mistake struct {
	quiz.Mark
	Cases []Case // one for each student who made it, by name
}

// A Case is one student's answer.
type Case struct {
	Student string // their name, or else their code's place
	quiz.Mark
}

// A Problem is a code that the teacher should look at.
type Problem struct {
	Place   Place
	Student string // "" when it is not known
	Says    string
	Counted bool // the student has a score all the same
}

// String is the problem as one sentence.
func (p Problem) String() string {
	if who := cmp.Or(p.Student, p.Place.Beside); who != "" {
		return fmt.Sprintf("%s (%s): %s", p.Place, who, p.Says)
	}
	return fmt.Sprintf("%s: %s", p.Place, p.Says)
}

// Make marks the codes. It counts them on the meter.
func Make(m *job.Meter, codes []Code) Report {
	var r Report
	sections := map[string]*Section{}
	for i, code := range codes {
		m.Count, m.Share = i, float64(i)/float64(len(codes))
		record, name := code.Record, cmp.Or(code.Record.Student, code.sender.name, code.sender.id)
		if code.graded {
			name = cmp.Or(code.sender.name, name) // the record has only the gradebook's ID
		}
		if code.Err == nil && !record.Deal.Dealt() && record.Dungeon.Rows() == 0 {
			code.Err = errors.New("had no space for its dungeon, so it cannot be marked")
		}
		if code.Err != nil {
			r.Problems = append(r.Problems, Problem{Place: code.Place, Student: name, Says: "The code " + code.Err.Error() + "."})
			continue
		}
		about := record.Assignment.String()
		if code.sizeOnly {
			about = record.Kind.Name + ", as the gradebook recorded it: these answers are not marked again"
		}
		section := sections[about]
		if section == nil {
			section = &Section{Title: record.Title, About: about, Kind: record.Kind, byName: map[string][]int{}, marks: map[string]quiz.Mark{}}
			sections[about], r.Sections = section, append(r.Sections, section)
		}
		student := section.mark(m, code)
		student.Name = name
		for _, says := range section.add(student) {
			r.Problems = append(r.Problems, Problem{code.Place, name, says, true})
		}
	}
	for _, s := range r.Sections {
		s.count()
	}
	slices.SortStableFunc(r.Sections, func(a, b *Section) int { return len(b.Students) - len(a.Students) })
	return r
}

// count sorts the students and counts their mistakes.
func (s *Section) count() {
	slices.SortStableFunc(s.Students, func(a, b Student) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	s.Mistakes, s.Unjudged, s.Topics = nil, nil, nil
	for n := range s.Students {
		student := &s.Students[n]
		student.Mistakes = nil
		for _, mark := range withoutExplained(student.wrong) {
			if mark.Diagnosis == quiz.Unjudged {
				s.addUnjudged(student, mark)
				continue
			}
			i := slices.IndexFunc(s.Mistakes, func(m Mistake) bool { return m.Topic == mark.Topic && m.Diagnosis == mark.Diagnosis })
			if i < 0 {
				i, s.Mistakes = len(s.Mistakes), append(s.Mistakes, Mistake{Mark: mark})
			}
			s.Mistakes[i].Cases = append(s.Mistakes[i].Cases, Case{student.label(), mark})
			if !slices.Contains(student.Mistakes, mark.Did) {
				student.Mistakes = append(student.Mistakes, mark.Did)
			}
		}
	}
	slices.SortStableFunc(s.Mistakes, func(a, b Mistake) int { return len(b.Cases) - len(a.Cases) })
	s.countTopics()
}

// addUnjudged leaves a student's score to the teacher, unless other code of theirs is right.
func (s *Section) addUnjudged(student *Student, mark quiz.Mark) {
	r := student.Record
	if !r.Unjudged() || student.Score == 100 {
		return
	}
	note := "The code could not be judged. "
	if r.Kind.Parts != nil {
		note += fmt.Sprintf("Without it the score is %d%%. ", student.Score)
	}
	if !student.Unjudged {
		student.Unjudged, student.Notes = true, append(student.Notes, strings.TrimSpace(note+mark.Example.String()))
	}
	s.Unjudged = append(s.Unjudged, Case{student.label(), mark})
}

// scores lists the scores in order. A student whose code could not be judged has none.
func (s *Section) scores() (scores []int) {
	for _, student := range s.Students {
		if !student.Unjudged {
			scores = append(scores, student.Score)
		}
	}
	slices.Sort(scores)
	return scores
}

// Says is a mistake and its count: "41 of 120 left out the max(1, …)".
func (s *Section) Says(m Mistake) string {
	return fmt.Sprintf("%s of %s %s", prose.Grouped(fmt.Sprint(len(m.Cases))), prose.Grouped(fmt.Sprint(len(s.Students))), m.Did)
}

// Summary is the number of students, and their median and mean score.
func (s *Section) Summary() string {
	summary, scores, sum := prose.Count(len(s.Students), "student")+".", s.scores(), 0
	for _, score := range scores {
		sum += score
	}
	if n := len(scores); n > 0 {
		summary += fmt.Sprintf(" Median %g%%, mean %.0f%%.", float64(scores[(n-1)/2]+scores[n/2])/2, float64(sum)/float64(n))
	}
	if len(s.Unjudged) > 0 {
		summary += fmt.Sprintf(" No score for %d whose code could not be judged.", len(s.Unjudged))
	}
	return summary
}

// A Band is a range of scores, and how many students are in it.
type Band struct {
	Label    string
	Students int
}

// Spread is the scores in bands, from the lowest. An exercise with one question
// has two bands.
func (s *Section) Spread() []Band {
	bands := []Band{{Label: "0%"}, {Label: "100%"}}
	if s.Kind.PerRoom || s.Kind.Parts != nil {
		bands = []Band{{Label: "0–19%"}, {Label: "20–39%"}, {Label: "40–59%"}, {Label: "60–79%"}, {Label: "80–99%"}, {Label: "100%"}}
	}
	for _, score := range s.scores() {
		bands[score*(len(bands)-1)/100].Students++
	}
	return bands
}

// Oddity names the students of a small section after the first, because they may
// have changed the link. For any other section it is "".
func (r Report) Oddity(s *Section) string {
	const few = 5
	if s == r.Sections[0] || len(s.Students) > few {
		return ""
	}
	var names []string
	for _, student := range s.Students {
		names = append(names, student.label())
	}
	return "This differs from the first assignment in this report. It was handed in by: " + strings.Join(names, ", ") + "."
}
