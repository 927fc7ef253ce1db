// Package python compiles Python for the machine, and holds its library.
package python

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// Compile compiles a file, or raises a fault.
func Compile(source string) *machine.Program {
	fault.Raise(fault.Unsupported, 0, "Python cannot be run yet")
	return nil
}

// ParseLine parses one line, or raises a fault.
func ParseLine(text string) *syntax.Node {
	fault.Raise(fault.Unsupported, 0, "a line cannot be parsed yet")
	return nil
}
