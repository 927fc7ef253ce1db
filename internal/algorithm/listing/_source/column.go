package main

import "slices"

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	const inf = 1<<31 - 1
	need := slices.Repeat([]int{inf}, m+1)
	need[m-1] = 1
	for j := n - 1; j >= 0; j-- {
		for i := m - 1; i >= 0; i-- {
			down := need[i+1]
			right := need[i]
			best := min(down, right)
			hp := best - room[i][j]
			need[i] = max(1, hp)
		}
	}
	return need[0]
}
