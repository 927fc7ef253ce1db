from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    need = [[inf] * (n+1) for _ in range(m+1)]
    need[m][n-1] = need[m-1][n] = 1
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        down = need[i+1][j]
        right = need[i][j+1]
        best = min(down, right)
        hp = best - room[i][j]
        need[i][j] = max(1, hp)
    return need[0][0]
