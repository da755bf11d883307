import collections


def minimumEffortPath(board):
    start = (0, 0)
    exit = (len(board) - 1, len(board[0]) - 1)
    height = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}
    #| slope = |height[next] - height[cell]|
    def slope(cell, next):
        return abs(height[next] - height[cell])
    #| low = 0; high = a route's worst slope
    low = 0
    route = [cell for cell in height if cell[0] == 0 or cell[1] == exit[1]]
    high = max(map(slope, route, route[1:]), default=0)
    #| while low < high:
    while low < high:
        #|   guess = (low + high) / 2, round down
        guess = (low + high) // 2
        #|   queue = [start]; reached = {start}
        queue = collections.deque([start])
        reached = {start}
        #|   while cell = queue.pop_front():
        while queue:
            r, c = cell = queue.popleft()
            #|     for each next cell not reached:
            for next in (height.keys() & [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]) - reached:
                #|       if slope <= guess:
                if slope(cell, next) <= guess:
                    #|         add next to reached and queue
                    reached.add(next)
                    queue.append(next)
        #|   if the exit is reached: high = guess
        if exit in reached:
            high = guess
        #|   else: low = guess + 1
        else:
            low = guess + 1
    #| answer = low; flood again for a route
    return low
