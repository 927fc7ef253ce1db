package formula

import (
	"math"

	"dungeongame/internal/board/prose"
)

// A Value is a whole number, [Inf] or -Inf. The infinities are the two ends of
// the range, so values compare and negate as plain integers.
type Value int64

// Inf is larger than every number.
const Inf Value = math.MaxInt64

// String writes the value with a real minus sign, and infinity as ∞.
func (v Value) String() string {
	switch v {
	case Inf:
		return "∞"
	case -Inf:
		return "−∞"
	}
	return prose.Health(int64(v))
}

// Finite reports whether v is a number.
func (v Value) Finite() bool { return -Inf < v && v < Inf }

// add reports false for an overflow and for ∞ − ∞.
func add(a, b Value) (Value, bool) {
	switch {
	case !a.Finite():
		return a, b != -a
	case !b.Finite():
		return b, true
	}
	sum := a + b
	return sum, sum.Finite() && (sum < a) == (b < 0)
}

// multiply reports false for an overflow and for 0 * ∞.
func multiply(a, b Value) (Value, bool) {
	switch {
	case a == 0 || b == 0:
		return 0, a.Finite() && b.Finite()
	case a.Finite() && b.Finite():
		product := a * b
		return product, product.Finite() && product/b == a
	case (a < 0) != (b < 0):
		return -Inf, true
	}
	return Inf, true
}
