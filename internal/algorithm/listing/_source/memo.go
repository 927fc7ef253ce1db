package main

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	const inf = 1<<31 - 1
	memo := make([][]int, m)
	for k := range memo {
		memo[k] = make([]int, n)
	}
	var need func(i, j int) int
	need = func(i, j int) int {
		if memo[i][j] > 0 {
			return memo[i][j]
		}
		down, right := inf, inf
		if i == m-1 && j == n-1 {
			down, right = 1, 1
		}
		if i+1 < m {
			down = need(i+1, j)
		}
		if j+1 < n {
			right = need(i, j+1)
		}
		best := min(down, right)
		hp := best - room[i][j]
		memo[i][j] = max(1, hp)
		return memo[i][j]
	}
	return need(0, 0)
}
