from math import inf

class Solution:
  def calculateMinimumHP(self, room, cap):
    m, n = len(room), len(room[0])
    need = [[inf] * (n+1) for _ in range(m+1)]
    need[m][n-1] = need[m-1][n] = 1
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        down = need[i+1][j]
        right = need[i][j+1]
        best = min(down, right)
        if best == inf: continue
        hp = max(1, best - room[i][j])
        if hp <= cap:
          need[i][j] = hp
    if need[0][0] == inf: return -1
    return need[0][0]
