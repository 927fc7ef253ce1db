package python

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

func text(m *vm, v value) string {
	if v.Kind() != machine.String {
		refuseValue(m, v, "a string is needed here, not %s")
	}
	return v.Text()
}

func isASCII(s string) bool { return utf8.RuneCountInString(s) == len(s) }

// writer builds the text of values.
type writer struct {
	m        *vm
	printing bool              // the text is only output, so it may be cut short, or inexact
	open     []*machine.Object // the containers that are being written
	strings.Builder
}

// show returns str(v), or repr(v) if quoted is set.
func show(m *vm, v value, quoted bool) string {
	if v.Object == nil {
		return strconv.FormatInt(v.N, 10)
	}
	w := writer{m: m}
	w.value(v, quoted)
	return w.String()
}

func (w *writer) add(parts ...string) {
	for _, s := range parts {
		w.m.Charge(1 + len(s)/16)
		if !w.printing && w.Len()+len(s) > machine.MaxText {
			w.m.AffordText(w.Len() + len(s))
		}
		w.WriteString(s)
	}
}

// full reports whether nothing more that is printed would be kept.
func (w *writer) full() bool { return w.printing && len(w.m.Output)+w.Len() >= machine.MaxOutput }

func (w *writer) value(v value, quoted bool) {
	m := w.m
	switch kind, tag := v.Kind(), v.Tag(); {
	case w.full():
	case kind == machine.Int, kind == machine.Bool, kind == machine.Nothing:
		w.add(v.Describe(spell))
	case kind == machine.BigInt:
		w.add(digits(m, v, 10))
	case kind == machine.Float:
		w.add(machine.FloatText(v.Float()))
	case kind == machine.String && quoted:
		m.Charge(len(v.Text()))
		w.add(quote(v.Text()))
	case kind == machine.String:
		w.add(v.Text())
	case tag == rangeTag:
		w.items("range(", v.Object.Items[:2+min(1, (spanOf(v).step^1)&math.MaxInt64)], nil, ")")
	case tag == builtinTag && syntax.HasWord("bool int float str list tuple dict set", functionName(v)):
		w.add("<class '", functionName(v), "'>")
	case kind == machine.Func, kind == machine.Opaque && (tag < keysTag || tag > itemsTag):
		w.add("<", typeName(v), " object>")
	case slices.Contains(w.open, v.Object):
		if kind == machine.Map {
			w.add("{...}")
		} else {
			w.add("[...]")
		}
	default:
		defer m.Ascend(m.Descend())
		w.open = append(w.open, v.Object)
		w.container(v, quoted)
		w.open = w.open[:len(w.open)-1]
	}
}

func (w *writer) container(v value, quoted bool) {
	m, name, c, items := w.m, typeName(v), classOf(v), v.Object.Items
	if !quoted {
		if result, ok := special(m, v, "__str__"); ok {
			w.add(text(m, result))
			return
		}
	}
	if result, ok := special(m, v, "__repr__"); ok {
		w.add(text(m, result))
		return
	}
	switch kind := v.Kind(); {
	case c != nil && (c.isData || kind == machine.Tuple):
		w.items(name+"(", fieldTuple(m, v).Object.Items, c.annotated, ")")
	case c != nil && c.root != "object":
		if args := field(v, "args"); quoted {
			w.items(name+"(", args.Elements(), nil, ")")
		} else if len(args.Elements()) == 1 {
			w.value(args.Object.Items[0], name == "KeyError")
		} else if len(args.Elements()) > 1 {
			w.value(args, true)
		}
	case c != nil:
		w.add("<__main__.", name, " object>")
	case isTypedArray(v) && len(items) == 0:
		w.add("array('", v.Object.Data.(string), "')")
	case isTypedArray(v):
		w.items("array('"+v.Object.Data.(string)+"', [", items, nil, "])")
	case name == "list", isArray(v):
		w.items("[", items, nil, "]")
	case name == "tuple" && len(items) == 1:
		w.items("(", items, nil, ",)")
	case name == "tuple":
		w.items("(", items, nil, ")")
	case kind == machine.Set && v.Object.Count() == 0:
		w.add(name, "()")
	case name == "set":
		w.items("{", setOrder(m, v, !w.printing).Object.Items, nil, "}")
	case kind == machine.Set:
		w.items(name+"({", setOrder(m, v, !w.printing).Object.Items, nil, "})")
	case kind == machine.Map:
		if name != "dict" {
			w.add(name, "(")
			defer w.WriteString(")")
		}
		if name == "defaultdict" {
			w.items("", []value{*v.Object.Extra()}, nil, ", ")
		}
		separator := ""
		w.add("{")
		for i := 0; i < len(items) && !w.full(); i += 2 {
			if items[i] != machine.Unset {
				w.items(separator, items[i:i+1], nil, ": ")
				w.value(items[i+1], true)
				separator = ", "
			}
		}
		w.add("}")
	default:
		w.items(name+"([", elements(m, unordered(m, v)), nil, "])")
	}
}

// items writes values between two brackets, with their names if they have any.
func (w *writer) items(open string, items []value, names []string, close string) {
	w.add(open)
	for i := 0; i < len(items) && !w.full(); i++ {
		if i > 0 {
			w.add(", ")
		}
		if names != nil {
			w.add(names[i], "=")
		}
		w.value(items[i], true)
	}
	w.add(close)
}

func digits(m *vm, v value, base int) string {
	b := bigOf(v)
	m.Charge(5 + b.BitLen()/4)
	if b.BitLen() > 14000 && base == 10 {
		m.Unsupported("writing out an integer this large")
	}
	return b.Text(base)
}

func quote(s string) string {
	mark := '\''
	if strings.Contains(s, "'") && !strings.Contains(s, `"`) {
		mark = '"'
	}
	b := []byte{byte(mark)}
	for _, r := range s {
		switch {
		case r == mark:
			b = append(b, '\\', byte(r))
		case r != '\\' && strconv.IsPrint(r):
			b = utf8.AppendRune(b, r)
		case r < 256 && !strings.ContainsRune("\\\t\n\r", r):
			b = append(b, '\\', 'x', "0123456789abcdef"[r>>4], "0123456789abcdef"[r&15])
		default:
			escaped := strconv.QuoteRune(r)
			b = append(b, escaped[1:len(escaped)-1]...)
		}
	}
	return string(append(b, byte(mark)))
}

// plainFormat is the quick case of % and format, for keys such as "%d,%d". Each
// field must be one of fields, and each value an integer. Otherwise it returns None.
func plainFormat(m *vm, template string, values value, fields string) value {
	if !isSequence(values) || values.Kind() != machine.Tuple || len(template) > 100 {
		return machine.None
	}
	text, items := make([]byte, 0, 64), values.Object.Items
	for m.Charge(len(template)); template != ""; template = template[1:] {
		if template[0] != fields[0] && template[0] != '}' {
			text = append(text, template[0])
		} else if len(items) > 0 && items[0].Object == nil && len(template) > 1 && syntax.HasWord(fields, template[:2]) {
			text, items, template = strconv.AppendInt(text, items[0].N, 10), items[1:], template[1:]
		} else {
			return machine.None
		}
	}
	if len(items) > 0 {
		return machine.None
	}
	return m.NewString(string(text))
}

const textBuiltins = "str:01 repr:1 chr:1 ord:1 _join _plain_format:2 _print:3 _digits:2 _float_text:3 str_join:2 str_split:12 str_find:2 str_replace:3" +
	" str_lstrip:12 str_rstrip:12 str_lower:1 str_upper:1"

func texts(m *vm, name string, v value, args []value) value {
	w := writer{m: m}
	if len(args) == 0 {
		return m.NewString("")
	}
	switch name {
	case "str", "repr":
		return m.NewString(show(m, v, name == "repr"))
	case "chr":
		if n := integer(m, v); n > utf8.MaxRune || n < 0 || !utf8.ValidRune(rune(n)) {
			m.Unsupported("this character")
		}
		return m.NewString(string(rune(v.N)))
	case "ord":
		r, size := utf8.DecodeRuneInString(text(m, v))
		if size == 0 || size != len(v.Text()) {
			refuseValue(m, v, "ord needs one character, not %s")
		}
		return value{N: int64(r)}
	case "_join":
		for _, part := range args {
			w.value(part, false)
		}
	case "_plain_format":
		return plainFormat(m, v.Text(), args[1], "{}")
	case "_print":
		w.printing = true
		for i, item := range v.Object.Items {
			if i > 0 && !w.full() {
				w.add(text(m, args[1]))
			}
			w.value(item, false)
		}
		m.Print(w.String() + text(m, args[2]))
		return machine.None
	case "_digits":
		integer(m, v)
		w.add(digits(m, v, int(args[1].N)))
	case "_float_text":
		m.Charge(100)
		if args[2].N > 100 {
			m.Unsupported("so many digits")
		}
		w.add(strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(floatOf(m, v), args[1].Text()[0], int(args[2].N), 64), "+")))
	case "str_join":
		for i, part := range elements(m, args[1]) {
			if i > 0 {
				w.add(v.Text())
			}
			w.add(text(m, part))
		}
	default:
		return stringMethod(m, name, text(m, v), args[1:])
	}
	return m.NewString(w.String())
}

func stringMethod(m *vm, name, s string, args []value) value {
	other, given := " \t\n\r\v\f", len(args) > 0 && args[0] != machine.None
	if given {
		other = text(m, args[0])
	}
	m.Charge(len(s) / 2)
	if len(other) > 100 && strings.HasSuffix(name, "strip") {
		m.Unsupported("stripping so many characters")
	}
	switch name {
	case "str_split":
		if other == "" {
			m.Fail("ValueError", "the separator of split is empty")
		}
		list, parts := m.NewList(machine.List), strings.Split(s, other)
		if !given {
			parts = strings.Fields(s)
		}
		for _, part := range parts {
			m.Append(list.Object, m.NewString(strings.Clone(part)))
		}
		return list
	case "str_find":
		if i := strings.Index(s, other); i >= 0 {
			return machine.IntValue(utf8.RuneCountInString(s[:i]))
		}
		return value{N: -1}
	case "str_replace":
		m.AffordText(len(s) + strings.Count(s, other)*len(text(m, args[1])))
		s = strings.ReplaceAll(s, other, args[1].Text())
	case "str_lstrip":
		s = strings.TrimLeft(s, other)
	case "str_rstrip":
		s = strings.TrimRight(s, other)
	default:
		if !isASCII(s) {
			m.Unsupported("changing the case of this string")
		} else if name == "str_lower" {
			s = strings.ToLower(s)
		} else {
			s = strings.ToUpper(s)
		}
	}
	return m.NewString(strings.Clone(s))
}
