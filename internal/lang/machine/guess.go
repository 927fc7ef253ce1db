package machine

import (
	"iter"
	"maps"
	"math"
)

// Some results of the real libraries differ between versions and computers. The machine
// guesses them, and its caller repeats the task with another Order to see whether they matter.

func (m *Machine) guess(what string) {
	if m.Guessed == 0 {
		m.Guessed, m.Guess = max(m.Line(), 1), what
	}
}

// GuessOrder notes that the running line lists a hash table in an order of our own.
func (m *Machine) GuessOrder() { m.guess("the order of this hash map or set") }

// Approximate returns the result of a function such as a logarithm, whose last digit is a guess.
func (m *Machine) Approximate(f float64) float64 {
	if f == 0 || math.IsInf(f, 0) || math.IsNaN(f) {
		return f
	}
	m.Charge(10)
	m.guess("the last digit of this floating-point function")
	if m.Order == 0 {
		return f
	}
	bits := math.Float64bits(f)
	mixed := (bits + uint64(m.Order)) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
	return math.Float64frombits(bits + mixed>>63*4 - 2)
}

// realFunctions are functions of one number. Python has all of them, and JavaScript most, under these names.
var realFunctions = map[string]func(float64) float64{
	"exp": math.Exp, "expm1": math.Expm1, "log": math.Log, "log1p": math.Log1p, "log2": math.Log2, "log10": math.Log10, "cbrt": math.Cbrt,
	"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
	"sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh, "asinh": math.Asinh, "acosh": math.Acosh, "atanh": math.Atanh,
	"exp2": math.Exp2, "erf": math.Erf, "erfc": math.Erfc, "gamma": math.Gamma,
}

// RealFunctions returns the names that [Machine.Real] takes.
func RealFunctions() iter.Seq[string] { return maps.Keys(realFunctions) }

// Real returns a function of x. The result is exact where it is so in every library.
func (m *Machine) Real(name string, x float64) float64 {
	y := realFunctions[name](x)
	switch whole := math.Round(y); {
	case x == 0, name == "log2" && x == math.Exp2(whole), name == "exp2" && x == math.Trunc(x), name == "gamma" && x == math.Trunc(x) && x <= 23:
		return y
	case name == "log10" && whole >= 0 && whole < 23 && x == math.Pow10(int(whole)):
		return whole
	}
	return m.Approximate(y)
}

// Power returns x to the power y. The result is exact where it is so in every library.
func (m *Machine) Power(x, y float64) float64 {
	result, whole := math.Pow(x, y), y == math.Trunc(y)
	switch {
	case y == 0.5, y == 0, y == 1, math.Abs(x) == 1, x == 2 && whole:
		return result
	case x == 10 && whole && y >= 0 && y < 23, whole && y > 0 && x == math.Trunc(x) && math.Abs(result) < 1<<53:
		return result
	}
	return m.Approximate(result)
}
