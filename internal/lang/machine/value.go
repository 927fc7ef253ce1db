// Package machine runs compiled programs of any of the languages.
//
// It is a register machine. Its loop handles the common case of each
// instruction, which is the same in every language: small integers, and
// indexes inside a list. Every other case goes to the front end, through the
// instruction's [Operator] or the program's [Runtime].
//
// A run is a coroutine, so it can pause inside a library function too. Such a
// function calls [Machine.Charge] for its work, [Machine.Reserve] before it
// allocates, [Machine.Invoke] to call the program, and [Machine.Fail] to fail.
package machine

import "math"

// Value is an integer if Object is nil, so the zero Value is 0. A float or a
// boolean has its bits in N, and an Object that only gives its kind. For a
// list, N is an offset, which makes the value a pointer to that element.
type Value struct {
	N      int64
	Object *Object
}

// Kind is the class of a value.
type Kind uint8

const (
	List   Kind = iota // any array, vector or list, in Items
	Tuple              // a tuple or pair, in Items
	Record             // an instance of a class: its fields are in Items
	Cell               // a variable that is shared with a closure or a reference, in Items[0]
	Map                // a hash table; see [Machine.NewMap]
	Set                // a hash table whose values are not used
	String             // Data is a string
	Func               // Data is a *Function, and Items starts with what it captured
	Opaque             // Data means something to the front end alone
	BigInt             // Data is a *big.Int that does not fit in an int64
	Int
	Float
	Bool
	Pair    // two small integers in N, as a key; see [PairValue]
	Nothing // such as None or Null; Data is its name
	Missing // Unset
)

// Object is the part of a value that is shared. Its address is its identity.
// Memory is measured by following Items, so values belong there and not in Data.
type Object struct {
	Kind Kind
	Tag  uint8 // for the front end's own use
	// Changes is for the front end to count insertions and removals. It wraps around.
	Changes uint16
	mark    uint32
	Items   []Value
	Data    any
}

var (
	floatKind   = Object{Kind: Float}
	boolKind    = Object{Kind: Bool}
	pairKind    = Object{Kind: Pair}
	noneKind    = Object{Kind: Nothing, Data: "None"}
	nullKind    = Object{Kind: Nothing, Data: "null"}
	missingKind = Object{Kind: Missing}

	False = Value{0, &boolKind}
	True  = Value{1, &boolKind}
	None  = Value{0, &noneKind}    // Python's
	Null  = Value{0, &nullKind}    // Java's and C++'s
	Unset = Value{0, &missingKind} // in a variable or element that has no value yet
)

// IntValue returns n as a value.
func IntValue(n int) Value { return Value{N: int64(n)} }

// FloatValue returns f as a value.
func FloatValue(f float64) Value { return Value{int64(math.Float64bits(f)), &floatKind} }

// BoolValue returns True or False.
func BoolValue(b bool) Value {
	if b {
		return Value{1, &boolKind}
	}
	return Value{0, &boolKind}
}

// PairValue returns a key that stands for two integers, and needs no memory of its own.
func PairValue(a, b int32) Value { return Value{int64(a)<<32 | int64(uint32(b)), &pairKind} }

// StringValue returns s as a value. It charges nothing; see [Machine.NewString].
func StringValue(s string) Value { return Value{Object: &Object{Kind: String, Data: s}} }

// Kind returns the class of v.
func (v Value) Kind() Kind {
	if v.Object == nil {
		return Int
	}
	return v.Object.Kind
}

// Tag returns the Tag of v's object, or 0.
func (v Value) Tag() uint8 {
	if v.Object == nil {
		return 0
	}
	return v.Object.Tag
}

// Tagged sets the Tag of v's object, and returns v.
func (v Value) Tagged(tag uint8) Value {
	v.Object.Tag = tag
	return v
}

// Offset returns the index that a pointer leads to. The bits of N above it are for the front end's own use.
func (v Value) Offset() int { return int(int32(v.N)) }

// Float returns the number in a Float.
func (v Value) Float() float64 { return math.Float64frombits(uint64(v.N)) }

// Text returns the characters of a String.
func (v Value) Text() string { return v.Object.Data.(string) }
