class Solution:
  def minPathSum(self, room):
    m, n = len(room), len(room[0])
    total = [[0] * n for _ in range(m)]
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        best = 0
        if i+1 < m:
          best = total[i+1][j]
        if j+1 < n:
          best = total[i][j+1]
        if i+1 < m and j+1 < n:
          best = min(total[i+1][j], best)
        total[i][j] = best + room[i][j]
    return total[0][0]
