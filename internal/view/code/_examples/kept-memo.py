class Solution:
    memo = {}

    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])

        def need(i, j):
            if i == m or j == n:
                return float("inf")
            if (i, j) in self.memo:
                return self.memo[i, j]
            if (i, j) == (m - 1, n - 1):
                best = 1
            else:
                best = min(need(i + 1, j), need(i, j + 1))
            self.memo[i, j] = max(1, best - dungeon[i][j])
            return self.memo[i, j]

        return need(0, 0)
