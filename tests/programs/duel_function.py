def can_force(board):
    def forces(mark):
        @cache
        def go(r, c):
            ahead = [(y, x) for y, x in ((r + 1, c), (r, c + 1)) if y < len(board) and x < len(board[0])]
            if board[r][c] != "." or not ahead:
                return board[r][c] == mark
            return (all if (r + c) % 2 else any)(go(y, x) for y, x in ahead)

        return go(0, 0)

    return [forces(mark) for mark in "A.B"]
