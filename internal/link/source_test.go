package link

import (
	"strings"
	"testing"
)

func TestDamagedCodeIsLeftOut(t *testing.T) {
	whole := PackSource("def f(grid):\n    return 1\n")
	for fragment, damages := range map[string]bool{
		"view=code&source1=" + whole[:len(whole)-4]:                         false,
		"view=code&source1=" + PackSource(strings.Repeat(" ", MaxSource+1)): false,
		"view=code&source2=" + whole:                                        true,
		"view=code&starter1=" + whole[:len(whole)-4]:                        true,
	} {
		if got, err := Decode(fragment); err == nil || IsDamage(err) != damages || !same(got, State{View: Code}) {
			t.Errorf("Decode(%.40q) = %+v, %v", fragment, got, err)
		}
	}
}
