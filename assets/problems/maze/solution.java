class Solution {
    public int minimumObstacles(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] cost = new int[rows][cols];
        for (int[] row : cost) Arrays.fill(row, Integer.MAX_VALUE);
        cost[0][0] = grid[0][0];
        Deque<int[]> waiting = new ArrayDeque<>(); // Cheapest in front.
        waiting.add(new int[] {0, 0});
        while (!waiting.isEmpty()) {
            int[] cell = waiting.pollFirst();
            int r = cell[0], c = cell[1];
            for (int[] step : new int[][] {{-1,0}, {1,0}, {0,-1}, {0,1}}) {
                int y = r + step[0], x = c + step[1];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                if (cost[r][c] + grid[y][x] >= cost[y][x]) continue;
                cost[y][x] = cost[r][c] + grid[y][x];
                if (grid[y][x] == 0) waiting.addFirst(new int[] {y, x});
                else waiting.addLast(new int[] {y, x});
            }
        }
        return cost[rows - 1][cols - 1];
    }
}
