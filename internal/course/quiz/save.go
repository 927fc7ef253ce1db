package quiz

import (
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge/formula"
)

// MaxSaved is the longest that saved progress can be: what SCORM 1.2 will keep.
const MaxSaved = 4096

// The saved state of a try is parts joined by dots: the version, the kind of exercise,
// the dungeon's check, the best score, the hints open, the kind's own parts, and
// a checksum. It is the whole of progress version 1, and one part of version 2.
// docs/formats.md has the details. Every release must open it.
const version = "1"

// Seal adds a checksum, so that text which a host cut short or changed is
// refused rather than misread. It is no defence against a forger.
func Seal(body string) string { return fmt.Sprintf("%s.%08x", body, crc32.ChecksumIEEE([]byte(body))) }

// Unseal undoes Seal, and reports whether the checksum is right.
func Unseal(saved string) (body string, intact bool) {
	body = saved[:max(0, strings.LastIndexByte(saved, '.'))]
	return body, saved == Seal(body)
}

// The errors of restoring. The first two mean that the progress is whole, but not this exercise's.
var (
	ErrOtherKind    = errors.New("the saved progress is for another kind of exercise")
	ErrOtherDungeon = errors.New("the saved progress is for another dungeon")

	errCutShort   = errors.New(isDamaged + "it was cut short or changed")
	errBestTooLow = errors.New(isDamaged + "the best score is below this try’s score")
)

const isDamaged = "the saved progress is damaged: "

func (t *try) save(parts ...string) string {
	head := []string{version, t.kind, t.check, strconv.Itoa(t.best), strconv.Itoa(t.hints)}
	return Seal(strings.Join(append(head, parts...), "."))
}

// read takes the best score and the hints from a saved state of this exercise, and
// returns the kind's own parts, of which there must be so many.
func (t *try) read(saved string, count int) (parts []string, err error) {
	all := strings.Split(saved, ".")
	_, intact := Unseal(saved)
	switch v, isNumber := whole(all[0], 1000); {
	case len(saved) > MaxSaved:
		return nil, damaged("it is too long")
	case isNumber && v > 1 && len(all) > 1:
		return nil, errors.New("the saved progress is from a newer version of this page")
	case len(all) < 6 || all[0] != version || !intact:
		return nil, errCutShort
	case all[1] != t.kind:
		return nil, ErrOtherKind
	case all[2] != t.check:
		return nil, ErrOtherDungeon
	case len(all) != 6+count:
		return nil, damaged("it has the wrong number of parts")
	}
	var ok bool
	t.best, ok = whole(all[3], t.questions)
	if !ok {
		return nil, damaged("the best score is impossible")
	}
	t.hints, ok = whole(all[4], solutionOpen)
	if !ok {
		return nil, damaged("the number of hints is impossible")
	}
	return all[5 : 5+count], nil
}

// whole reads a number from 0 to most, spelled as Save spells it.
func whole(text string, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && n >= 0 && n <= most && strconv.Itoa(n) == text
}

func damaged(format string, args ...any) error { return fmt.Errorf(isDamaged+format, args...) }

// Save holds the asked room and a letter for each room.
func (t *Table) Save() string { return t.save(strconv.Itoa(t.asked), string(t.rooms)) }

// Restore continues a saved try, if the rules could have led to it.
func (t *Table) Restore(saved string) error {
	parts, err := t.read(saved, 2)
	if err != nil {
		return err
	}
	if len(parts[1]) != len(t.rooms) {
		return damaged("it has %s, and the dungeon has %d", prose.Count(len(parts[1]), "room"), len(t.rooms))
	}
	t.rooms = []byte(parts[1])
	for i, room := range t.rooms {
		p, _ := t.run.Filling(i + 1)
		if !slices.Contains([]byte{untried, missed, rightFirst, rightLater, shown}, room) {
			return damaged("room %v has an unknown mark", p)
		}
		if room != untried && !t.ready(p) {
			return damaged("room %v was answered before its neighbours", p)
		}
	}
	var ok bool
	t.asked, ok = whole(parts[0], len(t.rooms))
	p, asking := t.Asked()
	right, filled, all := t.Counts()
	switch {
	case !ok || asking && (t.known(p) || !t.ready(p)) || !asking && filled < all:
		return damaged("the room it asks for cannot be asked")
	case t.Shown() && asking && !slices.Contains(t.rooms, shown):
		return damaged("the solution is open, but no room was shown")
	case t.best < right:
		return errBestTooLow
	}
	return nil
}

// Save holds the starting health and the moves.
func (z *Puzzle) Save() string { return z.save(strconv.Itoa(z.StartingHealth()), z.path.Letters()) }

// Restore walks the saved moves again.
func (z *Puzzle) Restore(saved string) error {
	parts, err := z.read(saved, 2)
	if err != nil {
		return err
	}
	best := z.best
	err = z.replay(parts[0], parts[1])
	if err == nil && z.best > best {
		return errBestTooLow
	}
	return err
}

// savedLength is the most characters kept of a field. It is one more than a
// formula may have, so that a text which was too long never comes back as a
// shorter formula that works.
const savedLength = formula.MaxLength + 1

// Save holds the four texts and whether they were checked, but not the verdict.
func (r *Recurrence) Save() string {
	parts := []string{"0"}
	if r.Run() != nil || r.restored {
		parts[0] = "1"
	}
	for _, text := range r.texts {
		parts = append(parts, encodeField(text))
	}
	return r.save(parts...)
}

func encodeField(text string) string {
	runes := []rune(text)
	return base64.RawURLEncoding.EncodeToString([]byte(string(runes[:min(len(runes), savedLength)])))
}

// Restore continues a saved try. If it had been checked the search starts again,
// so a saved verdict is never trusted.
func (r *Recurrence) Restore(saved string) error {
	parts, err := r.read(saved, 1+len(Fields))
	if err != nil {
		return err
	}
	for _, f := range Fields {
		text, err := base64.RawURLEncoding.DecodeString(parts[1+f])
		if err != nil || !utf8.Valid(text) || encodeField(string(text)) != parts[1+f] {
			return damaged("the text of “%s” cannot be read", f.Label())
		}
		r.texts[f] = string(text)
	}
	r.method = readMethod(r.texts)
	checked, ok := whole(parts[0], 1)
	if !ok || checked == 1 && !r.Check() {
		return damaged("these texts cannot have been checked")
	}
	r.restored = checked == 1
	return nil
}
