package deal

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
)

// A stream is the state of a SplitMix64 generator.
type stream uint64

// stream starts from the first eight bytes of a SHA-256 of all that a deal depends on.
func (s Spec) stream(purpose, student string, n int) *stream {
	sum := sha256.Sum256([]byte(strings.Join([]string{"deal1", purpose, s.Size(), s.Seed, Identity(student), strconv.Itoa(n)}, "\n")))
	state := stream(binary.BigEndian.Uint64(sum[:]))
	return &state
}

// between is a number from low to high, both included.
func (s *stream) between(low, high int) int {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return low + int((z^z>>31)%uint64(high-low+1))
}
