package link

import (
	"bytes"
	"compress/zlib"
	"io"
	"strings"
	"sync"
)

// MaxSource is the most bytes of source code that a link holds.
const MaxSource = 64 << 10

// writers keeps compressors for reuse: each holds about a megabyte, and an exercise is saved after every key.
var writers sync.Pool

// PackSource compresses source code into text that is safe in a link.
func PackSource(source string) string { return toText(Compress([]byte(source))) }

// Compress makes zlib data.
func Compress(data []byte) []byte {
	// Nothing here can fail: a Buffer takes every write.
	var packed bytes.Buffer
	writer, reused := writers.Get().(*zlib.Writer)
	if !reused {
		writer = zlib.NewWriter(nil)
	}
	defer writers.Put(writer)
	writer.Reset(&packed)
	writer.Write(data)
	writer.Close()
	return packed.Bytes()
}

// UnpackSource reads what PackSource writes. It refuses text that fails its
// checksum, or expands to more than MaxSource.
func UnpackSource(text string) (source string, ok bool) {
	packed, err := fromText(text)
	if err != nil {
		return "", false
	}
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return "", false
	}
	plain, err := io.ReadAll(io.LimitReader(reader, MaxSource+1))
	if err != nil || len(plain) > MaxSource {
		return "", false
	}
	return strings.ToValidUTF8(string(plain), "\ufffd"), true
}
