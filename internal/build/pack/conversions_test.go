package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestOnlyNeedlessConversionsAreLeftOut(t *testing.T) {
	const getLocal, minusOne = 0x20, 0x7f
	large := []byte{i64ConstOp, 0x80, 0x80, 0x80, 0x80, 0x10, wrapOp} // 1<<32
	for _, c := range [][2][]byte{
		{{getLocal, 1, extendOp, wrapOp}, {getLocal, 1}},
		{{i64ConstOp, minusOne, wrapOp}, {i32ConstOp, minusOne}},
		{{getLocal, 1, extendOp, i64ConstOp, 8, i64AddOp, wrapOp}, {getLocal, 1, i32ConstOp, 8, i32AddOp}},
		{{getLocal, 2, i64ConstOp, 8, i64AddOp, wrapOp}, {getLocal, 2, i64ConstOp, 8, i64AddOp, wrapOp}},
		{large, large},
	} {
		got, err := rewrite(slices.Concat([]byte{0}, c[0]), nil)
		if err != nil || !bytes.Equal(got[1:], c[1]) {
			t.Errorf("%x became %x, %v; want %x", c[0], got[1:], err, c[1])
		}
	}
}
