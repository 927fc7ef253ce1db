package link

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"dungeongame/solver"
)

// readableLength is the longest spelling of rooms that is left readable. Past it
// nobody reads them, and the packed form is clearly shorter.
const readableLength = 500

// Encode writes the fragment for a state, without the '#'. Defaults are left out.
//
// The check value comes first and the rooms last, so a link that is cut short
// anywhere is known to be, and rooms never arrive without their view.
func Encode(s State) string {
	if s.Lesson.RoomCount() > MaxLesson {
		s.Lesson = solver.Dungeon{}
	}
	if s.Deal.Dealt() {
		s.Dungeon, s.Lesson, s.Deal.Seed = solver.Dungeon{}, solver.Dungeon{}, OneLine(s.Deal.Seed, MaxSeed)
	}
	var fields []string
	add := func(wanted bool, key, value string) {
		if wanted {
			fields = append(fields, key+"="+value)
		}
	}
	step := strconv.Itoa(s.Step)
	if s.Step == End {
		step = "end"
	}
	method, title := OneLine(s.Method, maxMethod), OneLine(s.Title, MaxTitle)
	student := OneLine(s.Student, MaxStudent)
	hasRooms := s.Dungeon.RoomCount()+s.Lesson.RoomCount() > 0 || s.Deal.Dealt()

	add(s.Damaged, "check", "damaged")
	add(hasRooms && !s.Damaged, "check", checkOf(s))
	add(hasRooms || title != "" || student != "" || s.View != Explore, "view", views.word(s.View))
	add(s.Task != Table, "task", tasks.word(s.Task))
	add(s.Step > 0 || s.Step == End, "step", step)
	add(s.Solution != 0, "table", solutions.word(s.Solution))
	add(s.Game.Make, "make", "1")
	add(s.Game.Level > 0, "level", strconv.Itoa(s.Game.Level))
	add(s.Game.Daily != "", "daily1", s.Game.Daily)
	add(s.Game.Random != "", "random1", s.Game.Random)
	add(s.Page > 0, "page", strconv.Itoa(s.Page))
	add(s.Question != "", "question", string(s.Question))
	add(method != "", "method", escape(method))
	add(s.Health > 0, "health", strconv.Itoa(s.Health))
	add(s.NoVerdict, "verdict", "0")
	add(s.Cap > 0, "cap", strconv.Itoa(s.Cap))
	add(title != "", "title", escape(title))
	add(s.Embed, "embed", "1")
	add(s.Present, "present", "1")
	add(s.Lock, "lock", "1")
	add(s.NoCode, "code", "0")
	add(s.Theme != Auto, "theme", themes.word(s.Theme))
	add(s.Language != "", "lang", languages.word(s.Language))
	add(s.Function != "", "function", escape(OneLine(s.Function, maxName)))
	add(s.Array != "", "array", escape(OneLine(s.Array, maxName)))
	add(s.ByLine, "lines", "1")
	add(s.OwnCode, "own", "1")
	if s.Starter != "" {
		fields = append(fields, "starter1="+PackSource(s.Starter))
	}
	if s.Source != "" {
		fields = append(fields, "source1="+PackSource(s.Source))
	}
	add(s.NoCredit, "credit", "0")
	add(student != "", "student", escape(student))
	add(s.Ask != "", "ask", strings.ReplaceAll(escape(s.Ask), "%2C", ","))
	add(s.Tries > 0, "tries", strconv.Itoa(s.Tries))
	add(s.Deal.Dealt(), "deal1", s.Deal.Size())
	add(s.Deal.Dealt(), "seed", escape(s.Deal.Seed))
	add(len(s.More) > 0, "more", spellMore(s.More))
	add(s.Lesson.RoomCount() > 0, "lesson", Spell(s.Lesson))
	if s.Dungeon.RoomCount() > 0 {
		fields = append(fields, roomsField(s.Dungeon))
	}

	// At the very end, free text could be confused with the punctuation after the link.
	if last := len(fields) - 1; last > 0 {
		switch key, _, _ := strings.Cut(fields[last], "="); {
		case key == "title", key == "student", key == "function", key == "array":
			fields = append(fields[1:], fields[0])
		case key == "seed" && strings.TrimRight(s.Deal.Seed, punctuation) != s.Deal.Seed:
			slices.Reverse(fields[last-1:])
		}
	}
	return strings.Join(fields, "&")
}

func roomsField(d solver.Dungeon) string {
	if 2*d.RoomCount()-1 <= readableLength {
		if text := Spell(d); len(text) <= readableLength {
			return "grid=" + text
		}
	}
	return "pack1=" + Pack(d)
}

func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
