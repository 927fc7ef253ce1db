package main

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	const inf = 1<<31 - 1
	var need func(i, j int) int
	need = func(i, j int) int {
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
		return max(1, hp)
	}
	return need(0, 0)
}
