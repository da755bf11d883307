int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    int n = dungeonColSize[0], need[n + 1];
    for (int j = 0; j <= n; j++) need[j] = j == n - 1 ? 1 : INT_MAX;
    for (int i = dungeonSize - 1; i >= 0; i--)
        for (int j = n - 1; j >= 0; j--) need[j] = fmax(1, fmin(need[j], need[j + 1]) - dungeon[i][j]);
    return need[0];
}
