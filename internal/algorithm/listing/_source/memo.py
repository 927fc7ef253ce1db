from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    memo = [[0] * n for _ in range(m)]

    def need(i, j):
      if memo[i][j] > 0:
        return memo[i][j]
      down = right = inf
      if i == m-1 and j == n-1:
        down = right = 1
      if i+1 < m:
        down = need(i+1, j)
      if j+1 < n:
        right = need(i, j+1)
      best = min(down, right)
      hp = best - room[i][j]
      memo[i][j] = max(1, hp)
      return memo[i][j]

    return need(0, 0)
