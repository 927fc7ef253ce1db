package fix

import (
	"strconv"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// The rules here change an operator, a number or a whole value.

type alternative struct {
	text string
	slip *Slip
	cost int
}

// alternatives has what each operator or keyword may have been meant to be.
var alternatives = map[string][]alternative{
	"<":        otherComparisons("<=", ">", ">=", "=="),
	"<=":       otherComparisons("<", ">=", ">", "=="),
	">":        otherComparisons(">=", "<", "!=", "<=", "=="),
	">=":       otherComparisons(">", "<=", "<", "=="),
	"==":       otherComparisons("!=", ">=", "<", "<=", ">"),
	"===":      otherComparisons("!==", ">=", "<", "<=", ">"),
	"!=":       otherComparisons("==", ">", "<"),
	"!==":      otherComparisons("===", ">", "<"),
	"!":        {{"", comparison, 4}},
	"&&":       {{"||", andOr, 1}},
	"||":       {{"&&", andOr, 1}},
	"and":      {{"or", andOr, 1}},
	"or":       {{"and", andOr, 1}},
	"+":        {{"-", sign, 2}},
	"-":        {{"+", sign, 2}},
	"+=":       {{"-=", sign, 2}, {"=", sign, 4}},
	"-=":       {{"+=", sign, 2}, {"=", sign, 4}},
	"*":        {{"+", sign, 7}},
	"/":        {{"//", sign, 3}},
	"++":       {{"--", loopDirection, 2}},
	"--":       {{"++", loopDirection, 2}},
	"break":    {{"continue", misplaced, 4}},
	"continue": {{"break", misplaced, 6}},
}

// otherComparisons takes operators with the likeliest first.
func otherComparisons(operators ...string) (all []alternative) {
	for i, operator := range operators {
		all = append(all, alternative{operator, comparison, 1 + 2*i})
	}
	return all
}

func opposite(operator string) string {
	return strings.NewReplacer("+", "-", "-", "+").Replace(operator)
}

func operatorEdits(p *program) {
	compared := map[int]bool{} // so that the brackets of a type are left alone
	for _, s := range p.sums {
		compared[s.to] = compared[s.to] || p.numeric(s)
	}
	for i := range p.tokens {
		word, one := p.word(i), span{i, i + 1}
		switch {
		case !p.editable(i), oneOf(word, "< >") && !compared[i], oneOf(word, "- *") && !p.endsOperand(i-1), word == "/" && !p.indents:
			continue
		case word == "not":
			p.propose(i, comparison, 4, splice{p.start(i), p.start(i + 1), ""})
		case word == "in" && p.word(p.wholeLine(i).from) != "for" && p.word(i-1) != "not":
			p.replace(one, "not in", comparison, 4)
		case word == "is" && p.word(i+1) != "not":
			p.replace(one, "is not", comparison, 4)
		case word == "if" && p.startsStatement(i):
			p.replace(one, p.elseIf, misplaced, 5)
		case word == "=" && p.word(i-1) == "]":
			p.replace(one, "+=", sign, 8)
		case word == "=" && p.condition(p.opener[i]) && p.word(p.opener[i]-1) != "for":
			p.replace(one, "==", comparison, 1)
		}
		for _, a := range alternatives[word] {
			if _, inLoop := p.loopAt(i); inLoop && a.text == word+"=" {
				a.slip = loopEndsEarly
			} else if inLoop && word == a.text+"=" {
				a.slip = loopEndsLate
			} else if oneOf(word, "+ -") && p.word(p.opener[i]) == "[" {
				a.slip = wrongIndex
			}
			if next, _ := p.variable(i + 1); word == "+" && isGrid(next) { // rooms are usually subtracted
				a.cost--
			}
			p.replace(one, a.text, a.slip, a.cost)
		}
	}
}

// numberEdits adds 1 to each value and takes 1 from it, and puts 0, 1 and −1 for one another.
func numberEdits(p *program) {
	for _, s := range p.values() {
		n, literal := p.integer(s.span)
		if literal && max(n, -n) > largeNumber || s.to == s.from+1 && !literal && oneOf(p.word(s.to), comparisons) { // the other side is changed
			continue
		}
		for _, add := range [...]int{-1, 1} {
			text, slip, cost := p.plus(s.span, add), offByOne, 4
			if literal || len(text) <= len(p.text(s.span)) {
				cost = 3
			}
			switch l, inLoop := p.loopAt(s.from); {
			case inLoop:
				slip, cost = l.slip(s.from, add), cost-1
			case literal && p.word(s.from-1) != "[":
				slip, cost = baseValue, 2
			}
			if slip == baseValue && (n+add < 0 || n+add > 1) {
				cost += 2
			}
			p.replace(s.span, text, slip, cost)
		}
		if literal && p.word(s.from-1) != "[" {
			for _, other := range [...]string{"0", "1", "-1"} {
				p.replace(s.span, other, baseValue, 5)
			}
		}
	}
}

// largeNumber is the least that may stand for infinity or for a table's size.
const largeNumber = 9

// infinityEdits puts a larger number for one that is too small, and a smaller for one that overflows.
func infinityEdits(p *program) {
	safe := p.infinities[1]
	for _, s := range p.values() {
		text := p.text(s.span)
		n, literal := p.integer(s.span)
		switch stored := oneOf(p.word(s.from-1), "= return , (") || oneOf(p.word(s.from-1), "[ ? : else") && !p.endsOperand(s.from-2); {
		case literal && max(n, -n) <= 1 && stored && p.word(s.from-2) != "range":
			for i, name := range p.infinities {
				p.replace(s.span, name, infinity, 5+2*i)
			}
			p.replace(s.span, "-"+safe, infinity, 8)
		case len(s.operands) == 1 && isInfinity(text):
			p.replace(s.span, safe, infinity, 4)
			p.replace(s.span, "-"+safe, infinity, 7)
			for _, small := range [...]string{"1", "0", "-1"} {
				p.replace(s.span, small, baseValue, 7)
			}
		case len(s.operands) > 1 && oneOf(p.word(s.from-1), "= ,") && (strings.Contains(text, "00") || strings.Contains(text, "**") || strings.Contains(text, "<<")):
			p.replace(s.span, safe, infinity, 5)
		}
	}
	for i, t := range p.tokens {
		n, err := strconv.ParseFloat(strings.ReplaceAll(t.Text, "_", ""), 64)
		if t.Kind != syntax.Number || err != nil || n <= largeNumber || !p.editable(i) {
			continue
		}
		p.replace(span{i, i + 1}, safe, infinity, 4)
		if n <= 200 {
			p.everywhere(span{i, i + 1}, "201", tableSize, 4)
		} else {
			p.everywhere(span{i, i + 1}, safe, infinity, 5)
		}
	}
}

func isInfinity(text string) bool {
	text = strings.ToLower(text)
	return len(text) < 30 && (strings.Contains(text, "inf") || strings.Contains(text, "_m") || strings.Contains(text, "max_") || strings.Contains(text, "min_"))
}

// everywhere proposes to put text wherever the tokens of s stand on editable lines.
func (p *program) everywhere(s span, text string, slip *Slip, cost int) {
	var splices []splice
	for i := 0; i+s.to-s.from <= len(p.tokens); i++ {
		if other := (span{i, i + s.to - s.from}); p.editable(i) && p.word(i) == p.word(s.from) && p.text(other) == p.text(s) {
			splices, i = append(splices, p.splice(other, text)), other.to-1
		}
	}
	p.propose(s.from, slip, cost, splices...)
}

func minMaxEdits(p *program) {
	swap := strings.NewReplacer("min", "max", "max", "min", "MIN", "MAX", "MAX", "MIN")
	for i, t := range p.tokens {
		if other := swap.Replace(t.Text); p.isName(i) && other != t.Text && (oneOf(other, "min max") || other == strings.ToUpper(other)) {
			p.replace(span{i, i + 1}, other, minAndMax, 1)
		}
	}
}

// signEdits negates a value, turns a difference round, and removes abs.
func signEdits(p *program) {
	for _, s := range p.values() {
		first, stored := s.operands[0], oneOf(p.word(s.from-1), "= return , ( ? : else")
		_, literal := p.integer(s.span)
		switch {
		case p.word(s.from) == "-":
			p.replace(s.span, p.text(span{s.from + 1, s.to}), sign, 4)
		case stored && !literal && p.word(first.to-1) == "]":
			p.replace(s.span, "-"+p.text(s.span), sign, 6)
			p.replace(s.span, "1"+p.gap+"-"+p.gap+p.text(s.span), sign, 7)
		}
		if len(s.operands) == 2 && p.word(first.to) == "-" && p.word(s.from-1) != "[" {
			p.replace(s.span, p.text(s.operands[1])+p.gap+"-"+p.gap+p.text(span{s.from, first.to}), sign, 5)
		}
		for _, operand := range s.operands {
			open := p.partner[operand.to-1]
			if p.word(open-1) != "abs" {
				continue
			}
			inner := p.text(p.inside(open))
			if p.operandEnd(open+1) != operand.to-1 {
				inner = "(" + inner + ")"
			}
			p.replace(operand, inner, sign, 4)
			if before := operand.from - 1; oneOf(p.word(before), "+ -") {
				p.replace(span{before, operand.to}, opposite(p.word(before))+p.gap+inner, sign, 2)
			} else {
				p.replace(operand, "-"+inner, sign, 4)
			}
		}
	}
}

// clampEdits puts max(1, …) and its like round a value that is stored or returned.
func clampEdits(p *program) {
	for _, s := range p.values() {
		before, text, cost := p.word(s.from-1), p.text(s.span), 3
		_, literal := p.integer(s.span)
		_, inLoop := p.loopAt(s.from)
		call := p.word(p.opener[s.from] - 1)
		switch {
		case literal || inLoop || isInfinity(text) || oneOf(p.word(s.to), comparisons):
			continue
		case oneOf(before, "+= -="):
			target := p.operandBefore(s.from - 1)
			s.from, text = s.from-1, p.text(target)+p.gap+before[:1]+p.gap+text
		case oneOf(before, "( ,") && oneOf(call, "min max put set append push push_back"), oneOf(before, "? : else"):
			cost = 7
		case !oneOf(before, "= return"):
			continue
		case strings.Contains(text, "max(") || len(s.operands) == 1 && p.word(s.to-1) == ")":
			cost = 7
		}
		for i, clamped := range p.clamps(text) {
			if oneOf(before, "+= -=") {
				clamped = "= " + clamped
			}
			p.replace(s.span, clamped, missingClamp, cost+min(i, 1)*2)
		}
	}
}

// clamps are a value kept in range, for a table of needs, of needs less 1, and of their negatives.
func (p *program) clamps(text string) []string {
	return []string{p.call("max", "1", text), p.call("max", "0", text), p.call("min", "0", text)}
}

// operandBefore is the operand that ends at token i.
func (p *program) operandBefore(i int) span {
	for _, operand := range p.operands {
		if operand.to == i {
			return operand
		}
	}
	return span{i, i}
}
