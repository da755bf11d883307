class Solution {
    // grid[r][c] is 1 for a black cell and 0 for a white one. Return the
    // fewest black cells on a walk from the top left to the bottom right,
    // both ends included. A step goes up, down, left or right.
    public int minimumObstacles(int[][] grid) {
        return 0;
    }
}
