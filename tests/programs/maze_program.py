import heapq
import sys


def minimum_obstacles(grid):
    best = {(0, 0): grid[0][0]}
    heap = [(grid[0][0], 0, 0)]
    while heap:
        cost, r, c = heapq.heappop(heap)
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and (y, x) not in best:
                best[y, x] = cost + grid[y][x]
                heapq.heappush(heap, (best[y, x], y, x))
    return best[len(grid) - 1, len(grid[0]) - 1]


for _ in range(int(sys.stdin.readline())):
    rows, cols = map(int, sys.stdin.readline().split())
    print(minimum_obstacles([list(map(int, input().split())) for _ in range(rows)]))
