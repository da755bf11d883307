import sys

sys.setrecursionlimit(10_000)


def canForce(board):
    cells = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
    goals = ["win", "draw", "lose"]

    #| endings: A win, B lose, last '.' draw
    endings = {max(cells): "draw"}
    for cell, letter in cells.items():
        if letter != ".":
            endings[cell] = {"A": "win", "B": "lose"}[letter]

    #| Alice moves where row + column is even
    def is_alices(row, column):
        return (row + column) % 2 == 0

    #| can(cell), with a memo for each goal:
    memo = {goal: {} for goal in goals}

    def can(cell, goal):
        #|   if new: memo[cell] = work_out(cell)
        if cell not in memo[goal]:
            memo[goal][cell] = work_out(cell, goal)
        #|   return memo[cell]
        return memo[goal][cell]

    #| work_out(cell):
    def work_out(cell, goal):
        r, c = cell
        #|   at an ending: return is it the goal?
        if cell in endings:
            return endings[cell] == goal
        #|   for next in right, below, if there:
        for next in ((r, c + 1), (r + 1, c)):
            if next in cells:
                #|     Alice: if can(next), return yes
                if is_alices(r, c) and can(next, goal):
                    return True
                #|     Bob: if not can(next), return no
                if not is_alices(r, c) and not can(next, goal):
                    return False
        #|   return no for Alice, yes for Bob
        return not is_alices(r, c)

    #| answer = can(start): win, draw, lose
    return [can((0, 0), goal) for goal in goals]
