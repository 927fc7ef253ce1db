package machine

import (
	"fmt"

	"dungeongame/internal/lang/fault"
)

// frame is an open call. Its registers never move.
type frame struct {
	function  *Function
	code      []instruction
	registers []Value
	free      []Value // callStack.free before the call
	nextBlock int     // likewise
	pc        int32   // the instruction after the one that is running
	generator *Object
	kept      Value // see callStack.Keep
}

// callStack holds the open calls. It knows the line that is running, so it raises the faults.
type callStack struct {
	frames []*frame // the first depth are open, and the rest are for reuse
	depth  int

	// Registers are taken from blocks, which are kept for reuse.
	blocks    [][]Value
	nextBlock int
	free      []Value // the unused part of the block before nextBlock
}

// Depth returns the number of open calls.
func (s *callStack) Depth() int { return s.depth }

// Running returns the function of the innermost open call. There must be one.
func (s *callStack) Running() *Function { return s.frames[s.depth-1].function }

// Line returns the line that is running, or 0.
func (s *callStack) Line() int {
	for i := s.depth - 1; i >= 0; i-- {
		if f := s.frames[i]; !f.function.Hidden {
			return f.function.details[max(f.pc-1, 0)].line
		}
	}
	return 0
}

// Subject returns the text that [Builder.Describe] gave the running instruction.
func (s *callStack) Subject() string {
	if s.depth == 0 {
		return ""
	}
	f := s.frames[s.depth-1]
	return f.function.details[max(f.pc-1, 0)].subject
}

// Locals returns the variables that have a value in an open call. The
// innermost call is 0, and its caller is 1.
func (s *callStack) Locals(up int) []Variable {
	for i := s.depth - 1; i >= 0; i-- {
		f := s.frames[i]
		if f.function.Hidden {
			continue
		}
		up--
		if up >= 0 {
			continue
		}
		var variables []Variable
		for _, local := range f.function.Locals {
			if local.From < f.pc && f.pc <= local.To {
				v := f.registers[local.Register]
				if local.Indirect && v.Object != nil && uint64(v.Offset()) < uint64(len(v.Object.Items)) {
					v = v.Object.Items[v.Offset()]
				}
				if v != Unset {
					variables = append(variables, Variable{local.Name, v})
				}
			}
		}
		return variables
	}
	return nil
}

// Keep makes the machine count v, which a library function is building and no
// register holds yet. It returns the value that must be kept again afterwards.
func (s *callStack) Keep(v Value) (before Value) {
	if s.depth > 0 {
		f := s.frames[s.depth-1]
		before, f.kept = f.kept, v
	}
	return before
}

// Raise raises a fault on the current line. Only a Runtime fault can be handled.
func (s *callStack) Raise(kind fault.Kind, format string, args ...any) {
	fault.Raise(kind, s.Line(), format, args...)
}

// Unsupported gives up on a feature that the real language has. Its result lets a caller write "return".
func (s *callStack) Unsupported(feature string) Value {
	s.Raise(fault.Unsupported, "%s is not supported", feature)
	return Unset
}

// Fail raises a run-time error. Class is the language's name for it, or "". Its result lets a caller write "return".
func (s *callStack) Fail(class, format string, args ...any) Value {
	panic(&fault.Error{Kind: fault.Runtime, Line: s.Line(), Message: fmt.Sprintf(format, args...), Class: class})
}

// FailIndex raises the error for an index outside a list, which starts with items.
func (s *callStack) FailIndex(class, name string, index Value, negative bool, items []Value, length int) {
	side, unit := "past the end", "element"
	if negative {
		side = "before the start"
	}
	if len(items) > 0 && items[0].Kind() == List {
		unit = "row"
	}
	s.Fail(class, "%s[%v] is %s; %s has %s", name, index, side, name, Plural(length, unit))
}
