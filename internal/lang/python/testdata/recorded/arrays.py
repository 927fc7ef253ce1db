import numpy as np

table = np.zeros((2, 3), dtype=int)
table[0, 1] = 2.9
table[-1][-1] -= 4
floats = np.full([2, 2], np.inf)
floats[1, 0] = min(floats[0][0], 3)
grid = np.array([[1, -2], [3, 4]])
rows, columns = grid.shape
print(table.tolist(), floats.tolist(), rows, columns, len(grid[0]), max(grid[1]), [int(x) for row in grid for x in row])
print(np.ones(2).tolist(), np.zeros_like(grid).tolist(), np.array([1, 2.5]).tolist(), np.full(2, 7).tolist(), grid[1, 1] // -3)
try:
    grid[2, 0]
except IndexError:
    print('past the end')
