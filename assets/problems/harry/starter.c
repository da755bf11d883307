// dungeon[r][c] is added to Harry's strength when he is there. There are
// dungeonSize rows of dungeonColSize[0] cells. He goes right or down,
// from the top left to the bottom right. Return the least starting
// strength that can keep him above 0 all the way.
int calculateMinimumHP(int** dungeon, int dungeonSize,
                       int* dungeonColSize) {
    return 0;
}
