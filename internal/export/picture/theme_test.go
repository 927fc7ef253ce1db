package picture

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestThemesMatchTheStyleSheets reads only colours, so the sheets may be laid out in any way.
func TestThemesMatchTheStyleSheets(t *testing.T) {
	var css string
	for _, name := range []string{"base.css", "board.css"} {
		text, err := os.ReadFile("../../../web/" + name)
		if err != nil {
			t.Fatal(err)
		}
		css += string(text)
	}
	css = strings.Join(strings.Fields(strings.ToLower(css)), "")
	css = regexp.MustCompile(`#([\da-f])([\da-f])([\da-f])\b`).ReplaceAllString(css, "#$1$1$2$2$3$3")

	// before is what the sheets put in front of the value: a variable, or just a property.
	check := func(before string, inLight, inDark colour) {
		t.Helper()
		want := "light-dark(" + inLight.String() + "," + inDark.String() + ")"
		if inLight == inDark {
			want = inLight.String()
		}
		if !strings.Contains(css, before+":"+want) {
			t.Errorf("pictures use %s:%s, and the style sheets do not", before, want)
		}
	}
	check("--page", light.page, dark.page)
	check("--card", light.card, dark.card)
	check("--line", light.line, dark.line)
	check("--edge", light.edge, dark.edge)
	check("--text", light.text, dark.text)
	check("--quiet", light.quiet, dark.quiet)
	check("--here", light.here, dark.here)
	check("--here-ring", light.hereRing, dark.hereRing)
	check("--here-fill", light.hereFill, dark.hereFill)
	check("--on-here", light.onHere, dark.onHere)
	check("--down", light.down, dark.down)
	check("--right", light.right, dark.right)
	check("--monster", light.monster, dark.monster)
	check("--potion", light.potion, dark.potion)
	check("", light.empty, dark.empty)
	check("", light.onMonster, dark.onMonster)
	check("", light.onPotion, dark.onPotion)
	for depth := range light.monsters {
		check("", light.monsters[depth], dark.monsters[depth])
		check("", light.potions[depth], dark.potions[depth])
	}
}
