class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> cost(rows, vector<int>(cols, INT_MAX));
        cost[0][0] = 0;
        deque<pair<int, int>> waiting{{0, 0}};  // Cheapest at the front.
        while (!waiting.empty()) {
            auto [r, c] = waiting.front();
            waiting.pop_front();
            for (int arrow = 1; arrow <= 4; arrow++) {
                int y = r + dr[arrow - 1], x = c + dc[arrow - 1];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                int turn = grid[r][c] == arrow ? 0 : 1;
                if (cost[r][c] + turn >= cost[y][x]) continue;
                cost[y][x] = cost[r][c] + turn;  // It may fall again.
                if (turn == 0) waiting.push_front({y, x});
                else waiting.push_back({y, x});
            }
        }
        return cost[rows - 1][cols - 1];
    }
};
