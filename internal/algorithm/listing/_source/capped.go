package main

import "slices"

func calculateMinimumHP(room [][]int, cap int) int {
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
			if best == inf {
				continue
			}
			hp := max(1, best-room[i][j])
			if hp <= cap {
				need[i][j] = hp
			}
		}
	}
	if need[0][0] == inf {
		return -1
	}
	return need[0][0]
}
