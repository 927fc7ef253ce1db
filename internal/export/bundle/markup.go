package bundle

import (
	"errors"
	"strings"

	"dungeongame/internal/board/prose"
)

// SitePolicy is the content security policy of a hosted site.
const SitePolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " + commonPolicy

// commonPolicy allows go-app's style attributes, the pictures that the page
// draws, and its preview of an embed, which may be a file on disk.
const commonPolicy = "style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; " +
	"connect-src 'self' blob: data:; frame-src 'self' file:; object-src 'none'; base-uri 'none'"

// A tag is a link, script or meta element of our own index.html, whose
// attributes are all in double quotes.
type tag string

func (t tag) attribute(name string) string {
	_, rest, _ := strings.Cut(string(t), " "+name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return value
}

// file is the file of the site that an attribute names, or "".
func (t tag) file(attribute string) string {
	if name, ours := strings.CutPrefix(t.attribute(attribute), "./"); ours {
		return name
	}
	return ""
}

func (t tag) isStyleSheet() bool { return t.attribute("rel") == "stylesheet" && t.file("href") != "" }
func (t tag) isNotices() bool    { return t.attribute("rel") == "license" }
func (t tag) isPreview() bool    { return t.attribute("property") == "og:image" }
func (t tag) isStart() bool      { return t.file("data-wasm") != "" }

// rewriteHead replaces each tag in the head of a page. It stops at the first error.
func rewriteHead(page string, replace func(tag) (string, error)) (string, error) {
	head, body, _ := strings.Cut(page, "</head>")
	var rewritten strings.Builder
	started := false
	for rest := head; rest != ""; {
		var text string
		text, rest = cutTag(rest)
		if strings.HasPrefix(text, "<link ") || strings.HasPrefix(text, "<meta ") || strings.HasPrefix(text, "<script ") {
			started = started || tag(text).isStart()
			var err error
			text, err = replace(tag(text))
			if err != nil {
				return "", err
			}
		}
		rewritten.WriteString(text)
	}
	if !started || body == "" {
		return "", errNotOurs
	}
	return rewritten.String() + "</head>" + body, nil
}

// cutTag splits HTML after its first tag, script element or text between tags.
func cutTag(html string) (first, rest string) {
	if text, _, _ := strings.Cut(html, "<"); text != "" {
		return text, html[len(text):]
	}
	end := ">"
	if strings.HasPrefix(html, "<script ") {
		end = "</script>"
	}
	_, rest, _ = strings.Cut(html, end)
	return html[:len(html)-len(rest)], rest
}

var errNotOurs = errors.New("index.html is not the Dungeon Game page")

// withPolicy puts a policy before every tag that it applies to.
func withPolicy(page, policy string) (string, error) {
	const charset = `<meta charset="utf-8">`
	if !strings.Contains(page, charset) {
		return "", errNotOurs
	}
	return strings.Replace(page, charset, charset+"\n"+`<meta http-equiv="Content-Security-Policy" content="`+policy+`">`, 1), nil
}

func meta(name, content string) string {
	return "\n" + `<meta name="` + name + `" content="` + prose.EscapeHTML(content) + `">`
}

// inlineText makes a script or style sheet safe to put between its tags. Line
// ends become what the HTML parser makes them, which is what a policy's hash is of.
func inlineText(source []byte) string {
	text := string(source)
	for _, swap := range [][2]string{{"\r\n", "\n"}, {"</script", `<\/script`}, {"</style", `<\/style`}, {"<!--", `<\!--`}} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	return text
}

func inlineStyleSheet(t tag, read ReadFile) (string, error) {
	sheet, err := read(t.file("href"))
	open := "<style>"
	if media := t.attribute("media"); media != "" {
		open = `<style media="` + media + `">`
	}
	return open + inlineText(sheet) + "</style>", err
}
