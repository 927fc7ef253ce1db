package report

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/charset"
	"dungeongame/internal/text/link"
)

// A Roster is the people who should hand in.
type Roster []person

type person struct {
	label string
	ids   []string // the spellings of their addresses and numbers
	name  string   // and of their name
}

// ReadRoster reads a list with a person on each line, or a table whose heading names its columns.
func ReadRoster(data []byte) (Roster, error) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(charset.Decode(data))
	switch {
	case strings.HasPrefix(text, "PK\x03\x04") || strings.ContainsRune(text, 0):
		return nil, errors.New("a roster must be text: save it as CSV, or copy its cells")
	case len(data) > MaxBytes || strings.Count(text, "\n") > MaxCodes:
		return nil, errors.New("a roster can have at most " + prose.Count(MaxCodes, "line"))
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	separator := ','
	if i := strings.IndexAny(first, "\t;"); i >= 0 {
		separator = rune(first[i])
	}
	var roster Roster
	var h heading
	for row := range splitRows(text, separator) {
		// An empty cell is added because a heading needs two.
		if named := headingOf(append(row.cells, "")); roster == nil && h == nil && named != nil {
			h = named
		} else if p := personIn(h, row.cells); p.label != "" {
			roster = append(roster, p)
		}
	}
	return roster, nil
}

// personIn reads a row. With no heading, a cell with a digit or an @ is an ID, and the others are the name.
func personIn(h heading, cells []string) (p person) {
	var names, ids []string
	for i, cell := range cells {
		switch {
		case cell == "":
		case i < len(h) && h[i] == studentID, isAddress(cell), h == nil && !strings.Contains(cell, " ") && strings.ContainsFunc(cell, unicode.IsDigit):
			ids = append(ids, cell)
		case h == nil:
			names = append(names, cell)
		}
	}
	name := strings.Join(names, " ")
	if h != nil {
		name = h.sender(cells).name
	}
	for _, id := range ids {
		user, _, _ := strings.Cut(id, "@")
		p.ids = append(p.ids, spelling(id), spelling(user))
	}
	p.label, p.name = link.OneLine(sender{name, cmp.Or(append(ids, "")...)}.String(), link.MaxStudent), spelling(name)
	return p
}

// spelling is the same for names that differ only in case, punctuation or the order of their words.
func spelling(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	slices.Sort(words)
	return strings.Join(words, " ")
}

// Check compares each assignment's students with the roster. A student stands for one person,
// by an address or number if there is one, so two people with one name need two pieces of work.
func (r Report) Check(roster Roster) {
	for _, s := range r.Sections {
		s.Missing, s.Unlisted, s.checked = nil, nil, len(roster) > 0 && r.Oddity(s) == ""
		if s.checked {
			s.check(roster)
		}
	}
}

func (s *Section) check(roster Roster) {
	byID, byName := map[string][]int{}, map[string][]int{}
	for i, p := range roster {
		byName[p.name] = append(byName[p.name], i)
		for _, id := range p.ids {
			byID[id] = append(byID[id], i)
		}
	}
	delete(byName, "")
	handedIn, left := make([]bool, len(roster)), slices.Clone(s.Students)
	for _, index := range []map[string][]int{byID, byName} {
		left = slices.DeleteFunc(left, func(student Student) bool {
			people := slices.Concat(index[spelling(student.sender.id)], index[spelling(student.Name)], index[spelling(student.sender.name)])
			if i := slices.IndexFunc(people, func(p int) bool { return !handedIn[p] }); i >= 0 {
				handedIn[people[i]] = true
			}
			return len(people) > 0
		})
	}
	for i, p := range roster {
		if !handedIn[i] {
			s.Missing = append(s.Missing, p.label)
		}
	}
	for _, student := range left {
		s.Unlisted = append(s.Unlisted, student.label())
	}
}

// RosterLines says who has not handed in, and who is not on the roster. It is empty with no roster.
func (s *Section) RosterLines() (lines []string) {
	if len(s.Missing) > 0 {
		lines = append(lines, "Not handed in ("+prose.Number(len(s.Missing))+"): "+strings.Join(s.Missing, "; ")+".")
	} else if s.checked {
		lines = append(lines, "Everyone on the roster has handed in.")
	}
	if len(s.Unlisted) > 0 {
		lines = append(lines, "Handed in, but not on the roster: "+strings.Join(s.Unlisted, "; ")+".")
	}
	return lines
}
