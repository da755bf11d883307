vector<bool> canForce(const vector<string>& board) {
    int n = board.size(), m = board[0].size();
    vector<vector<int>> f(n, vector<int>(m));
    for (int i = n - 1; i >= 0; i--)
        for (int j = m - 1; j >= 0; j--) {
            if (board[i][j] != '.') f[i][j] = board[i][j] == 'A' ? 1 : 4;
            else if (i == n - 1 && j == m - 1) f[i][j] = 2;
            else if (i == n - 1) f[i][j] = f[i][j + 1];
            else if (j == m - 1) f[i][j] = f[i + 1][j];
            else f[i][j] = (i + j) % 2 ? f[i + 1][j] & f[i][j + 1] : f[i + 1][j] | f[i][j + 1];
        }
    return {bool(f[0][0] & 1), bool(f[0][0] & 2), bool(f[0][0] & 4)};
}
