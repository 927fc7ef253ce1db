// Package fault describes why a program could not be compiled or run.
//
// Inside the engine a fault travels as a panic, so that parsers and library
// functions need no error results. [Catch] turns it back into a value.
package fault

import "fmt"

// Kind is the class of a fault.
type Kind uint8

const (
	Invalid     Kind = iota // the real language would not accept the source
	Unsupported             // the engine cannot tell what the real language would do
	Runtime                 // the program failed, as it would in the real language
	StepLimit
	MemoryLimit
	DepthLimit // too many calls were open at once
)

// Error is a fault with its place in the source.
type Error struct {
	Kind    Kind
	Line    int    // from 1, or 0 if no line is to blame
	Message string // plain words, with no full stop at the end
	Class   string // the language's own name for it, such as IndexError, or ""

	MostlySorts bool // it is a StepLimit, and sorting may have taken most of the steps
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("Line %d: %s", e.Line, e.Message)
}

// Raise panics with a new fault.
func Raise(kind Kind, line int, format string, args ...any) {
	panic(&Error{Kind: kind, Line: line, Message: fmt.Sprintf(format, args...)})
}

// Catch runs f and returns the fault that it raised, if any. Any other panic
// is a mistake in the engine. It is returned as Unsupported, so that the
// program is never blamed for it.
func Catch(f func()) (err *Error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Error:
			err = r
		default:
			err = &Error{Kind: Unsupported, Message: fmt.Sprint(Internal, r)}
		}
	}()
	f()
	return nil
}

// Internal starts the message of a mistake in the engine itself.
const Internal = "the engine failed on this code: "
