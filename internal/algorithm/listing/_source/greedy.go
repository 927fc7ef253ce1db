package main

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	i := 0
	j := 0
	sum := room[0][0]
	dip := max(0, -sum)
	for i < m-1 || j < n-1 {
		if j == n-1 {
			i += 1
		} else if i == m-1 {
			j += 1
		} else if room[i+1][j] >= room[i][j+1] {
			i += 1
		} else {
			j += 1
		}
		sum += room[i][j]
		dip = max(dip, -sum)
	}
	return dip + 1
}
