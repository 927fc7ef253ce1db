package report

import (
	"fmt"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
)

// CSV has a row for each student, and then one for each code that could not be marked.
func (r Report) CSV() string {
	var b strings.Builder
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = `"` + strings.ReplaceAll(prose.NotAFormula(cell), `"`, `""`) + `"`
		}
		b.WriteString(strings.Join(cells, ",") + "\r\n")
	}
	b.WriteString("student,score,first try,tries,show me,mistakes,notes,title,assignment,found at,found beside\r\n")
	for _, section := range r.Sections {
		for _, s := range section.Students {
			shown := "no"
			if s.Shown {
				shown = "yes"
			}
			row(s.Name, strconv.Itoa(s.Score), strconv.Itoa(s.First), strconv.Itoa(s.Tries), shown, strings.Join(s.Mistakes, "; "),
				strings.Join(s.Notes, " "), section.Assignment.Title, section.Assignment.String(), s.Place.String(), s.Place.Beside)
		}
	}
	for _, p := range r.Problems {
		if !p.Counted {
			row(p.Student, "", "", "", "", "", p.Says, "", "", p.Place.String(), p.Place.Beside)
		}
	}
	return b.String()
}

// Text is the report for a terminal. Each example has its rooms under it.
func (r Report) Text() string {
	const barWidth = 40
	var b strings.Builder
	for _, s := range r.Sections {
		if title := s.Assignment.Title; title != "" {
			fmt.Fprintln(&b, title)
		}
		fmt.Fprintf(&b, "%s\n%s\n\n", s.Assignment, strings.TrimSpace(s.Summary()+" "+r.Oddity(s)))
		for _, band := range s.Spread() {
			bar := strings.Repeat("#", (band.Students*barWidth+len(s.Students)-1)/len(s.Students))
			fmt.Fprintln(&b, strings.TrimRight(fmt.Sprintf("%8s %5d  %s", band.Label, band.Students, bar), " "))
		}
		for _, m := range s.Mistakes {
			fmt.Fprintf(&b, "\n%s\n", s.Says(m))
			if len(m.Example) > 0 {
				fmt.Fprintf(&b, "  %s\n  %s\n", m.Example, strings.ReplaceAll(fmt.Sprint(m.Board.Dungeon.Grid()), " ", ","))
			}
		}
		b.WriteString("\n")
	}
	if len(r.Problems) > 0 {
		fmt.Fprintf(&b, "%s to look at\n", prose.Count(len(r.Problems), "problem"))
	}
	for _, p := range r.Problems {
		fmt.Fprintf(&b, "  %s\n", p)
	}
	return strings.TrimRight(b.String(), "\n") + "\n"
}
