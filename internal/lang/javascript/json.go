package javascript

import (
	"fmt"
	"strconv"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

func addOutput(add func(string, native)) {
	for _, name := range [...]string{"log", "info", "debug", "table", "dir"} {
		add("console."+name, func(m *vm, _ value, args arguments) value {
			for i := 0; i < len(args) && len(m.Output) < machine.MaxOutput; i++ {
				m.Print(strings.Repeat(" ", min(i, 1)) + show(m, args[i]))
			}
			m.Print("\n")
			return undefined
		})
	}
	for _, name := range [...]string{"error", "warn", "assert", "time", "timeEnd", "group", "groupEnd", "clear"} {
		add("console."+name, func(*vm, value, arguments) value { return undefined })
	}
	add("process.stdout.write", func(m *vm, _ value, args arguments) value {
		m.Print(toString(m, args.at(0)))
		return machine.True
	})
	add("JSON.stringify", func(m *vm, _ value, args arguments) value {
		if !isNullish(args.at(1)) || !isNullish(args.at(2)) {
			m.Unsupported("JSON.stringify with more arguments")
		} else if !hasJSON(args.at(0)) {
			return undefined
		}
		return newString(m, string(appendJSON(m, nil, args[0])))
	})
	add("JSON.parse", func(m *vm, _ value, args arguments) value {
		text := narrow(m, args.at(0))
		v := readJSON(m, &text)
		if strings.TrimSpace(text) != "" || len(args) > 1 {
			m.Unsupported("this use of JSON.parse")
		}
		return v
	})
}

// show writes a value as console.log does, except that only the rows of a table get lines of their own.
func show(m *vm, v value) string {
	if v.Kind() == machine.String {
		return v.Text()
	}
	return inspect(m, v, 0)
}

func inspect(m *vm, v value, depth int) string {
	const mostItems, mostDepth, lineWidth = 100, 2, 72
	m.Charge(4)
	switch kind := v.Kind(); {
	case kind == machine.String:
		return "'" + strings.ReplaceAll(syntax.Shorten(v.Text()), "'", `\'`) + "'"
	case kind == machine.Float && v.Float() == 0:
		return "-0"
	case !isObject(v):
		return toString(m, v)
	case kind == machine.Func:
		return "[Function: " + v.Object.Data.(*machine.Function).Name + "]"
	case v.Tag() == errorTag:
		return toString(m, v)
	case kind == machine.Opaque, v.Tag() == globalTag, depth > mostDepth:
		return "[" + typeName(v) + "]"
	}
	var parts []string
	start, end := "{", "}"
	items := v.Elements()
	for i := 0; i < len(items); i++ {
		holes := 0
		for ; i+holes < len(items) && items[i+holes] == machine.Unset; holes++ {
			m.Charge(1)
		}
		if len(parts) == mostItems {
			parts = append(parts, "... "+machine.Plural(len(items)-i, "more item"))
			break
		} else if holes > 0 {
			parts, i = append(parts, "<"+machine.Plural(holes, "empty item")+">"), i+holes-1
		} else {
			parts = append(parts, inspect(m, items[i], depth+1))
		}
	}
	switch {
	case isArray(v):
		start, end = "[", "]"
		if v.Kind() == machine.Tuple {
			start = fmt.Sprintf("%s(%d) [", typeName(v), len(items))
		}
	case v.Tag() == collectionTag:
		start = fmt.Sprintf("%s(%d) {", typeName(v), v.Object.Count())
		m.Charge(len(v.Object.Items) / 8)
		v.Entries(func(key, item value) {
			if len(parts) < mostItems && v.Kind() == machine.Map {
				parts = append(parts, inspect(m, key, depth+1)+" => "+inspect(m, item, depth+1))
			} else if len(parts) < mostItems {
				parts = append(parts, inspect(m, key, depth+1))
			}
		})
	default:
		if class, _ := inherited(m, v, constructorKey); class.Kind() == machine.Func {
			start = class.Object.Data.(*machine.Function).Name + " {"
		}
		for _, key := range keys(m, v).Object.Items {
			if len(parts) < mostItems {
				parts = append(parts, keyText(key.Text())+": "+inspect(m, own(m, v, toKey(m, key)), depth+1))
			}
		}
	}
	line := strings.Join(parts, ", ")
	if len(parts) == 0 {
		return start + end
	} else if depth == 0 && len(line) > lineWidth && len(items) > 0 && isObject(items[0]) {
		return start + "\n  " + strings.Join(parts, ",\n  ") + "\n" + end
	}
	return start + " " + line + " " + end
}

func keyText(key string) string {
	if tokens := syntax.Scan(syntax.JavaScript, syntax.Shorten(key)); len(tokens) == 1 && tokens[0].Text == key && isWord(tokens[0]) {
		return key
	}
	return "'" + syntax.Shorten(key) + "'"
}

func hasJSON(v value) bool { return !isUndefined(v) && v != machine.Unset && !isCallable(v) }

func appendJSON(m *vm, text []byte, v value) []byte {
	m.Charge(2)
	m.AffordText(len(text))
	switch {
	case v.Kind() == machine.String:
		quoted := strconv.Quote(narrow(m, v))
		m.Charge(len(quoted) / 4)
		if strings.ContainsFunc(v.Text(), func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == 0x7f }) {
			m.Unsupported("a control character in JSON")
		}
		return append(text, quoted...)
	case !hasJSON(v), v.Kind() == machine.Float && v.Float()*0 != 0: // NaN or an infinity
		return append(text, "null"...)
	case !isObject(v):
		return append(text, toString(m, v)...)
	case lookUp(m, v, stringValue("toJSON")) != machine.Unset:
		m.Unsupported("toJSON")
	}
	defer m.Ascend(m.Descend())
	separator := ""
	if v.Kind() == machine.List {
		text = append(text, '[')
		for _, item := range v.Object.Items {
			text, separator = appendJSON(m, append(text, separator...), item), ","
		}
		return append(text, ']')
	}
	text = append(text, '{')
	for _, key := range keys(m, v).Object.Items {
		if item := get(m, v, key); hasJSON(item) {
			text = append(appendJSON(m, append(text, separator...), key), ':')
			text, separator = appendJSON(m, text, item), ","
		}
	}
	return append(text, '}')
}

// readJSON takes a value off the start of text. It refuses bad JSON as unsupported.
func readJSON(m *vm, text *string) value {
	accept := func(prefix string) (found bool) {
		*text, found = strings.CutPrefix(strings.TrimLeft(*text, " \t\r\n"), prefix)
		return found
	}
	expect := func(ok bool) {
		if !ok {
			m.Unsupported("JSON.parse of this text")
		}
	}
	// items reads the items of an array or an object.
	items := func(container value, end string, item func(*machine.Object)) value {
		defer m.Ascend(m.Descend())
		for isFirst := true; !accept(end); isFirst = false {
			expect(isFirst || accept(","))
			item(container.Object)
		}
		return container
	}
	m.Charge(4)
	switch {
	case accept("["):
		return items(m.NewList(machine.List), "]", func(array *machine.Object) { m.Append(array, readJSON(m, text)) })
	case accept("{"):
		return items(newObject(m), "}", func(object *machine.Object) {
			key := readJSON(m, text)
			expect(key.Kind() == machine.String && accept(":"))
			define(m, "", value{Object: object}, key, readJSON(m, text))
		})
	case accept("null"):
		return machine.Null
	case accept("true"):
		return machine.True
	case accept("false"):
		return machine.False
	case strings.HasPrefix(*text, `"`):
		quoted, err := strconv.QuotedPrefix(*text)
		expect(err == nil && accept(quoted))
		plain, _ := strconv.Unquote(quoted)
		return newString(m, plain)
	}
	digits := (*text)[:len(*text)-len(strings.TrimLeft(*text, "0123456789+-.eE"))]
	f, err := strconv.ParseFloat(digits, 64)
	expect(err == nil && accept(digits))
	return number(f)
}
