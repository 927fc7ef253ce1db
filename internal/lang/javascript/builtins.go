package javascript

import (
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/lang/machine"
)

// addLanguage adds the functions that the parser and library.js call, and those of Object and Error.
func addLanguage() {
	add("_new", func(m *vm, _ value, args arguments) value { return construct(m, args[0], args[1:]) })
	add("_super", callSuper)
	add("_class", newClass)
	add("_throw", func(m *vm, _ value, args arguments) value { return throw(m, args[0]) })
	add("_define", func(m *vm, _ value, args arguments) value { return define(m, "", args[0], args[1], args[2]) })
	add("_delete", func(m *vm, _ value, args arguments) value {
		remove(m, args[0], args[1])
		return machine.True
	})
	add("_template", func(m *vm, _ value, args arguments) value { return join(m, args, "", true) })
	add("_fail", func(m *vm, _ value, args arguments) value { return m.Fail(args[0].Text(), "%s", args[1].Text()) })
	add("_unsupported", func(m *vm, _ value, args arguments) value { return m.Unsupported(args[0].Text()) })
	add("_call", func(m *vm, _ value, args arguments) value { return call(m, args[0], args[1], args[2:]) })
	add("_sameKey", func(m *vm, _ value, args arguments) value { return machine.BoolValue(sameKey(m, args[0], args[1])) })
	add("_typeName", func(m *vm, _ value, args arguments) value { return newString(m, typeName(args[0])) })

	add("Object", func(m *vm, _ value, args arguments) value {
		if len(args) > 0 {
			m.Unsupported("Object with an argument")
		}
		return newObject(m)
	})
	add("Object.create", func(m *vm, _ value, args arguments) value {
		if len(args) != 1 || args[0] != machine.Null && !isPlain(args[0]) {
			m.Unsupported("this use of Object.create")
		}
		object := newObject(m)
		*object.Object.Extra() = args[0]
		return object
	})
	add("Object.keys", func(m *vm, _ value, args arguments) value { return keys(m, args.at(0)) })
	add("Object.hasOwn", func(m *vm, _ value, args arguments) value {
		v, key := args.at(0), toKey(m, args.at(1))
		if v.Tag() == globalTag || !isPlain(v) && (!isArray(v) || key.Object != nil && key.Text() == "length") {
			m.Unsupported("this use of hasOwnProperty")
		}
		return machine.BoolValue(own(m, v, key) != machine.Unset)
	})
	for _, class := range [...]string{"Error", "RangeError", "ReferenceError", "TypeError"} {
		add(class, func(m *vm, _ value, args arguments) value { return newError(m, class, args.text(m, 0, "")) })
	}
	add("Boolean", func(_ *vm, _ value, args arguments) value { return machine.BoolValue(truth(args.at(0))) })
}

func addNumbers() {
	for name, f := range map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "sqrt": math.Sqrt, "trunc": math.Trunc, "round": round,
	} {
		add("Math."+name, func(m *vm, _ value, args arguments) value {
			return result(m, f(toFloat(m, args.at(0))), args.at(0), undefined)
		})
	}
	for name := range machine.RealFunctions() {
		add("Math."+name, func(m *vm, _ value, args arguments) value {
			return result(m, m.Real(name, toFloat(m, args.at(0))), args.at(0), undefined)
		})
	}
	for name, start := range map[string]float64{"min": math.Inf(1), "max": math.Inf(-1)} {
		better := operators[name]
		add("Math."+name, func(m *vm, _ value, args arguments) value {
			best := number(start)
			for _, v := range args {
				m.Charge(1)
				best = better(m, best, v)
			}
			return best
		})
	}
	add("Number", func(m *vm, _ value, args arguments) value {
		if len(args) == 0 {
			return value{}
		}
		return toNumber(m, args[0])
	})
	add("Number.prototype.toString", func(m *vm, this value, args arguments) value {
		base := toInteger(m, args.at(0))
		if isUndefined(args.at(0)) || base == 10 {
			return newString(m, toString(m, this))
		} else if this.Object != nil || base < 2 || base > 36 {
			m.Unsupported("this use of toString")
		}
		return newString(m, strconv.FormatInt(this.N, base))
	})
}

// round rounds a half up.
func round(f float64) float64 {
	whole := math.Floor(f)
	if f-whole >= 0.5 {
		whole++
	}
	return math.Copysign(whole, f)
}

func addStrings() {
	add("String", func(m *vm, _ value, args arguments) value {
		if len(args) == 0 {
			return stringValue("")
		}
		return newString(m, toString(m, args[0]))
	})
	add("String.prototype.slice", func(m *vm, this value, args arguments) value {
		from, to := bounds(m, args.at(0), args.at(1), len(narrow(m, this)))
		return newString(m, strings.Clone(this.Text()[from:to]))
	})
	add("String.prototype.indexOf", func(m *vm, this value, args arguments) value {
		text := narrow(m, this)
		from := max(0, min(toInteger(m, args.at(1)), len(text)))
		i := strings.Index(text[from:], toString(m, args.at(0)))
		if i < 0 {
			m.Charge(len(text) / 16)
			return value{N: -1}
		}
		m.Charge(i / 16)
		return machine.IntValue(from + i)
	})
	for name, f := range map[string]func(string) string{"trim": strings.TrimSpace, "toLowerCase": strings.ToLower, "toUpperCase": strings.ToUpper} {
		add("String.prototype."+name, func(m *vm, this value, _ arguments) value { return newString(m, f(narrow(m, this))) })
	}
}
