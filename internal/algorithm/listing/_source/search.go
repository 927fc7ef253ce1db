package main

import "slices"

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	worst := 0
	for _, row := range room {
		worst = max(worst, -slices.Min(row))
	}
	low := 1
	high := 1 + worst*(m+n-1)
	for low < high {
		mid := low + (high-low)/2
		if survives(room, mid) {
			high = mid
		} else {
			low = mid + 1
		}
	}
	return low
}

func survives(room [][]int, start int) bool {
	m, n := len(room), len(room[0])
	health := make([]int, n+1)
	health[1] = start
	for i := range m {
		for j := range n {
			left, above := health[j], health[j+1]
			hp := max(left, above)
			if hp > 0 {
				health[j+1] = hp + room[i][j]
			}
		}
	}
	return health[n] > 0
}
