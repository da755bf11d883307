from collections import deque
from math import inf

class Solution:
    def minimumObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        cost = [[inf] * cols for _ in range(rows)]
        cost[0][0] = grid[0][0]
        waiting = deque([(0, 0)])  # The cheapest cell is at the front.
        while waiting:
            r, c = waiting.popleft()
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if not (0 <= y < rows and 0 <= x < cols):
                    continue
                if cost[r][c] + grid[y][x] < cost[y][x]:
                    cost[y][x] = cost[r][c] + grid[y][x]
                    if grid[y][x] == 0:
                        waiting.appendleft((y, x))
                    else:
                        waiting.append((y, x))
        return cost[-1][-1]
