package cfamily

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/lang/machine"
)

func concatenate(m *machine.Machine, a, b value) value {
	m.Afford(len(a.Text()) + len(b.Text()))
	return m.NewString(a.Text() + b.Text())
}

// characters returns a string whose bytes are its characters.
func (rt *runtime) characters(m *machine.Machine, v value) string {
	text := notNull(m, v, v).Text()
	if !rt.cpp {
		m.Charge(len(text) / 32)
		if strings.ContainsFunc(text, func(r rune) bool { return r > 127 }) {
			m.Unsupported("counting characters that are not ASCII")
		}
	}
	return text
}

// numberWriter returns numberText as an operator.
func (rt *runtime) numberWriter(t *typ) machine.Operator {
	return func(m *machine.Machine, v, _ value) value { return m.NewString(rt.numberText(v, t)) }
}

// numberText writes a primitive value as println or cout does.
func (rt *runtime) numberText(v value, t *typ) string {
	switch f := v.Float(); {
	case t == boolType && !rt.cpp:
		return v.String()
	case t == javaChar:
		return string(rune(v.N))
	case rt.cpp && t.kind == intKind && t.bits == 8:
		return string([]byte{byte(v.N)})
	case t == ulongType:
		return strconv.FormatUint(uint64(v.N), 10)
	case t.kind != floatKind:
		return strconv.FormatInt(v.N, 10)
	case math.IsInf(f, 0):
		return "-Infinity"[max(0, int(math.Copysign(1, f))):]
	case f != f:
		return "NaN"
	}
	form := byte('E')
	if size := math.Abs(v.Float()); size == 0 || size >= 1e-3 && size < 1e7 {
		form = 'f'
	}
	digits, exponent, scaled := strings.Cut(strconv.FormatFloat(v.Float(), form, -1, t.bits), "E")
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	if power, _ := strconv.Atoi(exponent); scaled {
		digits += "E" + strconv.Itoa(power)
	}
	return digits
}

// objectText is Java's String.valueOf.
func (rt *runtime) objectText(m *machine.Machine, v, _ value) value {
	if v != machine.Null && v.Kind() != machine.String {
		v = rt.send(m, "toString", v)
	}
	if v == machine.Null {
		return m.NewString("null")
	}
	return v
}

// format is printf, for its common directives.
func (rt *runtime) format(m *machine.Machine, pattern string, args []value) string {
	var out []byte
	for {
		plain, rest, found := strings.Cut(pattern, "%")
		out = append(out, plain...)
		if !found {
			m.Charge(len(out) / 8)
			return string(out)
		}
		flags := rest[:len(rest)-len(strings.TrimLeft(rest, "-+ 0123456789."))]
		pattern = strings.TrimLeft(rest[len(flags):], "lz")
		if pattern == "" || len(flags) > 5 || len(args) == 0 && pattern[0] != '%' && pattern[0] != 'n' {
			m.Unsupported("this format")
		}
		verb, arg := pattern[0], append(args[:len(args):len(args)], value{})[0]
		var shown any
		switch kind := arg.Kind(); {
		case verb == '%' || verb == 'n':
			out, pattern = append(out, strings.Replace(pattern[:1], "n", "\n", 1)...), pattern[1:]
			continue
		case (verb == 's' || verb == 'b' && kind == machine.Bool) && !rt.cpp:
			verb, shown = 's', rt.objectText(m, arg, arg).Text()
		case verb == 's' && kind == machine.String:
			shown = arg.Text()
		case kind == machine.Float && rt.cpp && math.IsInf(arg.Float(), 0):
			verb, flags, shown = 's', strings.Split(flags, ".")[0], arg.String()
		case (verb == 'f' || verb == 'g' && rt.cpp && strings.Contains(flags, ".")) && kind == machine.Float:
			shown = arg.Float()
		case verb == 'c' && kind == machine.Int:
			shown = arg.N
		case (verb == 'd' || verb == 'i' || verb == 'u' && arg.N >= 0) && (kind == machine.Int || kind == machine.Bool):
			verb, shown = 'd', arg.N
		default:
			m.Unsupported("the format %" + string(verb) + " with this value")
		}
		out, pattern, args = fmt.Appendf(out, "%"+flags+string(verb), shown), pattern[1:], args[1:]
		m.Afford(len(out))
	}
}
