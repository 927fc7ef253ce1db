from math import inf

class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        down = right = inf
        if i == m-1 and j == n-1:
          down = right = 1
        if i+1 < m: down = room[i+1][j]
        if j+1 < n: right = room[i][j+1]
        best = min(down, right)
        hp = best - room[i][j]
        room[i][j] = max(1, hp)
    return room[0][0]
