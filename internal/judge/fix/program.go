package fix

import (
	"slices"
	"strings"

	"dungeongame/internal/judge/watch"
)

// A program is source with what its runs showed, and the edits that the rules propose for it.
type program struct {
	*outline
	variables   []watch.Variable // from the run on the size probe
	function    map[int]string   // by line: the function that ran it
	entry       string           // the function that is judged
	helpers     map[string]bool  // the others that ran
	recursive   map[string]bool
	doubt       map[int]int // by line: what an edit there costs extra; a line that is absent is not edited
	passesSuite bool
	sharesEntry bool // two calls were seen to share a memo entry
	edits       []edit
}

// An edit is one slip undone.
type edit struct {
	splices []splice // in the order of the source
	slip    *Slip
	cost    int // the less likely the edit, the higher
}

// A splice replaces bytes of the source.
type splice struct {
	from, to int
	text     string
}

func (e edit) apply(source string) string {
	var changed strings.Builder
	at := 0
	for _, s := range e.splices {
		changed.WriteString(source[at:s.from])
		changed.WriteString(s.text)
		at = s.to
	}
	return changed.String() + source[at:]
}

// after is e for a source to which another edit has been applied. It fails where the two overlap.
func (e edit) after(other edit) (moved edit, ok bool) {
	for _, s := range e.splices {
		by := 0
		for _, o := range other.splices {
			if o.to <= s.from {
				by += len(o.text) - (o.to - o.from)
			} else if o.from < s.to {
				return moved, false
			}
		}
		moved.splices = append(moved.splices, splice{s.from + by, s.to + by, s.text})
	}
	return moved, true
}

// rules propose every edit. A rule need not be careful: the judge tries what it proposes.
var rules = []func(*program){
	operatorEdits, numberEdits, infinityEdits, minMaxEdits, signEdits, clampEdits, // values.go
	nameEdits, indexEdits, keyEdits, // names.go
	loopEdits, sharedRowEdits, // loops.go
	tableStatements, recursionStatements, storeStatements, returnStatements, mirroredStatements, movedStatements, // statements.go
}

// replace proposes to put text in the place of some tokens.
func (p *program) replace(s span, text string, slip *Slip, cost int) {
	p.propose(s.from, slip, cost, p.splice(s, text))
}

func (p *program) splice(s span, text string) splice {
	return splice{p.start(s.from), p.stop(s.to), text}
}

// propose adds an edit that is about the line of token i.
func (p *program) propose(i int, slip *Slip, cost int, splices ...splice) {
	doubt, editable := p.doubt[p.line(i)]
	if !editable {
		return
	}
	if (slip == comparison || slip == baseValue) && p.testsMemo(p.wholeLine(i)) {
		slip = memo
	}
	p.edits = append(p.edits, edit{splices, slip, cost + doubt})
}

// testsMemo reports whether a line of a helper function starts by testing a table that is not the grid.
func (p *program) testsMemo(line span) bool {
	at := line.from + 1
	for oneOf(p.word(at), "( self this . !") {
		at++
	}
	v, _ := p.variable(at)
	return p.word(line.from) == "if" && p.helpers[p.function[p.line(at)]] && (v.Keyed || v.Rank > 0 && !isGrid(v))
}

// editable reports whether token i is on a line that may be edited.
func (p *program) editable(i int) bool {
	_, ok := p.doubt[p.line(i)]
	return ok
}

// variable is what is known about the name at token i, preferably from its own function.
func (p *program) variable(i int) (v watch.Variable, known bool) {
	if oneOf(p.word(i-1), ". ->") && !oneOf(p.word(i-2), "self this") {
		return v, false
	}
	for _, other := range p.variables {
		if other.Name == p.word(i) && (!known || other.Function == p.function[p.line(i)]) {
			v, known = other, true
		}
	}
	return v, known
}

// inSight is the variables of the function that token i is in, and those of other functions that are sizes or tables.
func (p *program) inSight(i int) (all []watch.Variable) {
	for _, own := range [...]bool{true, false} {
		for _, v := range p.variables {
			shared := p.nests && (v.Rank > 0 || v.Keyed || isSize(v))
			if (v.Function == p.function[p.line(i)]) == own && (own || shared) &&
				!slices.ContainsFunc(all, func(seen watch.Variable) bool { return seen.Name == v.Name }) {
				all = append(all, v)
			}
		}
	}
	return all
}

// spelled is a variable as the learner writes it: with "self." if it is never without.
func (p *program) spelled(name string) string {
	for i := range p.tokens {
		if p.word(i) == name && p.word(i-1) != "." {
			return name
		}
	}
	if p.indents {
		return "self." + name
	}
	return "this." + name
}

func isSize(v watch.Variable) bool {
	return !v.Changes && (v.Number == probeRows || v.Number == probeCols)
}

func isGrid(v watch.Variable) bool { return v.Rank == 2 && v.First == probeFirstRoom }

// isIndex reports whether a variable is a number that is used in an index, and is not a size.
func (p *program) isIndex(v watch.Variable) bool {
	if v.Rank > 0 || v.Keyed || isSize(v) {
		return false
	}
	for i := range p.tokens {
		if open := p.opener[i]; p.word(i) == v.Name && p.word(open) == "[" && p.endsOperand(open-1) {
			return true
		}
	}
	return false
}

// numeric reports whether a sum may be a number.
func (p *program) numeric(s sum) bool {
	return !slices.ContainsFunc(s.operands, func(operand span) bool {
		at := operand.from
		if oneOf(p.word(at), "self this") {
			at += 2
		}
		v, known := p.variable(at)
		last := p.word(operand.to - 1)
		switch {
		case oneOf(p.word(operand.from), "[ new range") || strings.ContainsAny(last, `"'`):
			return true
		case known && (last == "]" || at == operand.to-1):
			return len(p.indexes(operand)) < v.Rank || v.Keyed && last != "]"
		}
		return at == operand.to-1 && p.isName(at) && last != strings.ToUpper(last) && last != "inf"
	})
}

// indexes are the opening square brackets at the end of an operand.
func (p *program) indexes(operand span) (opens []int) {
	for end := operand.to - 1; p.word(end) == "]" && p.partner[end] > operand.from; end = p.partner[end] - 1 {
		opens = append([]int{p.partner[end]}, opens...)
	}
	return opens
}

// values are the numeric sums on editable lines whose value is used.
func (p *program) values() (all []sum) {
	for _, s := range p.sums {
		before, after := p.word(s.from-1), p.word(s.to)
		unused := oneOf(after, assignments+" ++ -- in of {") || oneOf(before, "++ -- def for ; { }") && !oneOf(after, comparisons) || p.isName(s.from-1) && p.word(s.from-2) != "define"
		if p.editable(s.from) && p.numeric(s) && (!unused || p.line(s.from-1) != p.line(s.from) && !p.startsStatement(s.from)) &&
			(!p.startsStatement(s.from) || p.word(s.to) == "?") {
			all = append(all, s)
		}
	}
	return all
}

// call spells a call of min or max as the learner does.
func (p *program) call(function string, arguments ...string) string {
	return p.math + function + "(" + strings.Join(arguments, p.comma) + ")"
}
