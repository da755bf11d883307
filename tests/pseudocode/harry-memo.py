import sys
from math import inf

sys.setrecursionlimit(10_000)


def calculateMinimumHP(board):
    values = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}
    stone = max(values)
    memo = {}

    #| need(cell):
    def need(cell):
        r, c = cell
        #|   off the board: return infinity
        if cell not in values:
            return inf
        #|   in the memo: return memo[cell]
        if cell in memo:
            return memo[cell]
        #|   next = min(need(right), need(below))
        next = min(need((r, c + 1)), need((r + 1, c)))
        #|   if cell is the Stone: next = 1
        if cell == stone:
            next = 1
        #|   memo[cell] = max(1, next - value)
        memo[cell] = max(1, next - values[cell])
        #|   return memo[cell]
        return memo[cell]

    #| answer = need(start)
    return need((0, 0))
    #| route: always on to the smaller need
