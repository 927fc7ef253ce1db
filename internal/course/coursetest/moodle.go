package coursetest

import (
	"maps"
	"strconv"
)

// A Moodle is one student's SCORM attempt, kept as Moodle keeps it. A commit sends only
// the values that differ from the last commit's, whether or not that one arrived.
type Moodle struct {
	Server  map[string]string
	Arrives func() bool // decides each commit
	Lies    bool        // a commit that is lost still returns "true"
	Commits int

	page, sent map[string]string
}

// NewMoodle has no attempt yet, and loses nothing.
func NewMoodle(student string) *Moodle {
	return &Moodle{Server: map[string]string{"cmi.core.student_id": student}, Arrives: func() bool { return true }}
}

// Call is the runtime's API.
func (m *Moodle) Call(method string, args ...string) string {
	switch method {
	case "LMSInitialize":
		m.page, m.sent = maps.Clone(m.Server), maps.Clone(m.Server)
	case "LMSGetValue":
		if args[0] == "cmi.interactions._count" {
			return strconv.Itoa(len(m.Interactions()))
		}
		return m.page[args[0]]
	case "LMSSetValue":
		m.page[args[0]] = args[1]
	case "LMSCommit", "LMSFinish":
		m.Commits++
		arrived := m.Arrives()
		for key, value := range m.page {
			if arrived && m.sent[key] != value {
				m.Server[key] = value
			}
		}
		m.sent = maps.Clone(m.page)
		return strconv.FormatBool(arrived || m.Lies)
	}
	return "true"
}

// UpToDate reports whether the server has all that the page has set.
func (m *Moodle) UpToDate() bool { return maps.Equal(m.Server, m.page) }

// Interactions is those on the server, each as its id, response and result.
func (m *Moodle) Interactions() (all [][3]string) {
	for n := 0; ; n++ {
		key := "cmi.interactions." + strconv.Itoa(n) + "."
		if m.Server[key+"id"] == "" {
			return all
		}
		all = append(all, [3]string{m.Server[key+"id"], m.Server[key+"student_response"], m.Server[key+"result"]})
	}
}

// Grade is the server's score and status: "75 passed".
func (m *Moodle) Grade() string {
	return m.Server["cmi.core.score.raw"] + " " + m.Server["cmi.core.lesson_status"]
}
