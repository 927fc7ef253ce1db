// Package report turns a class's hand-in codes into scores and counts of mistakes.
// It marks every recorded answer again, and never uses a score that a code claims.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
)

// A Report is what a class handed in.
type Report struct {
	Sections []*Section // the one with the most students first
	Problems []Problem  // in the order of the codes
}

// A Section is the part of a report about one assignment. A student who changed
// the link's size, seed, tries or rooms is in a section of their own.
type Section struct {
	Assignment homework.Assignment
	Students   []Student // by name
	Mistakes   []Mistake // the most common first

	byName map[string]int // indexes of Students, while the report is made
	marks  markCache
}

// A Student is one student's marked work.
type Student struct {
	Name     string // "" when the work has none
	Place    Place
	Score    int      // of the best try, out of 100
	First    int      // of the first try
	Tries    int      // how many have an answer or a Show me
	Shown    bool     // they chose Show me
	Mistakes []string // what they did, as in Mistake.Did
	Notes    []string // the problems with their codes

	record homework.Record // marked again
	wrong  []quiz.Mark     // the first of each diagnosis
}

// A Mistake is one diagnosis, with the first example of it.
type Mistake struct {
	quiz.Mark
	Students int // how many made it at least once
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

// Make marks the codes. It calls pause, with the number done so far, after each
// code and between slices of long work; when that returns false it stops early.
func Make(codes []Code, pause func(done int) bool) Report {
	var r Report
	sections := map[string]*Section{}
	for i, code := range codes {
		if !pause(i) {
			break
		}
		if code.Err != nil {
			r.Problems = append(r.Problems, Problem{Place: code.Place, Says: "The code " + code.Err.Error() + "."})
			continue
		}
		record := code.Record
		if !record.Deal.Dealt() && record.Dungeon.Rows() == 0 {
			r.Problems = append(r.Problems, Problem{Place: code.Place, Student: record.Student, Says: "The code had no space for its dungeon, so it cannot be marked."})
			continue
		}
		key := record.Assignment.String()
		if sections[key] == nil {
			sections[key] = &Section{Assignment: record.Assignment, byName: map[string]int{}, marks: markCache{}}
			r.Sections = append(r.Sections, sections[key])
		}
		student := mark(record, sections[key].marks, func() { pause(i) })
		student.Place = code.Place
		for _, says := range sections[key].add(student) {
			r.Problems = append(r.Problems, Problem{code.Place, record.Student, says, true})
		}
	}
	for _, s := range r.Sections {
		s.count()
	}
	sort.SliceStable(r.Sections, func(i, j int) bool { return len(r.Sections[i].Students) > len(r.Sections[j].Students) })
	return r
}

// add counts each student once, with their best code. It returns the new code's problems.
func (s *Section) add(student Student) (problems []string) {
	identity := deal.Identity(student.Name)
	i, known := s.byName[identity]
	if !known || identity == "" {
		s.byName[identity], s.Students = len(s.Students), append(s.Students, student)
		return student.Notes
	}
	old := s.Students[i]
	var says string
	switch later, earlier := continues(student.record, old.record), continues(old.record, student.record); {
	case later && earlier:
		says = "The code is a duplicate of the one at %s, and counts once."
	case later || earlier:
		says = "The student also has a code at %s. One continues the other, and the later work counts."
	default:
		says = "The student also has a code at %s, with other answers to the same try: the work was started afresh. The better code counts."
	}
	problems = append(student.Notes, fmt.Sprintf(says, old.Place.inSentence()))
	if student.Score > old.Score || student.Score == old.Score && !continues(old.record, student.record) {
		s.Students[i] = student
	}
	s.Students[i].Notes = slices.Concat(old.Notes, problems)
	return problems
}

// continues reports whether a record has all the answers of an earlier one.
func continues(later, earlier homework.Record) bool {
	for _, try := range earlier.Tries {
		var replies []quiz.Reply
		if i := slices.IndexFunc(later.Tries, func(t homework.Try) bool { return t.Number == try.Number }); i >= 0 {
			replies = later.Tries[i].Replies
		}
		if len(replies) < len(try.Replies) || !slices.Equal(replies[:len(try.Replies)], try.Replies) {
			return false
		}
	}
	return true
}

// count sorts the students and counts their mistakes.
func (s *Section) count() {
	for _, student := range s.Students {
		for _, mark := range student.wrong {
			i := slices.IndexFunc(s.Mistakes, func(m Mistake) bool { return m.Diagnosis == mark.Diagnosis })
			if i < 0 {
				i, s.Mistakes = len(s.Mistakes), append(s.Mistakes, Mistake{Mark: mark})
			}
			s.Mistakes[i].Students++
		}
	}
	sort.SliceStable(s.Mistakes, func(i, j int) bool { return s.Mistakes[i].Students > s.Mistakes[j].Students })
	sort.SliceStable(s.Students, func(i, j int) bool { return strings.ToLower(s.Students[i].Name) < strings.ToLower(s.Students[j].Name) })
}

// Says is a mistake and its count: "41 of 120 left out the max(1, …)".
func (s *Section) Says(m Mistake) string {
	return fmt.Sprintf("%s of %s %s", prose.Grouped(fmt.Sprint(m.Students)), prose.Grouped(fmt.Sprint(len(s.Students))), m.Did)
}

// Summary is the number of students, and their median and mean score.
func (s *Section) Summary() string {
	var scores []int
	sum := 0
	for _, student := range s.Students {
		scores, sum = append(scores, student.Score), sum+student.Score
	}
	slices.Sort(scores)
	n := len(scores)
	return fmt.Sprintf("%s. Median %g%%, mean %.0f%%.", prose.Count(n, "student"), float64(scores[(n-1)/2]+scores[n/2])/2, float64(sum)/float64(n))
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
	if s.Assignment.Kind.PerRoom {
		bands = []Band{{Label: "0–19%"}, {Label: "20–39%"}, {Label: "40–59%"}, {Label: "60–79%"}, {Label: "80–99%"}, {Label: "100%"}}
	}
	for _, student := range s.Students {
		bands[student.Score*(len(bands)-1)/100].Students++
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
		names = append(names, cmp.Or(student.Name, student.Place.String()))
	}
	return "This differs from the first assignment in this report. It was handed in by: " + strings.Join(names, ", ") + "."
}
