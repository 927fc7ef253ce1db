package formula

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"dungeongame/internal/board/prose"
	_ "dungeongame/internal/generate/dungeontest" // seeds rapid
)

// evaluate works the text out with down = ∞, right = 5 and room = −10.
func evaluate(text string) (Value, *Error) {
	e, fault := ParseEntry(text)
	if fault != nil {
		return 0, fault
	}
	return e.Eval(Inf, 5, -10)
}

var values = map[string]Value{
	"max(1, min(down, right) - room)":    15,
	" Max(1,\tMIN(Down,right)\n− room) ": 15,
	"max(1, min(down-room, right–room))": 15,
	"2 + 3 * 4":                          14,
	"(2 + 3) × 4":                        20,
	"10 - 3 - 2":                         5,
	"right--room":                        -5,
	"right++room":                        -5,
	"- - -right":                         -5,
	"2*-3":                               -6,
	"need = max(1, min(down, right) − room)": 15, // as the lessons write it
	"NEED = right":                     5,
	"INT_MAX":                          math.MaxInt32,
	"Integer.MIN_VALUE":                math.MinInt32,
	"Integer.MAX_VALUE / 2":            math.MaxInt32 / 2,
	"std::numeric_limits<int>::max()":  math.MaxInt32,
	"numeric_limits<long long>::min()": -Inf,
	"float(‘-inf’)":                    -Inf,
	"sys.maxsize // 2":                 Inf,
	"(int) 1e9 + 7":                    1_000_000_007,
	"2**31 - 1":                        math.MaxInt32,
	"1LL << 40":                        1 << 40,
	"0x3f3f3f3f":                       0x3f3f3f3f,
	"(int) Math.pow(10, 6)":            1_000_000,
	"Number.MAX_SAFE_INTEGER":          Inf,
	"let a: number = 0 || Infinity; a": Inf,
	"(0 || 5) + 1":                     2,
	"const a = 3 as number; a === 3 ? Math.abs(a !== 3 ? 1 : -4) : 2": 4,
	"1_000":                                  1000,
	"1 if down == inf else down - down":      1,
	"room >= 0 ? 1 : right != 5 ? 2 : 3":     3,
	"max(0, room) or 7":                      7,
	"right and room":                         -10,
	"(right && room) + (0 || right) + !room": 2,
	"(1 < 2) < 1":                            0,
	"a = right; a -= room; a * 2; // note":   30,
	"right = 2; right # note":                2,
	"0":                                      0,
	"min(4, 3, 2, 9)":                        2,
	"max(room, -20, -11,)":                   -10,
	"abs(room) + abs(right)":                 15,
	"∞":                                      Inf,
	"−∞":                                     -Inf,
	"abs(-inf)":                              Inf,
	"inf + inf":                              Inf,
	"5 - inf":                                -Inf,
	"-inf - inf":                             -Inf,
	"room * inf":                             -Inf,
	"-inf * -inf":                            Inf,
	"2147483647 - room":                      2147483657,
	"9223372036854775806":                    Inf - 1,
	"1" + strings.Repeat(" ", MaxLength-1):   1,
}

func TestValues(t *testing.T) {
	for text, want := range values {
		if got, fault := evaluate(text); got != want || fault != nil {
			t.Errorf("%q: got %v, %v; want %v", text, got, fault, want)
		}
	}
}

var faults = []struct {
	text   string
	column int
	cause  string
}{
	{"", 1, "empty"},
	{" ; # note", 1, "Use down, right and room"},
	{strings.Repeat("∞", MaxLength+1), MaxLength + 1, "too long"},
	{"room [0]", 1, "means nothing"},
	{"min[down, right]", 4, "round brackets"},
	{"[down]", 1, "round brackets"},
	{"min(up, left)", 5, "“up” means nothing"},
	{"need = dawn", 8, "“dawn” means nothing"},
	{"start", 1, "“start” means nothing"},
	{"lambda: 1", 1, "“lambda” means nothing"},
	{"if down < right: down", 1, "within the value"},
	{"down if room", 1, "cannot be read"},
	{"1 if 0 < room < 5 else 2", 6, "two values at a time"},
	{"= down", 1, "value is missing before “=”"},
	{"down; right", 1, "not used"},
	{"a=room+room;a=a+a;a=a+a;a=a+a;a=a+a;a=a+a;a=a+a;a=a+a;a=a+a;a", 49, "too often"},
	{"|room|", 1, "abs"},
	{"∞ − down / 2", 10, "no division"},
	{"down // 2", 6, "no division"},
	{"room ** 2", 6, "no division, power"},
	{"1/0", 2, "no value"},
	{"9**9**9", 2, "too large"},
	{"1 << 63", 3, "too large"},
	{"10^9", 3, "not a power"},
	{"1.5", 1, "whole number"},
	{".5", 1, "whole number"},
	{"010", 1, "no leading 0"},
	{"min(down, 1,000)", 13, "no commas"},
	{"99999999999999999999", 1, "too large"},
	{"1e999", 1, "too large"},
	{"2room", 1, "Put * between 2 and room"},
	{"float('nan')", 1, "means nothing"},
	{"float('inf)", 7, "quote is never closed"},
	{"down\u200b", 5, "invisible"},
	{"😀 + 1", 1, "“😀” means nothing"},
	{"max(1, min(down, right) - room", 4, "never closed"},
	{"min(dp[i+1][j, dp[i][j+1])", 12, "Add a “]”"},
	{"min(down, right))", 17, "closes nothing"},
	{"down −", 6, "missing after"},
	{"* down", 1, "value is missing before “*”"},
	{"down + * 2", 8, "value is missing before “*”"},
	{"()", 2, "value is missing before “)”"},
	{"min(1,,2)", 7, "value is missing before “,”"},
	{"min(down right)", 10, "comma is missing before “right”"},
	{"2(down)", 2, "operator or a comma is missing"},
	{"(down)(right)", 7, "operator or a comma is missing"},
	{"(down, right)", 6, "comma belongs only"},
	{"9,999", 2, "comma belongs only"},
	{"min down", 1, "min(…)"},
	{"1 + max", 5, "max(…)"},
	{"1 + min(down)", 5, "two or more"},
	{"max()", 1, "two or more"},
	{"abs(1, 2)", 1, "one value"},
	{"∞ − down", 3, "∞ − ∞ has no value"},
	{"down + -inf", 6, "∞ + (−∞) has no value"},
	{"min(1, 0 * inf)", 10, "0 * ∞ has no value"},
	{"down * (right - 5)", 6, "∞ * 0 has no value"},
	{"9223372036854775806 + 1", 21, "overflows"},
	{"-9223372036854775806 - 2", 22, "overflows"},
	{"4294967296 * 4294967296", 12, "overflows"},

	{"min(dp[i-1][j], dp[i][j-1])", 5, "not known yet"},
	{"min(dp[i+1][j+1], dp[i][j+1])", 5, "not the entry below"},
	{"min(dp[i+2][j], dp[i][j+1])", 5, "not the entry below"},
	{"dp[i+1][j] - grid[j][i]", 14, "same two indexes"},
	{"dp[i+1][j] - grid[i+1][j]", 14, "not from “grid”"},
	{"dp[i][j] = grid[i+1][j] - grid[i][j]", 12, "not from “grid”"},
	{"dp[i+1][j] - dp[i][j]", 14, "being worked out"},
	{"t[i][j] = min(t[i][j], t[i+1][j] - g[i][j])", 15, "being worked out"},
	{"dp[i+1][j] = dp[i][j+1] - room", 1, "this room’s entry"},
	{"dp[i+1][j] - a[i][j] - b[i][j]", 24, "means nothing"},
	{"min(f(i+1, j), f(j+1, i)) - g[i][j]", 16, "means nothing"},
	{"min(f(i+1, j, hp+1), f(i, j+1, hp)) - g[i][j]", 5, "means nothing"},
	{"cur[j] = min(nxt[j], nxt[j+1]) - g[i][j]", 22, "not from “nxt”"},
	{"dp[i+1][j] if i+1 < m else inf", 15, "base cases"},
}

func TestFaults(t *testing.T) {
	for _, c := range faults {
		if _, fault := evaluate(c.text); fault == nil || fault.Column != c.column || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("%q: got %v; want column %d, %q", c.text, fault, c.column, c.cause)
		}
	}
}

func TestArithmeticAgreesWithBigIntegers(t *testing.T) {
	number := rapid.OneOf(rapid.Int64Range(-math.MaxInt64+1, math.MaxInt64-1), rapid.Int64Range(-1<<33, 1<<33),
		rapid.SampledFrom([]int64{math.MaxInt64 - 1, -math.MaxInt64 + 1, 1 << 62, -1 << 62, 1, -1, 2, -2}))
	rapid.Check(t, func(t *rapid.T) {
		a, b := number.Draw(t, "a"), number.Draw(t, "b")
		for sign, exact := range map[string]func(z, x, y *big.Int) *big.Int{"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul} {
			want := exact(new(big.Int), big.NewInt(a), big.NewInt(b))
			fits := want.CmpAbs(big.NewInt(math.MaxInt64)) < 0
			got, fault := evaluate(fmt.Sprint(a, " ", sign, " ", b))
			if fits != (fault == nil) || fits && int64(got) != want.Int64() {
				t.Fatalf("%d %s %d: got %v, %v; want %v", a, sign, b, got, fault, want)
			}
		}
	})
}

func TestShow(t *testing.T) {
	terms := []Term{{Inf, prose.Down}, {5, prose.Right}, {-10, prose.Monster}}
	for text, want := range map[string]string{
		"MAX(1,min(down,right)-room)": "max(1, min(∞, 5) − (−10))",
		"room+abs(room)*(room)":       "−10 + abs(−10) * (−10)",
		"1-room*2 + -room":            "1 − (−10) * 2 + −(−10)",
		"2147483647":                  "2147483647",
		"dp[i][j] = dp[i+1][j] <= g[i][j] ? 1 : 2 - (dp[i][j+1] - g[i][j]);": "(1 if ∞ ≤ −10 else 2 − (5 − (−10)))",
	} {
		e, _ := ParseEntry(text)
		if got := e.Show(terms...).String(); got != want {
			t.Errorf("%q shows as %q, want %q", text, got, want)
		}
	}
	e, _ := ParseEntry("1 + right")
	if got := e.Show(terms...); len(got) != 2 || got[1] != prose.Right.Of(5) {
		t.Errorf("the term lost its tone: %+v", got)
	}
}

// Every short run of words is tried, because each oddity of the grammar needs
// only a few.
func TestEveryShortFormula(t *testing.T) {
	var extend func(text string, left int)
	extend = func(text string, left int) {
		checkFormula(t, text, 7, -3)
		if left > 0 {
			for _, w := range []string{"2", "room", "min", "abs", "-", "*", "(", ")", ","} {
				extend(text+w+" ", left-1)
			}
		}
	}
	extend("", 4)
}

func FuzzFormula(f *testing.F) {
	for text := range values {
		f.Add(text, int64(5), int64(-10))
	}
	for _, c := range faults {
		f.Add(c.text, int64(math.MaxInt64), int64(0))
	}
	f.Fuzz(func(t *testing.T, text string, right, room int64) {
		checkFormula(t, text, max(Value(right), -Inf), max(Value(room), -Inf))
	})
}

// checkFormula wants any fault to point into the text, and the formula as shown
// to have the same value as the formula as typed.
func checkFormula(t *testing.T, text string, right, room Value) {
	e, fault := ParseEntry(text)
	var got Value
	if fault == nil {
		got, fault = e.Eval(Inf, right, room)
	}
	if fault != nil && (fault.Column < 1 || fault.Column > max(1, utf8.RuneCountInString(text)) || !strings.HasSuffix(fault.Cause, ".")) {
		t.Fatalf("%q: %v", text, fault)
	}
	if e == nil {
		return
	}
	shown := e.Show(Term{Value: Inf}, Term{Value: right}, Term{Value: room}).String()
	if utf8.RuneCountInString(shown) > MaxLength {
		return
	}
	if again, faultAgain := evaluate(shown); again != got || (fault == nil) != (faultAgain == nil) {
		t.Fatalf("%q is %v, %v, but shows as %q, which is %v, %v", text, got, fault, shown, again, faultAgain)
	}
}
