package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

const (
	headerSize  = 8
	dataSection = 11
	// A segment starts with a zero, i32.const, its address in memory, and end.
	i32Const, endOpcode = 0x41, 0x0b
)

var errNotLinked = errors.New("this is not a wasm file as Go's linker writes it")

// shrink rewrites the program's initial memory as one segment, without line numbers.
// Go's linker
// leaves out runs of zeros by writing up to 100,000 segments, whose headers
// compress worse than the zeros and are slow for a browser to read.
func shrink(wasm []byte) ([]byte, error) {
	if !bytes.HasPrefix(wasm, []byte("\x00asm\x01\x00\x00\x00")) {
		return nil, errNotLinked
	}
	merged, sections := bytes.Clone(wasm[:headerSize]), bytes.NewBuffer(wasm[headerSize:])
	for sections.Len() > 0 {
		id := sections.Next(1)[0]
		section, err := readBytes(sections)
		if err == nil && id == dataSection {
			section, err = oneSegment(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, err
		}
		merged = appendBytes(append(merged, id), section)
	}
	return merged, nil
}

func oneSegment(section *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(section)
	var memory []byte
	for ; count > 0 && err == nil; count-- {
		start := section.Next(2)
		address, _ := binary.ReadUvarint(section) // a positive address reads the same signed or unsigned
		end := section.Next(1)
		if !bytes.Equal(start, []byte{0, i32Const}) || !bytes.Equal(end, []byte{endOpcode}) {
			return nil, errNotLinked
		}
		var data []byte
		data, err = readBytes(section)
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	if err == nil {
		err = eraseLineNumbers(memory)
	}
	return appendBytes([]byte{1, 0, i32Const, 0, endOpcode}, memory), err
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
