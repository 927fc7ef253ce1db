package gradebook

import "slices"

// An API calls a method of a SCORM 1.2 runtime. Everything is a string.
type API func(method string, args ...string) string

// A session sets values in a runtime, and commits them until they have arrived.
//
// Moodle marks a value as sent before it sends it. After a failed commit, the
// next one leaves that value out and still succeeds. So to send a value again, a
// session first commits a harmless stand-in, and then the value, which now counts
// as changed.
type session struct {
	api    API
	known  map[string]string // the values that the runtime has
	unsent []value           // set since the last commit that worked
	failed bool              // the last commit did not work
}

type value struct{ key, text, standIn string }

func (s *session) get(key string) string {
	s.known[key] = s.api("LMSGetValue", key)
	return s.known[key]
}

// set reports whether the runtime took the value.
func (s *session) set(key, text, standIn string) bool {
	if old, known := s.known[key]; known && old == text {
		return true
	}
	if s.api("LMSSetValue", key, text) != "true" {
		return false
	}
	s.known[key] = text
	s.unsent = append(slices.DeleteFunc(s.unsent, func(v value) bool { return v.key == key }), value{key, text, standIn})
	return true
}

// Commit sends what has been set and has not yet arrived.
func (s *session) Commit() {
	if len(s.unsent) == 0 {
		return
	}
	reached := true
	if s.failed {
		for _, v := range s.unsent {
			s.api("LMSSetValue", v.key, v.standIn)
		}
		reached = s.api("LMSCommit", "") == "true"
		for _, v := range s.unsent {
			s.api("LMSSetValue", v.key, v.text)
		}
	}
	s.failed = !reached || s.api("LMSCommit", "") != "true"
	if !s.failed {
		s.unsent = nil
	}
}
