package report

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
)

// CSV has a row for each student, and then one for each code that could not be marked.
func (r Report) CSV() string {
	var b strings.Builder
	out := csv.NewWriter(&b)
	out.UseCRLF = true
	columns := []string{"student", "score", "first try", "tries", "show me", "mistakes", "notes", "title", "assignment", "found at", "found beside"}
	if slices.ContainsFunc(r.Sections, func(s *Section) bool { return s.Topics != nil }) {
		columns = append(columns, "first try by kind")
	}
	row := func(cells ...string) {
		cells = append(cells, "")[:len(columns)]
		for i, cell := range cells {
			cells[i] = prose.NotAFormula(cell)
		}
		_ = out.Write(cells) // a Builder takes every write
	}
	row(columns...)
	for _, section := range r.Sections {
		for _, s := range section.Students {
			shown := "no"
			if s.Shown {
				shown = "yes"
			}
			score, first := strconv.Itoa(s.Score), strconv.Itoa(s.First)
			if s.Unjudged {
				score, first = "", ""
			}
			var byKind []string
			for _, topic := range section.Topics {
				byKind = append(byKind, topic.Name+": "+topic.result(s))
			}
			row(s.Name, score, first, strconv.Itoa(s.Tries), shown, strings.Join(s.Mistakes, "; "),
				strings.Join(s.Notes, " "), section.Title, section.About, s.Place.String(), s.Place.Beside, strings.Join(byKind, "; "))
		}
		for _, name := range section.Missing {
			row(name, "", "", "", "", "", "Not handed in.", section.Title, section.About, "", "")
		}
	}
	for _, p := range r.Problems {
		if !p.Counted {
			row(p.Student, "", "", "", "", "", p.Says, "", "", p.Place.String(), p.Place.Beside)
		}
	}
	out.Flush()
	return b.String()
}

// Text is the report for a terminal. Each example has its rooms under it.
func (r Report) Text() string {
	const barWidth = 40
	var b strings.Builder
	for _, s := range r.Sections {
		if s.Title != "" {
			fmt.Fprintln(&b, s.Title)
		}
		fmt.Fprintf(&b, "%s\n%s\n\n", s.About, strings.TrimSpace(s.Summary()+" "+r.Oddity(s)))
		for _, band := range s.Spread() {
			bar := strings.Repeat("#", (band.Students*barWidth+len(s.Students)-1)/len(s.Students))
			fmt.Fprintln(&b, strings.TrimRight(fmt.Sprintf("%8s %5d  %s", band.Label, band.Students, bar), " "))
		}
		for _, line := range s.RosterLines() {
			fmt.Fprintf(&b, "\n%s\n", line)
		}
		for _, topic := range s.Topics {
			fmt.Fprintf(&b, "\n== %s\n", topic)
			s.writeMistakes(&b, topic.Mistakes)
		}
		if s.Topics == nil {
			s.writeMistakes(&b, s.Mistakes)
		}
		if len(s.Unjudged) > 0 {
			b.WriteString("\nCould not be judged\n")
		}
		for _, c := range s.Unjudged {
			fmt.Fprintf(&b, "  %s: %s\n", c.Student, c.Example)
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

func (s *Section) writeMistakes(b *strings.Builder, mistakes []Mistake) {
	for _, m := range mistakes {
		fmt.Fprintf(b, "\n%s\n", s.Says(m))
		if len(m.Example) > 0 {
			fmt.Fprintf(b, "  %s\n", m.Example)
		}
		if d := m.Rooms; d.Rows() > 0 {
			fmt.Fprintf(b, "  %s\n", strings.ReplaceAll(fmt.Sprint(d.Grid()), " ", ","))
		}
	}
}
