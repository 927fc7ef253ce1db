package main

func minPathSum(room [][]int) int {
	m, n := len(room), len(room[0])
	sum := table(m, n)
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			best := 0
			if i+1 < m {
				best = sum[i+1][j]
			}
			if j+1 < n {
				best = sum[i][j+1]
			}
			if i+1 < m && j+1 < n {
				best = min(sum[i+1][j], best)
			}
			sum[i][j] = best + room[i][j]
		}
	}
	return sum[0][0]
}

func table(m, n int) [][]int {
	rows := make([][]int, m)
	for i := range rows {
		rows[i] = make([]int, n)
	}
	return rows
}
