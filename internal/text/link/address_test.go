package link

import (
	"encoding/xml"
	"strings"
	"testing"

	"dungeongame/internal/generate/dungeontest"
)

func TestAddress(t *testing.T) {
	for base, want := range map[string]string{
		home:                               home,
		" " + home + "#grid=1&title=50%\n": home,
		"HTTP://example.edu":               "http://example.edu/",
		"https://example.edu/a b/?v=1 2":   "https://example.edu/a%20b/?v=1%202",
		"file:///C:/Week%203/x.html":       "file:///C:/Week%203/x.html",
		"":                                 "",
		"example.edu/dungeon":              "",
		"localhost:8080":                   "",
		"https://":                         "",
		"https:example.edu":                "",
		"javascript:alert(1)":              "",
		"https://ann:secret@example.edu/":  "",
	} {
		got, err := Address(base, State{View: Why})
		if want == "" && err == nil || want != "" && got != want+"#view=why" {
			t.Errorf("Address(%q) = %q, %v", base, got, err)
		}
	}
	if got, err := Address(home, State{}); got != home {
		t.Errorf("the zero State is at %q, %v", got, err)
	}
}

func TestTooLargeForALink(t *testing.T) {
	s := State{Dungeon: dungeontest.Random(600, 600, 1000)}
	for _, write := range []func(string, State) (string, error){Address, Snippet} {
		if got, err := write(home, s); got != "" || err == nil || !strings.Contains(err.Error(), "500,000. Share it as a file") {
			t.Errorf("got %d characters, %v", len(got), err)
		}
	}
}

func TestLocal(t *testing.T) {
	for want, addresses := range map[bool][]string{
		true: {
			"", "file:///x.html", "blob:https://example.edu/1", "about:srcdoc", "data:text/html,x", "http://localhost/",
			"http://LOCALHOST.:80/#50%", "http://app.localhost/", "http://127.0.0.1:8080/", "http://127.9.9.9/", "http://[::1]:8080/",
			"http://[::ffff:127.0.0.1]/", "http://0.0.0.0:8080/", "http://[::]/",
		},
		false: {home, home + "#50%", "https://localhost.example.edu/", "https://127.0.0.1.example.edu/", "http://192.168.1.20:8080/"},
	} {
		for _, address := range addresses {
			if Local(address) != want {
				t.Errorf("Local(%q) = %v", address, !want)
			}
		}
	}
}

func TestSnippet(t *testing.T) {
	want := State{Dungeon: dungeontest.Classic(), View: Puzzle, Lock: true, Title: `"><script>&amp; 'x'`}
	snippet, err := Snippet(home+`?a="1"&b=2`, want)
	if err != nil {
		t.Fatal(err)
	}
	var page struct {
		Frame struct {
			Src    string `xml:"src,attr"`
			Title  string `xml:"title,attr"`
			Width  string `xml:"width,attr"`
			Height string `xml:"height,attr"`
		} `xml:"iframe"`
		Link struct {
			Href string `xml:"href,attr"`
			Text string `xml:",chardata"`
		} `xml:"p>a"`
	}
	if err := xml.Unmarshal([]byte("<body>"+snippet+"</body>"), &page); err != nil {
		t.Fatal(err)
	}
	frame := page.Frame
	if frame.Title != want.Title || frame.Width != "100%" || frame.Height != "420" || !strings.Contains(page.Link.Text, want.Title) {
		t.Errorf("the snippet is %s", snippet)
	}
	for text, embed := range map[string]bool{frame.Src: true, page.Link.Href: false, snippet: true} {
		want.Embed, want.NoCredit = embed, !embed
		fragment, _ := Find(text)
		if got, err := Decode(fragment); err != nil || !same(got, want) {
			t.Errorf("%s opens %+v, %v", text, got, err)
		}
	}
}
