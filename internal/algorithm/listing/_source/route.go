package main

import (
	"fmt"
	"slices"
)

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	const inf = 1<<31 - 1
	need := make([][]int, m+1)
	for k := range need {
		need[k] = slices.Repeat([]int{inf}, n+1)
	}
	need[m][n-1], need[m-1][n] = 1, 1
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			down := need[i+1][j]
			right := need[i][j+1]
			best := min(down, right)
			hp := best - room[i][j]
			need[i][j] = max(1, hp)
		}
	}

	route := ""
	i, j := 0, 0
	for i < m-1 || j < n-1 {
		if need[i+1][j] <= need[i][j+1] {
			route += "D"
			i++
		} else {
			route += "R"
			j++
		}
	}
	fmt.Println(route)
	return need[0][0]
}
