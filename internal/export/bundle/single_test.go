package bundle

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/xml"
	"html"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"dungeongame/internal/export/bundle/bundletest"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
)

func testSingle(t *testing.T) Single {
	return must(Inline(must(Release(bundletest.Source(t, "program"), nil)).Read, nil))
}

// between is the text that a browser reads between two marks, or "".
func between(page []byte, before, after string) string {
	_, rest, _ := strings.Cut(string(page), before)
	text, _, _ := strings.Cut(rest, after)
	return html.UnescapeString(text)
}

func TestASingleFileStandsAlone(t *testing.T) {
	source := bundletest.Source(t, "program")
	source["web/app.wasm.js"] = &fstest.MapFile{Data: Pack(Gzip([]byte("program")))}
	source["wasm_exec.js"].Data = []byte("const tags = '<!--<script></script>';\r\n")
	for from, read := range map[string]ReadFile{"the repository": source.ReadFile, "a release": must(Release(source, nil)).Read} {
		page := []byte(must(Inline(read, nil)))
		if other := regexp.MustCompile(`<[a-z]+ [^>]*(src|href)="[^d#][^>]*>`).Find(page); other != nil {
			t.Errorf("from %s it needs %s", from, other)
		}
		if unpack(page) != "program" || !bytes.Contains(page, source["web/base.css"].Data) {
			t.Errorf("from %s it lacks the program or a style sheet", from)
		}
		policy := between(page, `http-equiv="Content-Security-Policy" content="`, `"`)
		scripts := regexp.MustCompile(`(?s)<script>(.*?)</script>`).FindAllSubmatch(page, -1)
		if len(scripts) != 5 || bytes.Count(page, []byte("http-equiv")) != 1 {
			t.Fatalf("from %s it has %d scripts, or two policies", from, len(scripts))
		}
		if got, want := string(scripts[3][1]), `const tags = '<\!--<script><\/script>';`+"\n"; got != want {
			t.Errorf("from %s the loader is %q, want %q", from, got, want)
		}
		for i, script := range scripts {
			if sum := sha256.Sum256(script[1]); !strings.Contains(policy, base64.StdEncoding.EncodeToString(sum[:])) {
				t.Errorf("from %s the policy forbids script %d", from, i)
			}
		}
	}
}

func TestInlinePrefersTheBrowsersGzip(t *testing.T) {
	site := must(ReleaseUncompressed(bundletest.Source(t, "\x00asm")))
	page := must(Inline(site.Read, func(string) ([]byte, error) { return Gzip([]byte("the browser's")), nil }))
	if unpack([]byte(page)) != "the browser's" {
		t.Error("it did not pack what the browser gave")
	}
	page = must(Inline(site.Read, Site{}.Read))
	if unpack([]byte(page)) != "\x00asm" {
		t.Error("it did not fall back on the packed script")
	}
}

func TestInlineRefusesAnotherPage(t *testing.T) {
	const login = "<html><head><title>Log in</title></head><body></body></html>"
	site := must(Release(bundletest.Source(t, "program"), nil))
	for _, replaced := range []string{Index, "app.wasm."} {
		_, err := Inline(func(name string) ([]byte, error) {
			if strings.Contains(name, replaced) {
				return []byte(login), nil
			}
			return site.Read(name)
		}, nil)
		if err == nil || !strings.Contains(err.Error(), replaced) {
			t.Errorf("with another page for %s: %v", replaced, err)
		}
	}
}

func TestACopyForgetsTheFileItCameFrom(t *testing.T) {
	single := testSingle(t)
	first := must(single.opening(link.State{Title: "a > b", View: link.Puzzle}, meta("dungeon-pass-mark", "50")))
	next := link.State{Dungeon: dungeontest.Classic()}
	if !bytes.Equal(must(Single(first).HTML(next)), must(single.HTML(next))) {
		t.Error("a copy of a copy differs from a first copy")
	}
}

func TestAPackageHoldsItsExerciseAndTextStaysText(t *testing.T) {
	single := testSingle(t)
	plain := must(single.HTML(link.State{}))
	pieces := rapid.SampledFrom([]string{"</title>", "<script>", `"`, "'", "&", "&amp;", "]]>", "%s", "\x00", "\xff", "\uffff", "\n", "é", "a b"})
	rapid.Check(t, func(t *rapid.T) {
		s := link.State{Dungeon: dungeontest.Any(4, 9).Draw(t, "dungeon"), View: link.Puzzle}
		s.Title = strings.Join(rapid.SliceOfN(pieces, 0, 6).Draw(t, "title"), "")
		data := must(single.SCORM(s, 80))
		archive := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
		var manifest struct {
			Schema   string `xml:"metadata>schema"`
			Version  string `xml:"metadata>schemaversion"`
			Title    string `xml:"organizations>organization>item>title"`
			PassMark int    `xml:"organizations>organization>item>masteryscore"`
			Resource struct {
				Type string `xml:"scormtype,attr"`
				Href string `xml:"href,attr"`
			} `xml:"resources>resource"`
		}
		if err := xml.Unmarshal(must(fs.ReadFile(archive, "imsmanifest.xml")), &manifest); err != nil {
			t.Fatal(err)
		}
		if manifest.Schema != "ADL SCORM" || manifest.Version != "1.2" || manifest.PassMark != 0 || manifest.Resource.Type != "sco" {
			t.Fatalf("the manifest reads %+v", manifest)
		}

		page := must(fs.ReadFile(archive, manifest.Resource.Href))
		opened := must(link.Decode(between(page, `<meta name="dungeon-link" content="`, `"`)))
		if !opened.Dungeon.Equal(s.Dungeon) || between(page, `<meta name="dungeon-pass-mark" content="`, `"`) != "80" {
			t.Fatalf("the page opens on %+v", opened)
		}
		want := cmp.Or(opened.Title, "Dungeon Game")
		if got := between(page, "<title>", "</title>"); got != want || manifest.Title != want {
			t.Fatalf("the titles are %q and %q, want %q", got, manifest.Title, want)
		}
		if more := bytes.Count(page, []byte("<")) - bytes.Count(plain, []byte("<")); more != 2 {
			t.Fatalf("the page has %d more tags, want only those of the rooms and the pass mark", more)
		}
	})
}

func TestEveryExportCarriesTheNotices(t *testing.T) {
	const want = "The licences.\n"
	site := must(Release(bundletest.Source(t, "program"), nil))
	single := must(testSingle(t).HTML(link.State{}))
	data := must(Single(single).SCORM(link.State{View: link.Puzzle}, 80))
	for export, got := range map[string]string{
		"site":        string(site[between(site[Index], `<link rel="license" href="./`, `"`)]),
		"single file": between(single, noticesStart, "</script>"),
		"package":     string(must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), "NOTICES.txt"))),
	} {
		if got != want {
			t.Errorf("the %s has the notices %q", export, got)
		}
	}
}

func TestAPackageNeedsAScore(t *testing.T) {
	for _, c := range []struct {
		view     link.View
		passMark int
		ok       bool
	}{
		{link.Practice, 100, true}, {link.Puzzle, 0, true}, {link.Puzzle, 101, false}, {link.Puzzle, -1, false},
		{link.Explore, 100, false}, {link.Learn, 100, false}, {link.Why, 100, false},
	} {
		if _, err := testSingle(t).SCORM(link.State{View: c.view}, c.passMark); (err == nil) != c.ok {
			t.Errorf("view %q with pass mark %d: %v", c.view, c.passMark, err)
		}
	}
}
