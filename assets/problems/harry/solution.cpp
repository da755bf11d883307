class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        // need[r][c] is the least strength with which to enter that cell.
        vector<vector<int>> need(rows + 1, vector<int>(cols + 1, INT_MAX));
        need[rows][cols - 1] = 1;  // Past the Stone he need only be alive.
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int after = min(need[r + 1][c], need[r][c + 1]);
                need[r][c] = max(1, after - dungeon[r][c]);
            }
        }
        return need[0][0];
    }
};
