// Package link turns what the page shows into the fragment of a URL, and back.
// People keep links for years, so a key or a spelling that was once written
// stays readable; docs/links.md and docs/formats.md describe them.
package link

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// A View is one of the page's tabs.
type View string

// The views. Explore is written "explore".
const (
	Explore  View = ""
	Learn    View = "learn"
	Why      View = "why"
	Code     View = "code"
	Practice View = "practice"
	Puzzle   View = "puzzle"
)

// A Task is an exercise of the Practice view.
type Task string

// The tasks. Table is written "table".
const (
	Table      Task = ""
	Recurrence Task = "recurrence"
	Questions  Task = "questions" // dealt homework made of the parts that State.Ask lists
)

// A Theme fixes the page's colours.
type Theme string

// The themes. Auto follows the reader's system, and is written "auto".
const (
	Auto  Theme = ""
	Light Theme = "light"
	Dark  Theme = "dark"
)

// End is the last step, however many steps there are.
const End = -1

// The limits of a link.
const (
	MailLength = 2000    // mail and chat programs may cut a longer address
	MaxLength  = 500_000 // the longest address we make: half of what Firefox opens
	MaxLesson  = 400     // the most rooms of a lesson's dungeon
	MaxTitle   = 120     // the most characters of a title
	MaxSeed    = 120     // the most characters of a seed
	MaxStudent = 255     // the most characters of a student's name or ID, as in SCORM
	MaxTries   = 99      // the highest limit on tries
	MaxAsk     = 200     // the most characters of the list of a homework's parts
	maxMethod  = 40
	maxName    = 120
)

// State is all that a link holds. The zero State is the page as it first opens.
type State struct {
	Dungeon   solver.Dungeon // zero when the link has no rooms
	Lesson    solver.Dungeon // shown by a lesson in place of the learner's own; usually zero
	View      View
	Task      Task
	Step      int // or End; the page clamps it
	Solution  algorithm.Kind
	Page      int    // the number of a page of Learn, which is not its position; 0 when absent
	Cap       int    // the cap on health in Learn; 0 when absent
	Method    string // the wrong method that Why backward shows
	Health    int    // the fixed starting health that Why backward shows in the method's place; 0 when absent
	Title     string // one line of at most MaxTitle characters
	Embed     bool
	Lock      bool
	NoCode    bool
	Present   bool // only the board and one sentence, for a projector
	Question  Asking
	NoVerdict bool // Why backward hides its verdict until it is asked for
	Theme     Theme

	Language string // of the listing and of the code: one of lang.Languages, or go; "" when absent
	Source   string // the code that My code shows in place of the reader's own; at most MaxSource bytes
	OwnCode  bool   // Source is the reader's own, taken from an embed to the full page
	Starter  string // the code that an exercise in My code starts from
	Function string // which function of Source is run: a name, Class.name or a line number
	Array    string // the name of the array that is laid over the rooms
	ByLine   bool   // each line that the code runs is a step

	Deal     deal.Spec // deals each student's rooms, in place of Dungeon
	Tries    int       // the most tries at a dealt exercise; 0 for no limit
	Ask      string    // the parts of the task Questions, as in "route2,order,table"; "" for the usual ones
	Student  string    // "" when absent
	NoCredit bool      // a copy of an exercise for practice, whose score is not recorded

	Game Game
	More []solver.Dungeon // the puzzles that follow the one in Dungeon

	// Damaged writes a wrong check value, so that the link warns again when it is
	// reloaded. Decode never sets it: see [IsDamage].
	Damaged bool
}

// Scored reports whether the view is an exercise, which has a score.
func (v View) Scored() bool { return v == Practice || v == Puzzle || v == Code }

// Equal reports whether two states are the same, without spelling either out.
func (s State) Equal(o State) bool {
	sameRooms := s.Dungeon.Equal(o.Dungeon) && s.Lesson.Equal(o.Lesson) && slices.EqualFunc(s.More, o.More, solver.Dungeon.Equal)
	s.Dungeon, s.Lesson, s.More = o.Dungeon, o.Lesson, o.More // so that they are not compared room by room
	return sameRooms && reflect.DeepEqual(s, o)
}

// ForPractice is a copy of an exercise whose score is not recorded. It has no
// student, so a dealt copy shows nobody's rooms.
func (s State) ForPractice() State {
	s.NoCredit, s.Student, s.Tries = true, "", 0
	return s
}

// OneLine keeps the first characters of text that are safe to show anywhere: no
// controls, nothing that reverses the text around it, nothing that XML forbids.
func OneLine(text string, most int) string {
	var kept []rune
	for _, r := range strings.TrimSpace(text) {
		switch {
		case len(kept) == most:
		case r == '\t', r == '\n', r == '\u2028', r == '\u2029':
			kept = append(kept, ' ')
		case unicode.IsControl(r), r >= '\u202a' && r <= '\u202e', r >= '\u2066' && r <= '\u2069', r == 0xfffe, r == 0xffff:
		default:
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}

// Asking says whether a page of Learn opens on its question. When it is empty, Learn decides.
type Asking string

// The values of Asking.
const (
	Ask      Asking = "1"
	DoNotAsk Asking = "0"
)
