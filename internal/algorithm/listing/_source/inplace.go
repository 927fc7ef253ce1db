package main

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	const inf = 1<<31 - 1
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			down, right := inf, inf
			if i == m-1 && j == n-1 {
				down, right = 1, 1
			}
			if i+1 < m {
				down = room[i+1][j]
			}
			if j+1 < n {
				right = room[i][j+1]
			}
			best := min(down, right)
			hp := best - room[i][j]
			room[i][j] = max(1, hp)
		}
	}
	return room[0][0]
}
