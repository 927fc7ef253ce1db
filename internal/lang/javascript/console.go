package javascript

import (
	"fmt"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

func addOutput() {
	add("console.log console.info console.debug console.table console.dir", func(m *vm, _ value, args arguments) value {
		for i := 0; i < len(args) && len(m.Output) < machine.MaxOutput; i++ {
			m.Print(strings.Repeat(" ", min(i, 1)) + show(m, args[i], 0))
		}
		m.Print("\n")
		return undefined
	})
	add("console.error console.warn console.assert console.time console.timeEnd console.group console.groupEnd console.clear",
		func(*vm, value, arguments) value { return undefined })
	add("process.stdout.write", func(m *vm, _ value, args arguments) value {
		m.Print(toString(m, args.at(0)))
		return machine.True
	})
	add("JSON.stringify", stringify)
	add("JSON.parse", parseJSON)
}

const mostShown = 100 // items of one container

// show writes a value as console.log does, except that only the rows of a table get lines of their own.
func show(m *vm, v value, depth int) string {
	const mostDepth, lineWidth = 2, 72
	m.Charge(4)
	switch kind := v.Kind(); {
	case kind == machine.String && depth > 0:
		return "'" + strings.ReplaceAll(syntax.Shorten(v.Text()), "'", `\'`) + "'"
	case kind == machine.Float && v.Float() == 0:
		return "-0"
	case !isObject(v), v.Tag() == errorTag:
		return toString(m, v)
	case kind == machine.Func:
		return "[Function: " + v.Object.Code().Name + "]"
	case kind == machine.Opaque, v.Tag() == globalTag, depth > mostDepth:
		return "[" + typeName(v) + "]"
	}
	start, end, parts := "{", "}", showParts(m, v, depth+1)
	switch class, _ := inherited(m, v, constructorKey); {
	case v.Kind() == machine.List:
		start, end = "[", "]"
	case isArray(v):
		start, end = fmt.Sprintf("%s(%d) [", typeName(v), len(v.Object.Items)), "]"
	case v.Tag() == collectionTag:
		start = fmt.Sprintf("%s(%d) {", typeName(v), v.Object.Count())
	case class.Kind() == machine.Func:
		start = class.Object.Code().Name + " {"
	}
	line := strings.Join(parts, ", ")
	if len(parts) == 0 {
		return start + end
	} else if depth == 0 && len(line) > lineWidth && isArray(v) && isObject(v.Object.Items[0]) {
		return start + "\n  " + strings.Join(parts, ",\n  ") + "\n" + end
	}
	return start + " " + line + " " + end
}

// showParts writes the elements, the entries or the properties of v.
func showParts(m *vm, v value, depth int) (parts []string) {
	if isArray(v) {
		for rest := v.Object.Items; len(rest) > 0; {
			holes := 0
			for ; holes < len(rest) && rest[holes] == machine.Unset; holes++ {
				m.Charge(1)
			}
			if len(parts) == mostShown {
				return append(parts, "... "+machine.Plural(len(rest), "more item"))
			} else if holes > 0 {
				parts, rest = append(parts, "<"+machine.Plural(holes, "empty item")+">"), rest[holes:]
			} else {
				parts, rest = append(parts, show(m, rest[0], depth)), rest[1:]
			}
		}
		return parts
	}
	listed := keys(m, v).Object.Items
	if v.Tag() == collectionTag {
		listed = elements(m, newIterator(m, v, givesKeys))
	}
	for _, key := range listed[:min(len(listed), mostShown)] {
		switch text := show(m, key, depth); {
		case v.Kind() == machine.Set:
			parts = append(parts, text)
		case v.Tag() == collectionTag:
			parts = append(parts, text+" => "+show(m, v.Object.Items[m.Find(v.Object, key)], depth))
		default:
			if tokens := syntax.Scan(syntax.JavaScript, text[1:len(text)-1]); len(tokens) == 1 && isWord(tokens[0]) {
				text = tokens[0].Text
			}
			parts = append(parts, text+": "+show(m, own(m, v, toKey(m, key)), depth))
		}
	}
	return parts
}
