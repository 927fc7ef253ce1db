package replay

import (
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
	"dungeongame/internal/lang/machine"
)

// A value is a copy of what a variable or an element held.
type value struct {
	number, second int64
	text           string // "" for a whole number, and isPair for two
}

// isPair stands for the text of two whole numbers, which is not made for every element of a large table.
const isPair = "\x00"

// part is the first or the second number of a pair. Any other value is both its parts.
func (v value) part(index int) value {
	if v.text != isPair {
		return v
	}
	return value{number: [...]int64{v.number, v.second}[index]}
}

// isCell reports whether v is a tuple, list or object that is short enough to be written out as one element.
func isCell(v lang.Value) bool {
	return v.Kind() <= machine.Record && len(v.Object.Items) > 0 && len(v.Object.Items) <= maxParts
}

// unset is an element that does not exist or has no value yet.
var unset = value{text: "?"}

// maxParts is the longest tuple, list or object that is written out in one element.
const maxParts = 4

// A describer writes a value as its language does.
type describer func(lang.Value) string

func (describe describer) valueOf(v lang.Value) value {
	if n, whole := v.Whole(); whole {
		return value{number: n}
	}
	switch kind := v.Kind(); {
	case kind == machine.Float && math.IsInf(v.Float(), 1):
		return value{text: "∞"}
	case kind == machine.Float && math.IsInf(v.Float(), -1):
		return value{text: "−∞"}
	case isCell(v):
		if items := v.Object.Items; len(items) == 2 && items[0].Kind() == machine.Int && items[1].Kind() == machine.Int {
			return value{items[0].N, items[1].N, isPair}
		}
		parts := make([]string, len(v.Object.Items))
		for i, item := range v.Object.Items {
			parts[i] = "…"
			if item.Kind() > machine.Opaque {
				parts[i] = describe.valueOf(item).short()
			}
		}
		return value{text: "(" + strings.Join(parts, ", ") + ")"}
	}
	return value{text: describe(v)}
}

func (v value) String() string {
	if v.text == isPair {
		return "(" + v.part(0).short() + ", " + v.part(1).short() + ")"
	}
	if v.text != "" {
		return v.text
	}
	return prose.Health(v.number)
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

type local struct {
	name  string
	value value
}

// maxLocals is the most variables that are kept for a step.
const maxLocals = 16

// copyLocals keeps the numbers, texts and flat lists. Tables are on the board.
func (describe describer) copyLocals(variables []lang.Variable) []local {
	locals := make([]local, 0, min(len(variables), maxLocals))
	for _, variable := range variables {
		v := variable.Value
		switch kind := v.Kind(); {
		case len(locals) == maxLocals, rankOf(v) == 2:
		case isList(v):
			locals = append(locals, local{variable.Name, value{text: describe.listText(v.Elements())}})
		case kind > machine.Opaque, kind == machine.Tuple, kind == machine.String:
			locals = append(locals, local{variable.Name, describe.valueOf(v)})
		}
	}
	return locals
}

func (describe describer) listText(items []lang.Value) string {
	const most = 8
	parts := make([]string, 0, most+1)
	for _, item := range items[:min(most, len(items))] {
		parts = append(parts, describe.valueOf(item).short())
	}
	if len(items) > most {
		parts = append(parts, "…")
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
