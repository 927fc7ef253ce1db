package javascript

import (
	"strconv"
	"strings"
	"unicode"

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
	v := readJSON(m, &text)
	needJSON(m, len(args) == 1 && takeJSON(&text, "") && text == "")
	return v
}

func needJSON(m *vm, ok bool) {
	if !ok {
		m.Unsupported("this use of JSON.parse")
	}
}

// takeJSON skips white space, and then the token if that is next.
func takeJSON(text *string, token string) (found bool) {
	*text, found = strings.CutPrefix(strings.TrimLeft(*text, " \t\r\n"), token)
	return found
}

// readJSON takes a value off the start of a text, and checks it. From Go 1.27, json.Valid adds 47 KB to the wasm.
func readJSON(m *vm, text *string) (v value) {
	m.Charge(3)
	defer m.Ascend(m.Descend())
	switch {
	case takeJSON(text, "["):
		v = m.NewList(machine.List)
		for first := true; !takeJSON(text, "]"); first = false {
			needJSON(m, first || takeJSON(text, ","))
			m.Append(v.Object, readJSON(m, text))
		}
		return v
	case takeJSON(text, "{"):
		v = newObject(m)
		for first := true; !takeJSON(text, "}"); first = false {
			needJSON(m, first || takeJSON(text, ","))
			key := readJSON(m, text)
			needJSON(m, key.Kind() == machine.String && takeJSON(text, ":"))
			define(m, "", v, key, readJSON(m, text))
		}
		return v
	case strings.HasPrefix(*text, `"`):
		quoted, err := strconv.QuotedPrefix(*text)
		needJSON(m, err == nil && !strings.ContainsFunc(quoted, unicode.IsControl))
		for _, escape := range strings.Split(strings.ReplaceAll(quoted, `\\`, ""), `\`)[1:] {
			needJSON(m, strings.IndexByte(`"bfnrtu`, escape[0]) >= 0) // Go has more escapes
		}
		plain, _ := strconv.Unquote(quoted)
		*text = (*text)[len(quoted):]
		return newString(m, plain)
	}
	word := (*text)[:len(*text)-len(strings.TrimLeft(*text, "0123456789+-.Eaeflnrstu"))]
	*text = (*text)[len(word):]
	if word == "null" || word == "true" || word == "false" {
		return library.Get(word)
	}
	f, err := strconv.ParseFloat(word, 64)
	mantissa, _, _ := strings.Cut(strings.ToLower(strings.TrimPrefix(word, "-")), "e")
	whole, fraction, dotted := strings.Cut(mantissa, ".")
	needJSON(m, (err == nil || f != 0) && (whole == "0" || strings.IndexAny(whole, "123456789") == 0) && dotted == (fraction != ""))
	return number(f)
}
