package main

import "slices"

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	const inf = 1<<31 - 1
	need := slices.Repeat([]int{inf}, n+1)
	need[n-1] = 1
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			down := need[j]
			right := need[j+1]
			best := min(down, right)
			hp := best - room[i][j]
			need[j] = max(1, hp)
		}
	}
	return need[0]
}
