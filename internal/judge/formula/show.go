package formula

import "dungeongame/internal/board/prose"

// How tightly an operation binds, loosest first.
const (
	bindsIf = iota
	bindsOr
	bindsAnd
	bindsNot
	bindsComparison
	bindsSum
	bindsProduct
	bindsSign
	bindsValue
)

// signs says how each operation is shown.
var signs = [...]struct {
	text  string
	binds int
}{
	opNumber: {"", bindsValue}, opInput: {"", bindsValue},
	opMin: {"min", bindsValue}, opMax: {"max", bindsValue}, opAbs: {"abs", bindsValue},
	opAdd: {"+", bindsSum}, opSubtract: {"−", bindsSum}, opMultiply: {"*", bindsProduct}, opNegate: {"−", bindsSign},
	opLess: {"<", bindsComparison}, opAtMost: {"≤", bindsComparison}, opEqual: {"==", bindsComparison},
	opGreater: {">", bindsComparison}, opAtLeast: {"≥", bindsComparison}, opUnequal: {"≠", bindsComparison},
	opNot: {"not ", bindsNot}, opAnd: {"and", bindsAnd}, opOr: {"or", bindsOr}, opIf: {"", bindsIf},
}

// A Term is the value of one input, and the tone it is shown in.
type Term struct {
	Value Value
	Tone  prose.Tone
}

// Show writes the formula, evenly spaced, with a term in place of each input. A
// conditional is put in brackets, so that a result can be written after it.
func (e *Expr) Show(terms ...Term) prose.Text { return e.root.show(terms, bindsSum, false) }

// show puts brackets around a node that binds less tightly than its place needs,
// and around a negative value that follows an operator.
func (n *node) show(terms []Term, needs int, afterOperator bool) prose.Text {
	sign := signs[n.op]
	if sign.binds < needs {
		return prose.Say("({})", n.show(terms, bindsIf, false))
	}
	arg := func(i, needs int, afterOperator bool) prose.Text { return n.args[i].show(terms, needs, afterOperator) }
	switch n.op {
	case opNumber, opInput:
		term := Term{Value: n.value}
		if n.op == opInput {
			term = terms[n.value]
		}
		if afterOperator {
			return prose.Text{term.Tone.Of(bracketed(term.Value))}
		}
		return prose.Text{term.Tone.Of(term.Value)}
	case opNegate, opNot:
		return prose.Say("{}{}", sign.text, arg(0, sign.binds, true))
	case opMin, opMax, opAbs:
		list := arg(0, bindsIf, false)
		for i := 1; i < len(n.args); i++ {
			list = prose.Say("{}, {}", list, arg(i, bindsIf, false))
		}
		return prose.Say("{}({})", sign.text, list)
	case opIf:
		return prose.Say("{} if {} else {}", arg(1, bindsOr, false), arg(0, bindsOr, false), arg(2, bindsIf, false))
	}
	left := sign.binds
	if left == bindsComparison { // a < b < c would be read as a chain
		left++
	}
	return prose.Say("{} {} {}", arg(0, left, afterOperator), sign.text, arg(1, sign.binds+1, sign.binds >= bindsSum))
}

func bracketed(v Value) string {
	if v < 0 {
		return "(" + v.String() + ")"
	}
	return v.String()
}
