package leetcode.hard;

public class MinimumObstacleRemoval {
    private static final int[] STEP = {0, 1, 0, -1, 0};

    public int minimumObstacles(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] cost = new int[m][n];
        for (int[] row : cost) Arrays.fill(row, -1);
        Deque<Pair<Integer, Integer>> open = new ArrayDeque<>();
        open.add(new Pair<>(0, 0));
        cost[0][0] = 0;
        while (!open.isEmpty()) {
            Pair<Integer, Integer> at = open.poll();
            for (int k = 0; k < 4; k++) {
                int y = at.getKey() + STEP[k], x = at.getValue() + STEP[k + 1];
                if (y < 0 || x < 0 || y >= m || x >= n || cost[y][x] >= 0) continue;
                cost[y][x] = cost[at.getKey()][at.getValue()] + grid[y][x];
                if (grid[y][x] == 0) open.addFirst(new Pair<>(y, x));
                else open.addLast(new Pair<>(y, x));
            }
        }
        return cost[m - 1][n - 1];
    }

    public static void main(String[] args) {
        System.out.println(new MinimumObstacleRemoval().minimumObstacles(new int[][] {{0, 0}}));
    }
}
