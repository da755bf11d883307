// board[r][c] is 'A', 'B' or '.', in boardSize strings. Alice moves
// first, from the top left. Return whether she can force a win, a draw
// and a loss, in that order, when Bob plays only to stop her.
bool* canForce(char** board, int boardSize, int* returnSize) {
    bool* answers = calloc(3, sizeof *answers);
    *returnSize = 3;
    return answers;
}
