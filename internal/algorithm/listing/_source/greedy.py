class Solution:
  def calculateMinimumHP(self, room):
    m, n = len(room), len(room[0])
    i = 0
    j = 0
    total = room[0][0]
    dip = max(0, -total)
    while i < m-1 or j < n-1:
      if j == n-1:
        i += 1
      elif i == m-1:
        j += 1
      elif room[i+1][j] >= room[i][j+1]:
        i += 1
      else:
        j += 1
      total += room[i][j]
      dip = max(dip, -total)
    return dip + 1
