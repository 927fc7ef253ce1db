package main

import "testing"

func TestMergeDataKeepsTheMemoryAndTheOtherSections(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x0a\x04code", "\x00\x04name"
	const linked = before + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c" + after
	const want = before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after
	if got, err := mergeData([]byte(linked)); string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"<html>", linked[:len(before)+5], before + "\x0b\x04\x01\x01\x01a"} {
		if _, err := mergeData([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
