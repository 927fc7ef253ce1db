package homework

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/text/link"
)

const (
	maxUnpacked    = 1 << 19 // the most bytes of a record before it is compressed
	maxPackedRooms = 2500    // a record names a larger dungeon by its check value alone
	maxNumber      = 1 << 30
)

// The errors of reading a record. Each follows "the saved progress" or "the code".
var (
	errDamaged = errors.New("is damaged: it was cut short or changed")
	errTooNew  = errors.New("is from a newer version of this page")
)

// pack writes a record as compressed bytes. docs/formats.md has the layout.
func (r Record) pack() []byte {
	var data []byte
	number := func(n int) { data = binary.AppendUvarint(data, uint64(n)) }
	text := func(s string) { number(len(s)); data = append(data, s...) }

	rooms := ""
	if r.Dungeon.Rows() > 0 && r.RoomCount() <= maxPackedRooms {
		rooms = link.Pack(r.Dungeon)
	}
	text(r.Kind.ID())
	text(r.Title)
	text(r.Student)
	number(r.Deal.Rows)
	if r.Deal.Dealt() {
		number(r.Deal.Cols)
		text(r.Deal.Seed)
		number(r.Limit)
	} else {
		text(r.Check)
		text(rooms)
	}
	number(r.Carried)
	number(len(r.Tries))
	for _, try := range r.Tries {
		number(try.Number)
		number(try.changes)
		number(len(try.Replies))
		previous := 0
		for _, reply := range try.Replies {
			data = binary.AppendVarint(data, int64(reply.Question-previous))
			text(reply.Diagnosis)
			text(reply.Text)
			previous = reply.Question
		}
	}
	if r.ID != 0 {
		number(r.ID)
	}
	const header, checksum = 2, 4 // what zlib puts round raw DEFLATE
	packed := link.Compress(data)
	return packed[header : len(packed)-checksum]
}

// A reader takes fields from a record's bytes. After a fault it gives zeros.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) number(most int) int {
	n, size := binary.Uvarint(r.data)
	r.failed = r.failed || size <= 0 || n > uint64(most)
	if r.failed {
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *reader) signed() int {
	n := r.number(maxNumber)
	return n>>1 ^ -(n & 1)
}

func (r *reader) text() string {
	n := r.number(maxUnpacked)
	r.failed = r.failed || n > len(r.data)
	if r.failed {
		return ""
	}
	text := string(r.data[:n])
	r.data = r.data[n:]
	return strings.ToValidUTF8(text, "\uFFFD")
}

// unpack reads what pack writes.
func unpack(packed []byte) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxUnpacked))
	if err != nil {
		return Record{}, errDamaged
	}
	in := &reader{data: data}
	kind, known := kindWithID(in.text())
	r := Record{Assignment: Assignment{Kind: kind, Title: link.OneLine(in.text(), link.MaxTitle)}, Student: link.OneLine(in.text(), link.MaxStudent)}
	r.Deal.Rows = in.number(deal.MaxSide)
	if r.Deal.Dealt() {
		r.Deal.Cols, r.Deal.Seed, r.Limit = in.number(deal.MaxSide), link.OneLine(in.text(), link.MaxSeed), in.number(link.MaxTries)
		err = deal.CheckSize(r.Deal.Rows, r.Deal.Cols)
	} else {
		r.Check = in.text()
		err = r.readRooms(in.text())
	}
	r.Carried = in.number(maxNumber)
	last := 0
	for range in.number(maxTries) {
		try := Try{Number: in.number(maxNumber), changes: in.number(maxNumber)}
		question := 0
		for range in.number(3 * quiz.MaxTableRooms) {
			question += in.signed()
			try.Replies = append(try.Replies, quiz.Reply{Question: question, Diagnosis: in.text(), Text: in.text()})
			in.failed = in.failed || question < 0 || known && !kind.Has(question)
		}
		in.failed = in.failed || try.Number <= last
		r.Tries, last = append(r.Tries, try), try.Number
	}
	if len(in.data) > 0 {
		r.ID = in.number(maxNumber)
	}
	if err != nil || in.failed || len(in.data) > 0 || len(r.Tries) == 0 {
		return Record{}, errDamaged
	}
	if !known {
		return Record{}, errTooNew
	}
	return r, nil
}

// kindWithID undoes [quiz.Kind.ID].
func kindWithID(id string) (quiz.Kind, bool) {
	if list, isSet := strings.CutPrefix(id, quiz.QuestionsKey+" "); isSet {
		asked, err := quiz.ReadAsked(list)
		return quiz.QuestionsKind(asked), err == nil
	}
	return FindKind(func(kind quiz.Kind) bool { return kind.Key == id })
}

// readRooms reads fixed rooms, if the record has them, and compares them with its check value.
func (r *Record) readRooms(packed string) (err error) {
	if len(r.Check) != 8 || strings.Trim(r.Check, "0123456789abcdef") != "" {
		return errDamaged
	}
	if packed == "" {
		return nil
	}
	r.Dungeon, err = link.Unpack(packed)
	if err != nil || r.Dungeon.RoomCount() > maxPackedRooms || link.Check(r.Dungeon) != r.Check {
		return errDamaged
	}
	return nil
}
