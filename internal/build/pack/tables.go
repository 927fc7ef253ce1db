package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// These describe pcHeader and _func in Go's runtime. Go changes the magic number when it changes them.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFuncCount, headerNames, headerUnits, headerValues, headerFuncs = 8, 32, 40, 56, 64

	funcName, funcStack, funcFile, funcLine, funcRunCount, funcUnit, funcStartLine, funcRuns = 4, 16, 20, 24, 28, 32, 36, 44

	// A function has runs of values, and then offsets of other data. These are the places of some of each.
	runInterrupts, runLiveArguments  = 0, 3
	dataArguments, dataLiveArguments = 5, 6
	noData                           = 1<<32 - 1
)

var errNewFormat = errors.New("the wasm's function table has a new format: compare pack/tables.go with Go's runtime/symtab.go")

// eraseTables zeroes the parts of the runtime's tables that the page can do without.
func eraseTables(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return errNewFormat
	}
	table := memory[start:]
	eraseTraces(table)
	return eraseBuckets(table, int(binary.LittleEndian.Uint64(table[headerFuncCount:])))
}

// eraseBuckets zeroes most of the index that finds a function from an address, which
// is a fifth of the wasm. The index has 16 buckets for each function, and in wasm
// the runtime reads only the first.
func eraseBuckets(table []byte, funcs int) error {
	const bucketSize, funcSize = 20, 16 * 20
	index := make([]byte, (funcs-1)*funcSize) // the last function has fewer buckets
	for at := 0; at < len(index); at += bucketSize {
		binary.LittleEndian.PutUint32(index[at:], uint32(at/funcSize))
	}
	start := bytes.Index(table, index)
	if start < 0 {
		return errNewFormat
	}
	clear(table[start:][:len(index)])
	for f := range funcs - 1 {
		binary.LittleEndian.PutUint32(table[start+f*funcSize:], uint32(f&^7)) // the runtime searches on from there
	}
	return nil
}

// eraseTraces zeroes what only a stack trace reads: each instruction's file and line, the
// layout of arguments, and the names of functions outside the runtime. bin/linked.wasm
// is the same program with them. What the collector and recover read is left alone.
func eraseTraces(table []byte) {
	header := func(field int) int { return int(binary.LittleEndian.Uint64(table[field:])) }
	word := func(from []byte, at int) int { return int(binary.LittleEndian.Uint32(from[at:])) }
	names := table[header(headerNames):header(headerUnits)]
	values, funcs := table[header(headerValues):header(headerFuncs)], table[header(headerFuncs):]
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) { // the runtime tells its own goroutines and panics by name
			clear(name)
		}
	}

	// Equal runs of values are stored once, so it is safer to put back what is kept than to erase the rest.
	original := bytes.Clone(values)
	clear(values)
	keep := func(at int) {
		if at != 0 { // 0 stands for no values
			copy(values[at:], firstRun(original[at:]))
		}
	}
	for i := range header(headerFuncCount) {
		f := funcs[word(funcs, 8*i+4):]
		erase := func(field int) { clear(f[field : field+4]) }
		for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			erase(field)
		}
		if names[word(f, funcName)] == 0 {
			erase(funcName)
		}
		keep(word(f, funcStack))
		runs := word(f, funcRunCount)
		for j := range runs {
			if j == runInterrupts || j == runLiveArguments { // wasm has no signals to interrupt it
				erase(funcRuns + 4*j)
			}
			keep(word(f, funcRuns+4*j))
		}
		for j := dataArguments; j <= dataLiveArguments && j < int(f[funcRuns-1]); j++ {
			binary.LittleEndian.PutUint32(f[funcRuns+4*(runs+j):], noData)
		}
	}
	clear(table[header(headerUnits):header(headerValues)]) // the files' names
}

// firstRun is the start of values up to the end of one run: pairs of varints, then a zero.
func firstRun(values []byte) []byte {
	end := 0
	for end == 0 || values[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(values[end:])
			end += size
		}
	}
	return values[:end]
}
