package javascript

import (
	"encoding/json"
	"strconv"
	"strings"

	"dungeongame/internal/lang/machine"
)

func stringify(m *vm, _ value, args arguments) value {
	if !isNullish(args.at(1)) || !isNullish(args.at(2)) {
		m.Unsupported("JSON.stringify with more arguments")
	} else if !hasJSON(args.at(0)) {
		return undefined
	}
	return newString(m, string(appendJSON(m, nil, args[0])))
}

func hasJSON(v value) bool { return !isUndefined(v) && v != machine.Unset && !isCallable(v) }

func appendJSON(m *vm, text []byte, v value) []byte {
	m.Charge(2)
	m.AffordText(len(text))
	switch {
	case v.Kind() == machine.String:
		m.Charge(len(v.Text()) / 4)
		if strings.ContainsFunc(v.Text(), func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == 0x7f }) {
			m.Unsupported("a control character in JSON")
		}
		return strconv.AppendQuote(text, narrow(m, v))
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

func parseJSON(m *vm, _ value, args arguments) value {
	text := narrow(m, args.at(0))
	m.Charge(len(text) / 4)
	if len(args) > 1 || !json.Valid([]byte(text)) {
		m.Unsupported("this use of JSON.parse")
	}
	return readJSON(m, &text)
}

// readJSON takes a value off the start of valid JSON. At a closing bracket it returns Unset.
func readJSON(m *vm, text *string) (v value) {
	m.Charge(3)
	defer m.Ascend(m.Descend())
	rest := strings.TrimLeft(*text, " \t\r\n,:")
	*text = rest[1:]
	switch rest[0] {
	case ']', '}':
		return machine.Unset
	case '[':
		v = m.NewList(machine.List)
		for item := readJSON(m, text); item != machine.Unset; item = readJSON(m, text) {
			m.Append(v.Object, item)
		}
		return v
	case '{':
		v = newObject(m)
		for key := readJSON(m, text); key != machine.Unset; key = readJSON(m, text) {
			define(m, "", v, key, readJSON(m, text))
		}
		return v
	case '"':
		quoted, err := strconv.QuotedPrefix(rest)
		if err != nil {
			m.Unsupported("this escape in JSON")
		}
		plain, _ := strconv.Unquote(quoted)
		*text = rest[len(quoted):]
		return newString(m, plain)
	}
	word := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789+-.Eaeflnrstu"))]
	*text = rest[len(word):]
	if f, err := strconv.ParseFloat(word, 64); err == nil || f != 0 {
		return number(f)
	}
	return library(word) // null, true or false
}
