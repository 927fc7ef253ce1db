package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// signature is the Data of a compiled function.
type signature struct {
	names         []string
	positional    int  // how many can be given by position
	moreArguments bool // names[positional] is *args
	moreKeywords  bool // the last name is **kwargs
	generator     bool
}

// callSpread makes a call in which some arguments are starred or named.
func callSpread(m *vm, callee value, nodes []*node, values []value) value {
	args, keywords := m.NewList(machine.List).Object, []string(nil)
	for i, n := range nodes {
		switch v := values[i]; {
		case n.Kind == syntax.SpreadNode && n.Text == "*":
			m.Append(args, elements(m, v)...)
		case n.Kind == syntax.SpreadNode:
			if v.Kind() != machine.Map {
				refuseValue(m, v, "** needs a dict, not %s")
			}
			m.Entries(v, func(key, v value) {
				m.Append(args, v)
				keywords = append(keywords, text(m, key))
			})
		case n.Kind == keywordNode:
			keywords = append(keywords, n.Text)
			fallthrough
		default:
			m.Append(args, v)
		}
	}
	return call(m, callee, args.Items, keywords)
}

// call calls anything. The last of args are those that keywords name.
func call(m *vm, callee value, args []value, keywords []string) value {
	o := callee.Object
	switch tag := callee.Tag(); {
	case callee.Kind() == machine.Func:
		fn := o.Code()
		if fn.Special || len(args) != fn.Params || keywords != nil {
			args = bind(m, fn, o.Items[len(fn.Captures):], args, keywords)
		}
		if fn.Data.(*signature).generator {
			return m.NewGenerator(fn, o.Items, args).Tagged(generatorTag)
		}
		return m.Execute(fn, o.Items, args)
	case tag == cacheTag:
		return callCached(m, o.Items, args, keywords)
	case tag == builtinTag:
		if keywords != nil {
			m.Unsupported("the argument " + keywords[0] + " of " + o.Data.(*builtin).name)
		}
		return o.Data.(*builtin).call(m, args)
	case tag == boundTag:
		m.Charge(2)
		return call(m, o.Items[0], append([]value{o.Items[1]}, args...), keywords)
	case tag == unboundTag:
		return call(m, o.Items[0], args[1:], keywords)
	case tag == staticTag:
		return call(m, o.Items[0], args, keywords)
	case tag == classTag:
		return instantiate(m, o.Data.(*class), args, keywords)
	}
	if c := classOf(callee); c != nil && c.member("__call__").Kind() == machine.Func {
		return call(m, c.member("__call__"), append([]value{callee}, args...), keywords)
	}
	return refuseValue(m, callee, "%s is not a function, so it cannot be called")
}

// bind returns one value for each parameter of fn.
func bind(m *vm, fn *machine.Function, defaults, args []value, keywords []string) []value {
	s, given := fn.Data.(*signature), len(args)-len(keywords)
	refuse := func(format string, args ...any) {
		if fn.Hidden {
			m.Unsupported("this way of calling " + strings.TrimPrefix(fn.Name, "_"))
		}
		m.Fail("TypeError", "%s "+format, append([]any{fn.Name}, args...)...)
	}
	bound := make([]value, len(s.names))
	m.Charge(4 + len(bound)*(1+len(keywords)))
	for i := copy(bound, args[:min(given, s.positional)]); i < len(bound); i++ {
		bound[i] = machine.Unset
	}
	last := len(bound)
	if s.moreArguments {
		bound[s.positional] = tuple(m, args[min(given, s.positional):given]...)
	} else if given > s.positional {
		refuse("takes %s (%s), but is given %d", machine.Plural(s.positional, "argument"), strings.Join(s.names[:s.positional], ", "), given)
	}
	if s.moreKeywords {
		last--
		bound[last] = m.NewMap(machine.Map)
	}
	for k, name := range keywords {
		switch i := slices.Index(s.names[:last], name); {
		case i >= 0 && bound[i] == machine.Unset:
			bound[i] = args[given+k]
		case i >= 0:
			refuse("is given two values for %s", name)
		case s.moreKeywords:
			m.Put(bound[last].Object, m.NewString(name), args[given+k])
		default:
			refuse("has no parameter named %s", name)
		}
	}
	for i := range bound {
		if bound[i] == machine.Unset && i < len(defaults) {
			bound[i] = defaults[i]
		}
		if bound[i] == machine.Unset {
			refuse("is called without a value for %s", s.names[i])
		}
	}
	return bound
}

// callCached calls a function under @cache or @lru_cache.
func callCached(m *vm, items, args []value, keywords []string) value {
	function, results, limit := items[0], items[1], items[2]
	if keywords != nil {
		names := m.NewString(strings.Join(keywords, " "))
		args = append(slices.Clip(args), names)
	}
	key := cacheKey(m, args)
	if i := m.Find(results.Object, key); i > 0 {
		v := results.Object.Items[i]
		if limit != machine.None {
			results.Object.Delete(i)
			m.Put(results.Object, key, v)
		}
		m.NoteRead(results, key, v)
		return v
	}
	var v value
	if keywords == nil {
		v = m.Invoke(function, args...)
	} else {
		v = call(m, function, args[:len(args)-1], keywords)
	}
	m.Put(results.Object, key, v)
	m.NoteWrite(results, key, v)
	if limit != machine.None && results.Object.Count() > integer(m, limit) {
		results.Object.Delete(results.Object.Oldest())
	}
	return v
}

// cacheKey returns a key that is the same for equal arguments. The usual two indexes need no tuple.
func cacheKey(m *vm, args []value) value {
	if len(args) == 2 {
		a, isFirstSmall := smallWhole(args[0])
		b, isSecondSmall := smallWhole(args[1])
		if isFirstSmall && isSecondSmall {
			return machine.PairValue(a, b)
		}
	}
	return tuple(m, args...)
}

// smallWhole reports whether v equals an integer of 32 bits.
func smallWhole(v value) (int32, bool) {
	n, ok := v.N, isSmall(v)
	if !ok {
		n, ok = v.Whole()
	}
	return int32(n), ok && int64(int32(n)) == n
}
