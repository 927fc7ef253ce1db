package main

func calculateMinimumHP(room [][]int) int {
	m, n := len(room), len(room[0])
	sum := table(m, n)
	dip := table(m, n)
	for i := range m {
		for j := range n {
			s := room[i][j]
			d := max(0, -s)
			if i > 0 {
				s = sum[i-1][j] + room[i][j]
				d = max(dip[i-1][j], -s)
			}
			if j > 0 {
				s2 := sum[i][j-1] + room[i][j]
				d2 := max(dip[i][j-1], -s2)
				if i == 0 || d2 < d || (d2 == d && s2 > s) {
					s = s2
					d = d2
				}
			}
			sum[i][j] = s
			dip[i][j] = d
		}
	}
	return dip[m-1][n-1] + 1
}

func table(m, n int) [][]int {
	rows := make([][]int, m)
	for i := range rows {
		rows[i] = make([]int, n)
	}
	return rows
}
