// Package langtest holds what the tests of the front ends share.
package langtest

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// Generate returns a whole program of small random functions on integers, which
// prints a line for each. The same seed gives the same program. Its Java class
// is Main. In Python its integers grow past 64 bits and in Java they wrap; in
// C++ they stay in range.
func Generate(language syntax.Language, seed uint64, functions int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), language: language}
	g.line("", "public class Main {", "#include <algorithm>\n#include <cstdlib>\n#include <iostream>\n#include <vector>\nusing namespace std;")
	for ; g.defined < functions; g.defined++ {
		g.function()
	}
	g.open("if True", "public static void main(String[] args)", "int main()")
	for i := range functions {
		call := fmt.Sprintf("f%d(%d, %d)", i, g.IntN(41)-20, g.IntN(2001)-1000)
		g.line("print("+call+")", "System.out.println("+call+");", "cout << "+call+` << "\n";`)
	}
	g.close()
	g.line("", "}", "")
	return g.text.String()
}

type generator struct {
	*rand.Rand
	language syntax.Language
	text     strings.Builder
	indent   int
	loops    int // open loops, whose counters are i0, i1, …
	defined  int // finished functions
}

// pick returns the spelling for the language. C++ is spelled as Java unless it has its own.
func (g *generator) pick(python, java string, cpp ...string) string {
	switch {
	case g.language == syntax.Python:
		return python
	case g.language == syntax.CPP && len(cpp) > 0:
		return cpp[0]
	}
	return java
}

func (g *generator) oneOf(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) line(python, java string, cpp ...string) {
	g.text.WriteString(strings.Repeat("    ", g.indent) + g.pick(python, java, cpp...) + "\n")
}

func (g *generator) open(python, java string, cpp ...string) {
	head := g.pick(python+":", g.pick("", java, cpp...)+" {")
	g.line(head, head)
	g.indent++
}

func (g *generator) close() {
	g.indent--
	g.line("", "}")
}

func (g *generator) function() {
	name := fmt.Sprint("f", g.defined)
	g.open("def "+name+"(a, b)", "static int "+name+"(int a, int b)")
	g.line("c, t = 7, [0] * 5", "int c = 7; int[] t = new int[5];", "int c = 7; vector<int> t(5);")
	g.block(3, 5)
	result := g.bounded("a + 3 * b - 5 * c + t[0] - t[1] + 2 * t[2] - 7 * t[3] + t[4]")
	g.line("return "+result, "return "+result+";")
	g.close()
}

func (g *generator) block(depth, statements int) {
	for range 1 + g.IntN(statements) {
		switch choice := g.IntN(8); {
		case choice == 0 && depth > 0:
			condition := g.condition(2)
			g.open("if "+condition, "if ("+condition+")")
			g.block(depth-1, 2)
			g.close()
			g.open("else", "else")
			g.block(depth-1, 2)
			g.close()
		case choice == 1 && depth > 0:
			i, n := fmt.Sprint("i", g.loops), fmt.Sprint(g.IntN(5))
			if g.IntN(2) == 0 {
				g.open("for "+i+" in range("+n+")", "for (int "+i+" = 0; "+i+" < "+n+"; "+i+"++)")
			} else {
				g.open("for "+i+" in range("+n+", -1, -1)", "for (int "+i+" = "+n+"; "+i+" >= 0; --"+i+")")
			}
			g.loops++
			g.block(depth-1, 3)
			g.loops--
			g.close()
		case choice == 2 && g.loops > 0:
			condition, jump := g.condition(1), g.oneOf("break", "continue")
			g.line("if "+condition+": "+jump, "if ("+condition+") "+jump+";")
		case choice == 3:
			update := g.place(1) + g.oneOf(" += ", " -= ", " ^= ") + "(" + g.expression(2) + ") % 10"
			g.line(update, update+";")
		default:
			assignment := g.place(1) + " = " + g.bounded(g.expression(3))
			g.line(assignment, assignment+";")
		}
	}
}

// bounded limits a value that is stored or multiplied.
func (g *generator) bounded(e string) string {
	return "((" + e + ")" + g.pick(" % (10**20 + 39) - 10**9)", ")", " % 997)")
}

func (g *generator) place(depth int) string {
	if depth <= 0 || g.IntN(3) > 0 {
		return g.oneOf("a", "b", "c")
	}
	return "t[((" + g.expression(depth-1) + ") % 5" + g.pick(") - 5]", " + 5) % 5]")
}

func (g *generator) expression(depth int) string {
	if depth <= 0 {
		switch choice := g.IntN(5); {
		case choice == 0:
			return fmt.Sprint("(", g.IntN(1999)-999, ")")
		case choice == 1 && g.loops > 0:
			return fmt.Sprint("i", g.IntN(g.loops))
		}
		return g.place(0)
	}
	x, y := g.expression(depth-1), g.expression(depth-1)
	switch g.IntN(11) {
	case 0, 1:
		return "(" + g.bounded(x) + " * " + g.bounded(y) + ")"
	case 2:
		return "(" + x + g.oneOf(g.pick(" // ", " / "), " % ") + "(" + y + " | 1))"
	case 3:
		return "(" + x + g.oneOf(" & ", " | ", " ^ ") + y + ")"
	case 4:
		return "(" + x + " >> (" + y + " & 7))"
	case 5:
		return g.pick("", "Math.", "") + g.oneOf("min(", "max(") + x + ", " + y + ")"
	case 6:
		return g.oneOf(g.pick("abs(", "Math.abs(", "abs("), "(-", "(~") + x + ")"
	case 7:
		condition := g.condition(depth - 1)
		return g.pick("("+x+" if "+condition+" else "+y+")", "("+condition+" ? "+x+" : "+y+")")
	case 8:
		if g.defined > 3 && g.IntN(3) == 0 { // the first few call nothing, so no run is long
			return fmt.Sprintf("f%d(%s, %s)", g.IntN(4), g.bounded(x), g.bounded(y))
		}
		return g.place(depth)
	}
	return "(" + x + g.oneOf(" + ", " - ") + y + ")"
}

func (g *generator) condition(depth int) string {
	switch choice := g.IntN(5); {
	case depth > 0 && choice == 0:
		return "(" + g.condition(depth-1) + g.oneOf(g.pick(" and ", " && "), g.pick(" or ", " || ")) + g.condition(depth-1) + ")"
	case depth > 0 && choice == 1:
		return g.pick("(not (", "(!(") + g.condition(depth-1) + "))"
	}
	return g.expression(depth) + g.oneOf(" < ", " <= ", " > ", " >= ", " == ", " != ") + g.expression(0)
}
