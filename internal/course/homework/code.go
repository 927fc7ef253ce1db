package homework

import (
	"bytes"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"iter"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/course/quiz"
)

// A hand-in code is CodeStart and then capital letters and digits: four that give
// the number of bytes, and the packed record with its CRC-32. With no punctuation
// and no case, nothing in it is changed by a spreadsheet, Markdown or autocorrect.
// Knowing its length, a reader can join the lines that a mail program broke it into.
const (
	CodeStart    = "DUNGEON2X"
	codeDigits   = "0123456789ABCDEFGHIJKLMNOPQRSTUVabcdefghijklmnopqrstuv" // a reader ignores case
	lengthDigits = 4
)

func codeEncoding() *base32.Encoding { return base32.HexEncoding.WithPadding(base32.NoPadding) }

// Code is the record as a student hands it in.
func (r Record) Code() string {
	data := r.pack()
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	length := strconv.FormatInt(int64(1<<(5*lengthDigits)+len(data)), 32)[1:] // the leading 1 pads it with zeros
	return CodeStart + strings.ToUpper(length) + codeEncoding().EncodeToString(data)
}

// A Found is a hand-in code or saved progress in a text.
type Found struct {
	Start, End int // where it is in the text
	Record     Record
	Err        error // why it cannot be read; it follows "the code"
}

var errVersion1 = errors.New("is progress of version 1, which holds no student and no answers")

// Find yields every hand-in code and every saved progress in a text, in order.
// The text can be a mail, or an export of any layout.
func Find(text string) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		for at := 0; at < len(text); at++ {
			var found Found
			switch rest := text[at:]; {
			case startsCode(rest):
				found = readCode(rest)
			case startsProgress(rest):
				found = Found{End: progressLength(rest), Err: errVersion1}
				if rest[0] != '1' {
					found.Record, found.Err = ReadProgress(strings.TrimRight(rest[:found.End], "._-"))
				}
			default:
				continue
			}
			found.Start, found.End = at, at+found.End
			if !yield(found) {
				return
			}
			at = found.End - 1
		}
	}
}

func startsCode(text string) bool {
	return text[0]|0x20 == 'd' && len(text) >= len(CodeStart) && strings.EqualFold(text[:len(CodeStart)], CodeStart)
}

// startsProgress reports whether the text starts as "2.table." does, and goes on
// for longer than a file's name or a heading's number would.
func startsProgress(text string) bool {
	const shortest = 30
	if len(text) < shortest || text[0] != '1' && text[0] != '2' || text[1] != '.' || text[2] < 'a' || progressLength(text[:shortest]) < shortest {
		return false
	}
	return slices.ContainsFunc(Kinds(), func(kind quiz.Kind) bool { return strings.HasPrefix(text[2:], kind.Key+".") })
}

// progressLength measures the run of characters that saved progress can have.
func progressLength(text string) int {
	return len(text) - len(strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"))
}

// readCode reads the code at the start of a text. A damaged one ends with its first word.
func readCode(text string) Found {
	at := len(CodeStart)
	length, _ := strconv.ParseInt(string(takeDigits(text, &at, lengthDigits)), 32, 32)
	digits := takeDigits(text, &at, codeEncoding().EncodedLen(int(length)))
	data, err := codeEncoding().AppendDecode(nil, digits)
	if end := len(data) - crc32.Size; err == nil && end > 0 && len(data) == int(length) && binary.BigEndian.Uint32(data[end:]) == crc32.ChecksumIEEE(data[:end]) {
		record, err := unpack(data[:end])
		return Found{End: at, Record: record, Err: err}
	}
	return Found{End: len(text) - len(strings.TrimLeft(text[len(CodeStart):], codeDigits)), Err: errDamaged}
}

// takeDigits reads up to n digits from text[*at:], and moves *at past them. It
// steps over line breaks in all their forms, and stops at anything else.
func takeDigits(text string, at *int, n int) (digits []byte) {
	for len(digits) < n && *at < len(text) && !startsCode(text[*at:]) {
		if strings.IndexByte(codeDigits, text[*at]) >= 0 {
			digits = append(digits, text[*at])
			*at++
		} else if size := breakLength(text[*at:]); size > 0 {
			*at += size
		} else {
			break
		}
	}
	return bytes.ToUpper(digits)
}

// breakLength measures what a mail, a web page or an export can put where it
// breaks a long word. It is 0 if the text starts with nothing of that kind.
func breakLength(text string) int {
	for _, mark := range [...]string{
		" ", "\t", "\r", "\n", ">", "=", "-", `\r`, `\n`, "\u00a0", "\u00ad", "\u200b",
		"<br>", "<br/>", "<br />", "<wbr>", "&nbsp;", "&gt;", "&#10;", "&#13;",
	} {
		if strings.HasPrefix(text, mark) {
			return len(mark)
		}
	}
	return 0
}
