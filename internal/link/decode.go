package link

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dungeongame/internal/course/deal"
	"dungeongame/solver"
)

// A problem is what is wrong with a link, as whole sentences for the page to show.
type problem string

func (p problem) Error() string { return string(p) }

// A damage is a problem with the rooms, or with a setting that decides a score.
type damage string

func (d damage) Error() string { return string(d) }

// IsDamage reports whether an error of [Decode] means that the link may not open
// the exercise that was shared. Such an exercise must not be scored.
func IsDamage(err error) bool {
	_, is := err.(damage)
	return is
}

const (
	cutShort damage = "This link was cut short, and its dungeon is missing. Ask for the whole link."
	changed  damage = "This link was cut short or changed, so this may not be the dungeon that was shared."
	tooNew   damage = "This link was made by a newer version of Dungeon Game. Reload the page, or open the link where it was made."
)

// Decode reads a fragment, with or without its '#'. The State is always usable:
// it holds everything that could be read, even rooms that fail their check. The
// error is a sentence for people. Unknown keys are ignored, and of two fields
// with one key the later counts.
func Decode(fragment string) (State, error) {
	var s State
	var check, rooms, dealer field
	var settingErr, lessonErr, sourceErr error
	for key, value := range fields(fragment) {
		switch {
		case key == "check":
			check = field{key, value}
		case key == "grid", key == "pack1", isVersionOf("pack", key) && rooms.key == "":
			rooms = field{key, value}
		case key == "deal1", isVersionOf("deal", key) && dealer.key == "":
			dealer = field{key, value}
		case key == "source1":
			sourceErr = cmp.Or(sourceErr, readSource(value, &s.Source, sourceDamaged))
		case key == "starter1":
			sourceErr = cmp.Or(readSource(value, &s.Starter, starterDamaged), sourceErr)
		case isVersionOf("source", key), isVersionOf("starter", key):
			sourceErr = tooNew
		case key == "lesson":
			s.Lesson, lessonErr = readLesson(value)
		default:
			if err := s.Set(key, value); err != nil {
				says := fmt.Sprintf("Part of this link was left out: %v.", err)
				if key == "task" || key == "tries" {
					settingErr = damage(says)
				} else if settingErr == nil {
					settingErr = problem(says)
				}
			}
		}
	}

	var err error
	if dealer.key != "" {
		rooms, err = dealer, s.readDeal(dealer)
	} else {
		s.Deal = deal.Spec{}
		s.Dungeon, err = readRooms(rooms)
		err = cmp.Or(err, lessonErr)
	}
	hasCheck := check.key != ""
	switch {
	case err == tooNew:
		return s, err
	case hasCheck && rooms.key == "" && (size(s.Lesson) == 0 || !strings.EqualFold(check.value, checkOf(s))), cutInCheck(fragment):
		return s, cutShort
	case hasCheck && err != nil:
		return s, damage(fmt.Sprintf("This link was cut short or changed: %v. Ask for the whole link.", err))
	case err != nil:
		return s, damage(fmt.Sprintf("The dungeon in this link can't be read: %v.", err))
	case hasCheck && !strings.EqualFold(check.value, checkOf(s)):
		return s, changed
	}
	if IsDamage(settingErr) {
		return s, settingErr
	}
	return s, cmp.Or(sourceErr, settingErr)
}

// readDeal completes a state whose link deals its rooms. Such a link always
// opens an exercise, because any other view would show the answer.
func (s *State) readDeal(dealer field) error {
	if s.Lesson = (solver.Dungeon{}); !s.View.Scored() {
		s.View = Practice
	}
	var err error = tooNew
	if dealer.key == "deal1" {
		err = s.Deal.SetSize(dealer.value)
	}
	if err == nil && s.Deal.Seed == "" {
		err = errors.New("the seed is missing")
	}
	if err != nil {
		s.Deal = deal.Spec{}
	}
	return err
}

type field struct{ key, value string }

// cutInCheck reports whether a link ends before its first '=', as in "#che".
func cutInCheck(fragment string) bool {
	rest := strings.TrimRight(strings.TrimLeft(fragment, "# "), punctuation)
	return rest != "" && strings.HasPrefix("check%3d", strings.ToLower(rest))
}

// isVersionOf reports whether a key is a format's name and then a number, as in "pack1".
func isVersionOf(format, key string) bool {
	version, ok := strings.CutPrefix(key, format)
	return ok && version != "" && strings.Trim(version, "0123456789") == ""
}

func readRooms(rooms field) (solver.Dungeon, error) {
	switch rooms.key {
	case "":
		return solver.Dungeon{}, nil
	case "grid":
		return unspell(rooms.value)
	case "pack1":
		return Unpack(rooms.value)
	}
	return solver.Dungeon{}, tooNew
}

func readLesson(text string) (solver.Dungeon, error) {
	d, err := unspell(text)
	if size(d) > MaxLesson {
		return solver.Dungeon{}, fmt.Errorf("a lesson holds at most %d rooms", MaxLesson)
	}
	return d, err
}

// Set changes one setting, named and spelled as in a link: Set("step", "end").
// A bad value is an error and changes nothing. Any other key is ignored.
func (s *State) Set(key, value string) error {
	var wanted string
	switch key {
	case "view":
		wanted = views.read(value, &s.View)
	case "task":
		wanted = tasks.read(value, &s.Task)
	case "table":
		wanted = solutions.read(value, &s.Solution)
	case "theme":
		wanted = themes.read(value, &s.Theme)
	case "embed":
		wanted = switches.read(value, &s.Embed)
	case "lock":
		wanted = switches.read(value, &s.Lock)
	case "code":
		code := !s.NoCode
		wanted = switches.read(value, &code)
		s.NoCode = !code
	case "verdict":
		code := !s.NoVerdict
		wanted = switches.read(value, &code)
		s.NoVerdict = !code
	case "lang":
		wanted = languages.read(value, &s.Language)
	case "function":
		s.Function = OneLine(value, maxName)
	case "array":
		s.Array = OneLine(value, maxName)
	case "lines":
		wanted = switches.read(value, &s.ByLine)
	case "credit":
		credit := !s.NoCredit
		wanted = switches.read(value, &credit)
		s.NoCredit = !credit
	case "seed":
		s.Deal.Seed = OneLine(value, MaxSeed)
	case "student":
		s.Student = OneLine(value, MaxStudent)
	case "tries":
		var tries int
		if readCount(value, &tries) && tries >= 1 && tries <= MaxTries {
			s.Tries = tries
		} else {
			wanted = "a number from 1 to " + strconv.Itoa(MaxTries)
		}
	case "step":
		if strings.EqualFold(value, "end") {
			s.Step = End
		} else if !readCount(value, &s.Step) {
			wanted = "a number from 0, or end"
		}
	case "page":
		if !readCount(value, &s.Page) {
			wanted = "a number from 1"
		}
	case "cap":
		if !readCount(value, &s.Cap) {
			wanted = "a number from 1"
		}
	case "health":
		if !readCount(value, &s.Health) {
			wanted = "a number from 1"
		}
	case "method":
		if word := strings.ToLower(value); len(word) <= maxMethod && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" {
			s.Method = word
		} else {
			wanted = "a method’s name, such as lowest"
		}
	case "title":
		s.Title = OneLine(value, MaxTitle)
	}
	if wanted != "" {
		return fmt.Errorf("%s must be %s, not %s", key, wanted, quote(value))
	}
	return nil
}

// readCount reads a number from 0. A number too large for 31 bits becomes the
// largest that fits, which is past the last step or page.
func readCount(text string, count *int) bool {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return false
	}
	*count = int(n)
	return true
}
