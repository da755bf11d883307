import heapq
from math import inf


def minimumEffortPath(board):
    start = (0, 0)
    exit = (len(board) - 1, len(board[0]) - 1)
    height = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}
    #| slope = |height[next] - height[cell]|
    def slope(cell, next):
        return abs(height[next] - height[cell])
    #| cost[every cell] = infinity
    cost = {cell: inf for cell in height}
    #| cost[start] = 0
    cost[start] = 0
    #| heap.push(start, at cost[start])
    heap = [(cost[start], start)]
    #| while cell = heap.pop_cheapest():
    while heap:
        entry_cost, cell = heapq.heappop(heap)
        #|   skip an old entry; stop at the exit
        if entry_cost > cost[cell]:
            continue
        if cell == exit:
            break
        #|   for each next cell, in 4 directions:
        r, c = cell
        for next in height.keys() & [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            #|     new = max(cost[cell], slope)
            new = max(cost[cell], slope(cell, next))
            #|     if new < cost[next]:
            if new < cost[next]:
                #|       cost[next] = new
                cost[next] = new
                #|       heap.push(next, at cost new)
                heapq.heappush(heap, (new, next))
    #| answer = cost[exit]; trace back
    return cost[exit]
