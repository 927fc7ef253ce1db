// Package lang runs functions that are written in Python, Java, C++, JavaScript
// or TypeScript. It does what the real language does, or says that it cannot tell.
//
// [Compile] makes a [Program], which never changes and may be shared between
// goroutines. An [Instance] is one run of that program, whose function can be
// called many times. A program can touch nothing outside its instance.
package lang

import (
	"fmt"
	"strings"

	"dungeongame/internal/lang/cfamily"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/javascript"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/python"
	"dungeongame/internal/lang/syntax"
)

// Error says why source could not be compiled or run. It has a Kind, a Line, a
// Message, and the Class that the language gives it. Functions here return it
// as *Error, which is nil on success.
type Error = fault.Error

// The kinds of Error.
const (
	Invalid     = fault.Invalid
	Unsupported = fault.Unsupported
	Runtime     = fault.Runtime
	StepLimit   = fault.StepLimit
	MemoryLimit = fault.MemoryLimit
	DepthLimit  = fault.DepthLimit
)

// Limits.
const (
	MaxSource = 64 << 10 // bytes of code
	MaxText   = 1 << 20  // bytes of code, comments and data together
	MaxMemory = machine.MaxMemory
	MaxOutput = machine.MaxOutput // bytes kept for each call; the rest is dropped
)

// Token is a piece of source. Package syntax lists its kinds.
type Token = syntax.Token

// Scan splits any text into tokens, leaving out only white space.
func Scan(language Language, source string) []Token { return syntax.Scan(language, source) }

// Program is compiled source.
type Program struct {
	code *machine.Program
}

// Compile checks and compiles the code that source holds; see [Extract].
func Compile(language Language, source string) (*Program, *Error) {
	return CompileInPieces(language, source, func() {})
}

// CompileInPieces is [Compile] for a caller that must stay responsive. It calls
// pause between small pieces of the work.
func CompileInPieces(language Language, source string, pause func()) (*Program, *Error) {
	if len(source) > MaxText {
		return nil, &Error{Kind: Unsupported, Message: fmt.Sprintf("the text is longer than %d MiB", MaxText>>20)}
	}
	source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\r", "\n")
	p := &Program{}
	if err := fault.Catch(func() {
		source = Extract(language, source).Code
		checkLength(language, source, pause)
		checkCharacters(language, source)
		switch language {
		case Python:
			p.code = python.Compile(source, pause)
		case Java, CPP:
			p.code = cfamily.Compile(language, source, pause)
		case JavaScript, TypeScript:
			p.code = javascript.Compile(language, source, pause)
		default:
			fault.Raise(Unsupported, 0, "only %s can be run, and this is %s", Titles("and"), Title(language))
		}
	}); err != nil {
		return nil, err
	}
	return p, nil
}

type (
	// Function is a function or method of a program, with its Name, Class, Line and Parameters.
	Function = machine.Entry

	// Parameter has a Name and a Shape.
	Parameter = machine.Parameter
)

// The shapes of parameters and results.
const (
	Unknown = machine.Unknown
	Number  = machine.Number
	Numbers = machine.Numbers
	Table   = machine.Table
)

// Functions lists the functions that are not inside other functions.
func (p *Program) Functions() []*Function { return p.code.Entries }

// Unread describes the first declaration that was left out because it could not be read. It may be nil.
func (p *Program) Unread() *Error { return p.code.Unread }

// IsWhole reports whether the program is meant to be run whole: it has a main function, or reads input.
func (p *Program) IsWhole() bool { return p.code.IsWhole }

// Notes are sentences about what the engine left out of the program, or did not check.
func (p *Program) Notes() []string { return p.code.Notes }

// Describe writes a value as the program's language does, in a few dozen characters.
func (p *Program) Describe(v Value) string { return v.Describe(p.code.Spell) }

// RunMain runs the whole program as its own toolchain would, with no input, and
// returns what it printed.
func (p *Program) RunMain(maxSteps int64) (string, *Error) {
	if !p.IsWhole() && p.Unread() != nil {
		return "", p.Unread()
	}
	m := machine.New(p.code)
	m.Start(maxSteps, func() { p.code.Main(m) })
	for !m.Run(1 << 60) {
	}
	return string(m.Output), m.Err()
}
