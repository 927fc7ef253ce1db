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

// Pack makes the packed script of a wasm program.
func Pack(wasm []byte) []byte {
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	w.Write(wasm) // a bytes.Buffer takes every write
	w.Close()
	return packGzipped(gzipped.Bytes())
}

func packGzipped(gzipped []byte) []byte {
	return append(base64.StdEncoding.AppendEncode([]byte(packedStart), gzipped), packedEnd...)
}

// readPacked gets the packed script that a start tag names.
func readPacked(start tag, read, readGzipped ReadFile) ([]byte, error) {
	if readGzipped != nil {
		// Where a host refuses the wasm, it still serves the script.
		if gzipped, err := readGzipped(start.file("data-wasm")); err == nil {
			return packGzipped(gzipped), nil
		}
	}
	name := start.file("data-packed")
	script, err := read(name)
	if err == nil && !bytes.HasPrefix(script, []byte(packedStart)) {
		return nil, fmt.Errorf("%s does not hold the program", name)
	}
	return script, err
}

// packs reports whether a packed script holds this wasm and not an earlier
// build. A gzip stream ends with the checksum and the size of what it holds.
func packs(script, wasm []byte) bool {
	text, starts := bytes.CutPrefix(script, []byte(packedStart))
	text, ends := bytes.CutSuffix(text, []byte(packedEnd))
	gzipped, err := base64.StdEncoding.AppendDecode(nil, text)
	trailer := binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(wasm))
	trailer = binary.LittleEndian.AppendUint32(trailer, uint32(len(wasm)))
	return starts && ends && err == nil && bytes.HasSuffix(gzipped, trailer)
}
