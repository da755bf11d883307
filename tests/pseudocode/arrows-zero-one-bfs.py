import collections
from math import inf


def minCost(board):
    start = (0, 0)
    exit = (len(board) - 1, len(board[0]) - 1)
    arrow = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}
    #| turn = 0 along cell's arrow, else 1
    def turn(cell, next):
        step = (next[0] - cell[0], next[1] - cell[1])
        return 0 if step == [(0, 1), (0, -1), (1, 0), (-1, 0)][arrow[cell] - 1] else 1
    #| deque = [start]; every cost = infinity
    deque = collections.deque([(0, start)])
    cost = {cell: inf for cell in arrow}
    #| cost[start] = 0
    cost[start] = 0
    #| while cell = deque.pop_front():
    while deque:
        entry_cost, cell = deque.popleft()
        #|   skip an old entry; stop at the exit
        if entry_cost > cost[cell]:
            continue
        if cell == exit:
            break
        #|   for each next cell, in 4 directions:
        r, c = cell
        for next in arrow.keys() & [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            #|     new = cost[cell] + turn
            new = cost[cell] + turn(cell, next)
            #|     if new < cost[next]:
            if new < cost[next]:
                #|       cost[next] = new
                cost[next] = new
                #|       free: deque.push_front(next)
                if turn(cell, next) == 0:
                    deque.appendleft((new, next))
                #|       a turn: deque.push_back(next)
                if turn(cell, next) == 1:
                    deque.append((new, next))
    #| answer = cost[exit]; trace back
    return cost[exit]
