from collections import deque
from math import inf

class Solution:
    def minCost(self, grid):
        rows, cols = len(grid), len(grid[0])
        cost = [[inf] * cols for _ in range(rows)]
        cost[0][0] = 0
        waiting = deque([(0, 0)])  # The cheapest cell is at the front.
        while waiting:
            r, c = waiting.popleft()
            steps = (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)
            for arrow, (y, x) in enumerate(steps, start=1):
                if not (0 <= y < rows and 0 <= x < cols):
                    continue
                turn = 0 if grid[r][c] == arrow else 1
                if cost[r][c] + turn < cost[y][x]:  # It may fall again.
                    cost[y][x] = cost[r][c] + turn
                    if turn == 0:
                        waiting.appendleft((y, x))
                    else:
                        waiting.append((y, x))
        return cost[-1][-1]
