package charset

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	long := strings.Repeat("a", 5000)
	for data, want := range map[string]string{
		"Zoë 李":                      "Zoë 李",
		"\ufeffZoë":                  "Zoë",
		"Zo\xeb \x965 Ren\xe9":       "Zoë –5 René",
		"\xff\xfeZ\x00o\x00\xeb\x00": "Zoë",
		long + "Zoë":                 long + "Zoë",
		long + "Zo\xeb":              long + "Zoë",
	} {
		if got := Decode([]byte(data)); got != want {
			t.Errorf("%.20q gives %.20q, want %.20q", data, got, want)
		}
	}
}
