class Solution:
    def canForce(self, board):
        return [self.can_end_on(goal, board) for goal in "A.B"]

    def can_end_on(self, goal, board):
        rows, cols = len(board), len(board[0])
        can = [[False] * cols for _ in range(rows)]
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                moves = [can[y][x] for y, x in ((r + 1, c), (r, c + 1))
                         if y < rows and x < cols]
                if board[r][c] != "." or not moves:  # The game ends here.
                    can[r][c] = board[r][c] == goal
                elif (r + c) % 2 == 0:  # Alice needs one good move.
                    can[r][c] = any(moves)
                else:  # Bob must have no way out.
                    can[r][c] = all(moves)
        return can[0][0]
