class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> cost(rows, vector<int>(cols, INT_MAX));
        cost[0][0] = grid[0][0];
        deque<pair<int, int>> waiting{{0, 0}};  // Cheapest at the front.
        while (!waiting.empty()) {
            auto [r, c] = waiting.front();
            waiting.pop_front();
            for (auto [dr, dc] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int y = r + dr, x = c + dc;
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                if (cost[r][c] + grid[y][x] >= cost[y][x]) continue;
                cost[y][x] = cost[r][c] + grid[y][x];
                if (grid[y][x] == 0) waiting.push_front({y, x});
                else waiting.push_back({y, x});
            }
        }
        return cost[rows - 1][cols - 1];
    }
};
