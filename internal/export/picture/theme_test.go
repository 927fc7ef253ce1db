package picture

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestThemesMatchTheStyleSheet(t *testing.T) {
	css, err := os.ReadFile("../../../web/colours.css")
	if err != nil {
		t.Fatal(err)
	}
	inDark := variables(dark)
	for name, inLight := range variables(light) {
		want := fmt.Sprintf(" --%s: var(--light, %s) var(--dark, %s);", name, inLight, inDark[name])
		if inLight == inDark[name] {
			want = fmt.Sprintf(" --%s: %s;", name, inLight)
		}
		if !strings.Contains(string(css), want) {
			t.Errorf("pictures use%s and colours.css does not", want)
		}
	}
}

// variables is a theme's colours by the names of their CSS variables.
func variables(t theme) map[string]colour {
	return map[string]colour{
		"page": t.page, "card": t.card, "line": t.line, "edge": t.edge, "text": t.text, "quiet": t.quiet,
		"here": t.here, "here-ring": t.hereRing, "here-fill": t.hereFill, "on-here": t.onHere,
		"down": t.down, "right": t.right, "monster": t.monster, "potion": t.potion,
		"empty": t.empty, "on-monster": t.onMonster, "on-potion": t.onPotion,
		"monster-0": t.monsters[0], "monster-fill": t.monsters[1], "monster-2": t.monsters[2], "monster-3": t.monsters[3],
		"potion-0": t.potions[0], "potion-fill": t.potions[1], "potion-2": t.potions[2], "potion-3": t.potions[3],
	}
}
