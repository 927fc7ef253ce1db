package cfamily

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"dungeongame/internal/lang/machine"
)

// wrap cuts n down to an integer type. An unsigned long keeps its bits.
func wrap(n int64, t *typ) int64 {
	spare := 64 - t.bits
	if t.unsigned {
		return int64(uint64(n) << spare >> spare)
	}
	return n << spare >> spare
}

func rounded(f float64, t *typ) value {
	if t == floatType {
		f = float64(float32(f))
	}
	return machine.FloatValue(f)
}

func noteWrapped(m *machine.Machine) {
	if m.Wrapped == 0 {
		m.Wrapped = max(m.Line(), 1)
	}
}

// arithmetic returns op on two numbers of type t. With notes, Java's wrapping is reported.
func arithmetic(op string, t *typ, undefined, notes bool) machine.Operator {
	if t.kind == floatKind {
		return func(_ *machine.Machine, x, y value) value {
			a, b := x.Float(), y.Float()
			switch op[0] {
			case '+':
				return rounded(a+b, t)
			case '-':
				return rounded(a-b, t)
			case '*':
				return rounded(a*b, t)
			case '/':
				return rounded(a/b, t)
			}
			return rounded(math.Mod(a, b), t)
		}
	}
	return func(m *machine.Machine, x, y value) value {
		a, b := x.N, y.N
		var n int64
		overflows := false
		switch op[0] {
		case '+':
			n = a + b
			overflows = (n > a) != (b > 0)
		case '-':
			n = a - b
			overflows = (n < a) != (b > 0)
		case '*':
			n = a * b
			overflows = a != 0 && (n/a != b || a == -1 && b == math.MinInt64)
		case '/', '%':
			if b == 0 {
				m.Fail("ArithmeticException", "%d %s 0 divides by zero", a, op)
			}
			n = a / b
			if t == ulongType {
				n = int64(uint64(a) / uint64(b))
			}
			overflows = b == -1 && a != 0 && wrap(-a, t) == a
			if op[0] == '%' {
				n, overflows = a-n*b, overflows && undefined
			}
		case '&':
			n = a & b
		case '|':
			n = a | b
		case '^':
			n = a ^ b
		default:
			if undefined && uint64(b) >= uint64(t.bits) {
				m.Fail("", "%d %s %d shifts by a count that is not from 0 to %d", a, op, b, t.bits-1)
			}
			b &= int64(t.bits - 1)
			switch {
			case op == "<<":
				n = wrap(a<<b, t)
			case op == ">>" && !t.unsigned:
				n = a >> b
			default:
				n = wrap(int64(uint64(a)<<(64-t.bits)>>(64-t.bits)>>b), t)
			}
		}
		result := wrap(n, t)
		if (overflows || result != n) && !t.unsigned {
			if undefined {
				m.Fail("overflow", "%d %s %s does not fit in %s", a, op, bracketed(b), withArticle(t))
			} else if notes {
				noteWrapped(m)
			}
		}
		return value{N: result}
	}
}

func bracketed(n int64) string {
	if n < 0 {
		return fmt.Sprintf("(%d)", n)
	}
	return fmt.Sprint(n)
}

func withArticle(t *typ) string {
	if t.name[0] == 'i' || t.name[0] == 'u' {
		return "an " + t.name
	}
	return "a " + t.name
}

// conversion returns the conversion between two primitive types.
func conversion(from, to *typ, undefined, notes bool) machine.Operator {
	return func(m *machine.Machine, v, _ value) value {
		switch {
		case to == boolType:
			return machine.BoolValue(from.kind == floatKind && v.Float() != 0 || from.kind != floatKind && v.N != 0)
		case to.kind == floatKind && from.kind == floatKind:
			return rounded(v.Float(), to)
		case to.kind == floatKind && from == ulongType:
			return rounded(float64(uint64(v.N)), to)
		case to.kind == floatKind:
			return rounded(float64(v.N), to)
		case from.kind == floatKind:
			return truncated(m, v, to, undefined)
		}
		n := wrap(v.N, to)
		if n != v.N && notes && !to.unsigned && !from.unsigned {
			noteWrapped(m)
		}
		return value{N: n}
	}
}

// truncated converts a float to an integer. Java takes the nearest one that fits.
func truncated(m *machine.Machine, v value, to *typ, undefined bool) value {
	f, limit := math.Trunc(v.Float()), math.Ldexp(1, max(to.bits, 32)-1)
	switch {
	case undefined && to == ulongType && f >= 0 && f < 2*limit:
		return value{N: int64(uint64(f))}
	case undefined && (!(math.Abs(f) < 1<<63) || wrap(int64(f), to) != int64(f) || to.unsigned && f < 0):
		m.Unsupported("converting " + v.String() + " to " + withArticle(to) + ", which C++ leaves undefined,")
	case undefined:
	case f != f:
		f = 0
	case f >= limit:
		return value{N: wrap(int64(uint64(limit)-1), to)}
	case f < -limit:
		f = -limit
	}
	return value{N: wrap(int64(f), to)}
}

// valueComparison compares two values of a plain type. For != it tests ==.
func valueComparison(op string, t *typ) machine.Operator {
	mode := machine.ModeOf(strings.Replace(op, "!", "=", 1))
	return func(m *machine.Machine, a, b value) value {
		if t.kind == floatKind { // NaN has no place in the order of compare.
			return machine.BoolValue(mode&machine.Compare(a.Float(), b.Float()) != 0)
		}
		return machine.BoolValue(mode&machine.Compare(compare(m, a, b, t), 0) != 0)
	}
}

// compare orders two values of a plain type, part by part.
func compare(m *machine.Machine, a, b value, t *typ) int {
	switch {
	case t == ulongType:
		return cmp.Compare(uint64(a.N), uint64(b.N))
	case t.kind == floatKind:
		return cmp.Compare(a.Float(), b.Float())
	case t.kind == stringKind:
		m.Charge(len(a.Text()) / 32)
		return strings.Compare(a.Text(), b.Text())
	case !t.isAggregate():
		return cmp.Compare(a.N, b.N)
	}
	x, y := items(m, a.Object), items(m, b.Object)
	for i := range min(len(x), len(y)) {
		m.Charge(1)
		if order := compare(m, x[i], y[i], partType(t, i)); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(x), len(y))
}

// mathematics holds the library's functions of one double.
var mathematics = map[string]func(float64) float64{"sqrt": math.Sqrt, "floor": math.Floor, "ceil": math.Ceil, "log": math.Log, "log2": math.Log2}

// limitOf returns numeric_limits<t>::max(), min() or lowest().
func limitOf(name string, t *typ) value {
	switch {
	case t == doubleType && name == "max":
		return machine.FloatValue(math.MaxFloat64)
	case t == doubleType && name == "min":
		return machine.FloatValue(0x1p-1022)
	case t == doubleType:
		return machine.FloatValue(-math.MaxFloat64)
	case t.unsigned && name == "max":
		return value{N: wrap(-1, t)}
	case t.unsigned:
		return value{}
	case name == "max":
		return value{N: 1<<(t.bits-1) - 1}
	}
	return value{N: -1 << (t.bits - 1)}
}
