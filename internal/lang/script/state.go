package script

import "dungeongame/internal/lang/fault"

// State is what a running script has besides its variables. The State of its machine embeds one.
type State struct {
	Plan
	Raised *fault.Error // the latest exception
	Thrown value        // its value

	identities uint16
}

func (s *State) shared() *State { return s }

func stateOf(m *vm) *State { return m.State.(interface{ shared() *State }).shared() }

// Identity returns a hash for an object that equals only itself. Its Changes gets a number when it is first a key.
func Identity(m *vm, v value) uint64 {
	if s := stateOf(m); v.Object.Changes == 0 {
		s.identities = s.identities%0xffff + 1
		v.Object.Changes = s.identities
	}
	return uint64(v.Object.Changes)
}

// Caught returns the value that a handler receives for err. NewError makes one for a fault that the program did not raise.
func Caught(m *vm, err *fault.Error, newError func(m *vm, class, message string) value) value {
	s := stateOf(m)
	if s.Raised != err {
		s.Raised, s.Thrown = err, newError(m, err.Class, err.Message)
	}
	return s.Thrown
}
