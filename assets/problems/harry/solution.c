int calculateMinimumHP(int** dungeon, int dungeonSize,
                       int* dungeonColSize) {
    int rows = dungeonSize, cols = dungeonColSize[0];
    // need[r][c] is the least strength with which to enter that cell.
    int need[rows][cols];
    for (int r = rows - 1; r >= 0; r--) {
        for (int c = cols - 1; c >= 0; c--) {
            int down = r + 1 < rows ? need[r + 1][c] : INT_MAX;
            int right = c + 1 < cols ? need[r][c + 1] : INT_MAX;
            int after = down < right ? down : right;
            // Past the Stone he only has to be alive.
            if (r == rows - 1 && c == cols - 1) after = 1;
            need[r][c] = after > dungeon[r][c] ? after - dungeon[r][c] : 1;
        }
    }
    return need[0][0];
}
