package link

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/lang"
)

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
	case "lang":
		wanted = languages.read(value, &s.Language)
	case "embed":
		wanted = oneSets.read(value, &s.Embed)
	case "present":
		wanted = oneSets.read(value, &s.Present)
	case "lock":
		wanted = oneSets.read(value, &s.Lock)
	case "lines":
		wanted = oneSets.read(value, &s.ByLine)
	case "own":
		wanted = oneSets.read(value, &s.OwnCode)
	case "code":
		wanted = zeroSets.read(value, &s.NoCode)
	case "verdict":
		wanted = zeroSets.read(value, &s.NoVerdict)
	case "credit":
		wanted = zeroSets.read(value, &s.NoCredit)
	case "title":
		s.Title = OneLine(value, MaxTitle)
	case "function":
		s.Function = OneLine(value, maxName)
	case "array":
		s.Array = OneLine(value, maxName)
	case "seed":
		s.Deal.Seed = OneLine(value, MaxSeed)
	case "ask":
		s.Ask = strings.ToLower(OneLine(value, MaxAsk))
	case "student":
		s.Student = OneLine(value, MaxStudent)
	case "page":
		wanted = readCount(value, &s.Page)
	case "question":
		wanted = askings.read(value, &s.Question)
	case "cap":
		wanted = readCount(value, &s.Cap)
	case "health":
		wanted = readCount(value, &s.Health)
	case "step":
		if strings.EqualFold(value, "end") {
			s.Step = End
		} else if readCount(value, &s.Step) != "" {
			wanted = "a number from 0, or end"
		}
	case "tries":
		if tries := 0; readCount(value, &tries) == "" && tries >= 1 && tries <= MaxTries {
			s.Tries = tries
		} else {
			wanted = "a number from 1 to " + strconv.Itoa(MaxTries)
		}
	case "method":
		if word := strings.ToLower(value); len(word) <= maxMethod && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" {
			s.Method = word
		} else {
			wanted = "a method’s name, such as lowest"
		}
	default:
		wanted = s.setGame(key, value)
	}
	if wanted != "" {
		return fmt.Errorf("%s must be %s, not %s", key, wanted, quote(value))
	}
	return nil
}

// readCount sets *count, or else says what is wanted. A number too large for 31 bits
// becomes the largest that fits, which is past the last step or page.
func readCount(text string, count *int) (wanted string) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return "a number from 1"
	}
	*count = int(n)
	return ""
}

// A choice is the words a key may take, and what each means.
type choice[T comparable] []struct {
	word  string
	value T
}

var (
	views     = choice[View]{{"explore", Explore}, {"learn", Learn}, {"why", Why}, {"code", Code}, {"practice", Practice}, {"puzzle", Puzzle}}
	tasks     = choice[Task]{{"table", Table}, {"recurrence", Recurrence}, {"questions", Questions}}
	solutions = choice[algorithm.Kind]{
		{"full", algorithm.Table}, {"row", algorithm.OneRow}, {"column", algorithm.OneColumn},
		{"recursion", algorithm.Recursion}, {"memo", algorithm.Memo}, {"search", algorithm.Search},
	}
	themes    = choice[Theme]{{"auto", Auto}, {"light", Light}, {"dark", Dark}}
	languages = languageChoice()
	askings   = choice[Asking]{{"0", DoNotAsk}, {"1", Ask}}
	oneSets   = choice[bool]{{"0", false}, {"1", true}}
	zeroSets  = choice[bool]{{"0", true}, {"1", false}}
)

// languageChoice has the languages that can be run, and Go, which only has listings.
func languageChoice() (all choice[string]) {
	for _, language := range append(slices.Clip(lang.Languages), "go") {
		all = append(all, choice[string]{{string(language), string(language)}}...)
	}
	return all
}

// word spells a value. The first word is the default, and stands in for a value
// that has none.
func (c choice[T]) word(value T) string {
	for _, option := range c {
		if option.value == value {
			return option.word
		}
	}
	return c[0].word
}

// read sets *value to what the word means, or else says which words there are.
func (c choice[T]) read(word string, value *T) (wanted string) {
	var words []string
	for _, option := range c {
		if strings.EqualFold(option.word, word) {
			*value = option.value
			return ""
		}
		words = append(words, option.word)
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
