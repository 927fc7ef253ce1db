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

	"dungeongame/internal/formula"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// MaxSaved is the longest that saved progress can be: what SCORM 1.2 will keep.
const MaxSaved = 4096

// The saved state of a try is parts joined by dots: the version, the kind of exercise,
// the dungeon's check, the best score, the hints open, the kind's own parts, and
// a checksum. It is the whole of progress version 1, and one part of version 2.
// docs/formats.md has the details. Every release must open it.
const version = "1"

// A stamp ties saved progress to one kind of exercise on one dungeon.
type stamp struct{ kind, dungeon string }

// A record is saved progress without its stamp.
type record struct {
	best, hints int
	parts       []string
}

func (s stamp) write(r record) string {
	head := []string{version, s.kind, s.dungeon, strconv.Itoa(r.best), strconv.Itoa(r.hints)}
	return Seal(strings.Join(append(head, r.parts...), "."))
}

// Seal adds a checksum, so that text which a host cut short or changed is
// refused rather than misread. It is no defence against a forger.
func Seal(body string) string { return fmt.Sprintf("%s.%08x", body, crc32.ChecksumIEEE([]byte(body))) }

// read opens a record that has so many parts of its own and a best of at most most.
func (s stamp) read(saved string, parts, most int) (record, error) {
	if len(saved) > MaxSaved {
		return record{}, damaged("it is too long")
	}
	all := strings.Split(saved, ".")
	if v, ok := whole(all[0], 1000); ok && v > 1 && len(all) > 1 {
		return record{}, errors.New("the saved progress is from a newer version of this page")
	}
	switch {
	case len(all) < 6 || all[0] != version || saved != Seal(strings.Join(all[:len(all)-1], ".")):
		return record{}, damaged("it was cut short or changed")
	case all[1] != s.kind:
		return record{}, errors.New("the saved progress is for another kind of exercise")
	case all[2] != s.dungeon:
		return record{}, errors.New("the saved progress is for another dungeon")
	case len(all) != 6+parts:
		return record{}, damaged("it has the wrong number of parts")
	}
	best, ok := whole(all[3], most)
	if !ok {
		return record{}, damaged("the best score is impossible")
	}
	hints, ok := whole(all[4], solutionOpen)
	if !ok {
		return record{}, damaged("the number of hints is impossible")
	}
	return record{best, hints, all[5 : 5+parts]}, nil
}

// whole reads a number from 0 to most, spelled as Save spells it.
func whole(text string, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && n >= 0 && n <= most && strconv.Itoa(n) == text
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the saved progress is damaged: "+format, args...)
}

var errBestTooLow = damaged("the best score is below this try’s score")

// Save holds the asked room and a letter for each room.
func (t *Table) Save() string {
	return t.stamp.write(record{t.best, t.hints, []string{strconv.Itoa(t.asked), string(t.rooms)}})
}

// Restore continues a saved try, if the rules could have led to it.
func (t *Table) Restore(saved string) error {
	r, err := t.stamp.read(saved, 2, len(t.rooms))
	if err != nil {
		return err
	}
	next := *t
	next.firstWrong = map[int]int{}
	next.rooms, next.hints, next.best, next.feedback = []byte(r.parts[1]), r.hints, max(t.best, r.best), prose.Note{}
	if len(next.rooms) != len(t.rooms) {
		return damaged("it has %s, and the dungeon has %d", prose.Count(len(next.rooms), "room"), len(t.rooms))
	}
	for i, room := range next.rooms {
		p, _ := t.run.Filling(i + 1)
		if !slices.Contains([]byte{untried, missed, rightFirst, rightLater, shown}, room) {
			return damaged("room %v has an unknown mark", p)
		}
		if room != untried && !next.ready(p) {
			return damaged("room %v was answered before its neighbours", p)
		}
	}
	var ok bool
	next.asked, ok = whole(r.parts[0], len(t.rooms))
	p, asking := next.Asked()
	right, filled, all := next.Counts()
	switch {
	case !ok || asking && (next.known(p) || !next.ready(p)) || !asking && filled < all:
		return damaged("the room it asks for cannot be asked")
	case r.hints == solutionOpen && asking && !slices.Contains(next.rooms, shown):
		return damaged("the solution is open, but no room was shown")
	case r.best < right:
		return errBestTooLow
	}
	*t = next
	return nil
}

// Save holds the starting health and the moves.
func (z *Puzzle) Save() string {
	return z.stamp.write(record{int(z.Best()), z.hints, []string{strconv.Itoa(z.start), z.letters()}})
}

// Restore walks the saved moves again, so it accepts only what the rules do.
func (z *Puzzle) Restore(saved string) error {
	r, err := z.stamp.read(saved, 2, 1)
	if err != nil {
		return err
	}
	next := Puzzle{run: z.run, stamp: z.stamp, hints: r.hints}
	if start, ok := whole(r.parts[0], MaxHealth); !ok || start > 0 && next.Start(start) != nil {
		return damaged("the starting health is impossible")
	}
	for i, letter := range []byte(r.parts[1]) {
		if !next.Move(solver.Move(letter)) {
			return damaged("move %d cannot be made", i+1)
		}
	}
	if next.best && r.best == 0 {
		return errBestTooLow
	}
	next.best = z.best || r.best == 1
	*z = next
	return nil
}

// savedLength is the most characters kept of a field. It is one more than a
// formula may have, so that a text which was too long never comes back as a
// shorter formula that works.
const savedLength = formula.MaxLength + 1

// Save holds the four texts and whether they were checked, but not the verdict.
func (r *Recurrence) Save() string {
	parts := []string{"0"}
	if r.Trial() != nil || r.restored {
		parts[0] = "1"
	}
	for _, text := range r.texts {
		parts = append(parts, encodeField(text))
	}
	return r.stamp.write(record{int(r.Best()), r.hints, parts})
}

func encodeField(text string) string {
	runes := []rune(text)
	return base64.RawURLEncoding.EncodeToString([]byte(string(runes[:min(len(runes), savedLength)])))
}

// Restore continues a saved try. If it had been checked the search starts again,
// so a saved verdict is never trusted.
func (r *Recurrence) Restore(saved string) error {
	rec, err := r.stamp.read(saved, 1+len(Fields), 1)
	if err != nil {
		return err
	}
	next := Recurrence{run: r.run, stamp: r.stamp, hints: rec.hints, best: r.best || rec.best == 1}
	for _, f := range Fields {
		text, err := base64.RawURLEncoding.DecodeString(rec.parts[1+f])
		if err != nil || !utf8.Valid(text) || encodeField(string(text)) != rec.parts[1+f] {
			return damaged("the text of “%s” cannot be read", f.Label())
		}
		next.texts[f] = string(text)
	}
	next.method = readMethod(next.texts)
	checked, ok := whole(rec.parts[0], 1)
	if !ok || checked == 1 && !next.Check() {
		return damaged("these texts cannot have been checked")
	}
	next.restored = checked == 1
	*r = next
	return nil
}
