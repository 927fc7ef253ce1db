package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The instructions that the rewriting of jumps reads or writes.
const (
	blockOp, loopOp, ifOp, endOp             = 0x02, 0x03, 0x04, 0x0b
	branchOp, branchIfOp, branchTableOp      = 0x0c, 0x0d, 0x0e
	returnOp, callOp, setLocalOp, i32ConstOp = 0x0f, 0x10, 0x21, 0x41
	noResult                                 = 0x40
)

// An instruction is an opcode with its immediates.
type instruction struct {
	op      byte
	numbers []uint64 // read as unsigned
	text    []byte   // as it is encoded
}

func encode(op byte, number int) instruction {
	return instruction{op, []uint64{uint64(number)}, binary.AppendUvarint([]byte{op}, uint64(number))}
}

// rewrite gives one function jumps that compress better, and the new indexes of those that it calls.
func rewrite(body []byte, index func(old int) int) ([]byte, error) {
	locals, code, ok := decode(body)
	if !ok {
		return nil, errors.New("the wasm has a new instruction: add it to pack/jumps.go")
	}
	var f function
	f.leaves = bytes.HasSuffix(body, []byte{endOp, i32ConstOp, 1, endOp})
	for _, in := range code {
		if in.op == callOp {
			in = encode(callOp, index(int(in.numbers[0])))
		}
		f.add(in)
	}
	rewritten := bytes.Clone(locals)
	for _, in := range f.code {
		rewritten = append(rewritten, in.text...)
	}
	return rewritten, nil
}

// A function is code being rewritten. As Go writes it, it opens a block for leaving when the
// goroutine must pause, a loop, and a block that ends at each place which can be jumped to. Then
// a table goes to the place whose number is in local 0.
type function struct {
	code    []instruction
	leaves  bool     // it has the block for leaving, after which it returns 1
	open    []byte   // the opcode of each block that is open, outermost first
	table   []uint64 // for each place, how many blocks lie between the table and its own
	atTable int      // the blocks that were open at the table
	intact  int      // how many of those are still open
}

func (f *function) add(in instruction) {
	switch in.op {
	case blockOp, loopOp, ifOp:
		f.open = append(f.open, in.op)
	case branchTableOp:
		if f.table == nil {
			f.table, f.atTable, f.intact = in.numbers[1:], len(f.open), len(f.open)
		}
	case branchOp:
		in = f.forward(in)
	case branchIfOp:
		// The way out after each call has another depth each time. This has the same bytes everywhere.
		if f.table != nil && f.target(in) == 0 && f.leaves {
			in = instruction{text: []byte{ifOp, noResult, i32ConstOp, 1, returnOp, endOp}}
		}
	case endOp:
		in = f.end(in)
	case wrapOp:
		f.wrap(in)
		return
	}
	f.code = append(f.code, in)
}

// target is the place in open of the block that a branch names.
func (f *function) target(branch instruction) int { return len(f.open) - 1 - int(branch.numbers[0]) }

// last gives the latest instructions, if they have these opcodes.
func (f *function) last(ops ...byte) []instruction {
	latest := f.code[max(0, len(f.code)-len(ops)):]
	if !slices.EqualFunc(latest, ops, func(in instruction, op byte) bool { return in.op == op }) {
		return nil
	}
	return latest
}

// forward turns "set local 0, go to the top of the loop" into one branch, if the place is ahead.
func (f *function) forward(branch instruction) instruction {
	to, set := f.target(branch), f.last(i32ConstOp, setLocalOp)
	if to < 0 || to >= f.intact || f.open[to] != loopOp || set == nil || set[1].numbers[0] != 0 {
		return branch
	}
	block := f.atTable - 1 - int(f.table[min(set[0].numbers[0], uint64(len(f.table)-1))])
	if block >= f.intact {
		return branch
	}
	f.code = f.code[:len(f.code)-2]
	return encode(branchOp, len(f.open)-1-block)
}

// end closes a block. An "if" that only branches becomes a conditional branch.
func (f *function) end(in instruction) instruction {
	f.open = f.open[:max(0, len(f.open)-1)] // the last end is the function's own
	f.intact = min(f.intact, len(f.open))
	if only := f.last(ifOp, branchOp); only != nil && only[1].numbers[0] > 0 {
		f.code = f.code[:len(f.code)-2]
		return encode(branchIfOp, int(only[1].numbers[0])-1)
	}
	return in
}

// decode splits a function into its locals and its instructions. It is not ok if it meets an instruction that it does not know.
func decode(body []byte) (locals []byte, code []instruction, ok bool) {
	rest := bytes.NewBuffer(body)
	number := func() uint64 {
		n, _ := binary.ReadUvarint(rest) // a negative 64-bit constant overflows, but is still read to its end
		return n
	}
	for range 2 * number() {
		number()
	}
	locals = body[:len(body)-rest.Len()]
	for rest.Len() > 0 {
		start, in := len(body)-rest.Len(), instruction{op: rest.Next(1)[0]}
		count := 0
		switch op := in.op; {
		case op <= 0x01, op == 0x05, op == endOp, op == returnOp, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4:
		case op <= ifOp, op == branchOp, op == branchIfOp, op == callOp, 0x20 <= op && op <= 0x24, 0x3f <= op && op <= 0x42:
			count = 1
		case op == 0x11, 0x28 <= op && op <= 0x3e: // an indirect call, a load or a store
			count = 2
		case op == 0x43, op == 0x44: // a float of 4 or 8 bytes
			rest.Next(4 << (op - 0x43))
		case op == branchTableOp:
			in.numbers = []uint64{number()}
			count = int(in.numbers[0]) + 1
		case op == 0xfc: // a conversion, or the copying or filling of memory
			count = map[uint64]int{10: 2, 11: 1}[number()]
		default:
			return nil, nil, false
		}
		for range count {
			in.numbers = append(in.numbers, number())
		}
		in.text = body[start : len(body)-rest.Len()]
		code = append(code, in)
	}
	return locals, code, true
}
