class Solution:
    def bestLead(self, coins):
        rows, cols = len(coins), len(coins[0])
        # lead[r][c] is Alice's coins less Bob's, after that cell.
        lead = [[0] * cols for _ in range(rows)]
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                is_alices_move = (r + c) % 2 == 0
                sign = 1 if is_alices_move else -1
                results = []
                if c + 1 < cols:
                    results.append(lead[r][c + 1] + sign * coins[r][c + 1])
                if r + 1 < rows:
                    results.append(lead[r + 1][c] + sign * coins[r + 1][c])
                if results:  # The last cell has no move.
                    best = max if is_alices_move else min
                    lead[r][c] = best(results)
        return lead[0][0]
