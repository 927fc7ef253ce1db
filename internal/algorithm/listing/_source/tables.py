class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    total = [[0] * n for _ in range(m)]
    dip = [[0] * n for _ in range(m)]
    for i in range(m):
      for j in range(n):
        s = room[i][j]
        d = max(0, -s)
        if i > 0:
          s = total[i-1][j] + room[i][j]
          d = max(dip[i-1][j], -s)
        if j > 0:
          s2 = total[i][j-1] + room[i][j]
          d2 = max(dip[i][j-1], -s2)
          if i == 0 or s2 > s:
            s = s2
          if i == 0 or d2 < d:
            d = d2
        total[i][j] = s
        dip[i][j] = d
    return dip[m-1][n-1] + 1
