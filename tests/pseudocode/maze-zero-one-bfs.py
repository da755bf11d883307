import collections
from math import inf


def minimumObstacles(board):
    start = (0, 0)
    exit = (len(board) - 1, len(board[0]) - 1)
    #| toll = 1 on a black cell, 0 on white
    toll = {(r, c): black for r, row in enumerate(board) for c, black in enumerate(row)}
    #| deque = [start]; every cost = infinity
    deque = collections.deque([start])
    cost = {cell: inf for cell in toll}
    #| cost[start] = toll[start]
    cost[start] = toll[start]
    #| while cell = deque.pop_front():
    while deque:
        cell = deque.popleft()
        #|   if cell is the exit: stop
        if cell == exit:
            break
        #|   for each next cell, in 4 directions:
        r, c = cell
        for next in toll.keys() & [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            #|     new = cost[cell] + toll[next]
            new = cost[cell] + toll[next]
            #|     if new < cost[next]:
            if new < cost[next]:
                #|       cost[next] = new
                cost[next] = new
                #|       white: deque.push_front(next)
                if toll[next] == 0:
                    deque.appendleft(next)
                #|       black: deque.push_back(next)
                if toll[next] == 1:
                    deque.append(next)
    #| answer = cost[exit]; trace back
    return cost[exit]
