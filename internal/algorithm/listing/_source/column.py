from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    need = [inf] * (m+1)
    need[m-1] = 1
    for j in reversed(range(n)):
      for i in reversed(range(m)):
        down = need[i+1]
        right = need[i]
        best = min(down, right)
        hp = best - room[i][j]
        need[i] = max(1, hp)
    return need[0]
