package link

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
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
		switch ok := false; {
		case key == "check":
			check = field{key, value}
		case key == "grid", key == "pack1", isVersionOf("pack", key) && rooms.key == "":
			rooms = field{key, value}
		case key == "deal1", isVersionOf("deal", key) && dealer.key == "":
			dealer = field{key, value}
		case key == "source1":
			s.Source, ok = UnpackSource(value)
			if !ok && sourceErr == nil {
				sourceErr = sourceDamaged
			}
		case key == "starter1":
			s.Starter, ok = UnpackSource(value)
			if !ok {
				sourceErr = starterDamaged
			}
		case isVersionOf("source", key), isVersionOf("starter", key):
			sourceErr = tooNew
		case isVersionOf("daily", key) && key != "daily1", isVersionOf("random", key) && key != "random1":
			settingErr = tooNew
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

	if dealer.key == "" && rooms.key == "" && s.View == Practice && s.Task == Questions { // questions with no rooms are dealt
		dealer, s.Deal.Seed = field{"deal1", "3x4"}, cmp.Or(s.Deal.Seed, "questions")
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
	case hasCheck && rooms.key == "" && (s.Lesson.RoomCount() == 0 || !strings.EqualFold(check.value, checkOf(s))), cutInCheck(fragment):
		return s, cutShort
	case hasCheck && err != nil:
		return s, damage(fmt.Sprintf("This link was cut short or changed: %v. Ask for the whole link.", err))
	case err != nil:
		return s, damage(fmt.Sprintf("The dungeon in this link can't be read: %v.", err))
	case hasCheck && !strings.EqualFold(check.value, checkOf(s)):
		return s, changed
	case IsDamage(settingErr):
		return s, settingErr
	}
	return s, cmp.Or(sourceErr, settingErr)
}

// readDeal completes a state whose link deals its rooms. Such a link always
// opens an exercise, because any other view would show the answer.
func (s *State) readDeal(dealer field) error {
	s.Lesson = (solver.Dungeon{})
	if !s.View.Scored() {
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
		return readSpelled(rooms.value)
	case "pack1":
		return Unpack(rooms.value)
	}
	return solver.Dungeon{}, tooNew
}

func readLesson(text string) (solver.Dungeon, error) {
	d, err := readSpelled(text)
	if d.RoomCount() > MaxLesson {
		return solver.Dungeon{}, fmt.Errorf("a lesson holds at most %d rooms", MaxLesson)
	}
	return d, err
}
