package main

func minPathSum(room [][]int) int {
	m, n := len(room), len(room[0])
	sum := table(m, n)
	for i := range m {
		for j := range n {
			best := 0
			if i > 0 {
				best = sum[i-1][j]
			}
			if j > 0 {
				best = sum[i][j-1]
			}
			if i > 0 && j > 0 {
				best = min(sum[i-1][j], best)
			}
			sum[i][j] = best + room[i][j]
		}
	}
	return sum[m-1][n-1]
}

func table(m, n int) [][]int {
	rows := make([][]int, m)
	for i := range rows {
		rows[i] = make([]int, n)
	}
	return rows
}
