package gridtext

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const saveAsUTF8 = "save the dungeon as CSV or plain text in UTF-8, or paste its numbers"

// Decode turns a file's bytes into text: UTF-8, or UTF-16 with a byte-order mark.
func Decode(data []byte) (string, error) {
	if err := otherKindOfFile(data); err != nil {
		return "", err
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// Old programs end a file with Ctrl+Z or a zero.
	text := strings.TrimRight(string(data), "\x00\x1a")
	if err != nil || countAny(text, "\x00\x01\x02\x03\x04\x05\x06") > 0 {
		return "", errors.New("this is not text that can be read: " + saveAsUTF8)
	}
	return text, nil
}

// otherKindOfFile gives advice for the files that people often try instead of text.
func otherKindOfFile(data []byte) error {
	for _, file := range []struct {
		starts    []string
		kind, fix string
	}{
		{[]string{"PK\x03\x04", "\xd0\xcf\x11\xe0"}, "a workbook, a document or a zip archive", "open it, then copy the cells and paste them, or save them as CSV"},
		{[]string{"\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF"}, "a picture", "type or paste its numbers as text"},
		{[]string{"%PDF-", `{\rtf`}, "a formatted document", "open it, then copy the numbers and paste them"},
		{[]string{"\x1f\x8b", "7z\xbc\xaf", "\xfd7zXZ", "\x28\xb5\x2f\xfd"}, "a compressed file", "unpack it first"},
		{[]string{"\x93NUMPY"}, "a NumPy file", "print the array's tolist(), or save it with savetxt"},
	} {
		for _, start := range file.starts {
			if bytes.HasPrefix(data, []byte(start)) {
				return fmt.Errorf("this is %s, not plain text: %s", file.kind, file.fix)
			}
		}
	}
	return nil
}

// checkUnreadable refuses a normalised text in which a byte that is not UTF-8 stands
// where a minus sign could. Such bytes in words, as in a heading, do no harm.
func checkUnreadable(text string) error {
	for at := strings.IndexByte(text, unreadable); 0 <= at && at < len(text); at++ {
		if text[at] == unreadable && !isLetter(byteAt(text, at-1)) && startsNumber(text, skipBlanks(text, at+1)) {
			return faultAt(text, at, "a character before a number is not UTF-8, and may be a minus sign: "+saveAsUTF8)
		}
	}
	return nil
}
