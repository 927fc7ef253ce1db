package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

const (
	headerSize    = 8
	customSection = 0
	codeSection   = 10
	dataSection   = 11
)

var errNotLinked = errors.New("this is not a wasm file as Go's linker writes it")

// minGap is the shortest run of zeros that is left out of the file. Go's linker
// leaves out much shorter ones, by writing up to 100,000 segments, whose headers
// compress worse than the zeros and are slow for a browser to read.
const minGap = 256

// shrink rewrites the program's initial memory, without the tables that it does not need,
// and leaves out the names of functions, which the benchmark reads from the linker's file.
func shrink(wasm []byte) ([]byte, error) {
	if !bytes.HasPrefix(wasm, []byte("\x00asm\x01\x00\x00\x00")) {
		return nil, errNotLinked
	}
	merged, sections := bytes.Clone(wasm[:headerSize]), bytes.NewBuffer(wasm[headerSize:])
	for sections.Len() > 0 {
		id := sections.Next(1)[0]
		section, err := readBytes(sections)
		if err == nil && id == dataSection {
			section, err = shrinkData(bytes.NewBuffer(section))
		} else if err == nil && id == codeSection {
			section, err = shrinkCode(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, err
		}
		if id != customSection || !bytes.HasPrefix(section, []byte("\x04name")) {
			merged = appendBytes(append(merged, id), section)
		}
	}
	return merged, nil
}

func shrinkData(section *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(section)
	var memory []byte
	for ; count > 0 && err == nil; count-- {
		start := section.Next(2)                  // a segment starts with a zero, i32.const, its address in memory, and end
		address, _ := binary.ReadUvarint(section) // a positive address reads the same signed or unsigned
		end := section.Next(1)
		if !bytes.Equal(start, []byte{0, i32ConstOp}) || !bytes.Equal(end, []byte{endOp}) {
			return nil, errNotLinked
		}
		var data []byte
		data, err = readBytes(section)
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	if err == nil {
		err = eraseTables(memory)
	}
	return segments(memory), err
}

// segments is a data section that holds memory.
func segments(memory []byte) []byte {
	var all []byte
	count, gap := 0, make([]byte, minGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		// The address is a signed number, so it always gets four bytes and the last stays below 64.
		address := len(memory) - len(rest)
		all = append(all, 0, i32ConstOp, byte(address)|0x80, byte(address>>7)|0x80, byte(address>>14)|0x80, byte(address>>21), endOp)
		all, rest = appendBytes(all, data), bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), all...)
}

// readBytes reads a length and then that many bytes.
func readBytes(from *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(from)
	if err != nil || size > uint64(from.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return from.Next(int(size)), nil
}

func appendBytes(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
