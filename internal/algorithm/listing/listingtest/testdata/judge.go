// Reads dungeons (rows, columns, rooms) and prints the listing's answer to each.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func main() {
	words := bufio.NewScanner(os.Stdin)
	words.Split(bufio.ScanWords)
	next := func() int {
		words.Scan()
		n, _ := strconv.Atoi(words.Text()) // 0 at the end of the input
		return n
	}
	for m := next(); m > 0; m = next() {
		room, n := make([][]int, m), next()
		for i := range room {
			for range n {
				room[i] = append(room[i], next())
			}
		}
		fmt.Println(calculateMinimumHP(room))
	}
}

func show(values ...any) { fmt.Println(values...) }
