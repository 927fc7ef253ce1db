package fix

import (
	"slices"
	"strings"

	"dungeongame/internal/judge/watch"
)

// The rules here change which variable, element or memo entry is meant.

// nameEdits puts one variable for another, and first one that has the same kind of use.
func nameEdits(p *program) {
	use := map[watch.Variable]string{}
	for _, v := range p.variables {
		switch {
		case isSize(v):
			use[v] = "size"
		case p.isIndex(v):
			use[v] = "index"
		}
	}
	for i := range p.tokens {
		v, known := p.variable(i)
		misspelt := !known && p.doubt[p.line(i)] < 0 && p.isName(i) && p.word(i-1) != "." && !oneOf(p.word(i+1), "( .")
		if !p.editable(i) || !known && !misspelt || p.declares(i) {
			continue
		}
		name := span{i, i + 1}
		if p.word(i-1) == "." {
			name.from -= 2
		}
		for _, other := range p.inSight(i) {
			cost := 3
			switch {
			case other.Name == v.Name, !misspelt && (other.Rank != v.Rank || other.Keyed != v.Keyed):
				continue
			case use[other] != use[v] && (use[other] == "" || use[v] == ""):
				cost = 9
			case use[other] != use[v]:
				cost = 7
			case use[v] == "size" && p.wrongAxis(i, v):
				cost = 0
			case use[v] == "":
				cost = 5
			}
			p.replace(name, p.spelled(other.Name), wrongName, cost)
		}
	}
}

// declares reports whether token i is a name after its type.
func (p *program) declares(i int) bool {
	return p.isName(i) && p.line(i-1) == p.line(i) && (p.isName(i-1) || oneOf(p.word(i-1), "int long double auto var let const for & ]"))
}

// wrongAxis reports whether a size is in the index of the other direction.
func (p *program) wrongAxis(i int, size watch.Variable) bool {
	open := p.opener[i]
	if p.word(open) != "[" {
		return false
	}
	return size.Number == probeRows && p.word(open-1) == "]" || size.Number == probeCols && p.word(p.partner[open]+1) == "["
}

// indexEdits changes a pair of indexes or of arguments as a whole, and which list is measured.
func indexEdits(p *program) {
	for _, operand := range p.operands {
		if !p.editable(operand.from) {
			continue
		}
		p.measureEdits(operand)
		parts := p.place(operand)
		if len(parts) == 0 {
			continue
		}
		returned := p.word(p.wholeLine(operand.from).from) == "return" && p.function[p.line(operand.from)] == p.entry
		slip, cost := wrongIndex, 7
		if returned {
			slip, cost = wrongCell, 1
		}
		set := func(cost int, text func(nth int) string) {
			var splices []splice
			for nth, part := range parts {
				splices = append(splices, p.splice(part, text(nth)))
			}
			p.propose(operand.from, slip, cost, splices...)
		}
		last := p.namesAt(operand.from).last
		set(cost, func(int) string { return "0" })
		set(cost+2, func(nth int) string { return last[nth+2-len(parts)] })
		if returned {
			set(cost+3, func(int) string { return "1" })
		}
		if len(parts) == 2 {
			swapCost := 4
			if p.occurs(p.text(span{operand.from, parts[0].from}) + p.text(parts[1]) + p.source[p.stop(parts[0].to):p.start(parts[1].from)] + p.text(parts[0])) {
				swapCost = 2
			}
			set(swapCost, func(nth int) string { return p.text(parts[1-nth]) })
			for _, add := range [...][2]int{{-1, -1}, {1, 1}, {1, -1}, {-1, 1}} {
				set(min(cost+3, 7), func(nth int) string { return p.plus(parts[nth], add[nth]) })
			}
		}
	}
}

func (p *program) occurs(text string) bool { return strings.Contains(p.source, text) }

// place is the one or two expressions by which an operand names a room: the indexes of a
// table, or the first two numbers in a row that are given to one of the learner's functions.
func (p *program) place(operand span) (parts []span) {
	if opens := p.indexes(operand); len(opens) > 0 {
		for _, open := range opens[:min(2, len(opens))] {
			parts = append(parts, p.split(open, ",")...)
		}
		if len(parts) > 2 || slices.ContainsFunc(parts, func(s span) bool { return s.to <= s.from }) {
			return nil
		}
		return parts
	}
	open := p.partner[operand.to-1]
	if open < 0 || !p.helpers[p.word(open-1)] {
		return nil
	}
	arguments := p.split(open, ",")
	isNumber := func(s span) bool {
		return slices.ContainsFunc(p.sums, func(other sum) bool { return other.span == s && p.numeric(other) })
	}
	for i := 1; i < len(arguments); i++ {
		if isNumber(arguments[i-1]) && isNumber(arguments[i]) {
			return arguments[i-1 : i+1]
		}
	}
	return nil
}

// measureEdits measures a row in place of its table, or the table in place of its row.
func (p *program) measureEdits(operand span) {
	at := operand.from
	if v, _ := p.variable(at); v.Rank != 2 {
		return
	}
	measured := func(end int) bool {
		return p.word(at-2) == "len" && p.word(end) == ")" || p.word(end) == "." && oneOf(p.word(end+1), "length size")
	}
	if measured(at + 1) {
		p.replace(span{at, at + 1}, p.word(at)+"[0]", wrongName, 3)
	} else if p.word(at+1) == "[" && measured(p.group(at+1).to) {
		p.replace(span{at, p.group(at + 1).to}, p.word(at), wrongName, 3)
	}
}

// keyEdits gives each room a key of its own, wherever a key is made of the two indexes.
func keyEdits(p *program) {
	for _, s := range p.sums {
		if !p.editable(s.from) || strings.Contains(p.text(s.span), "[") || len(p.place(s.operands[0])) > 0 {
			continue
		}
		n := p.namesAt(s.from)
		uses := func(name string) bool {
			return slices.ContainsFunc(p.tokens[s.from:s.to], func(t token) bool { return t.Text == name })
		}
		if n.row == "" || !uses(n.row) || !uses(n.col) || p.word(s.from-1) == "def" {
			continue
		}
		spaced := func(key string) string { return strings.ReplaceAll(key, " ", p.gap) }
		for i, pattern := range []string{spaced("$1 * $3 + $2"), spaced("$1 * 1000 + $2"), p.textKey} {
			key := spell(pattern, n.row, n.col, n.size[1])
			p.replace(s.span, key, memo, 4+min(i, 1))
			p.everywhere(s.span, key, memo, 4+min(i, 1))
		}
	}
}

// names are how the learner's code, at one place, says what a base case needs.
type names struct {
	grid       string
	row, col   string    // the indexes of a room; "" when they are not known
	size, last [2]string // the numbers of rows and columns, and each less 1
}

func (p *program) namesAt(i int) (n names) {
	inSight := p.inSight(i)
	find := func(is func(watch.Variable) bool) string {
		if at := slices.IndexFunc(inSight, is); at >= 0 {
			return p.spelled(inSight[at].Name)
		}
		return ""
	}
	n.grid = find(isGrid)
	for axis, length := range [...]int{probeRows, probeCols} {
		n.size[axis] = find(func(v watch.Variable) bool { return v.Number == length && !v.Changes })
		if n.size[axis] == "" {
			n.size[axis] = spell(p.length, n.grid+strings.Repeat("[0]", axis))
		}
		n.last[axis] = p.add(n.size[axis], -1)
	}
	// The indexes are those of the first element of this function that has a plain variable for each.
	plain := func(open int) bool {
		return p.isName(open+1) && p.word(open+2) == "]" && !slices.Contains(n.size[:], p.word(open+1))
	}
	for _, operand := range p.operands {
		opens := p.indexes(operand)
		if len(opens) == 2 && p.function[p.line(operand.from)] == p.function[p.line(i)] &&
			plain(opens[0]) && plain(opens[1]) && p.word(opens[0]+1) != p.word(opens[1]+1) {
			n.row, n.col = p.word(opens[0]+1), p.word(opens[1]+1)
			break
		}
	}
	return n
}
