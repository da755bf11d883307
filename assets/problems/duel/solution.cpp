class Solution {
    bool canEndOn(char goal, vector<string>& board) {
        int rows = board.size(), cols = board[0].size();
        vector<vector<bool>> can(rows, vector<bool>(cols));
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int moves = (r + 1 < rows) + (c + 1 < cols);
                int good = (r + 1 < rows && can[r + 1][c]) +
                           (c + 1 < cols && can[r][c + 1]);
                if (board[r][c] != '.' || moves == 0)  // The game ends.
                    can[r][c] = board[r][c] == goal;
                else  // Alice needs one good move; Bob must have no other.
                    can[r][c] = good >= ((r + c) % 2 == 0 ? 1 : moves);
            }
        }
        return can[0][0];
    }
public:
    vector<bool> canForce(vector<string>& board) {
        return {canEndOn('A', board), canEndOn('.', board),
                canEndOn('B', board)};
    }
};
