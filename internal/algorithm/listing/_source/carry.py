from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    memo = {}

    def lowest(i, j, health):
      key = (i, j)
      if key in memo:
        return memo[key]
      health += room[i][j]
      best = -inf
      if i == m-1 and j == n-1:
        best = health
      if i+1 < m:
        best = lowest(i+1, j, health)
      if j+1 < n:
        best = max(best, lowest(i, j+1, health))
      memo[key] = min(health, best)
      return memo[key]

    return max(1, 1 - lowest(0, 0, 0))
