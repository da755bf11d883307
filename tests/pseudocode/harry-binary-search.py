from collections import defaultdict


def calculateMinimumHP(board):
    cells = [((r, c), value) for r, row in enumerate(board) for c, value in enumerate(row)]
    start = cells[0][0]
    stone = cells[-1][0]
    #| low = 1; most[off the board] = 0
    low = 1
    most = defaultdict(int)
    #| high = 1 + any route's dragon damage
    down_then_right = [row[0] for row in board] + board[-1][1:]
    high = 1 + sum(-value for value in down_then_right if value < 0)
    #| while low < high:
    while low < high:
        #|   guess = (low + high) / 2, round down
        guess = (low + high) // 2
        #|   for (cell, value), first to last:
        for cell, value in cells:
            r, c = cell
            #|     had = max(most[above], most[left])
            had = max(most[r - 1, c], most[r, c - 1])
            #|     if cell is the start: had = guess
            if cell == start:
                had = guess
            #|     most[cell] = max(0, had + value)
            most[cell] = max(0, had + value)
            #|     if had = 0: most[cell] = 0, fallen
            if had == 0:
                most[cell] = 0
        #|   if most[Stone] > 0: high = guess
        if most[stone] > 0:
            high = guess
        #|   else: low = guess + 1
        else:
            low = guess + 1
    #| answer = low; trace back in its table
    return low
