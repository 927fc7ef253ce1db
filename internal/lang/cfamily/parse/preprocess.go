package parse

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// maxExpansion bounds the tokens that all macros together may produce.
const maxExpansion = 200_000

// standardHeaders are the headers without a suffix that g++ has.
const standardHeaders = "algorithm any array atomic barrier bit bitset cassert ccomplex cctype cerrno cfenv cfloat charconv chrono cinttypes ciso646 " +
	"climits clocale cmath codecvt compare complex concepts condition_variable coroutine csetjmp csignal cstdalign cstdarg cstdbool " +
	"cstddef cstdint cstdio cstdlib cstring ctgmath ctime cuchar cwchar cwctype deque exception execution expected filesystem flat_map " +
	"flat_set format forward_list fstream functional future generator hash_map hash_set initializer_list iomanip ios iosfwd iostream " +
	"istream iterator latch limits list locale map mdspan memory memory_resource mutex new numbers numeric optional ostream print queue " +
	"random ranges ratio regex scoped_allocator semaphore set shared_mutex source_location span spanstream sstream stack stacktrace " +
	"stdexcept stdfloat stop_token streambuf string string_view strstream syncstream system_error thread tuple type_traits typeindex " +
	"typeinfo unordered_map unordered_set utility valarray variant vector version"

type macro struct {
	parameters []string // nil for a macro without brackets
	body       []token
	active     bool // being expanded, so its own name is left alone
}

type preprocessor struct {
	macros   map[string]*macro
	produced int
	depth    int
}

// preprocess obeys the # lines of a C++ file and expands its macros.
func preprocess(tokens []token) (out []token, flags Flags) {
	pp := preprocessor{macros: map[string]*macro{"__cplusplus": {body: []token{{kind: syntax.Number, text: "202002"}}}}}
	type branch struct{ on, taken bool }
	branches := []branch{{on: true}}
	for len(tokens) > 0 {
		directive := tokens[0].first && tokens[0].text == "#"
		length := 1
		for length < len(tokens) && !(tokens[length].first && (directive || tokens[length].text == "#")) {
			length++
		}
		line, current := tokens[:length], &branches[len(branches)-1]
		tokens = tokens[length:]
		if !directive && current.on {
			out = append(out, pp.expand(line)...)
		}
		if !directive || length == 1 {
			continue
		}
		switch name, rest := line[1].text, line[2:]; {
		case oneOf(name, "if ifdef ifndef"):
			on := current.on && pp.holds(name, rest, line[0].line)
			branches = append(branches, branch{on, on || !current.on})
		case oneOf(name, "elif else endif") && len(branches) == 1:
			fault.Raise(fault.Invalid, line[0].line, "this #%s has no #if", name)
		case name == "endif":
			branches = branches[:len(branches)-1]
		case name == "elif" || name == "else":
			current.on = !current.taken && (name == "else" || pp.holds(name, rest, line[0].line))
			current.taken = current.taken || current.on
		case !current.on || len(rest) == 0:
		case name == "define":
			pp.define(rest)
		case name == "undef":
			delete(pp.macros, rest[0].text)
		case name == "include":
			name, _, dotted := strings.Cut(strings.Trim(spelling(rest), `<>" `), ".")
			if dotted && !oneOf(name, "bits/stdc++ stdio stdlib stdint stdbool string memory math limits float ctype time assert") {
				flags = Incomplete
			} else if name == "bits/stdc++" && !dotted {
				fault.Raise(fault.Invalid, line[0].line, "there is no header <%s>; did you mean <%[1]s.h>?", name)
			} else if rest[0].text == "<" && !dotted && !strings.Contains(name, "/") && !oneOf(name, standardHeaders) {
				fault.Raise(fault.Invalid, line[0].line, "there is no header <%s>", name)
			}
		case line[1].isWord() && !oneOf(name, "pragma line warning error import include_next ident"):
			fault.Raise(fault.Invalid, line[0].line, "there is no #%s", name)
		}
	}
	for i, t := range out {
		if at := slices.Index([]string{"and", "or", "not", "xor"}, t.text); at >= 0 {
			out[i].kind, out[i].text = syntax.Operator, [...]string{"&&", "||", "!", "^"}[at]
		}
	}
	return out, flags
}

func (pp *preprocessor) define(line []token) {
	m := &macro{body: line[1:]}
	if len(line) > 2 && line[1].text == "(" && !line[1].spaced {
		m.parameters = []string{}
		for m.body = line[2:]; len(m.body) > 1 && m.body[0].text != ")"; m.body = m.body[1:] {
			if t := m.body[0]; t.isWord() {
				m.parameters = append(m.parameters, t.text)
			} else if t.text == "..." && !line[len(line)-len(m.body)-1].isWord() {
				m.parameters = append(m.parameters, "__VA_ARGS__")
			}
		}
		m.body = m.body[1:]
	}
	pp.macros[line[0].text] = m
}

// holds evaluates the condition of an #if.
func (pp *preprocessor) holds(directive string, condition []token, line int) bool {
	if len(condition) > 0 && strings.HasSuffix(directive, "def") {
		return (pp.macros[condition[0].text] != nil) == (directive == "ifdef")
	}
	var known []token
	asked := false
	for _, t := range condition {
		if t.text == "defined" {
			asked = true
			continue
		}
		if asked && t.isWord() {
			t.kind, t.text, asked = syntax.Number, strconv.Itoa(truth(pp.macros[t.text] != nil)), false
		}
		known = append(known, t)
	}
	p := &parser{tokens: paired(pp.expand(known)), cpp: true, declared: map[string]bool{}, enums: map[string]string{}, pause: func() {}}
	if len(p.tokens) > syntax.MaxNesting {
		unsupported(line, "an #if this long")
	}
	return evaluate(p.recovering(p.expression), line) != 0
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

func evaluate(n *Node, line int) int {
	switch value, err := strconv.Atoi(strings.TrimSuffix(n.Text, "L")); {
	case n.Kind == Gap:
		panic(n.Fault())
	case n.Kind == Number && err == nil:
		return value
	case n.Kind == Name:
		return truth(n.Text == "true")
	case n.Kind == Unary && n.Text == "!":
		return truth(evaluate(n.Value, line) == 0)
	case n.Kind == Binary && oneOf(n.Text, "&& || == != < > <= >="):
		a, b := evaluate(n.Left, line), evaluate(n.Right, line)
		outcomes := [...]bool{a != 0 && b != 0, a != 0 || b != 0, a == b, a != b, a < b, a > b, a <= b, a >= b}
		return truth(outcomes[slices.Index(strings.Fields("&& || == != < > <= >="), n.Text)])
	}
	unsupported(line, "this kind of #if")
	return 0
}

// expand replaces every macro in tokens.
func (pp *preprocessor) expand(tokens []token) (out []token) {
	pp.depth++
	stack.Descend(pp.depth)
	defer func() { pp.depth-- }()
	for len(tokens) > 0 {
		t := tokens[0]
		tokens = tokens[1:]
		pp.produced++
		if pp.produced > maxExpansion || pp.depth > syntax.MaxNesting {
			unsupported(t.line, "macros that expand this far")
		}
		m := pp.macros[t.text]
		if m == nil || m.active || t.final || m.parameters != nil && (len(tokens) == 0 || tokens[0].text != "(") {
			t.final = t.final || m != nil && m.active
			out = append(out, t)
			continue
		}
		var arguments [][]token
		if m.parameters != nil {
			arguments, tokens = splitArguments(tokens, len(m.parameters))
		}
		body := pp.substitute(m, arguments, t)
		m.active = true
		body = pp.expand(body)
		m.active = false
		// The expansion may end in the name of a macro whose arguments follow it.
		if last := len(body) - 1; last >= 0 && pp.macros[body[last].text] != nil && !body[last].final {
			pp.produced += len(tokens) / 16
			body, tokens = body[:last], append(body[last:], tokens...)
		}
		out = append(out, body...)
	}
	return out
}

// splitArguments reads a macro's arguments. The last one takes all that is left.
func splitArguments(tokens []token, count int) (arguments [][]token, rest []token) {
	arguments = make([][]token, max(count, 1))
	at, depth := 0, 0
	for i, t := range tokens[1:] {
		switch {
		case t.text == ")" && depth == 0:
			return arguments, tokens[i+2:]
		case t.text == "," && depth == 0 && at < count-1:
			at++
			continue
		}
		depth += truth(t.text == "(") - truth(t.text == ")")
		arguments[at] = append(arguments[at], t)
	}
	neverClosed(tokens[0])
	return nil, nil
}

func (pp *preprocessor) substitute(m *macro, arguments [][]token, name token) (out []token) {
	line := name.line
	for i, t := range m.body {
		if t.text == "#" || t.text == "##" {
			continue
		}
		before := ""
		if i > 0 {
			before = m.body[i-1].text
		}
		t.line, t.offset, t.length, t.first = line, name.offset, name.length, false
		part := []token{t}
		if at := slices.Index(m.parameters, t.text); at >= 0 {
			part = arguments[at]
			if before == "#" {
				part = []token{{kind: syntax.String, line: line, text: strconv.Quote(spelling(part))}}
				pp.produced += len(part[0].text)
			} else if before != "##" && (i+1 == len(m.body) || m.body[i+1].text != "##") {
				part = pp.expand(part)
			}
		}
		if last := len(out) - 1; before == "##" && last >= 0 && len(part) > 0 && out[last].text != "," {
			out[last].text, part = out[last].text+part[0].text, part[1:]
			out[last].kind = syntax.Scan(syntax.CPP, out[last].text)[0].Kind
			pp.produced += len(out[last].text)
		}
		pp.produced += len(part)
		if pp.produced > maxExpansion {
			unsupported(line, "macros that expand this far")
		}
		out = append(out, part...)
	}
	return out
}

// spelling writes tokens as text.
func spelling(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		text.WriteString(" "[:truth(i > 0 && t.spaced)] + t.text)
	}
	return text.String()
}
