package main

import (
	"bytes"
	"testing"
)

func TestOnlyJumpsAheadBecomeDirect(t *testing.T) {
	const getLocal, unreachable = 0x20, 0x00
	start := []byte{0, loopOp, noResult, blockOp, noResult, blockOp, noResult, getLocal, 0, branchTableOp, 1, 0, 1, endOp}
	jump := func(place, depth byte) []byte { return []byte{i32ConstOp, place, setLocalOp, 0, branchOp, depth} }
	function := func(first []byte) []byte {
		return bytes.Join([][]byte{start, {getLocal, 1}, first, {endOp}, jump(0, 0), {endOp, unreachable, endOp}}, nil)
	}
	written := function(bytes.Join([][]byte{{ifOp, noResult}, jump(1, 2), {endOp}}, nil))
	got, err := rewrite(written, nil)
	if want := function([]byte{branchIfOp, 0}); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got  %x, %v\nwant %x", got, err, want)
	}
	if _, err := rewrite(append(written, 0xfd), nil); err == nil {
		t.Error("an unknown instruction was accepted")
	}
}
