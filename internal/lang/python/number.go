package python

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// maxBits limits the size of an integer, so that no operation takes long.
const maxBits = 1 << 17

// numberLiteral returns the value of a NumberNode, or false if it is not supported.
func numberLiteral(n *node) (value, bool) {
	text := strings.TrimRight(n.Text, "lL")
	if len(text) > 4000 || strings.ContainsAny(text, "jJ") || isOldOctal(text) {
		return value{}, false
	}
	if i, err := strconv.ParseInt(text, 0, 64); err == nil {
		return value{N: i}, true
	}
	if b, ok := new(big.Int).SetString(text, 0); ok {
		return value{Object: &machine.Object{Kind: machine.BigInt, Data: b}}, true
	}
	f, ok := parseFloat(text)
	if !ok {
		fault.Raise(fault.Invalid, n.Line, "%s is not a number", syntax.Shorten(text))
	}
	return machine.FloatValue(f), true
}

// isOldOctal reports whether text is a number such as 017, which only Python 2 has.
func isOldOctal(text string) bool {
	return text[0] == '0' && strings.Trim(text, "0123456789") == "" && strings.Trim(text, "0") != ""
}

func parseFloat(text string) (float64, bool) {
	f, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	return f, (err == nil || math.IsInf(f, 0)) && !strings.ContainsAny(text, "xX")
}

func isSmall(v value) bool  { return v.Object == nil || v.Object.Kind == machine.Bool }
func isInt(v value) bool    { return isSmall(v) || v.Object.Kind == machine.BigInt }
func isNumber(v value) bool { return isInt(v) || v.Object.Kind == machine.Float }

func bigOf(v value) *big.Int {
	if isSmall(v) {
		return big.NewInt(v.N)
	}
	return v.Object.Data.(*big.Int)
}

func bigValue(m *vm, b *big.Int) value {
	if b.IsInt64() {
		return value{N: b.Int64()}
	}
	checkBits(m, float64(b.BitLen()))
	m.Reserve(machine.ObjectSize + b.BitLen()/8)
	return m.NewObject(machine.BigInt, 0, b)
}

func checkBits(m *vm, bits float64) {
	if bits > maxBits {
		m.Unsupported("an integer of more than 131072 bits")
	}
}

// integer returns v as a count or an index. A huge one is cut to 2⁶².
func integer(m *vm, v value) int {
	if isSmall(v) {
		return int(max(-1<<62, min(v.N, 1<<62)))
	} else if !isInt(v) {
		refuseValue(m, v, "an integer is needed here, not %s")
	}
	return bigOf(v).Sign() << 62
}

func floatOf(m *vm, v value) float64 {
	switch {
	case isSmall(v):
		return float64(v.N)
	case v.Object.Kind == machine.Float:
		return v.Float()
	case !isInt(v):
		refuseValue(m, v, "a number is needed here, not %s")
	}
	f := math.Inf(1)
	m.Charge(50)
	if bigOf(v).BitLen() <= 1024 {
		f, _ = parseFloat(bigOf(v).String())
	}
	if math.IsInf(f, 0) {
		m.Fail("OverflowError", "this integer is too large for a float")
	}
	return f
}

// truncate returns the integer part of f.
func truncate(m *vm, f float64) value {
	switch {
	case math.IsInf(f, 0):
		m.Fail("OverflowError", "infinity cannot be made an integer")
	case math.IsNaN(f):
		m.Fail("ValueError", "nan cannot be made an integer")
	case math.Abs(f) < 1<<63:
		return value{N: int64(f)}
	}
	fraction, exponent := math.Frexp(f)
	b := big.NewInt(int64(fraction * (1 << 53)))
	return bigValue(m, b.Lsh(b, uint(exponent-53)))
}

// compareNumbers compares exactly. It returns 0 if either is nan.
func compareNumbers(m *vm, a, b value) machine.Mode {
	switch x, y := a.Kind() == machine.Float, b.Kind() == machine.Float; {
	case isSmall(a) && isSmall(b):
		return machine.Compare(a.N, b.N)
	case !x && !y:
		m.Charge(2 + bigOf(a).BitLen()/512)
		return machine.Compare(bigOf(a).Cmp(bigOf(b)), 0)
	case !x:
		return [...]machine.Mode{machine.Less: machine.Greater, machine.Equal: machine.Equal, machine.Greater: machine.Less}[compareNumbers(m, b, a)]
	case y || isSmall(b) && max(b.N, -b.N) < 1<<53 && b.N != math.MinInt64:
		return machine.Compare(a.Float(), floatOf(m, b))
	case math.IsInf(a.Float(), 0) || math.IsNaN(a.Float()):
		return machine.Compare(a.Float(), 0)
	}
	return compareNumbers(m, truncate(m, a.Float()), b) // A fraction cannot matter beside an integer this large.
}

func unary(m *vm, operator string, v value) value {
	switch {
	case operator == "not":
		return machine.BoolValue(!truth(m, v))
	case v.Kind() == machine.Float && operator == "-":
		return machine.FloatValue(-v.Float())
	case v.Kind() == machine.Float && operator == "+":
		return v
	case !isInt(v):
		return refuseValue(m, v, "the operator "+operator+" cannot be used on %s")
	case operator == "~":
		return binary(m, "-", value{N: -1}, v, false)
	}
	return binary(m, operator, value{}, v, false)
}

// binary computes a operator b. InPlace is set for += and the like.
func binary(m *vm, operator string, a, b value, inPlace bool) value {
	if !isNumber(a) || !isNumber(b) || operator == "@" {
		return combine(m, operator, a, b, inPlace)
	}
	whole := isInt(a) && isInt(b)
	if operator[0] == '/' || operator == "%" {
		if !truth(m, b) {
			m.Fail("ZeroDivisionError", "%v %s %v divides by zero", a, operator, b)
		}
		if s := stateOf(m); operator == "/" && whole && s.version != python3 && !s.trueDivision {
			if s.version == eitherPython {
				m.Raise(fault.Unsupported, "/ on integers differs between Python 2 and Python 3, and this code could be either; write // to round down")
			}
			operator = "//"
		}
	}
	if whole && operator != "/" && (operator != "**" || bigOf(b).Sign() >= 0) {
		if isSmall(a) && isSmall(b) {
			if n, ok := smallArithmetic(operator, a.N, b.N); ok {
				if a.Object != nil && b.Object != nil && strings.Contains("&|^", operator) {
					return machine.BoolValue(n != 0)
				}
				return value{N: n}
			}
		}
		return bigValue(m, bigArithmetic(m, operator, bigOf(a), bigOf(b)))
	}
	if strings.Contains("& | ^ << >>", operator) {
		return combine(m, operator, a, b, inPlace)
	}
	x, y := floatOf(m, a), floatOf(m, b)
	if fraction, _ := math.Frexp(y); whole && max(math.Abs(x), math.Abs(y)) >= 1<<53 && (fraction != 0.5 || y >= 1<<53) {
		m.Unsupported(operator + " on integers this large")
	}
	return machine.FloatValue(floatArithmetic(m, operator, x, y))
}

// smallArithmetic reports false if the result may not fit.
func smallArithmetic(operator string, x, y int64) (int64, bool) {
	switch operator {
	case "+":
		return x + y, (x+y > x) == (y > 0)
	case "-":
		return x - y, (x-y < x) == (y > 0)
	case "*":
		return x * y, math.Abs(float64(x)*float64(y)) < 1<<62
	case "//", "%":
		quotient, remainder := x/y, x%y
		if remainder != 0 && remainder^y < 0 {
			quotient, remainder = quotient-1, remainder+y
		}
		if operator == "%" {
			return remainder, true
		}
		return quotient, x != math.MinInt64
	case "&":
		return x & y, true
	case "|":
		return x | y, true
	case "^":
		return x ^ y, true
	case "<<":
		return x << uint64(y), y >= 0 && x<<uint64(y)>>uint64(y) == x
	case ">>":
		return x >> uint64(y), y >= 0
	}
	n, ok := int64(1), y < 64
	for ; y > 0 && ok; y-- {
		n, ok = smallArithmetic("*", n, x)
	}
	return n, ok
}

func bigArithmetic(m *vm, operator string, x, y *big.Int) *big.Int {
	z := new(big.Int)
	m.Charge(20 + (x.BitLen()+y.BitLen())/64)
	switch operator {
	case "+":
		return z.Add(x, y)
	case "-":
		return z.Sub(x, y)
	case "&":
		return z.And(x, y)
	case "|":
		return z.Or(x, y)
	case "^":
		return z.Xor(x, y)
	case "<<", ">>", "**":
		if y.Sign() < 0 {
			m.Fail("ValueError", "a shift count cannot be negative")
		}
		n := int64(2*maxBits + y.Bit(0))
		if y.BitLen() < 19 {
			n = y.Int64()
		}
		if operator == ">>" {
			return z.Rsh(x, uint(n))
		} else if operator == "<<" {
			m.Charge(int(n / 64))
			return z.Lsh(x, uint(n))
		}
		checkBits(m, float64(x.BitLen()-1)*float64(n))
		for z.SetInt64(1); ; x = bigArithmetic(m, "*", x, x) {
			if n&1 != 0 {
				z = bigArithmetic(m, "*", z, x)
			}
			n /= 2
			if n == 0 {
				return z
			}
		}
	}
	m.Charge(x.BitLen() / 64 * (y.BitLen() / 256))
	if operator == "*" {
		return z.Mul(x, y)
	}
	quotient, remainder := z.QuoRem(x, y, new(big.Int))
	if remainder.Sign()*y.Sign() < 0 {
		quotient.Sub(quotient, big.NewInt(1))
		remainder.Add(remainder, y)
	}
	if operator == "%" {
		return remainder
	}
	return quotient
}

func floatArithmetic(m *vm, operator string, x, y float64) float64 {
	switch operator {
	case "+":
		return x + y
	case "-":
		return x - y
	case "*":
		return x * y
	case "/":
		return x / y
	case "**":
		return floatPower(m, x, y)
	}
	remainder := m.Mod(x, y)
	quotient := (x - remainder) / y
	if remainder == 0 {
		remainder = math.Copysign(0, y)
	} else if (y < 0) != (remainder < 0) {
		remainder, quotient = remainder+y, quotient-1
	}
	if operator == "%" {
		return remainder
	} else if quotient == 0 {
		return math.Copysign(0, x/y)
	}
	return math.Round(quotient)
}

func floatPower(m *vm, x, y float64) float64 {
	if x == 0 && y < 0 {
		m.Fail("ZeroDivisionError", "0 cannot be raised to a negative power")
	} else if x < 0 && y != math.Trunc(y) {
		m.Unsupported("a complex number")
	}
	result := m.Power(x, y)
	if math.IsInf(result, 0) && !math.IsInf(x, 0) && !math.IsInf(y, 0) {
		m.Fail("OverflowError", "this power is too large for a float")
	}
	return result
}

// realFunction computes one of machine.RealFunctions.
func realFunction(m *vm, name string, v value, args []value) value {
	x := floatOf(m, v)
	y := m.Real(name, x)
	if math.IsInf(y, 0) && math.Abs(x) > 1 && !math.IsInf(x, 0) {
		m.Fail("OverflowError", "%s of %v is too large for a float", name, v)
	} else if math.IsNaN(y) && !math.IsNaN(x) || math.IsInf(y, 0) && !math.IsInf(x, 0) {
		m.Fail("ValueError", "%s is not defined for %v", name, v)
	}
	if len(args) == 2 { // the base of a logarithm
		return binary(m, "/", machine.FloatValue(y), realFunction(m, name, args[1], nil), false)
	}
	return machine.FloatValue(y)
}
