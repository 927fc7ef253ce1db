package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
)

// An order puts alike functions side by side, because gzip finds only what is repeated within 32 KiB.
type order struct {
	imports int   // the functions that come before those with code
	olds    []int // for each new place in the code section, the old one
	news    []int // for each old place, the new one
}

// newOrder groups the copies of each generic function, and sorts the short functions by length.
func newOrder(names *bytes.Buffer, bodies [][]byte) order {
	const short = 260
	var o order
	kinds := make([]string, len(bodies))
	names.Next(len(nameSection) + 1)
	number(names) // the length of the list
	for i := range min(number(names), len(bodies)) {
		o.imports = number(names) - i
		name := string(names.Next(number(names)))
		if kind, _, generic := strings.Cut(name, "go.shape"); generic || strings.HasPrefix(name, "type_") {
			kinds[i] = kind
		}
	}
	o.news = make([]int, len(bodies))
	for i := range bodies {
		o.olds = append(o.olds, i)
	}
	slices.SortStableFunc(o.olds, func(a, b int) int {
		return cmp.Or(strings.Compare(kinds[a], kinds[b]), min(len(bodies[a]), short)-min(len(bodies[b]), short))
	})
	for place, old := range o.olds {
		o.news[old] = place
	}
	return o
}

func number(from *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(from) // the browser refuses a file that is cut short
	return int(n)
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// index is the new index of a function.
func (o order) index(old int) int {
	if old < o.imports {
		return old
	}
	return o.imports + o.news[old-o.imports]
}

// types rewrites the section that gives each function's type, in one byte.
func (o order) types(section []byte) []byte {
	start := len(section) - len(o.olds)
	sorted := bytes.Clone(section[:start])
	for _, old := range o.olds {
		sorted = append(sorted, section[start+old])
	}
	return sorted
}

// exports rewrites the section of names, kinds and indexes that JavaScript can reach.
func (o order) exports(section *bytes.Buffer) []byte {
	count := number(section)
	all := appendNumber(nil, count)
	for range count {
		all = appendBytes(all, section.Next(number(section)))
		kind, index := number(section), number(section)
		if kind == 0 {
			index = o.index(index)
		}
		all = appendNumber(append(all, byte(kind)), index)
	}
	return all
}

// elements rewrites the table through which Go calls a function by its address. It is the end of its section.
func (o order) elements(section []byte) []byte {
	start := bytes.IndexByte(section, endOp) + 1
	rest := bytes.NewBuffer(section[start:])
	count := number(rest)
	all := appendNumber(bytes.Clone(section[:start]), count)
	for range count {
		all = appendNumber(all, o.index(number(rest)))
	}
	return all
}
