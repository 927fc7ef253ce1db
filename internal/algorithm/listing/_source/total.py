class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    total = [[0] * n for _ in range(m)]
    for i in range(m):
      for j in range(n):
        best = 0
        if i > 0:
          best = total[i-1][j]
        if j > 0:
          best = total[i][j-1]
        if i > 0 and j > 0:
          best = max(total[i-1][j], best)
        total[i][j] = best + room[i][j]
    return max(1, 1 - total[m-1][n-1])
