class Solution {
    public boolean[] canForce(String[] board) {
        return new boolean[] {canEndOn('A', board), canEndOn('.', board),
                              canEndOn('B', board)};
    }

    boolean canEndOn(char goal, String[] board) {
        int rows = board.length, cols = board[0].length();
        boolean[][] can = new boolean[rows][cols];
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                char cell = board[r].charAt(c);
                if (cell != '.' || (r + 1 == rows && c + 1 == cols))
                    can[r][c] = cell == goal; // The game ends here.
                else if (r + 1 == rows) can[r][c] = can[r][c + 1];
                else if (c + 1 == cols) can[r][c] = can[r + 1][c];
                else if ((r + c) % 2 == 0) // Alice needs one good move.
                    can[r][c] = can[r + 1][c] || can[r][c + 1];
                else can[r][c] = can[r + 1][c] && can[r][c + 1];
            }
        }
        return can[0][0];
    }
}
