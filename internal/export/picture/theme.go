package picture

import (
	"cmp"
	"fmt"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
)

// A colour is 0xRRGGBB.
type colour uint32

// none leaves a shape unfilled.
const none colour = 1 << 24

func (c colour) String() string {
	if c == none {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c))
}

func (c colour) channels() [3]int { return [3]int{int(c >> 16 & 255), int(c >> 8 & 255), int(c & 255)} }

// towards is c moved part of the way, out of whole, to another colour.
func (c colour) towards(other colour, part, whole int) colour {
	var mixed colour
	for i, from := range c.channels() {
		mixed = mixed<<8 | colour((from*(whole-part)+other.channels()[i]*part)/whole)
	}
	return mixed
}

// A theme has the style sheets' colours, under the same names.
type theme struct {
	page, card, line, edge, text, quiet colour
	here, hereRing, hereFill, onHere    colour
	down, right, monster, potion        colour
	empty, onMonster, onPotion          colour
	monsters, potions                   [board.Depths]colour
	paper                               bool // outlines in place of fills, and boxes in place of pills
}

var (
	light = theme{
		page: 0xf7f5f0, card: 0xffffff, line: 0xdedacf, edge: 0x868b96, text: 0x1f2430, quiet: 0x5b6270,
		here: 0xf2b01e, hereRing: 0x9a6700, hereFill: 0xfdf1d3, onHere: 0x1f2430,
		down: 0x1d62c9, right: 0x8a3fc2, monster: 0xa3301b, potion: 0x14633d,
		empty: 0xf0eee8, onMonster: 0x8f2714, onPotion: 0x0f5634,
		monsters: [...]colour{0xfde9e3, 0xfbe0d9, 0xf8d1c6, 0xf4bfb0},
		potions:  [...]colour{0xe6f5ec, 0xd9f0e3, 0xc5e8d5, 0xaedec4},
	}
	dark = theme{
		page: 0x14171f, card: 0x1d212c, line: 0x323847, edge: 0x778094, text: 0xeceef3, quiet: 0xa3aab8,
		here: 0xf2b01e, hereRing: 0xf2b01e, hereFill: 0x3a3120, onHere: 0x1f2430,
		down: 0x7db2ff, right: 0xd0a0f7, monster: 0xffab98, potion: 0x8fe0b4,
		empty: 0x272c39, onMonster: 0xffb9a9, onPotion: 0xa0e8c1,
		monsters: [...]colour{0x3d2421, 0x46251f, 0x562a21, 0x672f23},
		potions:  [...]colour{0x183227, 0x17392a, 0x184530, 0x185236},
	}
	// The colours that are not given here are black.
	paper = theme{page: 0xffffff, card: 0xffffff, line: 0x777777, quiet: 0x444444, here: 0x999999, hereFill: 0xdddddd, paper: true}
)

// The overview's rooms are a few pixels wide, and need more colour than a tint has.
const monsterDot, potionDot colour = 0xe8846e, 0x62bd90

// ink is the colour of text in this tone.
func (t theme) ink(tone prose.Tone) colour {
	inks := map[prose.Tone]colour{prose.Here: t.hereRing, prose.Down: t.down, prose.Right: t.right, prose.Monster: t.monster, prose.Potion: t.potion}
	return cmp.Or(inks[tone], t.text)
}

// tint is the colours of a room with this value.
func (t theme) tint(value int) (fill, ink colour) {
	switch {
	case value < 0:
		return t.monsters[board.Depth(value)], t.onMonster
	case value > 0:
		return t.potions[board.Depth(value)], t.onPotion
	}
	return t.empty, t.quiet
}
