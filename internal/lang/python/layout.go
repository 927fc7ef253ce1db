package python

import (
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// layout scans the source, drops its comments, and adds the tokens that stand for
// line ends and indentation. The first line may be indented, as a method is
// when it is copied without its class.
func (p *parser) layout() {
	var (
		indents, widths []int // with a tab as 8 columns, and as 1
		line, end       int   // where the last token ended
		joined          bool
	)
	add := func(kind syntax.TokenKind, line int) { p.Add(syntax.Token{Kind: kind, Line: line, Offset: end}) }
	for t := range syntax.Tokens(syntax.Python, p.Source) {
		p.Pause()
		if t.Kind == syntax.Comment {
			continue
		}
		if t.Line > line && len(p.Open) == 0 && !joined {
			indent, width := indentation(p.Source[strings.LastIndexByte(p.Source[:t.Offset], '\n')+1 : t.Offset])
			if line == 0 {
				indents, widths = []int{indent}, []int{width}
			} else {
				add(syntax.Newline, line)
			}
			if indent > indents[len(indents)-1] {
				indents, widths = append(indents, indent), append(widths, width)
				add(syntax.Indent, t.Line)
			}
			for len(indents) > 1 && indent < indents[len(indents)-1] {
				indents, widths = indents[:len(indents)-1], widths[:len(widths)-1]
				add(syntax.Dedent, t.Line)
			}
			if indent < indents[0] {
				indents[0], widths[0] = indent, width
			}
			if indent != indents[len(indents)-1] {
				fault.Raise(fault.Invalid, t.Line, "the indentation of this line matches no line above it")
			}
			if width != widths[len(widths)-1] {
				p.needsPython2(t.Line, "a mix of tabs and spaces in the indentation")
			}
		}
		line, joined = t.Line+strings.Count(t.Text, "\n"), t.Text == `\`
		if t.Kind == syntax.Bad && strings.ContainsAny(t.Text, `"'`) {
			fault.Raise(fault.Invalid, t.Line, "this string has no closing quote")
		} else if !joined {
			p.Add(t)
			end = t.Offset + len(t.Text)
		}
	}
	p.CheckClosed()
	if line > 0 {
		add(syntax.Newline, line)
	}
	for i := 1; i < len(indents); i++ {
		add(syntax.Dedent, line)
	}
}

func indentation(space string) (columns, characters int) {
	for _, r := range strings.TrimLeft(space, "\ufeff\f") {
		characters++
		if r == '\t' {
			columns |= 7
		}
		columns++
	}
	return columns, characters
}
