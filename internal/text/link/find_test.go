package link

import (
	"html"
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const home = "https://example.edu/cs101/dungeon/"

func TestLinksSurviveMailAndChat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyState.Filter(func(s State) bool { return s.Dungeon.RoomCount() > 0 || s.View != Explore }).Draw(t, "state")
		fragment := Encode(want)
		opens := func(fragment string) {
			if got, err := Decode(fragment); err != nil || !same(got, want) {
				t.Fatalf("Decode(%q) = %+v, %v", fragment, got, err)
			}
		}
		for _, form := range []string{fragment, url.QueryEscape(fragment), url.QueryEscape(url.QueryEscape(fragment)), html.EscapeString(fragment)} {
			for _, end := range []string{"", ".", ")", ").", ",", "!", "]", "%29", "%3E", "\"", "。"} {
				opens("#" + form + end)
			}
		}

		address := home + "#" + fragment
		texts := []string{
			address,
			"Try " + address + ". It is hard, 2 out of 3 fail.",
			"Try " + address + ", 2 out of 3 fail.",
			"(see " + address + "), then",
			"<" + address + ">",
			"**" + address + "**",
			"“" + address + "”",
			"[" + address[:len(home)+5] + "…](" + address + ")'s answer",
			"<a href='" + html.EscapeString(address) + "'>x</a>",
			"https://example.org/#top and https://filter.example/?url=" + url.QueryEscape(address) + "&data=1",
		}
		if want.Dungeon.RoomCount() > 0 {
			texts = append(texts, fragment, "#"+fragment+"\r\n")
		}
		for _, text := range texts {
			found, ok := Find(text)
			if !ok {
				t.Fatalf("no link in %q", text)
			}
			opens(found)
		}
	})
}

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"grid=1,2;3,4":                           "grid=1,2;3,4",
		"#grid=-1, 2; 3, −4 is hard":             "grid=-1, 2; 3, −4",
		"#grid=1;2 3 rooms":                      "grid=1;2",
		"#grid=0\n":                              "grid=0",
		"#grid=2,2\n1,2\n3,4":                    "",
		"#lesson=3;check=1\n1,2":                 "",
		"index.html#grid=[[1, 2], [3, 4]].":      "grid=[[1, 2], [3, 4]]",
		home + "#title=Bob's%20(2)&grid=1":       "title=Bob's%20(2)&grid=1",
		home + "#grid=oops":                      "grid=oops",
		home + "#view=why " + home + "#grid=1":   "grid=1",
		home + "#check=0123abcd&vi":              "check=0123abcd&vi",
		home + "#check=01":                       "check=01",
		"[[1,2],[3,4]]":                          "",
		"grid=[[1,2],[3,4]]":                     "",
		"#grid=[[1,2]]\ngrid={{3,4}}":            "",
		"grid=np.array([[1,2]])":                 "",
		"grid = 1,2":                             "",
		"check=12345678 pack1=[1,2] view=puzzle": "",
		"grid=1 2\n3 4":                          "",
		"grid=1,2\n3,4":                          "",
		"lesson=3\n1 2\n3 4":                     "",
		"https://example.edu/a.pdf#page=3":       "",
		"https://example.edu/a.pdf#view=fit":     "",
	} {
		if got, ok := Find(text); got != want || ok != (want != "") {
			t.Errorf("Find(%q) = %q, %v; want %q", text, got, ok, want)
		}
	}
}

func BenchmarkFindNothing(b *testing.B) {
	text := "grid = [" + strings.Repeat("["+strings.Repeat("-123, ", 1000)+"],\n", 1000) + "]"
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Find(text)
	}
}
