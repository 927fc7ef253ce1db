class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])

    def survives(start):
      health = [0] * (n+1)
      health[1] = start
      for i in range(m):
        for j in range(n):
          left = health[j]
          above = health[j+1]
          hp = max(left, above)
          if hp > 0:
            health[j+1] = hp + room[i][j]
      return health[n] > 0

    worst = 0
    for row in room:
      worst = max(worst, -min(row))
    low = 1
    high = 1 + worst * (m+n-1)
    while low < high:
      mid = (low + high) // 2
      if survives(mid):
        high = mid
      else:
        low = mid + 1
    return low
