package fix

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeongame/internal/judge/watch"
)

// The rules here add, remove or move a statement. What they add is a base case or a
// starting value in the learner's names, or the mirror image of a line of the learner's own.

// insert proposes a new line before that of token i.
func (p *program) insert(i int, statement string, slip *Slip, cost int) {
	p.propose(i, slip, cost, splice{p.start(i), p.start(i), statement + p.newline + p.indent(i)})
}

// insertAfter proposes a new line after token i.
func (p *program) insertAfter(i int, line string, slip *Slip, cost int) {
	p.propose(i, slip, cost, splice{p.stop(i + 1), p.stop(i + 1), p.newline + line})
}

// outerStatements are the first tokens of the statements that ran, and are in no block of their function.
func (p *program) outerStatements() (starts []int) {
	least := map[string]int{}
	for i := range p.tokens {
		if function, ran := p.function[p.line(i)]; ran && p.startsStatement(i) {
			if _, seen := least[function]; !seen {
				least[function] = len(p.indent(i))
			}
			if len(p.indent(i)) <= least[function] {
				starts = append(starts, i)
			}
		}
	}
	return starts
}

// princessNeeds are the values that a table may hold for the princess's room.
func (p *program) princessNeeds(room string) []string {
	return []string{p.call("max", "1", "1"+p.gap+"-"+p.gap+room), p.call("max", "0", "-"+room), p.call("min", "0", room)}
}

func element(table string, indexes ...string) string {
	return table + "[" + strings.Join(indexes, "][") + "]"
}

// tableStatements fills or clears a table, or gives it its first value, before the loop or call that uses it.
func tableStatements(p *program) {
	const mostPlaces = 4
	places := 0
	for _, i := range p.outerStatements() {
		line := p.wholeLine(i)
		calls := slices.ContainsFunc(p.tokens[line.from:line.to], func(t token) bool { return p.helpers[t.Text] })
		seeds := p.word(line.from+1) == "[" // an element is assigned
		if !oneOf(p.word(i), "for while") && !calls && !seeds || p.word(i) == "def" || p.recursive[p.function[p.line(i)]] || places == mostPlaces {
			continue
		}
		for _, table := range p.inSight(i) {
			for _, statement := range p.startingValues(i, table) {
				p.insert(i, statement, missingBase, 6+places)
			}
			if table.Keyed {
				p.insert(i, p.spelled(table.Name)+".clear()"+p.end, memo, 4+places)
			}
		}
		places++
	}
}

func (p *program) startingValues(i int, table watch.Variable) (statements []string) {
	if table.Rank == 0 {
		return nil
	}
	n, name := p.namesAt(i), p.spelled(table.Name)
	assign := func(values []string, indexes ...string) {
		for _, value := range values {
			statements = append(statements, element(name, indexes[2-table.Rank:]...)+" = "+value+p.end)
		}
	}
	assign(p.princessNeeds(element(n.grid, n.last[:]...)), n.last[:]...)
	if isGrid(table) {
		return statements
	}
	assign([]string{"1", "0"}, n.size[0], n.last[1])
	assign([]string{"1", "0"}, n.last[0], n.size[1])
	for _, v := range p.inSight(i) {
		if v.Rank == 0 && !v.Keyed && !isSize(v) && !p.isIndex(v) && table.Rank == 1 {
			assign([]string{v.Name}, "0", "0")
		}
	}
	for _, pattern := range p.fill[table.Rank] {
		for _, value := range append([]string{"-1"}, p.infinities...) {
			statements = append(statements, spell(pattern, name, value))
		}
	}
	return statements
}

// recursionStatements adds a base case, or the memo's look-up or store, to a recursive function.
func recursionStatements(p *program) {
	seen := map[string]int{}
	for _, i := range p.outerStatements() {
		function, n := p.function[p.line(i)], p.namesAt(i)
		if !p.recursive[function] || n.row == "" {
			continue
		}
		nth := seen[function]
		seen[function]++
		guard := func(condition, value string, slip *Slip) {
			if nth < 5 {
				p.insert(i, spell(p.returnIf, condition, value), slip, 5+nth/2)
			}
		}
		for _, value := range append(p.infinities, "-"+p.infinities[1]) {
			guard(n.row+" >= "+n.size[0]+" "+p.or+" "+n.col+" >= "+n.size[1], value, missingBase)
		}
		for _, value := range p.princessNeeds(element(n.grid, n.row, n.col)) {
			guard(n.row+" == "+n.last[0]+" "+p.and+" "+n.col+" == "+n.last[1], value, missingBase)
		}
		for _, table := range p.inSight(i) {
			name, key := p.spelled(table.Name), spell(p.textKey, n.row, n.col)
			entry := element(name, n.row, n.col)
			switch {
			case table.Keyed && p.indents:
				entry = element(name, key)
				guard(key+" in "+name, entry, memo)
			case table.Rank == 2 && !isGrid(table):
				for _, marker := range []string{"-1", "0", p.infinities[0]} {
					guard(entry+" != "+marker, entry, memo)
				}
			default:
				continue
			}
			if p.word(i) == "return" && p.isName(i+1) && p.operandEnd(i+1) == i+2 {
				p.insert(i, entry+" = "+p.word(i+1)+p.end, memo, 5)
			} else if p.word(i) == "return" && !p.indents {
				p.replace(span{i, i + 1}, "return "+entry+" =", memo, 5)
			}
		}
	}
	for i := range p.tokens {
		if p.word(i) == "def" && p.recursive[p.word(i+1)] && p.word(i+3) != "self" {
			p.insert(i, "@cache", memo, 7)
		}
	}
}

// storeStatements stores in a table a value that is worked out and never used.
func storeStatements(p *program) {
	for i := range p.tokens {
		line := p.wholeLine(i)
		if p.word(i+1) != "=" || !p.isName(i) || !p.editable(i) || !p.isStatement(line) ||
			slices.ContainsFunc(p.tokens[line.to:], func(t token) bool { return t.Text == p.word(i) && p.function[t.Line] == p.function[p.line(i)] }) {
			continue
		}
		n := p.namesAt(i)
		for _, table := range p.inSight(i) {
			if table.Rank == 0 || n.row == "" {
				continue
			}
			target := element(p.spelled(table.Name), []string{n.row, n.col}[2-table.Rank:]...)
			for _, value := range append([]string{p.word(i)}, p.clamps(p.word(i))...) {
				p.insertAfter(line.to-1, p.indent(line.from)+target+" = "+value+p.end, misplaced, 3)
			}
		}
	}
}

// returnStatements returns what the last statement of a function works out.
func returnStatements(p *program) {
	last := map[string]int{}
	for _, i := range p.outerStatements() {
		last[p.function[p.line(i)]] = i
	}
	for _, i := range slices.Sorted(maps.Values(last)) {
		line, target := p.wholeLine(i), span{i, p.operandEnd(i)}
		switch {
		case target.to == i || !p.isStatement(line):
		case oneOf(p.word(target.to), assignments):
			p.insertAfter(line.to-1, p.indent(i)+"return "+p.text(target)+p.end, misplaced, 1)
		default:
			p.replace(target, "return "+p.text(target), misplaced, 1)
		}
	}
}

// mirroredStatements adds a line with rows and columns exchanged: beside its model, or in an empty block.
func mirroredStatements(p *program) {
	for start := range p.tokens {
		model := p.wholeLine(start)
		if !p.editable(start) || !p.startsStatement(start) || !p.isStatement(model) || !strings.Contains(p.text(model), "[") || p.declares(start+1) {
			continue
		}
		n := p.namesAt(model.from)
		mirror := p.mirror(model, map[string]string{n.row: n.col, n.col: n.row, n.size[0]: n.size[1], n.size[1]: n.size[0]})
		if p.occurs(mirror) {
			continue
		}
		p.insert(model.from, mirror, missingBase, 6)
		for i := range p.tokens {
			header := p.partner[i] - 1
			bareLoop := p.word(i) == ")" && p.word(header) == "for" && p.startsStatement(i+1) && p.indent(i+1) == p.indent(header)
			if bareLoop || p.word(i) == "{" && p.word(i+1) == "}" {
				p.insertAfter(i, p.indent(model.from)+mirror, missingBase, 3)
			}
		}
	}
}

// mirror spells tokens with names exchanged, and with each pair of indexes in the other order.
func (p *program) mirror(s span, other map[string]string) string {
	var text strings.Builder
	for i := s.from; i < s.to; i++ {
		if i > s.from {
			text.WriteString(p.source[p.stop(i):p.start(i)])
		}
		if second := p.group(i).to; p.word(i) == "[" && p.word(second) == "[" {
			text.WriteString(element("", p.mirror(p.inside(second), other), p.mirror(p.inside(i), other)))
			i = p.partner[second]
		} else {
			text.WriteString(cmp.Or(other[p.word(i)], p.word(i)))
		}
	}
	return text.String()
}

// movedStatements removes a statement, exchanges it with the next, or moves it into or out of a block.
func movedStatements(p *program) {
	for i := range p.tokens {
		if !p.editable(i) || !p.startsStatement(i) || !p.isStatement(p.wholeLine(i)) {
			continue
		}
		line, indent := p.wholeLine(i), p.indent(i)
		if end := strings.IndexByte(p.source[p.start(i):], '\n'); end >= 0 && !p.declares(i+1) {
			p.propose(i, misplaced, 8, splice{p.lineStart(i), p.start(i) + end + 1, ""})
		}
		if line.to < len(p.tokens) && p.indent(line.to) == indent && p.isStatement(p.wholeLine(line.to)) {
			next := p.wholeLine(line.to)
			p.propose(i, misplaced, 9, p.splice(line, p.text(next)), p.splice(next, p.text(line)))
		}
		for above, tried := i-1, []string{indent}; p.indents && above >= 0 && len(tried) < 4; above-- {
			if other := p.indent(above); p.startsStatement(above) && !slices.Contains(tried, other) {
				tried = append(tried, other)
				p.propose(i, misplaced, 6, splice{p.lineStart(i), p.start(i), other})
			}
		}
	}
}
