package bundle

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
)

const appName = "Dungeon Game"

// noticesStart opens the element that holds the licence notices in a single file.
const noticesStart = `<script type="text/plain" id="licence-notices">`

// A Single is the whole app as the text of one HTML file, which needs no network.
// A file made from one is a Single too, so it can make others.
type Single string

// Inline gathers a site into one file. The site may be the repository's root or
// a release.
//
// readGzipped may be nil. A page gives it so that the browser can gzip a plain
// wasm that it already has, which is quicker than a download and works offline.
func Inline(read, readGzipped ReadFile) (Single, error) {
	index, err := read(Index)
	if err != nil {
		return "", err
	}
	var start, loader, packed, notices []byte
	var hashes string
	script := func(source []byte) string {
		text := inlineText(source)
		sum := sha256.Sum256([]byte(text))
		hashes += "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "' "
		return "<script>" + text + "</script>"
	}
	page, err := rewriteHead(string(index), func(t tag) (string, error) {
		switch {
		case t.isStyleSheet():
			return inlineStyleSheet(t, read)
		case t.isStart():
			var errs [3]error
			start, errs[0] = read(t.file("src"))
			loader, errs[1] = read(t.file("data-loader"))
			packed, errs[2] = readPacked(t, read, readGzipped)
			return script(start), errors.Join(errs[:]...)
		case t.file("src") != "" && !strings.Contains(string(t), " defer"):
			source, err := read(t.file("src"))
			return script(source), err
		case t.isNotices():
			var err error
			notices, err = read(t.file("href"))
			return "", err
		case t.attribute("rel") == "icon" && t.file("href") != "":
			icon, err := read(t.file("href"))
			data := "data:" + t.attribute("type") + ";base64," + base64.StdEncoding.EncodeToString(icon)
			return strings.Replace(string(t), t.attribute("href"), data, 1), err
		case t.file("href") != "", t.file("src") != "", t.isPreview(), t.attribute("http-equiv") == "Content-Security-Policy":
			return "", nil // these are for a hosted site
		}
		return string(t), nil
	})
	if err != nil {
		return "", err
	}
	// The program comes last, so that the problem paints while it is being read.
	end := strings.LastIndex(page, "</body>")
	if end < 0 {
		return "", errNotOurs
	}
	page = page[:end] + noticesStart + inlineText(notices) + "</script>\n" + script(loader) + "\n" + script(packed) + "\n" + page[end:]
	page, err = withPolicy(page, "default-src 'none'; script-src "+hashes+"'wasm-unsafe-eval'; "+commonPolicy)
	return Single(page), err
}

// HTML is the file that opens on a state.
func (single Single) HTML(s link.State) ([]byte, error) { return single.opening(s, "") }

// opening replaces the title and the "dungeon-" meta tags, which follow it.
func (single Single) opening(s link.State, moreTags string) ([]byte, error) {
	before, rest, _ := strings.Cut(string(single), "<title>")
	_, after, found := strings.Cut(rest, "</title>")
	if !found {
		return nil, errNotOurs
	}
	for strings.HasPrefix(strings.TrimLeft(after, "\r\n"), `<meta name="dungeon-`) {
		_, after, _ = strings.Cut(after, ">")
	}
	tags := "<title>" + prose.EscapeHTML(title(s)) + "</title>" + meta("dungeon-link", link.Encode(s)) + roomsTag(s) + moreTags
	return []byte(before + tags + after), nil
}

// maxSpelledRooms keeps the tag of [roomsTag] short enough to arrive at once on a slow connection.
const maxSpelledRooms = 2500

// roomsTag spells out the rooms for web/waiting.js, which cannot read a link's packed form.
func roomsTag(s link.State) string {
	d := s.Dungeon
	if d.Rows() == 0 || d.RoomCount() > maxSpelledRooms {
		return ""
	}
	return meta("dungeon-rooms", link.Spell(d))
}

// title is the state's title as a link would carry it: one line, with nothing
// that HTML or XML forbids.
func title(s link.State) string { return cmp.Or(link.OneLine(s.Title, link.MaxTitle), appName) }
