package link

import (
	"cmp"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
)

// Address is the whole link to a state in the app hosted at base. A fragment
// that base already has is dropped. The error is a sentence for people.
func Address(base string, s State) (string, error) {
	address, err := readBase(base)
	if err != nil {
		return "", err
	}
	if fragment := Encode(s); fragment != "" {
		address += "#" + fragment
	}
	if len(address) > MaxLength {
		return "", problem(fmt.Sprintf("This dungeon is too large for a link: it needs %s, and the limit is %s. Share it as a file.",
			prose.Count(len(address), "character"), prose.Grouped(strconv.Itoa(MaxLength))))
	}
	return address, nil
}

func readBase(base string) (string, error) {
	base, _, _ = strings.Cut(strings.TrimSpace(base), "#")
	u, err := url.Parse(base)
	web := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
	file := err == nil && u.Scheme == "file" && u.Path != ""
	switch {
	case !web && !file:
		return "", problem("The app's address must be a whole one, such as https://example.edu/dungeon/.")
	case u.User != nil:
		return "", problem("The app's address holds a user name or a password. Take it out before you share it.")
	}
	u.Path = cmp.Or(u.Path, "/")
	u.RawQuery = strings.NewReplacer(" ", "%20", `"`, "%22", "<", "%3C", ">", "%3E").Replace(u.RawQuery)
	return u.String(), nil
}

// Local reports whether an address works only on the computer that made it.
func Local(address string) bool {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return true
	}
	host := strings.TrimSuffix(strings.ToLower(u.Hostname()), ".")
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.Unmap().IsUnspecified()
	}
	return host == "" || host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// Snippet is HTML for a course page: the app in a frame, and a plain link for
// hosts that take frames out. The course page cannot record a score from that
// link, so for an exercise it opens a copy for practice.
func Snippet(base string, s State) (string, error) {
	s.Embed = true
	framed, err := Address(base, s)
	if err != nil {
		return "", err
	}
	s.Embed = false
	if s.View.Scored() {
		s = s.ForPractice()
	}
	full, err := Address(base, s)
	if err != nil {
		return "", err
	}
	title := prose.EscapeHTML(cmp.Or(OneLine(s.Title, MaxTitle), "Dungeon Game"))
	verb := "Open"
	if s.Deal.Dealt() {
		verb = "Practise"
	}
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="420" style="border: 0" loading="lazy" allow="clipboard-write"></iframe>`+"\n"+
		`<p><a href="%s">%s “%s” in a full page</a></p>`, prose.EscapeHTML(framed), title, prose.EscapeHTML(full), verb, title), nil
}
