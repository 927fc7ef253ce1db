package machine

import (
	"slices"

	"dungeongame/internal/lang/fault"
)

// Entry is a function or method that the source declares outside other functions.
type Entry struct {
	Name      string // without its class
	Class     string // or ""
	Line      int
	ClassLine int  // tells apart classes of the same name
	Empty     bool // its body has no statement

	Parameters []Parameter // those that have no default value
	TakesFewer bool        // it may be called without its last arguments
	Result     Shape
	Calls      []string     // the names of the functions that it calls, if the front end knows them
	Fault      *fault.Error // if set, why its declaration could not be understood

	// Setup prepares a new machine. It may be nil.
	Setup func(m *Machine)
	// Call makes a new object if the function needs one, and calls it with integers
	// and Lists, which it may change. It may be nil if a Shape is Other.
	Call func(m *Machine, args []Value) Value
}

// Parameter is a parameter of an Entry.
type Parameter struct {
	Name  string
	Shape Shape
}

// Shape is what a declared type, or else the use of a value, shows about the value.
type Shape uint8

const (
	Unknown Shape = iota
	Number
	Numbers // a list of numbers
	Table   // a list of lists of numbers
	Other
)

// MayBe reports whether a value of this shape may have the wanted one.
func (s Shape) MayBe(wanted Shape) bool { return s == wanted || s == Unknown }

// NewArgument returns a copy of an int, an []int or an [][]int.
func (m *Machine) NewArgument(argument any) Value {
	switch argument := argument.(type) {
	case []int:
		return m.newTable([][]int{argument}).Object.Items[0]
	case [][]int:
		return m.newTable(argument)
	}
	return IntValue(argument.(int))
}

// Resembles reports whether other may take the same arguments as e, and return a number.
func (e *Entry) Resembles(other *Entry) bool {
	return other.Result.MayBe(Number) && slices.EqualFunc(e.Parameters, other.Parameters, func(a, b Parameter) bool {
		return b.Shape.MayBe(a.Shape) || a.Shape == Unknown && b.Shape == Table
	})
}
