package replay

import (
	"slices"

	"dungeongame/internal/board/prose"
)

// A reuse is a call that returned what a call with other arguments had stored.
type reuse struct {
	step int // the index of its return among the recorded steps; 0 when there is none
	says prose.Text
}

// findReuse finds the first call that only looked up its result, in an element
// that a call for the same room with other arguments wrote and returned.
func (s *Show) findReuse() reuse {
	writes := map[element]*step{}
	for i := range s.run.steps {
		now := &s.run.steps[i]
		if now.kind == wrote {
			writes[now.target] = now
		}
		if now.kind != returned || len(now.reads) == 0 {
			continue
		}
		last := now.reads[len(now.reads)-1]
		write := writes[last.element]
		if write == nil || last.value != now.value || write.call.result != now.value || write.call.function != now.call.function {
			continue
		}
		here, placed := s.placeOfCall(now.call)
		if there, _ := s.placeOfCall(write.call); placed && here == there && !slices.Equal(write.call.args, now.call.args) {
			return reuse{i, prose.Say("{} returns what {} stored in {}. The memo’s key leaves out an argument in which the two calls differ.",
				code(now.call.String()), code(write.call.String()), code(last.element.String()))}
		}
	}
	return reuse{}
}
