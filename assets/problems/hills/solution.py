from heapq import heappop, heappush
from math import inf

class Solution:
    def minimumEffortPath(self, heights):
        rows, cols = len(heights), len(heights[0])
        cost = [[inf] * cols for _ in range(rows)]
        cost[0][0] = 0
        heap = [(0, 0, 0)]  # The steepest step so far, and the cell.
        while heap:
            so_far, r, c = heappop(heap)
            if so_far > cost[r][c]:
                continue  # A gentler way to this cell came later.
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if not (0 <= y < rows and 0 <= x < cols):
                    continue
                new = max(so_far, abs(heights[y][x] - heights[r][c]))
                if new < cost[y][x]:
                    cost[y][x] = new
                    heappush(heap, (new, y, x))
        return cost[-1][-1]
