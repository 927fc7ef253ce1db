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

// steps jumps forward and back, and lets another goroutine run in between.
func steps(n int) (count int) {
	turns := make(chan int)
	go func() {
		for ; n != 1; turns <- 1 {
			switch {
			case n%2 == 0:
				n /= 2
			default:
				n = 3*n + 1
			}
		}
		close(turns)
	}()
	for turn := range turns {
		count += turn
	}
	return count
}

func main() {
	println(length(5000, nil), recovered(nil), steps(27))
	panic("the end")
}
