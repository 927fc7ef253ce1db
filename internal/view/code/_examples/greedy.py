class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        i = j = 0
        total = lowest = dungeon[0][0]
        while (i, j) != (m - 1, n - 1):
            if j == n - 1 or i < m - 1 and dungeon[i + 1][j] >= dungeon[i][j + 1]:
                i += 1
            else:
                j += 1
            total += dungeon[i][j]
            lowest = min(lowest, total)
        return max(1, 1 - lowest)
