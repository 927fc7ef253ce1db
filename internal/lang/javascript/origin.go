package javascript

import (
	"cmp"
	"fmt"
	"math"
	"sync"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// An origin says where an undefined or a NaN came from. It travels in the value: in the N of undefined,
// and in the bits of a NaN that have no other use. It has the number of a site, or 0, and then an index.
type origin uint64

const indexBits, nanBits = 18, 0x7ff8 << 48

// A site is a place that gives undefined or NaN. Its cause is one of those below.
type site struct {
	cause, subject string
	line           int
}

const (
	noElement  = "%s[%d] does not exist, and so is undefined"
	noProperty = "%s does not have the key that is looked up, and so gives undefined"
	noValue    = "%s has no value, and so is undefined"
	noResult   = "%s ends without returning a value, and so gives undefined"
	noArgument = "the parameter %s is given no argument, and so is undefined"
	noNumber   = "%s gives NaN"
)

// sites numbers the sites of a program, for all its machines.
type sites struct {
	sync.Mutex
	list    []site
	origins map[site]origin
}

// origin returns 0 if there is no subject, as in the library's own code.
func (s *sites) origin(at site) origin {
	s.Lock()
	defer s.Unlock()
	o, ok := s.origins[at]
	if !ok && at.subject != "" {
		s.list = append(s.list, at)
		o = origin(len(s.list)) << indexBits
		s.origins[at] = o
	}
	return o
}

// place completes "It came from …".
func (s *sites) place(o origin) string {
	s.Lock()
	defer s.Unlock()
	at := s.list[o>>indexBits-1]
	if at.cause == noElement {
		return fmt.Sprintf("line %d, where "+noElement, at.line, at.subject, int(o%(1<<indexBits))-1<<(indexBits-1))
	}
	return fmt.Sprintf("line %d, where "+at.cause, at.line, at.subject)
}

// undefined returns an undefined that remembers why it is so.
func (c *compiler) undefined(cause, subject string, line int) value {
	if c.InLibrary {
		return undefined
	}
	return undefinedFrom(c.rules.origin(site{cause, syntax.Shorten(subject), line}))
}

// here returns an origin in the running instruction.
func here(m *vm, cause string) origin { return stateOf(m).origin(site{cause, m.Subject(), m.Line()}) }

func undefinedFrom(o origin) value { return value{N: int64(o), Object: &undefinedKind} }

// absent returns undefined for a key that the running instruction did not find.
func absent(m *vm, key value) value {
	if index := key.N + 1<<(indexBits-1); key.Object == nil && index>>indexBits == 0 {
		return undefinedFrom(here(m, noElement) | origin(index))
	}
	return undefinedFrom(here(m, noProperty))
}

func originOf(v value) origin {
	if o := origin(v.N) & (1<<51 - 1); (isUndefined(v) || isNaN(v)) && o>>indexBits > 0 {
		return o
	}
	return 0
}

// notANumber returns NaN, with the origin of the first operand that has one, or else of the running instruction.
func notANumber(m *vm, a, b value) value {
	s, o := stateOf(m), cmp.Or(originOf(a), originOf(b))
	if o == 0 {
		o = here(m, noNumber)
	}
	s.firstNaN = cmp.Or(s.firstNaN, o)
	return machine.FloatValue(math.Float64frombits(nanBits | uint64(o)))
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
	if o := originOf(v); o != 0 {
		consequence += ". It came from " + stateOf(m).place(o)
	}
	return m.Fail("TypeError", "%s is %s, %s", cmp.Or(m.Subject(), "a value"), describe(v), consequence)
}
