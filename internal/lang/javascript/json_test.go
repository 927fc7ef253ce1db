package javascript_test

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/langtest"
)

func TestJSONParseTakesOnlyJSON(t *testing.T) {
	sample := strings.Fields(`[ 1 , { "a" : [ ] , "b" : { } } , -0.5e+1 , "x\\\n\u0041" , null ]`)
	others := append(strings.Fields(`[ ] { } , : " 0 01 -0 1. .5 +1 - 1e 1E2 1e999 nan true nul "\x41" "\101" "\a" "\\a"`), "", " ", "\"\t\"")
	r, valid := rand.New(rand.NewPCG(1, 2)), 0
	for range 3000 {
		tokens := append([]string{}, sample...)
		for range 1 + r.IntN(2) {
			tokens[r.IntN(len(tokens))] = others[r.IntN(len(others))]
		}
		text := strings.Join(tokens, "")
		_, err := langtest.Run(lang.JavaScript, "console.log(JSON.parse("+strconv.Quote(text)+"))")
		if json.Valid([]byte(text)) != (err == nil) || err != nil && err.Kind != lang.Unsupported {
			t.Fatalf("%s gave %v", text, err)
		} else if err == nil {
			valid++
		}
	}
	if valid < 50 {
		t.Errorf("only %d texts were valid", valid)
	}
}
