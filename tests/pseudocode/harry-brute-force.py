from math import inf


def routes(board, r=0, c=0):
    if (r, c) == (len(board) - 1, len(board[0]) - 1):
        yield [board[r][c]]
    elif r < len(board) and c < len(board[0]):
        for next in ((r, c + 1), (r + 1, c)):
            for rest in routes(board, *next):
                yield [board[r][c]] + rest


def calculateMinimumHP(board):
    #| best = infinity
    best = inf
    #| for every route, right and down:
    for route in routes(board):
        #|   sum = 0; lowest = 0
        sum = 0
        lowest = 0
        #|   for each value, start to Stone:
        for value in route:
            #|     sum = sum + value
            sum = sum + value
            #|     lowest = min(lowest, sum)
            lowest = min(lowest, sum)
        #|   need = 1 - lowest
        need = 1 - lowest
        #|   if need < best: best = need
        if need < best:
            best = need
    #| answer = best
    return best
