from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    need = [inf] * (n+1)
    need[n-1] = 1
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        down = need[j]
        right = need[j+1]
        best = min(down, right)
        hp = best - room[i][j]
        need[j] = max(1, hp)
    return need[0]
