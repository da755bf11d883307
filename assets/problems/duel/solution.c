bool* canForce(char** board, int boardSize, int* returnSize) {
    int rows = boardSize, cols = strlen(board[0]);
    bool can[rows][cols], *answers = calloc(3, sizeof *answers);
    for (int goal = 0; goal < 3; goal++) {
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int moves = (r + 1 < rows) + (c + 1 < cols);
                int good = (r + 1 < rows && can[r + 1][c]) +
                           (c + 1 < cols && can[r][c + 1]);
                if (board[r][c] != '.' || moves == 0)  // The game ends.
                    can[r][c] = board[r][c] == "A.B"[goal];
                else  // Alice needs one good move; Bob must have no other.
                    can[r][c] = good >= ((r + c) % 2 == 0 ? 1 : moves);
            }
        }
        answers[goal] = can[0][0];
    }
    *returnSize = 3;
    return answers;
}
