package deal

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
)

// Random is the dealer's random numbers: the state of a SplitMix64 generator.
type Random struct{ state *uint64 }

// ForQuestion is the numbers for a student's question number n of a kind.
func ForQuestion(kind, seed, student string, n int) Random {
	return Spec{Seed: seed}.stream("question "+kind, student, n)
}

// stream starts from the first eight bytes of a SHA-256 of all that a deal depends on.
func (s Spec) stream(purpose, student string, n int) Random {
	sum := sha256.Sum256([]byte(strings.Join([]string{"deal1", purpose, s.Size(), s.Seed, Identity(student), strconv.Itoa(n)}, "\n")))
	return Random{new(binary.BigEndian.Uint64(sum[:]))}
}

// Between is a number from low to high, both included.
func (r Random) Between(low, high int) int {
	*r.state += 0x9e3779b97f4a7c15
	z := *r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return low + int((z^z>>31)%uint64(high-low+1))
}
