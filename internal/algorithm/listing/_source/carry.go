package main

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	memo := map[[2]int]int{}
	var lowest func(i, j, health int) int
	lowest = func(i, j, health int) int {
		key := [...]int{i, j}
		if known, ok := memo[key]; ok {
			return known
		}
		health += room[i][j]
		best := -1 << 31
		if i == m-1 && j == n-1 {
			best = health
		}
		if i+1 < m {
			best = lowest(i+1, j, health)
		}
		if j+1 < n {
			best = max(best, lowest(i, j+1, health))
		}
		memo[key] = min(health, best)
		return memo[key]
	}
	return max(1, 1-lowest(0, 0, 0))
}
