package bundle

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
)

// The packed script holds the wasm as gzip and base64. A classic script loads
// where fetch cannot: in a sandboxed frame, from a disk, or inline.
const (
	packedStart = `self.dungeonWasm = "`
	packedEnd   = "\";\n"
)

// Gzip compresses a file of the site.
func Gzip(data []byte) []byte {
	var gzipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // the level is valid
	w.Write(data)                                               // a bytes.Buffer takes every write
	w.Close()
	return gzipped.Bytes()
}

// Pack makes the packed script of a gzipped wasm.
func Pack(gzipped []byte) []byte {
	return append(base64.StdEncoding.AppendEncode([]byte(packedStart), gzipped), packedEnd...)
}

// readPacked gets the packed script that a start tag names. It makes the script
// from the wasm where it can, because a page already has that file.
func readPacked(start tag, read, readGzipped ReadFile) ([]byte, error) {
	wasm, err := read(start.file("data-wasm"))
	if err == nil && readGzipped != nil && bytes.HasPrefix(wasm, []byte("\x00asm")) {
		wasm, err = readGzipped(start.file("data-wasm"))
	}
	if err == nil && bytes.HasPrefix(wasm, []byte("\x1f\x8b")) {
		return Pack(wasm), nil
	}
	name := start.file("data-packed")
	script, err := read(name)
	if err == nil && !bytes.HasPrefix(script, []byte(packedStart)) {
		return nil, fmt.Errorf("%s does not hold the program", name)
	}
	return script, err
}

// ReuseGzip is gzipped if that holds data, and not an earlier build. Otherwise it
// compresses data. A gzip stream ends with the checksum and the size of what it holds.
func ReuseGzip(data, gzipped []byte) []byte {
	trailer := binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))
	if bytes.HasSuffix(gzipped, binary.LittleEndian.AppendUint32(trailer, uint32(len(data)))) {
		return gzipped
	}
	return Gzip(data)
}
