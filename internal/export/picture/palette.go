package picture

import (
	"math"
	"slices"
)

// unchanged is the palette's last index, which lets the frame before show through.
const unchanged = 255

// A palette is a theme's colours, exactly, and the shades between those that
// meet, which keep the edges of letters smooth.
type palette struct {
	colours []colour
	// A picture has a few thousand colours, so nearly every search is remembered
	// here: a colour in the high 24 bits, and its index plus 1 in the low 8.
	known [1 << 16]uint32
}

func newPalette(t theme) *palette {
	p := &palette{}
	add := func(colours ...colour) {
		for _, c := range colours {
			if len(p.colours) < unchanged && !slices.Contains(p.colours, c) {
				p.colours = append(p.colours, c)
			}
		}
	}
	shades := func(steps int, ground colour, inks ...colour) {
		for _, ink := range inks {
			for i := 1; i < steps; i++ {
				add(ground.towards(ink, i, steps))
			}
		}
	}
	add(t.page, t.card, t.line, t.edge, t.text, t.quiet, t.here, t.hereRing, t.hereFill, t.onHere,
		t.down, t.right, t.monster, t.potion, t.empty, t.onMonster, t.onPotion, monsterDot, potionDot)
	add(t.monsters[:]...)
	add(t.potions[:]...)
	shades(16, t.card, t.text)
	shades(8, t.card, t.down, t.right, t.monster, t.potion)
	shades(8, t.here, t.onHere)
	shades(4, t.card, t.here, t.hereRing, monsterDot, potionDot)
	for depth := range t.monsters {
		shades(8, t.monsters[depth], t.onMonster)
		shades(8, t.potions[depth], t.onPotion)
		shades(2, t.card, t.monsters[depth], t.potions[depth])
	}
	for _, tint := range [...]colour{t.monsters[0], t.potions[0], t.monsters[2], t.potions[2]} {
		shades(6, tint, t.text, t.quiet)
		shades(4, tint, t.down, t.right, t.here)
	}
	return p
}

// index is the place of the colour nearest to c.
func (p *palette) index(c colour) byte {
	entry := &p.known[uint32(c)*0x9e3779b1>>16]
	if colour(*entry>>8) != c || *entry == 0 {
		*entry = uint32(c)<<8 | uint32(p.nearest(c)+1)
	}
	return byte(*entry) - 1
}

func (p *palette) nearest(c colour) int {
	best, least, want := 0, math.MaxInt, c.channels()
	for i, candidate := range p.colours {
		have := candidate.channels()
		r, g, b := have[0]-want[0], have[1]-want[1], have[2]-want[2]
		// An error in green is the most visible, so it weighs most.
		if distance := 3*r*r + 4*g*g + 2*b*b; distance < least {
			best, least = i, distance
		}
	}
	return best
}
