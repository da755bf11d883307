def bestLead(coins):
    coin = {(r, c): value for r, row in enumerate(coins) for c, value in enumerate(row)}
    start, last = min(coin), max(coin)

    #| Alice moves where row + column is even
    def is_alices(cell):
        return sum(cell) % 2 == 0

    #| next = right or below, if on the board
    def ahead(cell):
        r, c = cell
        return [next for next in ((r, c + 1), (r + 1, c)) if next in coin]

    #| for each cell, last to first, lead =
    lead = {}
    for cell in sorted(coin, reverse=True):
        #|   on the last cell: 0
        if cell == last:
            lead[cell] = 0
        #|   Alice: max(lead[next] + coin[next])
        elif is_alices(cell):
            lead[cell] = max(lead[next] + coin[next] for next in ahead(cell))
        #|   Bob:   min(lead[next] - coin[next])
        else:
            lead[cell] = min(lead[next] - coin[next] for next in ahead(cell))

    #| answer = lead[start]
    answer = lead[start]

    #| game: go to the next that was chosen
    cell, score = start, 0
    while cell != last:
        sign = 1 if is_alices(cell) else -1
        chosen = [next for next in ahead(cell) if lead[next] + sign * coin[next] == lead[cell]]
        cell = chosen[0]
        score += sign * coin[cell]
    assert score == answer
    return answer
