package python

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
)

const coreBuiltins = "len:1 range:13 slice:3 iter:1 next:12 bool:01 type:1 isinstance:2 callable:1 hash:1 object:0 NamedTuple:0 super:2" +
	" staticmethod:1 classmethod:1 property:1 _attribute:2 _cache:2 _dataclass:3 _namedtuple:2 _copy:1 deepcopy:1" +
	" _raise:1 _raise_again:1 _fail:2 _unsupported:1 _delete:2 _unordered:1 _is_dict_or_view:1"

func core(m *vm, name string, v value, args []value) value {
	switch name {
	case "len":
		return lengthValue(m, v, v)
	case "range":
		return rangeOf(m, args).value(m)
	case "slice":
		return opaque(m, sliceTag, args...)
	case "iter":
		if v.Tag() == iteratorTag || v.Tag() == generatorTag {
			return v
		}
		return opaque(m, iteratorTag, iterate(m, v))
	case "next":
		if v.Tag() != iteratorTag && v.Tag() != generatorTag {
			refuseValue(m, v, "next needs an iterator, not %s")
		}
		if item, ok := next(m, &v); ok {
			return item
		} else if len(args) == 1 {
			m.Fail("StopIteration", "next found no more elements")
		}
		return args[1]
	case "bool":
		return machine.BoolValue(truth(m, v))
	case "type":
		if c := classOf(v); c != nil && c.object.Tag == classTag {
			return value{Object: c.object}
		} else if kind := library[typeName(v)]; kind.Tag() == builtinTag {
			return kind
		}
		return m.Unsupported("the type of " + describe(v))
	case "isinstance":
		return machine.BoolValue(isInstance(m, v, args[1]))
	case "callable":
		return machine.BoolValue(v.Kind() == machine.Func || v.Tag() >= builtinTag || classOf(v).member("__call__") != machine.Unset)
	case "hash":
		h, ok := realHash(m, v)
		if !ok {
			m.Unsupported("the hash of " + describe(v))
		}
		return value{N: int64(h)}
	case "object":
		return opaque(m, plainTag)
	case "super":
		if v.Tag() == classTag {
			return opaque(m, superTag, args...)
		}
	case "staticmethod", "classmethod", "property":
		// A wrapper holds no other wrapper, because calls through them open no frames to count.
		if v.Kind() == machine.Func || v.Tag() == cacheTag {
			return opaque(m, uint8(slices.Index(tagNames[:], name)), v)
		}
	case "_attribute": // of an instance, or _absent
		if attribute := text(m, args[1]); v.Kind() == machine.Record && !strings.HasPrefix(attribute, "__") {
			m.Charge(100)
			if field(v, attribute) == machine.Unset && classOf(v).member(attribute) == machine.Unset {
				return library.Get("_absent")
			}
			return newAttribute(attribute).get(m, v, v)
		}
		name = "getattr or hasattr"
	case "_cache":
		if v.Kind() == machine.Func || v.Tag() == boundTag && v.Object.Items[0].Kind() == machine.Func {
			return opaque(m, cacheTag, v, m.NewMap(machine.Map), args[1])
		}
		name = "a cache"
	case "_dataclass":
		if c := v.Object.Data.(*class); c.base == nil && c.root == "object" {
			c.isData, c.ordered, c.frozen, c.fields = true, truth(m, args[1]), truth(m, args[2]), slices.Clone(c.annotated)
			return v
		}
		name = "dataclass"
	case "_namedtuple":
		var fields []string
		each(m, args[1], func(field value) { fields = append(fields, text(m, field)) })
		return newClass(m, text(m, v), library.Get("NamedTuple"), fields, nil, nil)
	case "_copy":
		if isArray(v) { // Its rows would need copying too.
			checkKnown(m, v)
		}
		return shallowCopy(m, v)
	case "deepcopy":
		return deepCopy(m, v, map[value]value{})
	case "_is_dict_or_view":
		return machine.BoolValue(v.Kind() == machine.Map || v.Tag() >= keysTag && v.Tag() <= itemsTag)
	case "_raise", "_raise_again":
		return raise(m, v, name != "_raise")
	case "_fail":
		m.Fail(v.Text(), "%s", args[1].Text())
	case "_unsupported":
		return m.Unsupported(v.Text())
	case "_delete":
		deleteIndex(m, v, args[1])
		return machine.None
	case "_unordered":
		return unordered(m, v)
	}
	return m.Unsupported("this use of " + name)
}

func shallowCopy(m *vm, v value) value {
	switch kind := v.Kind(); {
	case kind <= machine.Record:
		duplicate := m.NewList(kind, v.Object.Items...).Tagged(v.Object.Tag)
		duplicate.Object.Data = v.Object.Data
		return duplicate
	case kind == machine.Map, kind == machine.Set:
		duplicate := m.NewMap(kind).Tagged(v.Object.Tag)
		m.Entries(v, func(key, item value) { m.Put(duplicate.Object, key, item) })
		*duplicate.Object.Extra() = *v.Object.Extra()
		if kind == machine.Set {
			forgetOrder(duplicate)
		}
		return duplicate
	}
	return v
}

// deepCopy copies v and all that it holds. What is shared stays shared.
func deepCopy(m *vm, v value, copies map[value]value) value {
	kind := v.Kind()
	m.Charge(1)
	if kind > machine.Set {
		return v
	}
	duplicate, done := copies[v]
	if done {
		return duplicate
	}
	duplicate = shallowCopy(m, v)
	defer m.Ascend(m.Descend())
	m.Charge(20)
	copies[v] = duplicate
	for i, item := range duplicate.Object.Items {
		if kind < machine.Map || i%2 == 1 { // keys are not copied
			duplicate.Object.Items[i] = deepCopy(m, item, copies)
		}
	}
	return duplicate
}

const numberBuiltins = "int:02 float:01 abs:1 sqrt:1 copysign:2 fmod:2 ldexp:2 frexp:1 nextafter:2 fma:3 atan2:2 _approximate:1 int_bit_length:1"

func numbers(m *vm, name string, v value, args []value) value {
	switch name {
	case "int":
		if v.Kind() == machine.String || len(args) == 2 {
			return parseInt(m, text(m, v), args[1:])
		} else if isInt(v) {
			return unary(m, "+", v)
		}
		return truncate(m, floatOf(m, v))
	case "float":
		if v.Kind() != machine.String {
			return machine.FloatValue(floatOf(m, v))
		}
		m.Charge(5 + len(v.Text()))
		f, ok := parseFloat(strings.TrimSpace(v.Text()))
		if !ok {
			m.Fail("ValueError", "%v is not a number", v)
		}
		return machine.FloatValue(f)
	case "abs":
		if v.Object == nil && v.N != math.MinInt64 {
			return value{N: max(v.N, -v.N)}
		} else if isInt(v) {
			return bigValue(m, new(big.Int).Abs(bigOf(v)))
		}
		return machine.FloatValue(math.Abs(floatOf(m, v)))
	case "sqrt":
		if floatOf(m, v) < 0 {
			m.Fail("ValueError", "%v has no square root", v)
		}
		return machine.FloatValue(math.Sqrt(floatOf(m, v)))
	case "fmod":
		if floatOf(m, args[1]) == 0 || math.IsInf(floatOf(m, v), 0) {
			m.Fail("ValueError", "fmod is not defined for %v and %v", v, args[1])
		}
		return machine.FloatValue(math.Mod(floatOf(m, v), floatOf(m, args[1])))
	case "ldexp":
		return binary(m, "*", v, machine.FloatValue(floatPower(m, 2, float64(integer(m, args[1])))), false)
	case "frexp":
		fraction, exponent := math.Frexp(floatOf(m, v))
		return tuple(m, machine.FloatValue(fraction), machine.IntValue(exponent))
	case "nextafter":
		return machine.FloatValue(math.Nextafter(floatOf(m, v), floatOf(m, args[1])))
	case "fma":
		return machine.FloatValue(math.FMA(floatOf(m, v), floatOf(m, args[1]), floatOf(m, args[2])))
	case "atan2":
		return machine.FloatValue(m.Approximate(math.Atan2(floatOf(m, v), floatOf(m, args[1]))))
	case "_approximate":
		return machine.FloatValue(m.Approximate(floatOf(m, v)))
	case "copysign":
		return machine.FloatValue(math.Copysign(floatOf(m, v), floatOf(m, args[1])))
	}
	return machine.IntValue(bigOf(v).BitLen())
}

func parseInt(m *vm, digits string, base []value) value {
	radix := 10
	if len(base) > 0 {
		radix = integer(m, base[0])
	}
	if radix < 2 || radix > 36 || len(digits) > 4000 || !isASCII(digits) || strings.Contains(digits, "_") || radix != 10 && strings.ContainsAny(digits, "xXoO") || radix == 2 && strings.ContainsAny(digits, "bB") {
		m.Unsupported("this use of int")
	}
	m.Charge(10 + len(digits))
	b, ok := new(big.Int).SetString(strings.TrimSpace(digits), radix)
	if !ok {
		m.Fail("ValueError", "%.60q is not an integer", digits)
	}
	return bigValue(m, b)
}
