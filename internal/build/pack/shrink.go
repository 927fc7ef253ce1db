package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

const header, nameSection = "\x00asm\x01\x00\x00\x00", "\x04name"

// The numbers of sections.
const (
	customSection, functionSection, exportSection, startSection = 0, 3, 7, 8
	elementSection, codeSection, dataSection                    = 9, 10, 11
)

var errNotLinked = errors.New("this is not a wasm file as Go's linker writes it")

// minGap is the shortest run of zeros that is left out of the file. Go's linker
// leaves out much shorter ones, by writing up to 100,000 segments, whose headers
// compress worse than the zeros and are slow for a browser to read.
const minGap = 256

// shrink rewrites the linker's file so that it compresses better. It leaves out the
// names of functions, which the benchmark reads from the linker's file.
func shrink(wasm []byte) (small []byte, err error) {
	sections, names, err := readSections(wasm)
	if err != nil {
		return nil, err
	}
	code := bytes.NewBuffer(sections[codeSection])
	bodies := make([][]byte, number(code))
	for i := range bodies {
		bodies[i] = code.Next(number(code))
	}
	o := newOrder(bytes.NewBuffer(names), bodies)
	sections[codeSection] = appendNumber(nil, len(bodies))
	for _, old := range o.olds {
		body, err := rewrite(bodies[old], o.index)
		if err != nil {
			return nil, err
		}
		sections[codeSection] = appendBytes(sections[codeSection], body)
	}
	sections[functionSection] = o.types(sections[functionSection])
	sections[exportSection] = o.exports(bytes.NewBuffer(sections[exportSection]))
	sections[elementSection] = o.elements(sections[elementSection])
	sections[dataSection], err = shrinkData(bytes.NewBuffer(sections[dataSection]))

	small = []byte(header)
	for id, section := range sections {
		if id != customSection && section != nil {
			small = appendBytes(append(small, byte(id)), section)
		}
	}
	return small, err
}

// readSections gives each section by its number, which is also its place in the file, and the names of functions.
func readSections(wasm []byte) (sections [dataSection + 1][]byte, names []byte, err error) {
	rest, ok := bytes.CutPrefix(wasm, []byte(header))
	for from := bytes.NewBuffer(rest); ok && from.Len() > 0; {
		id := int(from.Next(1)[0])
		section, err := readBytes(from)
		ok = err == nil && id < len(sections) && id != startSection
		if bytes.HasPrefix(section, []byte(nameSection)) && id == customSection {
			names = section
		} else if ok {
			sections[id] = section
		}
	}
	if !ok || names == nil {
		err = errNotLinked
	}
	return sections, names, err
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
