NONE = (float("inf"), 0)

def enter(way, room):
    start, total = way
    return max(start, 1 - total - room), total + room

class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        # For each room: (starting health so far, sum of the route)
        best = [[None] * n for _ in range(m)]
        for i in range(m):
            for j in range(n):
                if i == 0 and j == 0:
                    way = enter((1, 0), dungeon[i][j])
                else:
                    up = enter(best[i - 1][j], dungeon[i][j]) if i else NONE
                    left = enter(best[i][j - 1], dungeon[i][j]) if j else NONE
                    way = min(up, left, key=lambda w: (w[0], -w[1]))
                best[i][j] = way
        return best[m - 1][n - 1][0]
