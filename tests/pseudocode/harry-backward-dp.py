from collections import defaultdict
from math import inf


def calculateMinimumHP(board):
    cells = [((r, c), value) for r, row in enumerate(board) for c, value in enumerate(row)]
    start = cells[0][0]
    stone = cells[-1][0]
    #| need[off the board] = infinity
    need = defaultdict(lambda: inf)
    #| for (cell, value), last to first:
    for cell, value in reversed(cells):
        r, c = cell
        #|   next = min(need[right], need[below])
        next = min(need[r, c + 1], need[r + 1, c])
        #|   if cell is the Stone: next = 1
        if cell == stone:
            next = 1
        #|   need[cell] = max(1, next - value)
        need[cell] = max(1, next - value)
    #| answer = need[start]
    return need[start]
    #| route: always on to the smaller need
