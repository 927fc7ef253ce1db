package javascript_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// looseProgram returns a program of random statements that mix all the types of value, and prints after each.
func looseProgram(seed uint64, statements int) string {
	r := rand.New(rand.NewPCG(seed, 2))
	oneOf := func(words string) string {
		all := strings.Fields(words)
		return all[r.IntN(len(all))]
	}
	var expression func(depth int) string
	target := func(depth int) string {
		if r.IntN(3) > 0 {
			return oneOf("a b c g o.x")
		}
		return oneOf("t o u a") + "[" + expression(depth) + " % 5]"
	}
	expression = func(depth int) string {
		if depth <= 0 {
			return oneOf(`a b c g a b c t[1] t[7] t[-1] u[0] o.x o.y 0 1 2 3 (-1) (-0) (-7) 0.5 1e21 2147483647 9007199254740991 NaN Infinity (-Infinity)` +
				` undefined null true false "" "1" "-2" "x" [] [3] [1,2] ({})`)
		}
		x, y := expression(depth-1), expression(depth-1-r.IntN(2))
		switch r.IntN(12) {
		case 0:
			return "(" + oneOf("- + ! ~ typeof void") + " " + x + ")"
		case 1:
			return oneOf("Math.min Math.max") + "(" + x + ", " + y + ")"
		case 2:
			return oneOf("Math.abs Math.floor Math.round Number String Boolean isNaN") + "(" + x + ")"
		case 3:
			return "(" + expression(depth-1) + " ? " + x + " : " + y + ")"
		case 4:
			return "(" + target(depth-1) + " " + oneOf("= += -= *= |= ||= &&= ??=") + " " + x + ")"
		case 5:
			return "(" + fmt.Sprintf(oneOf("%s++ %s-- ++%s --%s"), target(0)) + ")"
		case 6:
			return "((p, q = " + y + ") => p ?? q)(" + x + ")"
		}
		return "(" + x + " " + oneOf("+ + - - * / % < <= > >= == != === !== && || ?? & | ^ << >> >>> ,") + " " + y + ")"
	}
	var text strings.Builder
	text.WriteString("const text = (v) => typeof v + (Object.is(v, -0) ? ' -0' : ' ' + v);\n")
	for range statements {
		fmt.Fprintf(&text, "try { let a = 1, b = %s, c = -3, t = [4, 5], u = new Int16Array(3), o = { x: 2 }; g = 6;\n", oneOf("2 0 undefined 'b' 0.25"))
		fmt.Fprintf(&text, "  console.log([%s, a, b, c, g, t, u, JSON.stringify(o)].map(text).join(';')) } catch (e) { console.log(e.name) }\n", expression(1+r.IntN(4)))
	}
	return text.String()
}
