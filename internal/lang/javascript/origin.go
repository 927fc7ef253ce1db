package javascript

import (
	"cmp"
	"fmt"
	"math"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// An origin says where an undefined or a NaN came from. It travels in the value: in
// the N of undefined, and in the 51 bits of a NaN that have no other use. From the
// top, it has a cause, a subject, a line and an index. It is 0 if nothing is known.
type origin uint64

const (
	subjectBits = 13
	lineBits    = 17
	indexBits   = 18
	nanBits     = 0x7ff8 << 48
)

type cause uint8

const (
	noElement  cause = iota + 1 // the subject has no element at the index
	noProperty                  // the subject has no such key
	noValue
	noResult
	noArgument
	noNumber // the subject is an operation whose result is NaN
)

// addSubject makes text a subject that an origin can name.
func (r *rules) addSubject(text string) {
	if r.subjectNumbers[text] == 0 && len(r.subjects) < 1<<subjectBits {
		r.subjectNumbers[text], r.subjects = len(r.subjects), append(r.subjects, text)
	}
}

// Describe implements script.Language.
func (c *compiler) Describe(subject string) {
	c.rules.addSubject(subject)
	c.Compiler.Describe(subject)
}

// origin returns an origin in the program. The library's own code is none.
func (c *compiler) origin(why cause, subject string, line int) origin {
	if !c.InLibrary {
		c.rules.addSubject(syntax.Shorten(subject))
	}
	return c.rules.origin(why, syntax.Shorten(subject), line)
}

// undefined returns a register with undefined, which remembers why it is so.
func (c *compiler) undefined(why cause, subject string, line int) register {
	return c.Constant(undefinedFrom(c.origin(why, subject, line)))
}

func (r *rules) origin(why cause, subject string, line int) origin {
	number := r.subjectNumbers[subject]
	if number == 0 || line >= 1<<lineBits {
		return 0
	}
	return ((origin(why)<<subjectBits|origin(number))<<lineBits | origin(line)) << indexBits
}

// here returns an origin in the running instruction.
func here(m *vm, why cause) origin { return stateOf(m).origin(why, m.Subject(), m.Line()) }

func undefinedFrom(o origin) value { return value{N: int64(o), Object: &undefinedKind} }

// absent returns undefined for a key that the running instruction did not find.
func absent(m *vm, key value) value {
	if index := key.N + 1<<(indexBits-1); key.Object == nil && index>>indexBits == 0 {
		if o := here(m, noElement); o != 0 {
			return undefinedFrom(o | origin(index))
		}
	}
	return undefinedFrom(here(m, noProperty))
}

func originOf(v value) origin {
	o := origin(v.N) & (1<<51 - 1)
	if !isUndefined(v) && !isNaN(v) || o>>(subjectBits+lineBits+indexBits) == 0 {
		return 0
	}
	return o
}

// notANumber returns NaN, with the origin of the first operand that has one, or else of the running instruction.
func notANumber(m *vm, operands ...value) value {
	var o origin
	for i := 0; o == 0 && i < len(operands); i++ {
		o = originOf(operands[i])
	}
	if o == 0 {
		o = here(m, noNumber)
	}
	if s := stateOf(m); s.firstNaN == 0 {
		s.firstNaN = o
	}
	return machine.FloatValue(math.Float64frombits(nanBits | uint64(o)))
}

// place completes "It came from …".
func (r *rules) place(o origin) string {
	index := int(o%(1<<indexBits)) - 1<<(indexBits-1)
	o >>= indexBits
	line, subject := o%(1<<lineBits), r.subjects[o>>lineBits%(1<<subjectBits)]
	var what string
	switch cause(o >> lineBits >> subjectBits) {
	case noElement:
		what = fmt.Sprintf("%s[%d] does not exist, and so is undefined", subject, index)
	case noProperty:
		what = subject + " does not have the key that is looked up, and so gives undefined"
	case noValue:
		what = subject + " has no value, and so is undefined"
	case noResult:
		what = subject + " ends without returning a value, and so gives undefined"
	case noArgument:
		what = "the parameter " + subject + " is given no argument, and so is undefined"
	case noNumber:
		what = subject + " gives NaN"
	}
	return fmt.Sprintf("line %d, where %s", line, what)
}

// explain says where a result that is undefined or NaN came from, or else the first NaN of the call.
func explain(m *vm, result value) string {
	s, ok := m.State.(*state)
	if o := originOf(result); o != 0 {
		return "The " + result.Describe(spell) + " came from " + s.place(o) + "."
	} else if ok && s.firstNaN != 0 {
		return "The first NaN in this run came from " + s.place(s.firstNaN) + "."
	}
	return ""
}

// failOn raises a TypeError about v, and says where v came from.
func failOn(m *vm, v value, consequence string) value {
	message := cmp.Or(m.Subject(), "a value") + " is " + describe(v) + ", " + consequence
	if o := originOf(v); o != 0 {
		message += ". It came from " + stateOf(m).place(o)
	}
	return m.Fail("TypeError", "%s", message)
}
