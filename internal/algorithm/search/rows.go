package search

import "dungeongame/internal/board/prose"

// A Row is one line of the list of guesses: a range, and what is known of its middle.
type Row struct {
	Number         int // from 1; 0 for a range whose middle is not chosen yet
	Low, Mid, High string
	Result         prose.Span // empty until the guess is checked
	Current        bool
	// From, At and To are low, mid and high as shares of the first range.
	From, At, To float64
}

// Rows is the guesses made by this step, then the range that is left if no guess
// is under way. Only the last rows are given, at most limit of them.
func (r Run) Rows(step, limit int) []Row {
	phase, current := r.At(step)
	made := current + 1
	switch phase {
	case Start:
		return nil
	case Bounds:
		made = 0
	case Done:
		made = len(r.Guesses)
	}
	// Each health has an equal stretch of the bar.
	share := func(health float64) float64 { return (health - 1) / float64(r.High) }
	rangeRow := func(low, high int) Row {
		return Row{Low: prose.Number(low), High: prose.Number(high), From: share(float64(low)), To: share(float64(high) + 1)}
	}
	var rows []Row
	for i, g := range r.Guesses[:made] {
		row := rangeRow(g.Low, g.High)
		row.Number, row.Mid, row.At = i+1, prose.Number(g.Mid), share(float64(g.Mid)+0.5)
		if phase != Choose || i < current {
			row.Result = prose.Monster.Of("dies")
			if g.Enough {
				row.Result = prose.Potion.Of("lives")
			}
		}
		rows = append(rows, row)
	}
	if phase != Choose && phase != Check {
		rows = append(rows, rangeRow(r.Range(step)))
	}
	rows[len(rows)-1].Current = true
	return rows[max(0, len(rows)-limit):]
}
