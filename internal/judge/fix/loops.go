package fix

import "strings"

// A loop is the header of a counting loop: for (v = start; v < end; v++) or range(start, end, step).
type loop struct {
	open       int // its bracket
	parts      []span
	descending bool
}

// loopAt is the loop whose header token i is directly in.
func (p *program) loopAt(i int) (l loop, ok bool) {
	l.open = p.opener[i]
	switch {
	case p.word(l.open) != "(":
		return l, false
	case p.indents && p.partner[l.open] > 0 && oneOf(p.word(l.open-1), "range xrange"):
		l.parts = p.split(l.open, ",")
		l.descending = len(l.parts) == 3 && p.word(l.parts[2].from) == "-"
		return l, true
	case p.condition(l.open) && p.word(l.open-1) == "for":
		l.parts = p.split(l.open, ";")
		l.descending = len(l.parts) == 3 && strings.Contains(p.text(l.parts[2]), "-")
	}
	return l, len(l.parts) == 3
}

// slip names the fault that is undone by adding to the value at token i.
func (l loop) slip(i, add int) *Slip {
	forward := add > 0 != l.descending
	switch start := len(l.parts) > 1 && i < l.parts[0].to; {
	case start && forward:
		return loopStartsEarly
	case start:
		return loopStartsLate
	case forward:
		return loopEndsEarly
	}
	return loopEndsLate
}

// loopEdits makes each loop visit the same values in the other order.
func loopEdits(p *program) {
	for i := range p.tokens {
		l, ok := p.loopAt(i)
		switch {
		case !p.editable(i):
		case p.word(i) == "reversed" && p.word(i+1) == "(":
			p.replace(span{i, p.group(i + 1).to}, p.text(p.inside(i+1)), loopDirection, 4)
		case ok && l.open == i-1 && p.indents:
			p.reverseRange(l)
		case ok && l.open == i-1:
			p.reverseFor(l)
		}
	}
}

// direction is the cost of turning a loop. The table is filled backward, so a rising loop is the likelier slip.
func (l loop) direction() int {
	if l.descending {
		return 5
	}
	return 2
}

func (p *program) reverseRange(l loop) {
	set := func(cost int, arguments ...string) {
		p.replace(p.inside(l.open), strings.Join(arguments, p.comma), loopDirection, cost)
	}
	first := l.parts[0]
	switch {
	case first.to == first.from:
	case len(l.parts) == 1:
		set(l.direction(), p.plus(first, -1), "-1", "-1")
		set(5, p.plus(first, -2), "-1", "-1")
		set(5, p.text(first), "-1", "-1")
		p.replace(first, "1"+p.comma+p.text(first), loopStartsEarly, 5)
	case l.descending:
		set(l.direction(), strings.TrimPrefix(p.plus(l.parts[1], 1)+p.comma+p.plus(first, 1), "0"+p.comma))
		set(3, p.plus(l.parts[1], -1), p.plus(first, -1), "-1") // the bounds of a rising loop with the step of a falling one
	default:
		set(l.direction(), p.plus(l.parts[1], -1), p.plus(first, -1), "-1")
		set(2, p.text(first), p.text(l.parts[1]), "-1")
		set(4, p.text(first), "-1", "-1")
	}
}

func (p *program) reverseFor(l loop) {
	start, test, step := l.parts[0], l.parts[1], l.parts[2]
	for start.from < start.to && p.word(start.from-1) != "=" {
		start.from++
	}
	operator, end := p.word(test.from+1), span{test.from + 2, test.to}
	if start.from == start.to || end.from >= end.to || !oneOf(operator, "< <= > >=") {
		return
	}
	first, compare, last := p.text(end), ">=", p.text(start)
	switch operator {
	case "<":
		first = p.plus(end, -1)
	case ">":
		first = p.plus(end, 1)
	}
	if operator[0] == '>' {
		compare, last = "<", p.plus(start, 1)
	}
	turned := p.text(step)
	if l.descending == (operator[0] == '>') {
		turned = opposite(turned)
	}
	set := func(cost int, first string) {
		p.propose(l.open, loopDirection, cost, p.splice(start, first), p.splice(span{test.from + 1, test.from + 2}, compare), p.splice(end, last), p.splice(step, turned))
	}
	set(l.direction(), first)
	if operator == "<" {
		set(5, p.plus(end, -2))
		set(6, p.text(end))
	}
}

// sharedRowEdits makes a list of its own for each row.
func sharedRowEdits(p *program) {
	for _, s := range p.sums {
		first := s.operands[0]
		if p.word(first.from) == "[" && len(s.operands) == 2 && p.word(first.to) == "*" {
			count := s.operands[1]
			if p.word(count.from) == "(" && p.partner[count.from] == count.to-1 {
				count = p.inside(count.from)
			}
			if row := p.text(p.inside(first.from)); p.word(first.from+1) == "[" || p.isName(first.from+1) && p.word(first.from+2) == "]" {
				if p.word(first.from+1) != "[" {
					row = spell(p.copyRow, row)
				}
				p.replace(s.span, "["+row+" for _ in range("+p.text(count)+")]", sharedRows, 0)
			}
		}
		if v, _ := p.variable(s.from); v.Rank == 1 && s.to == s.from+1 && p.copyRow != "" && (p.word(s.from-1) == "=" || oneOf(p.word(s.from-2), "append push")) {
			p.replace(s.span, spell(p.copyRow, v.Name), sharedRows, 3)
		}
	}
	for i := range p.tokens {
		if p.word(i) != "fill" || p.word(i+1) != "(" || p.copyRow == "" {
			continue
		}
		arguments, call := p.split(i+1, ","), span{i, p.group(i + 1).to}
		if v, _ := p.variable(i + 2); p.word(i-2) == "Arrays" && v.Rank == 2 && len(arguments) == 2 {
			row := spell(p.copyRow, p.text(arguments[1]))
			p.replace(span{i - 2, call.to}, spell("for (int r = 0; r < $1.length; r++) $1[r] = $2", v.Name, row), sharedRows, 0)
		} else if v.Rank == 1 {
			p.replace(call, "fill().map(() => "+spell(p.copyRow, v.Name)+")", sharedRows, 0)
		} else if oneOf(p.word(i+2), "[ new Array") {
			p.replace(call, "fill().map(() => "+p.text(p.inside(i+1))+")", sharedRows, 0)
		}
	}
}
