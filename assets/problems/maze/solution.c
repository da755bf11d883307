int minimumObstacles(int** grid, int gridSize, int* gridColSize) {
    int rows = gridSize, cols = gridColSize[0], cells = rows * cols;
    int cost[rows][cols];
    memset(cost, -1, sizeof cost);  // -1 is a cell not reached yet.
    cost[0][0] = grid[0][0];
    // A deque with the cheapest cell in front, and room at both ends.
    int waiting[2 * cells], front = cells, back = cells;
    waiting[back++] = 0;
    while (front < back) {
        int cell = waiting[front++], r = cell / cols, c = cell % cols;
        for (int side = 0; side < 4; side++) {
            int y = r + (side == 0) - (side == 1);
            int x = c + (side == 2) - (side == 3);
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            // Costs are on cells, so the first way in is the cheapest.
            if (cost[y][x] >= 0) continue;
            cost[y][x] = cost[r][c] + grid[y][x];
            waiting[grid[y][x] == 0 ? --front : back++] = y * cols + x;
        }
    }
    return cost[rows - 1][cols - 1];
}
