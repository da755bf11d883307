// grid[r][c] is 1 for a black cell and 0 for a white one. There are
// gridSize rows of gridColSize[0] cells. Return the fewest black cells on
// a walk from the top left to the bottom right, both ends included. A
// step goes up, down, left or right.
int minimumObstacles(int** grid, int gridSize, int* gridColSize) {
    return 0;
}
