from collections import OrderedDict
from math import inf


def minimumObstacles(board):
    start = (0, 0)
    exit = (len(board) - 1, len(board[0]) - 1)
    #| toll = 1 on a black cell, 0 on white
    toll = {(r, c): black for r, row in enumerate(board) for c, black in enumerate(row)}
    #| cost[every cell] = infinity
    cost = {cell: inf for cell in toll}
    #| cost[start] = toll[start]
    cost[start] = toll[start]
    #| queue = [start]
    queue = OrderedDict.fromkeys([start])
    #| while cell = queue.pop_front():
    while queue:
        cell, _ = queue.popitem(last=False)
        #|   for each next cell, in 4 directions:
        r, c = cell
        for next in toll.keys() & [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            #|     new = cost[cell] + toll[next]
            new = cost[cell] + toll[next]
            #|     if new < cost[next]:
            if new < cost[next]:
                #|       cost[next] = new
                cost[next] = new
                #|       if next is not in the queue:
                if next not in queue:
                    #|         queue.push_back(next)
                    queue[next] = None
    #| answer = cost[exit]; trace back
    return cost[exit]
