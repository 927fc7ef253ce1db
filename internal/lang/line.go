package lang

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/python"
	"dungeongame/internal/lang/syntax"
)

// ParseLine parses one expression, assignment or return statement. It may be
// written as in Python, Java or C++, and may end with a semicolon or a comment.
// A caller must refuse the kinds of node that it does not know.
func ParseLine(text string) (node *syntax.Node, err *Error) {
	err = fault.Catch(func() { node = python.ParseLine(text) })
	return node, err
}
