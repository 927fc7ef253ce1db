# Reads dungeons (rows, columns, rooms) and prints the listing's answer to each.
import sys

from solution import Solution

sys.setrecursionlimit(10_000)  # as LeetCode does; a route has up to 1,999 rooms
numbers = map(int, sys.stdin.read().split())
for m in numbers:
    n = next(numbers)
    room = [[next(numbers) for _ in range(n)] for _ in range(m)]
    print(Solution().calculateMinimumHP(room))
