class Solution {
public:
    int bestLead(vector<vector<int>>& coins) {
        int rows = coins.size(), cols = coins[0].size();
        // lead[r][c] is Alice's coins less Bob's, after that cell.
        vector<vector<int>> lead(rows, vector<int>(cols, 0));
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                if (r == rows - 1 && c == cols - 1) continue;  // No move.
                bool alice = (r + c) % 2 == 0;
                int best = alice ? INT_MIN : INT_MAX;
                for (auto [y, x] : {pair(r, c + 1), pair(r + 1, c)}) {
                    if (y == rows || x == cols) continue;
                    if (alice) best = max(best, lead[y][x] + coins[y][x]);
                    else best = min(best, lead[y][x] - coins[y][x]);
                }
                lead[r][c] = best;
            }
        }
        return lead[0][0];
    }
};
