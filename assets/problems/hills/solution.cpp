class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<int>> cost(rows, vector<int>(cols, INT_MAX));
        set<tuple<int, int, int>> waiting{{0, 0, 0}};  // Cost and cell.
        cost[0][0] = 0;
        while (!waiting.empty()) {
            auto [so_far, r, c] = *waiting.begin();  // The cheapest.
            waiting.erase(waiting.begin());
            if (so_far > cost[r][c]) continue;  // An old entry.
            for (auto [dr, dc] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int y = r + dr, x = c + dc;
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                int slope = abs(heights[y][x] - heights[r][c]);
                if (max(so_far, slope) >= cost[y][x]) continue;
                cost[y][x] = max(so_far, slope);
                waiting.insert({cost[y][x], y, x});
            }
        }
        return cost[rows - 1][cols - 1];
    }
};
