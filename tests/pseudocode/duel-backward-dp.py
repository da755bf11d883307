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

    #| a move off the board is left out
    def moves(r, c):
        return [next for next in ((r, c + 1), (r + 1, c)) if next in cells]

    can = {goal: {} for goal in goals}
    #| for each cell, last to first:
    for cell in sorted(cells, reverse=True):
        #|   for each goal, can[cell] =
        for goal in goals:
            #|     at an ending: is it the goal?
            if cell in endings:
                can[goal][cell] = endings[cell] == goal
            #|     Alice: can[right] OR can[below]
            elif is_alices(*cell):
                can[goal][cell] = any(can[goal][next] for next in moves(*cell))
            #|     Bob:   can[right] AND can[below]
            else:
                can[goal][cell] = all(can[goal][next] for next in moves(*cell))
    #| answer = can[start]: win, draw, lose
    return [can[goal][0, 0] for goal in goals]
    #| strategy: follow yes from the start
