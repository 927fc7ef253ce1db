// This program uses each of the runtime's tables: it grows its stack, collects
// garbage, recovers from a panic, and then ends in one.
package main

import "runtime"

type list struct{ next *list }

func length(depth int, l *list) (n int) {
	if depth > 0 {
		return length(depth-1, &list{l})
	}
	runtime.GC()
	for ; l != nil; l = l.next {
		n++
	}
	return n
}

func recovered(l *list) (caught bool) {
	defer func() { caught = recover() != nil }()
	return l.next == nil
}

func main() {
	println(length(5000, nil), recovered(nil))
	panic("the end")
}
