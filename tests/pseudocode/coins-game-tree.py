from math import inf


def bestLead(coins):
    coin = {(r, c): value for r, row in enumerate(coins) for c, value in enumerate(row)}
    start, last = min(coin), max(coin)

    #| Alice moves where row + column is even
    def is_alices(cell):
        return sum(cell) % 2 == 0

    #| play(cell, score, alpha, beta):
    def play(cell, score, alpha, beta):
        #|   on the last cell: return score
        if cell == last:
            return score
        row, column = cell
        results = []
        #|   for next in right, below, if there:
        for next in ((row, column + 1), (row + 1, column)):
            if next not in coin:
                continue
            #|     s = score + her coin, or - his
            s = score + coin[next] if is_alices(cell) else score - coin[next]
            #|     r = play(next, s, alpha, beta)
            r = play(next, s, alpha, beta)
            results.append(r)
            #|     Alice: alpha = max(alpha, r)
            if is_alices(cell):
                alpha = max(alpha, r)
            #|     Bob:   beta = min(beta, r)
            else:
                beta = min(beta, r)
            #|     if alpha >= beta: cut the loop
            if alpha >= beta:
                break
        #|   return her largest r, or his least
        return max(results) if is_alices(cell) else min(results)

    #| answer = play(start, 0, -inf, +inf)
    return play(start, 0, -inf, inf)
