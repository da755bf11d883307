bool* canForce(char** board, int boardSize, int* returnSize) {
    static int v[500][500];
    int n = boardSize, m = strlen(board[0]);
    for (int i = n - 1; i >= 0; i--)
        for (int j = m - 1; j >= 0; j--) {
            if (board[i][j] != '.') v[i][j] = board[i][j] == 'A' ? 1 : -1;
            else if (i == n - 1 && j == m - 1) v[i][j] = 0;
            else if (i == n - 1) v[i][j] = v[i][j + 1];
            else if (j == m - 1) v[i][j] = v[i + 1][j];
            else v[i][j] = ((i + j) % 2 ? fmin : fmax)(v[i + 1][j], v[i][j + 1]);
        }
    bool* answer = malloc(3);
    for (int goal = 0; goal < 3; goal++) answer[goal] = v[0][0] == 1 - goal;
    *returnSize = 3;
    return answer;
}
