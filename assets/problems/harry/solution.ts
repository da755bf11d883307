function calculateMinimumHP(dungeon: number[][]): number {
  const rows = dungeon.length, cols = dungeon[0].length;
  // need[r][c] is the least strength with which to enter that cell.
  const need: number[][] = Array.from({ length: rows + 1 }, () =>
    Array(cols + 1).fill(Infinity));
  need[rows][cols - 1] = 1; // Past the Stone he only has to be alive.
  for (let r = rows - 1; r >= 0; r--) {
    for (let c = cols - 1; c >= 0; c--) {
      const after = Math.min(need[r + 1][c], need[r][c + 1]);
      need[r][c] = Math.max(1, after - dungeon[r][c]);
    }
  }
  return need[0][0];
}
