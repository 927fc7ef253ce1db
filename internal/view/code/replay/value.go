package replay

import (
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/machine"
)

// A value is a copy of what a variable or an element held.
type value struct {
	number int64
	text   string // "" for a whole number
}

// unset is an element that does not exist or has no value yet.
var unset = value{text: "?"}

// maxParts is the longest tuple, list or object that is written out in one element.
const maxParts = 4

func valueOf(v lang.Value) value {
	if n, whole := v.Whole(); whole {
		return value{number: n}
	}
	switch kind := v.Kind(); {
	case kind == machine.Float && math.IsInf(v.Float(), 1):
		return value{text: "∞"}
	case kind == machine.Float && math.IsInf(v.Float(), -1):
		return value{text: "−∞"}
	case kind <= machine.Record && len(v.Object.Items) > 0 && len(v.Object.Items) <= maxParts:
		parts := make([]string, len(v.Object.Items))
		for i, item := range v.Object.Items {
			parts[i] = "…"
			if item.Kind() > machine.Opaque {
				parts[i] = valueOf(item).short()
			}
		}
		return value{text: "(" + strings.Join(parts, ", ") + ")"}
	}
	return value{text: v.String()}
}

func (v value) String() string {
	if v.text != "" {
		return v.text
	}
	return strings.Replace(strconv.FormatInt(v.number, 10), "-", "−", 1)
}

// short is the value with the usual stand-ins for infinity abbreviated.
func (v value) short() string {
	text := v.String()
	digits := strings.TrimPrefix(text, "−")
	switch n := v.number; {
	case v.text != "":
	case n == math.MaxInt32, n == math.MaxInt64:
		return "MAX"
	case n == math.MinInt32, n == math.MinInt64:
		return "MIN"
	case len(digits) > 5 && strings.Trim(digits[1:], "0") == "":
		return text[:len(text)-len(digits)+1] + "e" + strconv.Itoa(len(digits)-1)
	case len(digits) > 7:
		return "≈" + strings.NewReplacer("+0", "", "+", "", "-", "−").Replace(strconv.FormatFloat(float64(n), 'e', 0, 64))
	}
	return text
}

// maxBadge is the most characters that are written in a room.
const maxBadge = 12

// badge is the value as it is written in a room.
func (v value) badge() string {
	text := []rune(strings.TrimSuffix(strings.TrimPrefix(v.short(), "("), ")"))
	if len(text) > maxBadge {
		return string(text[:maxBadge-1]) + "…"
	}
	return string(text)
}

// A Variable is a local variable with its value as text.
type Variable struct{ Name, Value string }

type local struct {
	name  string
	value value
}

// maxLocals is the most variables that are kept for a step.
const maxLocals = 16

// copyLocals keeps the numbers, texts and flat lists. Tables are on the board.
func copyLocals(variables []lang.Variable) []local {
	locals := make([]local, 0, min(len(variables), maxLocals))
	for _, variable := range variables {
		v := variable.Value
		switch kind := v.Kind(); {
		case len(locals) == maxLocals, rankOf(v) == 2:
		case isList(v):
			locals = append(locals, local{variable.Name, value{text: listText(v.Elements())}})
		case kind > machine.Opaque, kind == machine.Tuple, kind == machine.String:
			locals = append(locals, local{variable.Name, valueOf(v)})
		}
	}
	return locals
}

func listText(items []lang.Value) string {
	const most = 8
	parts := make([]string, 0, most+1)
	for _, item := range items[:min(most, len(items))] {
		parts = append(parts, valueOf(item).short())
	}
	if len(items) > most {
		parts = append(parts, "…")
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
