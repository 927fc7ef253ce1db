// Package stack lets deep recursion run in a browser.
package stack

import "runtime"

// Descend must be called at each level of a recursion whose depth a user's
// code decides. In wasm every Go call also takes room on the browser's own
// stack, which holds fewer than 2,000 calls. Go empties that stack when it
// switches goroutines.
func Descend(depth int) {
	if runtime.GOARCH == "wasm" && depth%24 == 0 {
		runtime.Gosched()
	}
}
